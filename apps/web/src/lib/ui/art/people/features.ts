import type { WholeLook } from '@plot-armor/referee';
import { type Art, both, box, darker, fill, INK, line, mix, oval, placed, WHITE, widened } from '../drawing';
import type { Mood } from '../moods';
import { colors } from './colors';

const THROAT = '#6e1733';
const TONGUE = '#f0768b';
const WATER = '#8fe3ff';

const pupil = (color: string, y: number, rx: number, ry: number): Art => [
  fill(color, oval(0, y, rx, ry)),
  fill(INK, oval(0, y, rx / 2, ry / 2)),
  fill(WHITE, oval(rx / 2.5, y - ry / 2.5, 3.2)),
];

const openEye = (color: string, ink: string): Art => [
  fill(WHITE, 'M-19 0Q-16-16 1-16Q18-16 21-2Q20 16 0 16Q-18 16-19 0Z'),
  pupil(color, 0, 11.5, 15),
  line(ink, 5, 'M-19-4Q-14-17 1-17Q16-17 22-4'),
];

/** Each draws the eye on the viewer's right, around its own center. */
const eyes: Record<WholeLook['eyes'] | 'laughing' | 'teary', (color: string, ink: string) => Art> = {
  bright: openEye,
  sharp: (color, ink) => [
    fill(WHITE, 'M-20-2 23-13Q20 13 0 13Q-16 13-20-2Z'),
    pupil(color, 2, 9.5, 10.5),
    line(ink, 5.5, 'M-21-2Q0-12 25-13'),
  ],
  lashes: (color, ink) => [openEye(color, ink), line(ink, 4, 'M20-6l10-4M15-13l9-8M7-17l5-8')],
  sleepy: (color, ink) => [
    fill(WHITE, 'M-20-2H21Q17 14 0 14Q-16 14-20-2Z'),
    fill(color, 'M-11-2H11Q11 13 0 13Q-11 13-11-2Z'),
    fill(INK, 'M-5-2H5Q5 7 0 7Q-5 7-5-2Z'),
    line(ink, 5.5, 'M-21-2H22'),
  ],
  closed: (_, ink) => line(ink, 5, 'M-18 0Q0 14 19 0'),
  wide: (color, ink) => [
    fill(WHITE, oval(0, 0, 17, 19)),
    line(ink, 3.5, oval(0, 0, 17, 19)),
    fill(darker(color, 0.4), oval(0, 0, 5.5)),
  ],
  starry: (color, ink) => [
    openEye(color, ink),
    fill(darker(color, 0.3), oval(0, 0, 12, 15)),
    fill('#fff6b8', 'M0-13Q2-2 11 0Q2 2 0 13Q-2 2-11 0Q-2-2 0-13Z'),
  ],
  dots: (_, ink) => [fill(ink, oval(0, 0, 8, 11)), fill(WHITE, oval(2, -4, 2.6))],
  laughing: (_, ink) => line(ink, 5.5, 'M-18 6Q0-16 19 6'),
  teary: (color, ink) => [
    fill(WHITE, 'M-19-10 21 0Q18 15 0 15Q-20 15-19-10Z'),
    pupil(color, 3, 10.5, 11),
    line(ink, 5, 'M-19-11Q4-11 22 0'),
    line(WATER, 4, 'M-12 15Q2 19 16 12'),
  ],
};

const brows = {
  calm: 'M18 226Q36 217 56 225',
  stern: 'M16 231 58 218',
  angry: 'M12 240 58 216',
  raised: 'M18 219Q36 205 56 217',
  sad: 'M16 216Q34 228 58 231',
};

/** Each is drawn around the middle of the lips. */
const mouths: Record<WholeLook['mouth'] | Mood, (ink: string) => Art> = {
  smile: (ink) => line(ink, 4.5, 'M-18-2Q0 12 18-2'),
  grin: (ink) => [
    fill(WHITE, 'M-29-6H29Q24 18 0 18Q-24 18-29-6Z'),
    line(ink, 3.5, 'M-29-6H29Q24 18 0 18Q-24 18-29-6Z'),
    line(`${INK}44`, 2, 'M-22 5H22'),
  ],
  smirk: (ink) => line(ink, 4.5, 'M-15 4Q8 9 22-6'),
  flat: (ink) => line(ink, 4.5, 'M-14 4Q0 1 14 4'),
  fang: (ink) => [fill(WHITE, 'M6 4 13 17 18 0Z'), line(ink, 4.5, 'M-22-3Q0 12 22-3')],
  shout: () => [
    fill(THROAT, 'M-25-9H25Q25 25 0 25Q-25 25-25-9Z'),
    fill(WHITE, 'M-22-7H22L21 0H-21Z'),
    fill(TONGUE, oval(0, 18, 13, 6)),
  ],
  lipstick: () => [
    fill('#d42a5b', 'M-19 1Q-8-10 0-5Q8-10 19 1Q10 13 0 13Q-10 13-19 1Z'),
    line(THROAT, 2.5, 'M-19 1Q0 6 19 1'),
  ],
  happy: () => [fill(THROAT, 'M-26-7Q0-2 26-7Q22 23 0 23Q-22 23-26-7Z'), fill(TONGUE, oval(0, 16, 13, 7))],
  angry: (ink) => [
    fill(WHITE, 'M-26 15Q-24-7 0-7Q24-7 26 15Z'),
    line(ink, 3.5, 'M-26 15Q-24-7 0-7Q24-7 26 15Z'),
    line(`${INK}77`, 2, 'M-22 5H22M-9-5V14M9-5V14'),
  ],
  shocked: () => [fill(THROAT, oval(0, 8, 13, 17)), fill(TONGUE, oval(0, 18, 8, 5))],
  sad: (ink) => line(ink, 4.5, 'M-17 10Q0-6 17 10'),
};

