import { expect, test } from 'vitest';
import { renderMarkdown } from './markdown';

test('simple Markdown is drawn below the title, and a line break stays', () => {
  expect(renderMarkdown('# Clue\n**midnight**\nalone')).toBe(
    '<h3>Clue</h3>\n<p><strong>midnight</strong><br>\nalone</p>\n',
  );
});

test('markup stays text', () => {
  expect(renderMarkdown('<img src=x onerror=alert(1)>')).toBe('<p>&lt;img src=x onerror=alert(1)&gt;</p>\n');
});

test('no picture is fetched from elsewhere', () => {
  expect(renderMarkdown('![eye](https://example.com/eye.png)')).not.toContain('<img');
});

test.each(['javascript:alert(1)', 'data:text/html,hi', '/r/room#token=x'])('%s is no link', (url) => {
  expect(renderMarkdown(`[go](${url})`)).toBe(`<p>[go](${url})</p>\n`);
});

test('a link leaves the table open and unnamed', () => {
  expect(renderMarkdown('[map](https://example.com)')).toBe(
    '<p><a href="https://example.com" target="_blank" rel="noopener noreferrer">map</a></p>\n',
  );
});

test('tables whose short rows would fill up to 400,000 cells are shown as typed, and the next table is drawn', () => {
  const text = ('|a'.repeat(256) + '\n' + '|-'.repeat(256) + '\n' + 'a\n'.repeat(256) + '\n').repeat(6);
  expect(renderMarkdown(text).length).toBeLessThan(3 * text.length);
  expect(renderMarkdown('| a | b |\n|---|---|\n| 1 | 2 |')).toContain('<td>2</td>');
});
