import type { Token } from 'markdown-it';
import { handouts } from './handout';
import type { LogStyle } from './log-file';

/** What people wrote stays text: nothing in it can start a link, a tag, a list or a heading. */
function escapeLine(line: string): string {
  return line
    .replace(/[\\`*_[\]<>#|~&$]/g, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function escape(text: string): string {
  return text
    .split(/[\r\n]+/)
    .map((line) => escapeLine(line.trim()))
    .filter(Boolean)
    .join('\\\n');
}

const blockquote = (text: string): string => text.trimEnd().replace(/^/gm, '> ');

function inline({ type, content, markup }: Token): string {
  if (type === 'text') return escapeLine(content.replace(/[\r\n]/g, ' '));
  if (type === 'code_inline') return `${markup} ${content} ${markup}`;
  return type.endsWith('break') ? '\\\n' : markup;
}

function block(token: Token, text: string): string {
  switch (token.type) {
    case 'inline':
      return token.children?.map(inline).join('') ?? '';
    case 'heading_open':
      return `${token.tag === 'h3' ? '###' : '####'} ${text.replaceAll('\\\n', ' ')}\n\n`;
    case 'paragraph_open':
      return token.hidden ? `${text}\n` : `${text}\n\n`;
    case 'blockquote_open':
      return `${blockquote(text)}\n\n`;
    case 'list_item_open': {
      const marker = `${token.info}${token.markup} `;
      return `${marker}${text.trimEnd().replaceAll('\n', `\n${' '.repeat(marker.length)}`)}\n`;
    }
    case 'fence':
    case 'code_block': {
      const fence = '`'.repeat(
        Math.max(2, ...(token.content.match(/`+/g) ?? []).map((run) => run.length)) + 1,
      );
      return `${fence}\n${token.content.trimEnd()}\n${fence}\n`;
    }
    case 'hr':
      return '___\n';
    case 'th_open':
    case 'td_open':
      // Text has its bars escaped already, and code has not.
      return ` ${text.replace(/\\?\|/g, '\\|')} |`;
    case 'tr_open':
      return `|${text}\n`;
    case 'thead_open':
      return `${text}|${' --- |'.repeat(text.split(' |').length - 1)}\n`;
    default:
      return `${text}\n`;
  }
}

/** Written afresh from what was parsed, so that no other reader finds a tag or a link in it. */
function rewrite(tokens: Iterator<Token, undefined>): string {
  let text = '';
  for (let token = tokens.next().value; token && token.nesting >= 0; token = tokens.next().value)
    text += block(token, token.nesting > 0 ? rewrite(tokens) : '');
  return text;
}

export const markdown: LogStyle = {
  name: 'log.md',
  type: 'text/markdown',
  start: ({ title, about }) => `# ${escape(title)}\n\n${escape(about)}\n`,
  heading: (text) => `\n## ${escape(text)}\n`,
  line({ tone, speaker, text, quote, tags }, struck) {
    const said = tone === 'time' || tone === 'result' ? `**${escape(text)}**` : escape(text);
    const parts = [
      speaker && `**${escape(speaker)}**`,
      struck ? `~~${said}~~` : said,
      tags.length > 0 && `_(${escape(tags.join(' · '))})_`,
    ];
    const quoted = quote ? `\n${blockquote(escape(quote))}\n` : '';
    return `\n${parts.filter(Boolean).join(' ')}\n${quoted}`;
  },
  handout: (text) => `\n${blockquote(rewrite(handouts.parse(text, {}).values()))}\n`,
  end: '',
};
