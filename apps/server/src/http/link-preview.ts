import { type Locale, m } from '@plot-armor/messages';
import MarkdownIt from 'markdown-it';

const { escapeHtml } = new MarkdownIt('zero').utils;

/** What Discord and LINE show for a link. It is the same for every page, so it tells nothing of a room. */
export function linkPreview(origin: string, locale: Locale): string {
  const description = m.seats_preview({}, { locale });
  const properties = {
    'og:type': 'website',
    'og:title': m.app_name({}, { locale }),
    'og:description': description,
    'og:image': `${origin}/preview.jpg`,
    'og:image:width': '1200',
    'og:image:height': '630',
    'og:image:alt': m.seats_preview_picture({}, { locale }),
  };
  // Discord draws the picture large only with a card of this kind.
  const names = { description, 'twitter:card': 'summary_large_image' };
  const tags = (attribute: string, values: Record<string, string>): string[] =>
    Object.entries(values).map(
      ([key, value]) => `<meta ${attribute}="${key}" content="${escapeHtml(value)}" />`,
    );
  return [...tags('property', properties), ...tags('name', names)].join('');
}
