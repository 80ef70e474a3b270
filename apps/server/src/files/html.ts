import { handouts } from './handout';
import type { LogStyle } from './log-file';

const escape = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

const STYLE = `
:root { color-scheme: dark; --text: #eef2ff; --muted: #a5b1dc; --gold: #ffcf4a; background: #070b1c }
@media print { :root { color-scheme: light; --text: #000; --muted: #444; --gold: #000; background: none } }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; color: var(--text); font: 1rem/1.55 system-ui, sans-serif }
h1, h2 { line-height: 1.2; font-style: italic }
h2 { margin-top: 2.5rem; padding-bottom: .3rem; border-bottom: 2px solid var(--gold) }
div { margin: .5rem 0; padding-left: .75rem; border-left: 3px solid var(--tone, transparent) }
p, blockquote { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }
blockquote { margin-top: .15rem; font-style: italic }
blockquote:lang(zh) { font-style: normal }
blockquote, small, .note, h1 + p { color: var(--muted) }
small { display: inline-block; padding: 0 .35rem; border: 1px solid; border-radius: 3px; font-size: .75rem }
img { display: block; max-width: 100%; max-height: 26rem; margin: 1rem auto }
.handout { overflow-x: auto } .handout * { white-space: normal } .handout > * { margin: .5rem 0 }
.handout pre code { white-space: pre-wrap } .handout blockquote { padding-left: 1rem } th, td { padding: 0 .5rem }
.note { font-size: .875rem }
.narrator { margin: 1rem 0; font-style: italic } .narrator:lang(zh) { font-style: normal } .narrator b { color: var(--muted) }
.roll { --tone: #3fe0ff } .duel { --tone: #ff6fb1 } .card { --tone: #4fe3c4 }
.reveal { --tone: #c4a2ff } .safety { --tone: #ff8585 } .result { --tone: var(--gold) }
.result p, .time p { color: var(--gold); font-weight: bold }
.time { margin: 1.25rem 0; text-align: center }
`;

/** One page that needs no other file, and may fetch or run nothing. */
export const html: LogStyle = {
  name: 'log.html',
  type: 'text/html',
  start: ({ title, about, locale }) => `<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${escape(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escape(title)}</h1>
<p>${escape(about)}</p>
`,
  heading: (text) => `<h2>${escape(text)}</h2>\n`,
  line({ tone, minor, narrator, speaker, text, quote, tags }, struck) {
    const parts = [
      speaker && `<b>${escape(speaker)}</b>`,
      struck ? `<s>${escape(text)}</s>` : escape(text),
      ...tags.map((tag) => `<small>${escape(tag)}</small>`),
    ];
    const quoted = quote ? `<blockquote>${escape(quote)}</blockquote>` : '';
    return `<div class="${narrator ? 'narrator' : minor ? 'note' : tone}"><p>${parts.filter(Boolean).join(' ')}</p>${quoted}</div>\n`;
  },
  handout: (text) => `<div class="reveal handout">${handouts.render(text)}</div>\n`,
  picture: (base64, description) =>
    `<img alt="${escape(description)}" src="data:image/webp;base64,${base64}">\n`,
  end: '</main>\n</body>\n</html>\n',
};
