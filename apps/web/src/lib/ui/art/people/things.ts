// What a person wears or holds, apart from the outfit.
import type { WholeLook } from '@plot-armor/referee';
import { type Art, both, box, darker, fill, GOLD, INK, lighter, line, oval, placed, WHITE } from '../drawing';
import { times } from '../shapes';

export interface Paints {
  main: string;
  trim: string;
  skin: string;
}

interface Worn {
  back?: Art;
  front?: Art;
  /** The hat takes the place of any hair that stands up. */
  covers?: true;
}

const RED = '#e23b3b';
const STEEL = '#c5cde0';
const GLASS = '#d6f1ff55';

const dome = (color: string): Art => fill(color, 'M-96 200C-98 130-56 108 0 108C56 108 98 130 96 200Z');

export const hats: Record<WholeLook['hat'], (paints: Paints) => Worn> = {
  none: () => ({}),
  headband: ({ trim }) => ({
    back: fill(darker(trim, 0.15), 'M84 196 146 160 136 196ZM84 198 150 216 122 238Z'),
    front: [fill(trim, 'M-88 184Q0 162 88 184L90 210Q0 188-90 210Z'), fill(WHITE, oval(0, 186, 9))],
  }),
  cap: ({ main, trim }) => ({
    covers: true,
    front: [
      dome(main),
      fill(WHITE, 'M-48 190Q-46 128 0 126Q46 128 48 190Z'),
      fill(trim, 'M0 138 16 158 0 178-16 158Z'),
      fill(darker(main), 'M-98 196Q0 170 98 196L134 214Q20 194-98 208Z'),
    ],
  }),
  beanie: ({ trim }) => ({
    covers: true,
    front: [
      fill(lighter(trim, 0.6), oval(0, 98, 22)),
      dome(trim),
      fill(darker(trim, 0.2), box(-100, 174, 200, 34, 12)),
      line(trim, 3, times(9, (rib) => `M${rib * 20 - 80} 180v22`).join('')),
    ],
  }),
  bow: ({ trim }) => ({
    front: placed(
      52,
      138,
      [both(fill(trim, 'M0 0Q50-52 58-18Q66 34 0 0Z')), fill(darker(trim), oval(0, 0, 12))],
      1,
      24,
    ),
  }),
  goggles: ({ trim }) => ({
    front: [
      line('#4a3a3a', 16, 'M-86 190Q0 158 86 190'),
      both(fill(trim, oval(33, 170, 29, 25)), fill('#9fe6ff', oval(33, 170, 20, 16))),
      line(WHITE, 4, 'M24 174l10-10M-42 174l10-10'),
    ],
  }),
  headphones: ({ trim }) => ({
    front: [
      line('#332e4d', 13, 'M-96 240C-108 84 108 84 96 240'),
      both(fill('#332e4d', box(78, 222, 20, 76, 9)), fill(trim, box(90, 228, 26, 64, 12))),
    ],
  }),
  topHat: ({ main, trim }) => ({
    covers: true,
    front: [
      fill(darker(main, 0.3), 'M-76 34H76L68 160H-68Z'),
      fill(trim, box(-70, 128, 140, 24)),
      fill(darker(main, 0.4), oval(0, 162, 122, 17)),
      line('#ffffff55', 5, 'M-52 52l3 56'),
    ],
  }),
  peakedCap: ({ main }) => ({
    covers: true,
    front: [
      fill(main, 'M-88 180-120 136Q0 70 120 136L88 180Z'),
      fill(INK, 'M-90 172H90V198Q0 232-90 198Z'),
      line(GOLD, 5, 'M-86 190H86'),
      fill(GOLD, 'M0 118 20 128Q20 156 0 166Q-20 156-20 128Z'),
    ],
  }),
  witchHat: ({ main, trim }) => ({
    covers: true,
    front: [
      fill(darker(main, 0.15), 'M-80 172Q-50 70 10 16L104 54 42 58Q62 120 80 172Z'),
      fill(trim, 'M-70 142H70L80 170H-80Z'),
      fill(darker(main, 0.35), oval(0, 180, 158, 22)),
      line(GOLD, 5, box(-13, 140, 26, 22)),
    ],
  }),
  helmet: ({ main, trim }) => ({
    covers: true,
    front: [
      fill(main, 'M-102 284C-122 150-70 106 0 106C70 106 122 150 102 284L80 296 78 202H-78L-80 296Z'),
      fill(trim, box(-14, 106, 28, 90)),
      fill('#263a63', 'M-88 168Q0 152 88 168L92 206Q0 194-92 206Z'),
      line('#9fe6ff', 4, 'M-64 192l14-18M-44 190l12-16'),
    ],
  }),
  crown: ({ trim }) => ({
    front: [
      fill(GOLD, 'M-60 164-76 88-36 120 0 70 36 120 76 88 60 164Q0 150-60 164Z'),
      fill(trim, oval(0, 132, 11)),
      both(fill(WHITE, oval(42, 140, 6) + oval(76, 86, 7))),
    ],
  }),
  headdress: ({ trim }) => ({
    covers: true,
    back: both(
      fill(GOLD, 'M-1 112Q80 108 108 176L152 330 96 384H-1Z'),
      line(trim, 13, 'M90 204h20M90 236h30M84 268h44M70 300h68M60 332h78'),
    ),
    front: [
      dome(GOLD),
      both(line(trim, 12, 'M22 118 26 180M58 132 64 180'), fill(GOLD, 'M76 196H96V256H84Z')),
      fill('#e0a020', box(-96, 184, 192, 22, 6)),
      fill(RED, 'M0 196Q-22 160 0 146Q22 160 0 196Z'),
    ],
  }),
  halo: () => ({ front: [line('#fff08a44', 20, oval(0, 92, 64, 14)), line(GOLD, 8, oval(0, 92, 64, 14))] }),
};

