import type { WholeLook } from '@plot-armor/referee';
import { type Art, both, box, darker, fill, GOLD, INK, lighter, line, oval, placed, WHITE } from '../drawing';
import { times } from '../shapes';

interface Outfit {
  /** A collar or a hood that stands behind the head. */
  back?: Art;
  front: Art;
}

interface Cloth {
  main: string;
  trim: string;
  skin: string;
}

const LINEN = '#f4f2ee';

const torso = (color: string): Art =>
  fill(color, 'M-162 500C-160 424-128 392-34 372H34C128 392 160 424 162 500Z');
const neckline = (color: string, depth: number, half = 30): Art =>
  fill(color, `M${-half} 371H${half}L0 ${depth}Z`);
const scoop = (color: string): Art => fill(color, 'M-32 371H32Q30 400 0 402Q-30 400-32 371Z');
const buttons = (color: string, top: number): Art =>
  fill(color, times(3, (row) => oval(0, top + row * 30, 7)).join(''));
const shirtCollar = (color: string): Art => both(fill(color, 'M0 394 30 362 46 378 26 412Z'));
const tie = (color: string): Art => fill(color, 'M-10 392H10L6 406 15 462 0 482-15 462-6 406Z');
const sleeves = (color: string): Art => both(line(darker(color, 0.18), 4, 'M112 452Q108 476 110 500'));
const lapels = (color: string): Art => both(fill(color, 'M36 370 70 384 62 414 74 424 6 500 30 420Z'));

