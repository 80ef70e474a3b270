import { m } from '@plot-armor/messages';
import { box, fill, line, mix } from '$lib/ui/art/drawing';
import { seededBy } from '$lib/ui/art/seed';
import {
  apart,
  at,
  imageAt,
  paintCover,
  painted,
  paintRays,
  paintShapes,
  token,
  write,
  type Box,
  type Pen,
} from './canvas';
import type { PicturedCard } from './moment';

export const CARD = { width: 500, height: 700 };

/** The hues are those of `CardArt.svelte`: the middle one, and how far an emblem may shift it. */
const KINDS: Record<string, { name: () => string; hue: number; shift: number }> = {
  creature: { name: m.common_card_creature, hue: 18, shift: 18 },
  spell: { name: m.common_card_spell, hue: 178, shift: 24 },
  trap: { name: m.common_card_trap, hue: 288, shift: 24 },
};
const BARE = { hue: 220, shift: 180 };

const textOf = ({ trigger, text }: PicturedCard): string =>
  [trigger && m.common_card_trigger({ trigger }), text].filter(Boolean).join('\n');

/** Fetches a card's art, and gives the function that paints the card with its corner at the origin. */
export async function cardPainter(card: PicturedCard): Promise<(pen: Pen) => void> {
  const emblem = card.emblem ?? (await import('$lib/ui/art/emblem-vocabulary')).suggestEmblem(card.name);
  const picture = await imageAt(card.src);
  const drawing = picture ? null : await imageAt(`/emblems/${emblem}.svg`);
  const kind = KINDS[card.kind ?? ''];
  const accent = token(kind ? card.kind! : 'gold');
  const { width, height } = CARD;
  const outline = box(0, 0, width, height, 26);
  const text = textOf(card);
  const artHeight = !kind ? 540 : text.length > 200 ? 230 : text ? 340 : 520;
  const art: Box = [0, kind ? 96 : 0, width, artHeight];
  const band: Box = kind ? [0, 0, width, 96] : [0, artHeight, width, height - artHeight];

  function paintEmblem(pen: Pen): void {
    const { hue, shift } = kind ?? BARE;
    const own = hue + seededBy(emblem)(-1, 1) * shift;
    const [x, y, size] = [width / 2, art[1] + artHeight / 2, Math.min(width, artHeight) * 0.88];
    const ground = pen.createRadialGradient(x, y, 0, x, y, 330);
    ground.addColorStop(0, `hsl(${own} 80% 50%)`);
    ground.addColorStop(1, `hsl(${own} 70% 14%)`);
    pen.clip(new Path2D(box(...art)));
    pen.fillStyle = ground;
    pen.fillRect(...art);
    paintRays(pen, [x, y], 500, '#ffffff38');
    if (drawing) pen.drawImage(drawing, x - size / 2, y - size / 2, size, size);
  }

  return (pen) => {
    apart(pen, () => {
      Object.assign(pen, { shadowColor: accent, shadowBlur: 50 });
      paintShapes(pen, [fill(mix(token('sunken'), accent, 0.14), outline)]);
    });
    apart(pen, () => {
      pen.clip(new Path2D(outline));
      apart(pen, () => (picture ? paintCover(pen, picture, art) : paintEmblem(pen)));
      paintShapes(pen, [fill(accent, box(...band))]);
    });
    paintShapes(pen, [line(accent, 9, outline)]);
    write(pen, card.name, [22, band[1] + 6, width - 44, band[3] - 10], {
      font: 'title',
      color: token('ink'),
      sizes: [kind ? 54 : 68, 22],
      centered: !kind,
    });
    if (!kind) return;
    const below = art[1] + artHeight + 10;
    write(pen, kind.name().toUpperCase(), [22, below, width - 44, 50], {
      font: 'title',
      color: accent,
      sizes: [36, 36],
    });
    write(pen, text, [22, below + 52, width - 44, height - below - 66], {
      font: 'text',
      color: token('text'),
      sizes: [34, 14],
      fromTop: true,
    });
  };
}

export async function paintCard(card: PicturedCard): Promise<Blob> {
  const paint = await cardPainter(card);
  const [width, height] = [920, 1280];
  return painted([width, height], card.name + textOf(card), (pen) => {
    paintShapes(pen, [fill(token('ground'), box(0, 0, width, height))]);
    paintRays(pen, [width / 2, 600], 1000, `${token('line-strong')}aa`);
    at(pen, [60, 60, 1.6], () => paint(pen));
    write(pen, m.app_name().toUpperCase(), [0, 1195, width, 70], {
      font: 'display',
      color: token('text'),
      sizes: [44, 44],
      centered: true,
    });
  });
}
