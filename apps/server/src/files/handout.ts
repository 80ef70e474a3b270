import { boundHandouts } from '@plot-armor/protocol';
import MarkdownIt from 'markdown-it';

/** Reads a handout as the table does, except that links stay text too. */
export const handouts = new MarkdownIt({ html: false, breaks: true })
  .use(boundHandouts)
  .disable(['image', 'link', 'autolink', 'reference']);

handouts.core.ruler.push('fit_log', ({ tokens }) => {
  // An episode's title is the second-level heading.
  for (const token of tokens)
    if (token.type.startsWith('heading_')) token.tag = token.tag === 'h1' ? 'h3' : 'h4';
});