const moodEyes = { happy: 'laughing', angry: 'sharp', shocked: 'wide', sad: 'teary' } as const;
const moodBrows = { happy: 'raised', angry: 'angry', shocked: 'raised', sad: 'sad' } as const;

export function eyesOf(look: WholeLook, mood: Mood | undefined, ink: string): Art {
  const eye = eyes[mood ? moodEyes[mood] : look.eyes](colors[look.eyeColor], ink);
  return both(placed(37, 256, eye, { child: 1.15, teen: 1.05, adult: 0.92, old: 0.85 }[look.age]));
}

export function browsOf(look: WholeLook, mood: Mood | undefined, ink: string): Art {
  const resting = look.eyes === 'sharp' || look.mouth === 'shout' ? 'stern' : 'calm';
  const shape = brows[mood ? moodBrows[mood] : resting];
  const brow =
    look.age === 'old' ? line('#b9bccd', 9, shape) : line(ink, look.build === 'broad' ? 8 : 5, shape);
  // The curtain of hair hides the other brow.
  if (look.hair === 'curtain') return brow;
  const isCocked = !mood && look.mouth === 'smirk';
  return [placed(0, isCocked ? -6 : 0, brow), widened(-1, brow)];
}

export function mouthOf(look: WholeLook, mood: Mood | undefined, ink: string): Art {
  return placed(0, 307, mouths[mood ?? look.mouth](ink));
}

export function wrinkles(skin: string): Art {
  return both(
    line(
      darker(skin, 0.24),
      2.5,
      'M60 254l11-5M60 262l11 3M24 276q12 6 26 0M26 292q12 10 12 26M0 200q18 0 32 4',
    ),
  );
}

export const marks: Record<WholeLook['mark'], (skin: string, hair: string) => Art> = {
  none: () => false,
  blush: () => both(fill('#ff6f7d66', oval(54, 288, 16, 9))),
  freckles: (skin) =>
    both(fill(mix(skin, '#7a3410', 0.55), oval(42, 284, 2.6) + oval(54, 290, 2.6) + oval(62, 281, 2.6))),
  scar: (skin) => line(mix(skin, '#9c1f3a', 0.6), 4, 'M62 274 40 306M44 284l14 9M51 276l13 8'),
  plaster: () =>
    placed(-50, 292, [fill('#fff3d9', box(-19, -8, 38, 16, 6)), fill('#e5b98a', box(-6, -8, 12, 16))], 1, 24),
  tired: () => both(line('#6b4a9c88', 4, 'M22 277Q38 287 54 276')),
  paint: () => both(fill('#e23b3b', 'M76 276 40 285 73 287ZM70 293 42 296 64 304Z')),
  stubble: (_, hair) =>
    fill(`${darker(hair)}44`, 'M-68 294Q-40 304 0 290Q40 304 68 294Q48 342 0 344Q-48 342-68 294Z'),
  moustache: (_, hair) => both(fill(hair, 'M-1 290Q18 282 32 294Q44 298 52 286Q52 312 24 307Q8 305-1 298Z')),
  beard: (_, hair) =>
    both(fill(hair, 'M-1 290Q30 284 44 300Q70 292 82 262Q90 350-1 398V334Q32 332 30 302Q14 296-1 299Z')),
};

/** The cartoon signs of a mood, which also show it on someone in a mask. */
export const moodSigns: Record<Mood, Art> = {
  happy: [
    fill('#fff08a', 'M118 150q3 19 20 22q-17 3-20 22q-3-19-20-22q17-3 20-22Z'),
    fill('#fff08a', 'M-116 196q2 12 13 14q-11 2-13 14q-2-12-13-14q11-2 13-14Z'),
  ],
  angry: [WHITE, '#ff3450'].map((color, layer) =>
    line(color, 11 - layer * 5, 'M70 158q2 16-14 16M86 158q-2 16 14 16M70 204q2-16-14-16M86 204q-2-16 14-16'),
  ),
  shocked: [
    line(WHITE, 6, 'M-108 160l-18-24M-118 190l-16-6M108 160l18-24M118 190l16-6'),
    fill(WATER, 'M78 206q18 26 10 36q-10 9-20 0q-8-10 10-36Z'),
  ],
  sad: fill(WATER, 'M50 274q15 22 8 31q-8 7-16 0q-7-9 8-31Z'),
};
