import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import MarkdownIt from 'markdown-it';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { useNode } from './nodes';
import { createDuelists, refusal, STAKES, seatTable, startDuel } from './tables';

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

test('a handout is given once for each wording, and at the end as it reads today', async () => {
  const table = await seatTable(node);
  const { id: handoutId } = await table.gm.do('handout.write', { title: 'Map', text: 'text-old' });
  await table.gm.do('handout.reveal', { handoutId, to: [table.seats.ann] });
  await table.gm.do('handout.reveal', { handoutId });
  await table.gm.do('handout.edit', { handoutId, text: 'text-new' });
  await table.gm.do('episode.end');
  await table.gm.do('handout.edit', { handoutId, text: 'text-today' });
  const texts = async (route) => (await read(table, route)).match(/text-(old|new|today)/g);
  for (const route of ['/log.md', '/log.html?episode=1'])
    expect(await texts(route)).toEqual(['text-old', 'text-new', 'text-today']);
  expect(await texts('/log.md?episode=2')).toEqual(['text-today']);
});

test('a removed veil and hidden words are not in it, and their roll is', async () => {
  const table = await seatTable(node);
  const { id: boundaryId } = await table.ann.do('boundary.add', { kind: 'veil', text: 'Spiders' });
  await table.gm.do('boundary.remove', { boundaryId });
  const [characterId] = await createDuelists(table);
  await node.script(table.roomId, [10]);
  await table.ann.do('roll.make', { characterId, stat: 'cardGames', narration: 'Rude' });
  const [{ seq }] = await table.log(table.keys.gm, 'types=roll.made');
  await table.gm.do('chat.hide', { seq });
  const text = await read(table, '/log.md');
  expect(text).not.toMatch(/Spiders|Rude/);
  expect(text).toMatch(/Vesper.*Card Games.*10/);
});

test('a line names its duel, also one from an earlier episode, and its speaker', async () => {
  const table = await seatTable(node);
  const [vesper, rook] = await createDuelists(table);
  const [moth, wren] = await createDuelists(table, ['Moth', 'Wren']);
  const [owl] = await createDuelists(table, ['Owl', 'Imp']);
  await table.gm.do('duel.start', { duelists: [vesper, rook], stakes: STAKES });
  await table.gm.do('duel.start', {
    duelists: [moth, wren],
    partners: [[owl], []],
    stakes: STAKES,
    alongside: true,
  });
  await table.gm.do('episode.end');
  await table.gm.do('chat.send', { narrator: true, text: 'Night falls.' });
  await table.ann.do('chat.send', { as: vesper, text: 'My turn!' });
  await node.script(table.roomId, [10, 10]);
  for (const characterId of [vesper, moth])
    await table.ann.do('roll.make', { characterId, stat: 'cardGames' });
  expect((await read(table, '/log.md?episode=2')).trim().split('\n\n').slice(3)).toEqual([
    '**Narrator:** Night falls.',
    '**Vesper (Ann):** My turn!',
    expect.stringMatching(/^Vesper .* _\(Vesper vs Rook/),
    expect.stringMatching(/^Moth .* _\(Moth's team vs Wren/),
  ]);
});

test('a character speaks under the name that it had at the time, which is never one that it had while hidden', async () => {
  const table = await seatTable(node);
  const sheet = sampleCardGamesSheet({ name: 'Secret Draft' });
  const { id: characterId } = await table.gm.do('character.create', { sheet, hidden: true });
  const rename = (name) => table.gm.do('character.edit', { characterId, sheet: { name } });
  const say = (text) => table.gm.do('chat.send', { text, as: characterId });
  await table.gm.do('episode.end');
  await rename('Masked Man');
  await table.gm.do('character.enter', { characterId });
  await say('said-1');
  await table.gm.do('episode.end');
  await say('said-2');
  await rename('Your Father');
  await say('said-3');

  const speakers = async (search) =>
    (await read(table, `/log.md${search}`)).match(/.*said-\d/g).map((line) => /\w+ \w+/.exec(line)[0]);
  expect(await speakers('')).toEqual(['Masked Man', 'Masked Man', 'Your Father']);
  expect(await speakers('?episode=3')).toEqual(['Masked Man', 'Your Father']);
  expect(await read(table, '/log.md?episode=2')).not.toContain('Secret Draft');
});
