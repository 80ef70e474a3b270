import type { LogStyle } from './log-file';

/** What people wrote stays text: nothing in it can start a link, a tag, a list or a heading. */
function escape(text: string): string {
  return text
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .trim()
        .replace(/[\\`*_[\]<>#|~&$]/g, '\\$&')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2'),
    )
    .filter(Boolean)
    .join('\\\n');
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
    const quoted = quote ? `\n${escape(quote).replace(/^/gm, '> ')}\n` : '';
    return `\n${parts.filter(Boolean).join(' ')}\n${quoted}`;
  },
  end: '',
};