const spectacles = (frame: string, glass: string, lens: string): Art =>
  both(fill(glass, lens), line(frame, 4.5, `${lens}M0 250 9 252M66 250 83 244`));

export const eyewear: Record<WholeLook['eyewear'], (paints: Paints) => Art> = {
  none: () => false,
  glasses: ({ trim }) => spectacles(darker(trim, 0.3), GLASS, box(10, 236, 56, 42, 8)),
  roundGlasses: () => spectacles('#8a6a2c', GLASS, oval(38, 257, 29)),
  shades: () => [
    spectacles(INK, '#2a2750', 'M8 240H68Q68 282 38 280Q10 280 8 240Z'),
    line('#9fe6ff', 4, 'M28 266l16-18M-48 266l16-18'),
  ],
  monocle: () => [
    fill(GLASS, oval(38, 257, 28)),
    line(GOLD, 5, oval(38, 257, 28)),
    line(GOLD, 2.5, 'M62 272Q96 330 70 392'),
  ],
  eyepatch: () => [line(INK, 5, 'M-70 204 82 268'), fill(INK, 'M12 238H64Q66 282 38 282Q12 282 12 238Z')],
  visor: ({ trim }) => [
    fill(`${trim}99`, 'M-88 234H88L78 280H16L0 268-16 280H-78Z'),
    line(lighter(trim, 0.6), 4, 'M-88 234H88M50 270l14-24'),
  ],
  // The inner loop runs against the outer one, which cuts a hole for the eye.
  mask: ({ trim }) =>
    both(fill(trim, `M-1 238Q40 226 104 210Q92 290 40 288Q16 286-1 272Z${oval(37, 257, 21, 16)}`)),
  fullMask: ({ trim }) =>
    both(
      fill('#fbf7f0', `M-1 176Q30 176 42 170L74 128Q92 200 84 262Q76 330-1 358Z${oval(37, 257, 20, 11)}`),
      fill(trim, 'M56 176 71 152 76 190ZM-1 190 9 208-1 228Z'),
      line(trim, 6, 'M18 238Q42 230 64 216M72 284 46 290M64 302 44 302'),
      line(INK, 3.5, `M0 306v10q12 12 24 0${oval(37, 257, 20, 11)}`),
      fill(INK, oval(0, 304, 7, 5)),
    ),
};

const cord = (color: string, width: number): Art =>
  line(color, width, 'M-34 378Q-26 416 0 438Q26 416 34 378');

