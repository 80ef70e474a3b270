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
