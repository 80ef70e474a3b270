import MarkdownIt from 'markdown-it';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { useNode } from './nodes';
import { refusal, seatTable, startDuel } from './tables';

const node = useNode();
const read = async (table, route, headers = {}) =>
  (await table.call(`GET ${route}`, { key: table.keys.ann, headers })).bytes.toString();

test('the log is cut by story and episode, and is public or all that the reader may see', async () => {
  const table = await seatTable(node);
  const say = (text, more = {}) => table.ann.do('chat.send', { text, ...more });
  await table.gm.do('time.title', { span: 'episode', title: 'The Pilot' });
  await say('said-1-1');
  await table.gm.do('episode.end');
  await say('said-1-2');
  await say('said-aside', { to: [table.seats.bob] });
  await table.gm.do('story.end');
  await say('said-2-1');

  for (const name of ['/log.md', '/log.html']) {
    const said = async (search) => (await read(table, name + search)).match(/said-[\w-]+/g);
    expect(await said('')).toEqual(['said-2-1']);
    expect(await said('?story=1')).toEqual(['said-1-1', 'said-1-2', 'said-aside']);
    expect(await said('?story=1&episode=1')).toEqual(['said-1-1']);
    expect(await said('?story=1&episode=2&public=true')).toEqual(['said-1-2']);
    expect(refusal(await table.call(`GET ${name}?story=3`, { key: table.keys.ann }))).toBe('404 not_found');
  }
  expect((await read(table, '/log.md?story=1')).match(/^#.*/gm)).toEqual([
    '# Rooftop finals',
    '## Story 1, Episode 1: The Pilot',
    '## Story 1, Episode 2',
  ]);
});

test("it is in the reader's language, and its page holds its pictures", async () => {
  const table = await seatTable(node);
  await startDuel(node, table);
  const body = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const picture = (await table.call('POST /pictures', { key: table.keys.gm, body })).body.pictureId;
  const { id } = await table.gm.do('handout.write', { title: 'Map', text: 'Go **north**', picture });
  await table.gm.do('handout.reveal', { handoutId: id });
  const page = await read(table, '/log.html', { 'accept-language': 'zh-TW' });
  const webp = (await table.call(`GET /pictures/${picture}`)).bytes.toString('base64');
  for (const part of ['<html lang="zh-TW">', '第 1 集', '牌技', 'Go <strong>north</strong>'])
    expect(page).toContain(part);
  expect(page.match(/(src|href)="[^"]*"|url\(/g)).toEqual([`src="data:image/webp;base64,${webp}"`]);
});

test('what people wrote stays text', async () => {
  const text = '<script>x</script> ![a](http://a.test) *b* &amp;\n# c\n1. d\n- e\n===\n> f | `g` \\';
  const table = await seatTable(node, { title: '</title><b>' });
  await table.ann.do('seat.rename', { name: '**<i>' });
  await table.ann.do('chat.send', { text });
  const page = await read(table, '/log.html');
  expect(page).not.toMatch(/<script|<i>|<\/title><b>/);
  expect(page).toContain('&#60;script&#62;x');

  const markdown = new MarkdownIt({ html: true });
  const { escapeHtml } = markdown.utils;
  expect(markdown.render(await read(table, '/log.md'))).toContain(
    `<p><strong>${escapeHtml('**<i>')}:</strong> ${escapeHtml(text).replaceAll('\n', '<br>\n')}</p>`,
  );
});