export const extras: Record<WholeLook['extra'], (paints: Paints) => Worn> = {
  none: () => ({}),
  scarf: ({ trim }) => ({
    back: fill(darker(trim, 0.2), 'M30 360Q110 380 150 320Q170 296 198 300L186 322 198 340Q150 420 30 396Z'),
    front: [
      fill(darker(trim, 0.15), 'M-54 390-16 400-26 486-68 478Z'),
      fill(trim, 'M-52 350Q0 372 52 350L62 388Q0 424-62 388Z'),
    ],
  }),
  pendant: () => ({
    front: [
      cord(GOLD, 4),
      fill(GOLD, 'M0 426 26 456 0 490-26 456Z'),
      fill('#22c3b8', 'M0 441 13 456 0 474-13 456Z'),
    ],
  }),
  medal: () => ({
    front: [
      cord('#3d68dc', 12),
      fill(STEEL, oval(0, 456, 24)),
      line('#6c7594', 4, 'M-7 450q7-10 13-2q1 6-13 18h15'),
    ],
  }),
  whistle: () => ({
    front: [cord(RED, 4), fill(STEEL, oval(-2, 454, 16) + oval(18, 445, 20, 7)), fill(INK, oval(-2, 454, 5))],
  }),
  bowTie: ({ trim }) => ({
    front: [both(fill(trim, 'M0 394 38 374V414Z')), fill(darker(trim), oval(0, 394, 9))],
  }),
  pearls: () => ({
    front: both(
      fill(
        '#fffaf0',
        oval(0, 424, 8) + oval(16, 421, 8) + oval(29, 411, 8) + oval(38, 397, 8) + oval(41, 381, 8),
      ),
    ),
  }),
  wings: ({ trim }) => ({
    back: both(
      fill(
        lighter(trim, 0.75),
        'M60 420Q90 270 196 214Q200 270 176 296L198 294Q194 340 168 356L190 362Q176 410 120 430Z',
      ),
      line(lighter(trim, 0.3), 4, 'M110 380Q130 320 174 296M124 396Q146 366 168 356'),
    ),
  }),
  aura: ({ trim }) => ({
    back: [1, 0.86].map((scale) =>
      placed(
        0,
        500,
        both(
          fill(`${trim}55`, 'M0 0H180L198-170 166-140 190-290 146-250 150-400 100-350 76-462 40-420 0-496Z'),
        ),
        scale,
      ),
    ),
  }),
  shadow: () => ({
    back: [
      fill(
        '#4b2380',
        'M-150 500Q-196 330-120 250L20 150Q14 96 40 76L24 10 76 54Q110 42 138 58L190 18 176 88Q206 170 172 250L198 236Q204 400 150 500Z',
      ),
      fill('#ff4d7a', 'M56 88 98 104 66 114ZM164 92 122 106 152 118Z'),
      fill(WHITE, 'M92 130 106 138 116 130 128 140 140 132 166 134 152 158 142 148 130 164 118 150 106 156Z'),
    ],
  }),
};

const hand = (skin: string): Art => [
  fill(skin, box(-24, -14, 48, 44, 16)),
  line(darker(skin, 0.2), 2.5, 'M2-1H22M2 10H22M2 20H19'),
];

