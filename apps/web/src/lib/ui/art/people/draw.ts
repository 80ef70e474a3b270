import { type Look, type WholeLook, wholeLook } from '@plot-armor/referee';
import {
  type Art,
  darker,
  fill,
  INK,
  mix,
  oval,
  placed,
  type Shape,
  shapesOf,
  tinted,
  widened,
} from '../drawing';
import { type Mood, moodOf } from '../moods';
import { colors } from './colors';
import { browsOf, eyesOf, marks, moodSigns, mouthOf, wrinkles } from './features';
import { hairOf } from './hair';
import { type Head, heads } from './heads';
import { outfits } from './outfits';
import { extras, eyewear, hats, held } from './things';

/** Parts of the drawing, as SVG view boxes. The middle of the face is at x = 0. */
export const frames = { whole: '-200 0 400 500', bust: '-150 100 300 300', face: '-110 160 220 220' };

const widths = { slim: 0.86, average: 0.98, broad: 1.1 };
/** How far the head sinks towards the shoulders. */
const stoops = { child: 26, teen: 6, adult: 0, old: 16 };

const GHOSTLY = '#a8f0ff';
const wisp: Art = [
  fill(`${GHOSTLY}99`, 'M4-52Q0-26 16-12Q30 18 0 22Q-28 18-18-10Q-10-30 4-52Z'),
  fill('#ffffff', oval(0, 4, 9, 11)),
];

function faceOf(look: WholeLook, { base, skin, ink = INK }: Head, mood: Mood | undefined): Art {
  return [
    base,
    look.age === 'old' && wrinkles(skin),
    mouthOf(look, mood, ink),
    marks[look.mark](skin, colors[look.hairColor]),
    eyesOf(look, mood, ink),
  ];
}

/** The two raccoons who are meant to stay inside the clothes. */
function stowaways(look: WholeLook, head: Head, mood: Mood | undefined): Art {
  const peeking = (eyes: WholeLook['eyes'], mouth: WholeLook['mouth']): Art =>
    placed(0, -250, faceOf({ ...look, eyes, mouth, mark: 'none' }, head, mood));
  return [
    placed(112, 384, peeking('sleepy', 'fang'), 0.52, 18),
    fill(INK, oval(0, 462, 58, 46)),
    placed(0, 464, peeking('wide', 'flat'), 0.48, -8),
  ];
}

/** A person from the chest up, with no ground. An expression that is not one of `moods` gives their usual face. */
export function drawPerson(parts: Look, expression?: string): Shape[] {
  const look = wholeLook(parts);
  const mood = moodOf(expression);
  const head = heads[look.kind](look);
  const paints = { main: colors[look.outfitColor], trim: colors[look.trimColor], skin: head.skin };
  const hair = head.hairless ? {} : hairOf(look);
  const outfit = outfits[look.outfit](paints);
  const hat = hats[look.hat](paints);
  const extra = extras[look.extra](paints);
  const onBody = (...art: Art[]): Art => widened(widths[look.build] * (look.age === 'child' ? 0.8 : 1), art);
  const onHead = (...art: Art[]): Art => placed(0, stoops[look.age], art);

  const person = [
    onBody(outfit.back),
    onHead(hair.back, hat.back, !hat.covers && hair.top),
    onBody(fill(darker(head.skin, 0.16), 'M-28 320H28L31 380H-31Z'), outfit.front, extra.front),
    look.kind === 'raccoons' && stowaways(look, head, mood),
    onHead(
      faceOf(look, head, mood),
      hair.fringe,
      browsOf(look, mood, head.ink ?? INK),
      !hat.covers && hair.quiff,
      eyewear[look.eyewear](paints),
      hat.front,
      head.above,
    ),
    placed(-118, 462, held[look.holding](paints)),
  ];
  return shapesOf([
    extra.back,
    look.kind === 'spirit'
      ? [tinted(GHOSTLY, 0.3, person), placed(-140, 170, wisp), placed(144, 300, wisp, 0.8)]
      : person,
    mood && onHead(moodSigns[mood]),
  ]);
}

/** A color for behind the bust, against which the hair and the outfit show. */
export function groundOf(look: Look): string {
  return mix(colors[wholeLook(look).outfitColor], '#5560a8', 0.62);
}
