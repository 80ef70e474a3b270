import type { LogLine } from '@plot-armor/messages';

/** One message. `ping` is the only user whom it may notify. */
export interface Post {
  /** A test is sent even to a webhook that was given up, and brings it back if it arrives. */
  isTest?: boolean;
  content: string;
  ping?: string;
}

const POST_LENGTH = 2000;
/** Such a line fits in a post with every character escaped. */
const LINE_LENGTH = 980;
/** For one piece of news, however much was written. */
const MOST_POSTS = 4;

/** What people wrote, as one line in which nothing is Markdown, a link, a mention or an emoji's code. */
export function plain(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const clipped =
    line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH).replace(/[\ud800-\udbff]$/, '')}…` : line;
  return clipped
    .replace(/[\\`*_~|[\]<>#@]|:(?=\S)|^[-+]/g, '\\$&')
    .replace(/^(\d+)\./, '$1\\.')
    .replace(/(discord)\.(gg)/gi, '$1\\.$2');
}

export const bold = (text: string): string => `**${plain(text)}**`;

export function quoted({ quote = '' }: LogLine): string[] {
  return quote
    .split('\n')
    .map(plain)
    .filter(Boolean)
    .map((line) => `> ${line}`);
}

/** Lines of Markdown in as few posts as hold them. */
export function pack(lines: string[]): Post[] {
  const posts: Post[] = [];
  for (const line of lines) {
    const last = posts.at(-1);
    if (last && last.content.length + line.length + '\n\n…'.length <= POST_LENGTH)
      last.content += `\n${line}`;
    else if (posts.length < MOST_POSTS) posts.push({ content: line });
    else return posts.with(-1, { content: `${last!.content}\n…` });
  }
  return posts;
}