/** Each is drawn around the hand that holds it. */
export const held: Record<WholeLook['holding'], (paints: Paints) => Art> = {
  none: () => false,
  cards: ({ skin }) => [
    ['#ff8fc4', GOLD, '#7db8f5'].map((color, index) =>
      placed(
        0,
        10,
        [
          fill(WHITE, box(-26, -96, 52, 78, 5)),
          fill(color, box(-21, -91, 42, 68, 3)),
          fill(INK, 'M0-76l10 16-10 16-10-16Z'),
        ],
        1,
        index * 26 - 22,
      ),
    ),
    hand(skin),
  ],
  duelDisk: ({ trim }) =>
    placed(
      24,
      0,
      [
        fill(STEEL, 'M-84-26H96L130 12H-64Z'),
        fill(trim, times(4, (slot) => box(slot * 32 - 14, -18, 24, 22, 3)).join('')),
        fill('#566080', oval(-44, 4, 36)),
        fill('#7ff5e0', oval(-44, 4, 20)),
        fill(WHITE, oval(-50, -2, 6)),
      ],
      1,
      -16,
    ),
  noodles: () => [
    line('#ffffff88', 5, 'M-26-56q-12-16 0-30q10-12 0-26M0-62q-10-14 0-28'),
    line('#c98a4b', 5, 'M10-24 56-92M20-22 70-84'),
    fill('#ffe08a', oval(0, -24, 48, 18)),
    fill(WHITE, 'M-58-22H58Q54 24 22 32H-22Q-54 24-58-22Z'),
    line(RED, 6, 'M-50-6H50'),
  ],
  teacup: ({ trim }) => [
    line('#ffffff88', 5, 'M-8-44q-12-16 0-30M12-44q-10-14 0-26'),
    line(WHITE, 7, oval(-38, -10, 13)),
    fill(WHITE, `M-34-32H36Q36 16 0 18Q-34 16-34-32Z${oval(0, 22, 54, 7)}`),
    fill(trim, oval(1, -8, 10)),
  ],
  knitting: ({ trim }) => [
    line(STEEL, 6, 'M-42-88 20 10M46-84-16 10'),
    fill(RED, oval(-42, -88, 7) + oval(46, -84, 7)),
    fill(trim, oval(0, -6, 40)),
    line(darker(trim), 3.5, 'M-34-22Q4-20 26 22M-20-38Q20-30 38 2M-38-2Q-10 0 6 32'),
  ],
  money: ({ skin }) => [
    times(4, (note) =>
      placed(
        0,
        10,
        [
          fill('#2c8a57', box(-22, -104, 44, 90)),
          fill('#a5e6b4', box(-18, -100, 36, 82)),
          fill('#2c8a57', oval(0, -66, 10, 14)),
        ],
        1,
        note * 20 - 28,
      ),
    ),
    hand(skin),
  ],
  book: ({ trim, skin }) => [
    placed(
      4,
      -26,
      [
        fill(WHITE, box(-36, -52, 82, 102, 4)),
        fill(darker(trim, 0.2), box(-44, -56, 82, 108, 5)),
        line(GOLD, 5, 'M-22-30H18M-14-16H10'),
      ],
      1,
      -10,
    ),
    placed(-20, 10, hand(skin)),
  ],
  pen: ({ skin }) => [
    placed(
      0,
      0,
      [
        fill(RED, box(-11, -120, 22, 160)),
        fill('#ffe2b8', 'M-11-120 0-152 11-120Z'),
        fill(RED, 'M-4-140 0-153 4-140Z'),
      ],
      1,
      -10,
    ),
    hand(skin),
  ],
  microphone: ({ skin }) => [
    placed(
      0,
      0,
      [
        fill('#332e4d', 'M-14-64H14L8 44H-8Z'),
        fill(STEEL, oval(0, -78, 24)),
        line('#6c7594', 3, 'M-22-78H22M-16-90H16M-16-66H16'),
      ],
      1,
      14,
    ),
    hand(skin),
  ],
  rose: ({ skin }) => [
    line('#23a06b', 6, 'M0 30-6-76'),
    fill('#23a06b', 'M-3-34Q6-62 32-56Q24-32-3-34Z'),
    fill(RED, 'M-32-112-16-106-6-120 6-106 22-112Q26-72-6-68Q-36-72-32-112Z'),
    line('#962452', 3, 'M-26-102Q-4-94 0-72M16-102Q2-98-6-90'),
    hand(skin),
  ],
  fan: ({ trim, skin }) => [
    times(7, (fold) =>
      placed(0, 0, fill(fold % 2 ? WHITE : trim, 'M0 0-16-92Q0-98 16-92Z'), 1, fold * 18 - 44),
    ),
    hand(skin),
  ],
  sword: ({ skin }) => [
    placed(
      0,
      0,
      [
        fill('#e6ecfa', 'M-15-26V-210L0-240 15-210V-26Z'),
        fill('#a9b3cc', 'M0-26V-240L15-210V-26Z'),
        line(GOLD, 12, 'M-32-24H32M0-20V40'),
      ],
      1,
      -9,
    ),
    hand(skin),
  ],
  staff: ({ trim, skin }) => [
    line('#9a6638', 12, 'M4 44-24-176'),
    fill(`${lighter(trim)}55`, oval(-27, -200, 40)),
    fill(lighter(trim, 0.2), oval(-27, -200, 24)),
    line(GOLD, 7, 'M-56-204Q-50-170-24-172Q2-176 2-210'),
    hand(skin),
  ],
  remote: ({ skin }) => [
    fill('#332e4d', box(-22, -88, 44, 112, 9)),
    fill(RED, oval(0, -60, 13)),
    line('#ff8a8a', 4, 'M-14-100q14-10 28 0M-24-114q24-16 48 0'),
    hand(skin),
  ],
  puppet: () => [
    fill('#c6e86b', 'M-28 44V-50Q-28-94 10-92Q58-88 60-66L18-54 52-36Q42-20 22-20L26 44Z'),
    fill(WHITE, oval(-6, -88, 13) + oval(18, -92, 13)),
    fill(INK, oval(-3, -87, 5) + oval(20, -95, 5)),
    line(WHITE, 7, 'M-26 10H22M-26 26H23'),
  ],
};
