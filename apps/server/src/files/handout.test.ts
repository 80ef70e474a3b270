import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { handouts } from './handout';
import { html } from './html';
import { markdown } from './markdown';

const reader = new MarkdownIt({ html: true });

test('a handout keeps its headings and emphasis', () => {
  const text = '# Midnight\nCome **alone**';
  expect(html.handout(text)).toContain('<h3>Midnight</h3>\n<p>Come <strong>alone</strong></p>');
  expect(markdown.handout(text)).toBe('\n> ### Midnight\n> \n> Come **alone**\n');
});

test.each([
  'Title\n===\none\n*two* ~~three~~ `<b>`\n\n---\n> quoted\n\n## End',
  '- a\n  - b\n- c\n\n3. d\n4. e',
  '| a | b |\n|---|---|\n| `<i>\\|` | \\| <i> |',
  '~~~\n```\n<script>x</script>\n',
  '    <script>x</script>',
  '<script>x</script> <img src=x> &lt;b&gt; \\<b>',
  '[a](http://a.test) ![b](http://a.test) <http://a.test> [c]\n\n[c]: http://a.test',
])('%j reads the same in both formats, with no tag, link or picture of its own', (text) => {
  expect(reader.render(markdown.handout(text))).toBe(`<blockquote>\n${handouts.render(text)}</blockquote>\n`);
  expect(html.handout(text)).not.toMatch(/<(script|img|a|b|i)\b/);
});

test.each([
  [
    'tables of short rows',
    ('|a'.repeat(256) + '\n' + '|-'.repeat(256) + '\n' + 'a\n'.repeat(256) + '\n').repeat(6),
  ],
  [
    'the same with Windows line ends',
    '|a'.repeat(256) + '\r\n' + '|-'.repeat(256) + '\r\n' + 'a\r\n'.repeat(256),
  ],
  ['quotes in quotes', '>'.repeat(90) + 'a\n'.repeat(4900)],
  ['lists in lists', '- '.repeat(45) + 'a\n'.repeat(4900)],
])('%s do not blow a handout up, and the next one still has its table', (_, text) => {
  for (const style of [html, markdown]) expect(style.handout(text).length).toBeLessThan(10 * text.length);
  expect(html.handout('| a | b |\n|---|---|\n' + '| 1 | 2 |\n'.repeat(900))).toContain('<table>');
});
