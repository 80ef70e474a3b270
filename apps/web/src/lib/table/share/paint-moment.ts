import { m } from '@plot-armor/messages';
import { D10, pipsOf } from '$lib/ui/art/Die.svelte';
import { box, fill, line, mix, oval, WHITE, type Shape } from '$lib/ui/art/drawing';
import type { Face } from '$lib/ui/art/face';
import { lookOf } from '$lib/ui/art/people/choose';
import { drawPerson } from '$lib/ui/art/people/draw';
import { drawPlace } from '$lib/ui/art/places/draw';
import {
  apart,
  at,
  fontOf,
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
import type { Moment } from './moment';
import { CARD, cardPainter } from './paint-card';

/** The size of a drawn place. */
const [WIDTH, HEIGHT] = [1600, 900];
const WHOLE: Box = [0, 0, WIDTH, HEIGHT];
const DIE_COLORS: Record<string, string> = { success: 'success', match: 'gold', miss: 'danger' };

/** A panel that leans as the table's do. */
function slanted([x, y, width, height]: Box, lean: number): string {
  return `M${x + lean} ${y}H${x + width}l${-lean} ${height}H${x}Z`;
}

function paintFigure(pen: Pen, face: Face, picture: HTMLImageElement | null, accent: string): void {
  const banner = slanted([-160, 0, 760, HEIGHT], 160);
  paintShapes(pen, [fill(`${accent}30`, banner), line(accent, 6, banner)]);
  if (!picture)
    return at(pen, [290, 75, 1.65], () => paintShapes(pen, drawPerson(lookOf(face), face.expression)));
  const scale = Math.min(560 / picture.width, 740 / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  pen.drawImage(picture, 290 - width / 2, HEIGHT - height, width, height);
}

/** It is 100 wide, around the origin. */
function paintDie(pen: Pen, { sides, face, tone }: Moment['dice'][number]): void {
  const color = token(DIE_COLORS[tone] ?? 'text');
  const facet = (d: string, light: number): Shape[] => [
    fill(mix(token('ground'), color, light), d),
    line(mix(WHITE, color, 0.55), 2, d),
  ];
  const pips = pipsOf(face).map(([x, y]) => fill(token('ink'), oval(x, y, 8)));
  const shapes =
    sides === 10
      ? [...facet(D10.side, 0.58), ...facet(D10.under, 0.32), ...facet(D10.face, 1)]
      : [...facet(box(8, 12, 84, 84, 16), 0.32), ...facet(box(8, 5, 84, 82, 16), 1), ...pips];
  pen.translate(-50, -50);
  apart(pen, () => {
    Object.assign(pen, { shadowColor: color, shadowBlur: 60 });
    paintShapes(pen, shapes.slice(0, 1));
  });
  paintShapes(pen, shapes);
  if (sides !== 10) return;
  write(pen, `${face}`, [20, 22, 60, 54], {
    font: 'title',
    color: token('ink'),
    sizes: [40, 40],
    centered: true,
  });
}

function paintDice(pen: Pen, { dice, card, face }: Moment): void {
  const [left, right] = [face ? 620 : 100, card ? 1090 : 1500];
  const step = Math.min(card ? 290 : 340, (right - left) / dice.length);
  for (const [index, die] of dice.entries()) {
    const fromMiddle = index - (dice.length - 1) / 2;
    const place = [(left + right) / 2 + fromMiddle * step, index % 2 ? 300 : 360, step / 105];
    at(pen, [...place, index % 2 ? 10 : -12], () => paintDie(pen, die));
  }
}

/** Short words alone are shouted across the picture. Otherwise they keep to a box at its foot, as on the stage. */
function paintWords(pen: Pen, { speaker, words, caption, face, card, dice }: Moment, accent: string): void {
  const isAlone = !card && dice.length === 0;
  const left = face ? 540 : 90;
  const height = !isAlone ? 240 : face || words.length > 160 ? 480 : 320;
  const [top, width] = [(isAlone && face ? 740 : 850) - height, WIDTH - 50 - left];
  const panel = slanted([left, top, width, height], 30);
  paintShapes(pen, [fill(`${token('sunken')}ee`, panel), line(accent, 5, panel)]);
  const captionHeight = !caption ? 0 : isAlone ? height * 0.4 : 56;
  const inner = (y: number, tall: number): Box => [left + 62, y, width - 124, tall];
  write(pen, words, inner(top + 34, height - 54 - captionHeight), {
    font: 'strong',
    color: token('text'),
    sizes: [isAlone ? 92 : 66, 26],
  });
  if (caption)
    write(pen, caption, inner(top + height - 16 - captionHeight, captionHeight), {
      font: 'strong',
      color: accent,
      sizes: [isAlone ? 48 : 34, 22],
    });
  if (!speaker) return;
  const name = speaker.toUpperCase();
  pen.font = fontOf('display', 52);
  const nameWidth = Math.min(card ? 480 : 800, pen.measureText(name).width + 2);
  paintShapes(pen, [fill(accent, slanted([left + 40, top - 42, nameWidth + 70, 70], 15))]);
  write(pen, name, [left + 74, top - 40, nameWidth, 66], {
    font: 'display',
    color: token('ink'),
    sizes: [52, 24],
  });
}

/** Says which show it is from, and what it was played on. */
function paintTitles(pen: Pen, { show, when }: Moment, mark: HTMLImageElement | null): void {
  const shade = pen.createLinearGradient(0, 0, 0, 190);
  shade.addColorStop(0, `${token('ground')}ee`);
  shade.addColorStop(1, `${token('ground')}00`);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, WIDTH, 190);
  write(pen, show.toUpperCase(), [40, 16, 1000, 60], {
    font: 'display',
    color: token('text'),
    sizes: [48, 30],
  });
  write(pen, when, [40, 72, 1000, 40], { font: 'title', color: token('gold'), sizes: [30, 24] });
  const name = m.app_name().toUpperCase();
  pen.font = fontOf('display', 40);
  const width = pen.measureText(name).width + 2;
  write(pen, name, [WIDTH - 40 - width, 16, width, 56], {
    font: 'display',
    color: token('text'),
    sizes: [40, 40],
  });
  if (mark) pen.drawImage(mark, WIDTH - 100 - width, 19, 50, 50);
}

export async function paintMoment(moment: Moment): Promise<Blob> {
  const { scenery, face, card, dice } = moment;
  const [place, portrait, mark, paintCard] = await Promise.all([
    imageAt(scenery.src),
    imageAt(face?.src),
    imageAt('/favicon.svg'),
    card && cardPainter(card),
  ]);
  const accent = token(moment.accent);
  return painted([WIDTH, HEIGHT], JSON.stringify(moment), (pen) => {
    if (place) paintCover(pen, place, WHOLE);
    else paintShapes(pen, drawPlace(scenery.backdrop));
    if (face || card || dice.length > 0) {
      paintShapes(pen, [fill(`${token('ground')}88`, box(...WHOLE))]);
      paintRays(pen, card ? [1310, 350] : [300, 420], 1500, `${accent}70`);
    }
    if (face) paintFigure(pen, face, portrait, accent);
    paintTitles(pen, moment, mark);
    paintDice(pen, moment);
    paintWords(pen, moment, accent);
    if (paintCard)
      at(pen, [1325, 358, 0.74, 5], () => at(pen, [-CARD.width / 2, -CARD.height / 2], () => paintCard(pen)));
  });
}
