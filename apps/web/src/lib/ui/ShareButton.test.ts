import { expect, onTestFinished, test, vi } from 'vitest';
import { buttonsOf } from '$testing/controls';
import { press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import ShareButton from './ShareButton.svelte';

test('a phone gets its share sheet, which may be closed, and a laptop no button', async () => {
  const page = await TestPage.open(new CastTable(), null);
  const url = 'https://table.test/r/room#invite=key';
  const share = vi.fn().mockRejectedValue(new DOMException('Closed', 'AbortError'));
  Object.defineProperty(navigator, 'share', { value: share, configurable: true });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'share'));
  const touch = vi.spyOn(globalThis, 'matchMedia').mockReturnValue({ matches: false });
  expect(buttonsOf(page.show(ShareButton, { url }), 'Share')).toEqual([]);
  touch.mockReturnValue({ matches: true });
  await press('Share', page.show(ShareButton, { url }));
  expect(share).toHaveBeenCalledExactlyOnceWith({ url });
});
