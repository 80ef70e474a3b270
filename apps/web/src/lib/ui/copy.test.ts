import { expect, onTestFinished, test, vi } from 'vitest';
import { copyText, linkToSend } from './copy';
import { language } from './language.svelte';

test('on plain http, text is copied in a browser that needs a selection for it', async () => {
  vi.stubGlobal('isSecureContext', false);
  document.execCommand = () => String(getSelection()) === 'The link';
  onTestFinished(() => void (delete document.execCommand, vi.unstubAllGlobals()));
  expect(await copyText('The link')).toBe(true);
  expect(document.body.textContent).not.toContain('The link');
});

test("a link that is sent leaves LINE's browser, and has its preview in the sender's language", () => {
  const link = 'https://table.test/r/room#invite=key';
  expect(linkToSend(link)).toBe('https://table.test/r/room?openExternalBrowser=1#invite=key');
  language.choose('zh-TW');
  onTestFinished(() => language.choose('en'));
  expect(linkToSend(link)).toBe('https://table.test/r/room?openExternalBrowser=1&preview=zh-TW#invite=key');
});