export const outfits: Record<WholeLook['outfit'], (cloth: Cloth) => Outfit> = {
  uniform: ({ main, trim }) => ({
    front: [
      torso(main),
      sleeves(main),
      line(darker(main), 4, 'M-12 396V500'),
      both(fill(darker(main, 0.2), 'M3 372 36 356 42 384 3 398Z'), line(LINEN, 3, 'M4 371 35 356')),
      buttons(GOLD, 418),
      fill(trim, 'M54 432H86V452L70 464 54 452Z'),
    ],
  }),
  sailor: ({ main, trim, skin }) => ({
    front: [
      torso(LINEN),
      sleeves(LINEN),
      fill(main, 'M-34 371-108 394Q-70 440 0 456Q70 440 108 394L34 371Z'),
      both(line(LINEN, 4, 'M92 398Q60 430 12 442')),
      neckline(skin, 424),
      both(fill(trim, 'M0 450 44 434 42 472ZM0 450 26 500H6Z')),
      fill(darker(trim), oval(0, 451, 10)),
    ],
  }),
  jacket: ({ main, trim, skin }) => ({
    front: [
      torso(main),
      sleeves(main),
      fill(darker(trim, 0.55), 'M-36 371H36L44 500H-44Z'),
      scoop(skin),
      both(fill(trim, 'M32 376 94 340 80 398 42 424Z'), line(trim, 6, 'M42 424 45 500')),
    ],
  }),
  coat: ({ main, trim }) => ({
    back: both(fill(main, 'M20 390 126 292 108 400Z'), fill(trim, 'M26 390 116 310 98 396Z')),
    front: [
      torso(main),
      both(fill(main, 'M70 384 192 376 150 436Z'), fill(darker(main, 0.15), 'M150 436 192 376 128 420Z')),
      fill('#26213d', 'M-30 356H30L48 500H-48Z'),
      both(
        fill(trim, 'M32 372 66 388 74 440 46 500 38 440Z'),
        fill(GOLD, oval(96, 412, 6) + oval(122, 404, 6)),
      ),
    ],
  }),
  belts: ({ main, trim }) => ({
    back: both(fill(darker(main, 0.15), 'M20 390 104 318 96 400Z')),
    front: [
      torso(main),
      fill('#26213d', 'M-30 352H30L44 500H-44Z'),
      both(line(trim, 11, 'M116 440 150 430M116 464 156 456M116 488 158 482')),
      [372, 410, 444, 478].map((y, row) =>
        placed(
          0,
          y,
          [fill(trim, box(-32 - row * 14, -8, 64 + row * 28, 16)), line(GOLD, 4, box(-9, -10, 18, 20))],
          1,
          row && (row % 2 ? 9 : -9),
        ),
      ),
    ],
  }),
  suit: ({ main, trim }) => ({
    front: [
      torso(main),
      sleeves(main),
      neckline(LINEN, 520, 42),
      tie(trim),
      lapels(darker(main)),
      shirtCollar(WHITE),
      fill(trim, 'M76 458 86 440 94 450 102 442 104 458Z'),
    ],
  }),
  hoodie: ({ main, trim, skin }) => ({
    back: fill(darker(main, 0.3), oval(0, 362, 96, 44)),
    front: [
      torso(main),
      sleeves(main),
      neckline(skin, 402),
      both(fill(lighter(main, 0.18), 'M0 402Q44 372 92 346Q116 406 0 424Z'), line(trim, 6, 'M22 420 26 474')),
    ],
  }),
  shirt: ({ main, trim, skin }) => ({
    front: [
      torso(main),
      fill(trim, 'M-140 426H140L150 444H-150ZM-156 462H156L160 480H-160Z'),
      scoop(skin),
      line(darker(main), 7, 'M-34 374Q-30 402 0 404Q30 402 34 374'),
    ],
  }),
  cardigan: ({ main, trim }) => ({
    front: [
      torso(main),
      neckline(LINEN, 452, 40),
      both(
        line(
          darker(main, 0.18),
          4,
          'M62 440l12 12 12-12 12 12 12-12 12 12M62 466l12 12 12-12 12 12 12-12 12 12',
        ),
      ),
      both(line(trim, 10, 'M42 378 0 452V500'), fill(WHITE, 'M0 382 32 366Q50 392 24 402Q6 402 0 382Z')),
      buttons(GOLD, 458),
    ],
  }),
  apron: ({ main, trim, skin }) => ({
    front: [
      torso(LINEN),
      sleeves(LINEN),
      neckline(skin, 404),
      fill(main, box(-66, 426, 132, 90, 8)),
      both(line(main, 10, 'M56 430 42 378'), fill(trim, oval(52, 440, 6))),
      fill(trim, box(-28, 462, 56, 44, 6)),
    ],
  }),
  labCoat: ({ main, trim }) => ({
    front: [
      torso(LINEN),
      sleeves(LINEN),
      neckline(main, 540, 42),
      tie(trim),
      lapels('#d3d7e6'),
      shirtCollar(lighter(main)),
      line('#e23b3b', 6, 'M86 446v20'),
      line('#3d68dc', 6, 'M98 442v24'),
      fill('#d3d7e6', box(74, 462, 36, 30)),
    ],
  }),
  robe: ({ main, trim, skin }) => ({
    front: [
      torso(main),
      neckline(skin, 424, 34),
      line(darker(trim, 0.15), 18, 'M-38 378 2 434'),
      line(trim, 18, 'M38 378-44 500'),
      both(line(trim, 3, oval(98, 448, 17)), fill(trim, 'M98 436l9 12-9 12-9-12Z')),
    ],
  }),
  pajamas: ({ main, trim, skin }) => ({
    front: [
      torso(main),
      both(line(lighter(main, 0.5), 10, 'M38 410V500M74 392V500M110 410V500M142 450V500')),
      neckline(skin, 412),
      both(fill(trim, 'M0 412 32 368Q74 384 44 424Z')),
      buttons(trim, 438),
    ],
  }),
  gown: ({ main, trim, skin }) => ({
    back: both(
      fill(trim, 'M0 400V250L96 150 116 196 164 186 154 240 194 258 160 296 178 334 100 400Z'),
      line(darker(trim), 4, 'M50 380 98 168M56 384 156 198M62 388 180 262M70 392 166 334'),
    ),
    front: [
      torso(lighter(main, 0.45)),
      scoop(skin),
      both(fill(main, 'M-1 462Q40 420 96 446L110 500H-1Z'), line(trim, 6, 'M0 462Q40 420 96 446')),
      both(
        fill(lighter(main, 0.15), oval(128, 454, 44, 56)),
        line(darker(main), 3, 'M120 408q-14 46 0 90M142 412q12 42 0 84'),
      ),
    ],
  }),
  cape: ({ main, trim }) => ({
    back: both(fill(main, 'M0 400 134 262 112 410Z'), fill(trim, 'M10 400 122 286 100 404Z')),
    front: [
      torso(darker(trim, 0.5)),
      neckline(LINEN, 470, 34),
      both(
        fill(main, 'M28 368C140 384 172 424 178 500H66Q30 440 28 368Z'),
        line(trim, 6, 'M30 376Q32 440 66 500'),
      ),
      line(GOLD, 5, 'M-40 408Q0 436 40 408'),
      both(fill(GOLD, oval(42, 406, 11))),
    ],
  }),
  armor: ({ main, trim }) => ({
    front: [
      torso('#a9b3cc'),
      both(line('#78819e', 4, 'M0 410 70 440 76 500')),
      fill('#78819e', 'M-38 358H38L48 390 0 408-48 390Z'),
      both(
        fill(LINEN, 'M112 392 150 334 146 404Z'),
        fill(darker(main), 'M92 440 182 446 184 486 104 472Z'),
        fill(main, 'M70 388Q170 364 186 454L88 446Z'),
        line(trim, 6, 'M88 446 184 454'),
      ),
      fill(trim, 'M0 432 20 458 0 486-20 458Z'),
      line(INK, 2, 'M0 432 20 458 0 486-20 458Z'),
    ],
  }),
};
