import { boundHandouts } from '@plot-armor/protocol';
import MarkdownIt from 'markdown-it';

// No images: one fetched from elsewhere would tell its host who reads the handout, and when.
const markdown = new MarkdownIt({ html: false, breaks: true }).use(boundHandouts).disable('image');

markdown.validateLink = (url) => /^(https?|mailto):/i.test(url);

markdown.core.ruler.push('fit_page', ({ tokens }) => {
  for (const token of tokens) {
    // A handout's own title is the second-level heading.
    if (token.type.startsWith('heading_')) token.tag = token.tag === 'h1' ? 'h3' : 'h4';
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
      link.attrSet('target', '_blank');
      link.attrSet('rel', 'noopener noreferrer');
    }
  }
});

/** Safe to put in a page: markup in the text is escaped. */
export function renderMarkdown(text: string): string {
  return markdown.render(text);
}
