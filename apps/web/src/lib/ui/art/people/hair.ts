import type { WholeLook } from '@plot-armor/referee';
import { type Art, both, darker, fill, lighter, line, oval } from '../drawing';
import { type Point, polar, polygon, times } from '../shapes';
import { colors } from './colors';

interface Hair {
  /** What hangs behind the head. */
  back?: Art;
  /** What stands up behind the fringe, and goes under a hat. */
  top?: Art;
  /** What stands up in front of the fringe, and goes under a hat too. */
  quiff?: Art;
  fringe?: Art;
}

interface Dye {
  main: string;
  dark: string;
  /** The second color. Hair with none gets a lighter shade of its own. */
  streak: string;
}

const SKULL: Point = [0, 222];

/** Spikes around the skull. Each tip is an angle from straight up, and a length. */
function spikes(valley: number, ...tips: Point[]): string {
  const points = tips.flatMap(([angle, length], index) => {
    const next = tips[index + 1]?.[0];
    const tip = polar(angle, length, SKULL);
    return next === undefined ? [tip] : [tip, polar((angle + next) / 2, valley, SKULL)];
  });
  return polygon([[-70, 262], ...points, [70, 262]]);
}

/** Each runs along the forehead, from the right ear to the left. */
const hairlines = {
  jagged: 'L75 202 62 218 46 182 24 216 8 180-18 218-34 182-58 216-73 200',
  straight: 'L77 208Q0 196-77 208',
  parted: 'Q68 200 0 164Q-68 200-87 254',
  side: 'L76 206Q50 196 36 170Q-6 212-76 210',
  peak: 'L72 196Q54 160 22 176L0 194-22 176Q-54 160-72 196',
  round: 'Q78 178 0 176Q-78 178-87 254',
  curtain: 'L76 204Q56 196 40 172Q24 262-74 312L-92 290',
};

function fringe({ main, streak }: Dye, hairline: keyof typeof hairlines): Art {
  return [
    fill(main, `M-87 254C-106 160-62 124 0 124C62 124 106 160 87 254${hairlines[hairline]}Z`),
    fill(streak, 'M8 134Q-60 132-76 198Q-60 168-44 160L-48 180Q-30 148 8 134Z'),
  ];
}

const sideLocks = (color: string, length: number): Art =>
  both(fill(color, `M76 196Q104 200 98 270Q96 ${length - 20} 74 ${length}Q84 270 76 196Z`));

// prettier-ignore
const styles: Record<WholeLook['hair'], (dye: Dye) => Hair> = {
  short: (dye) => ({ top: fill(dye.main, 'M10 130Q16 100 44 98Q30 112 36 134Z'), fringe: fringe(dye, 'side') }),
  spiky: (dye) => ({
    top: [
      fill(dye.streak, spikes(90, [-88, 140], [-58, 160], [-30, 165], [-2, 195], [30, 168], [58, 158], [88, 142])),
      fill(dye.main, spikes(98, [-102, 128], [-72, 142], [-44, 152], [-16, 160], [14, 164], [44, 150], [72, 146], [102, 126])),
    ],
    fringe: fringe(dye, 'jagged'),
  }),
  star: (dye) => ({
    top: [
      fill(dye.streak, spikes(106, [-104, 190], [-54, 214], [0, 218], [54, 214], [104, 190])),
      fill(dye.main, spikes(90, [-103, 156], [-54, 180], [0, 184], [54, 180], [103, 156])),
    ],
    fringe: fringe(dye, 'jagged'),
  }),
  flame: (dye) => ({
    top: [
      fill(dye.main, 'M-84 240Q-140 180-112 88Q-98 122-78 124Q-88 62-44 28Q-44 70-22 78Q-18 24 36 4Q18 54 44 84Q64 72 68 42Q104 88 88 134Q108 124 116 100Q138 186 84 240Z'),
      fill(dye.streak, 'M-50 150Q-66 110-48 80Q-36 112-10 112Q-12 76 8 52Q8 100 40 118Q58 112 66 96Q74 130 50 150Z'),
    ],
    fringe: fringe(dye, 'peak'),
  }),
  swept: (dye) => ({
    top: [
      fill(dye.main, 'M-88 200Q-96 100 10 90Q90 84 150 48Q140 96 112 118Q150 120 180 106Q158 158 118 170Q140 184 164 180Q134 226 80 240Z'),
      fill(dye.streak, 'M-30 118Q60 112 122 76Q84 128-30 118ZM70 150Q116 148 148 130Q116 166 70 150Z'),
    ],
    fringe: fringe(dye, 'side'),
  }),
  pompadour: (dye) => ({
    fringe: [fringe({ ...dye, main: dye.dark, streak: dye.dark }, 'round'), both(fill(dye.dark, 'M76 230H87L84 286 72 278Z'))],
    quiff: [
      fill(dye.main, 'M-64 184C-110 110-50 56 40 48C120 38 176 60 168 104C160 150 84 150 52 184Q0 204-64 184Z'),
      line(dye.streak, 8, 'M-44 150Q-40 86 60 74Q110 68 136 86M-4 162Q14 116 104 106'),
    ],
  }),
  mohawk: (dye) => ({
    fringe: fill(`${dye.dark}55`, `M-82 240C-82 170-50 142 0 142C50 142 82 170 82 240Q70 184 0 182Q-70 184-82 240Z`),
    quiff: [
      fill(dye.main, 'M0 202-32 160-66 84-32 104-36 34-10 72 4 6 20 72 46 36 36 106 68 88 32 160Z'),
      fill(dye.streak, 'M0 184-18 104-4 122 4 66 12 122 24 104Z'),
    ],
  }),
  messy: (dye) => ({
    back: fill(dye.dark, spikes(102, [-128, 132], [-108, 128], [0, 90], [108, 130], [128, 130])),
    top: [
      fill(dye.main, spikes(100, [-92, 122], [-68, 130], [-48, 120], [-26, 130], [20, 128], [46, 132], [66, 120], [90, 126])),
      line(dye.main, 8, 'M0 128Q-12 76 30 70Q46 72 40 88'),
    ],
    fringe: fringe(dye, 'jagged'),
  }),
  curtain: (dye) => ({
    back: fill(dye.dark, 'M-92 200H92L112 322 84 306 70 336H-70L-88 310-112 324Z'),
    fringe: [fringe(dye, 'curtain'), fill(dye.streak, 'M10 170Q-6 246-62 286Q-16 232 10 170Z')],
  }),
  bob: (dye) => ({
    back: fill(dye.dark, 'M-92 190H92Q132 310 88 342H-88Q-132 310-92 190Z'),
    fringe: [fringe(dye, 'straight'), sideLocks(dye.main, 336)],
  }),
  long: (dye) => ({
    back: fill(dye.dark, 'M-90 186H90Q116 280 132 450H-132Q-116 280-90 186Z'),
    fringe: [fringe(dye, 'parted'), sideLocks(dye.main, 420), both(line(dye.streak, 4, 'M90 250Q94 320 86 372'))],
  }),
  wild: (dye) => ({
    back: both(
      fill(dye.streak, 'M70 180 172 196 124 236 190 280 128 298 170 372 60 340Z'),
      fill(dye.main, 'M-1 160 70 160 146 160 112 206 168 240 114 264 160 330 104 322 124 410 56 366H-1Z'),
    ),
    top: fill(dye.main, spikes(96, [-46, 150], [-16, 140], [18, 152], [48, 142])),
    fringe: fringe(dye, 'jagged'),
  }),
  ponytail: (dye) => ({
    back: [
      fill(dye.dark, 'M40 140C50 50 176 60 168 190C164 270 150 310 184 366C100 340 108 250 100 180Z'),
      fill(dye.streak, 'M100 104Q160 130 142 270Q140 160 100 104Z'),
    ],
    top: fill(dye.streak, oval(62, 136, 22)),
    fringe: [fringe(dye, 'side'), sideLocks(dye.main, 310)],
  }),
  pigtails: (dye) => ({
    back: both(
      fill(dye.dark, 'M70 156C110 90 186 130 178 240C174 310 160 350 176 404C106 360 116 270 96 190Z'),
      fill(dye.streak, 'M126 146Q170 190 150 310Q150 210 126 146Z'),
      fill(dye.streak, oval(84, 162, 18)),
    ),
    fringe: fringe(dye, 'jagged'),
  }),
  drills: (dye) => ({
    back: both(
      times(6, (turn) => [
        fill(dye.dark, oval(124, 374 - turn * 38, 14 + turn * 6, 26)),
        fill(dye.main, oval(124, 368 - turn * 38, 13 + turn * 6, 19)),
        line(dye.streak, 4, `M${120 - turn * 3} ${364 - turn * 38}q${8 + turn * 3} 8 ${12 + turn * 7}-2`),
      ]),
    ),
    fringe: fringe(dye, 'parted'),
  }),
  braids: (dye) => ({
    fringe: [
      both(
        fill(dye.main, 'M90 400 72 446 92 438 110 448Z'),
        times(5, (knot) => fill(knot % 2 ? dye.main : dye.dark, oval(90 + (knot % 2) * 5, 384 - knot * 28, 17, 20))),
        line(dye.streak, 9, 'M81 406H101'),
      ),
      fringe(dye, 'parted'),
    ],
  }),
  bun: (dye) => ({
    top: [
      line(dye.streak, 6, 'M-70 66 60 122M72 70-60 122'),
      fill(dye.dark, oval(0, 102, 46, 42)),
      line(dye.main, 5, 'M-26 100Q-20 74 6 74M-6 110Q0 90 24 92'),
    ],
    fringe: fringe(dye, 'parted'),
  }),
  afro: (dye) => ({
    back: both(fill(dye.main, oval(88, 236, 38))),
    top: [
      fill(dye.main, oval(0, 180, 112) + times(11, (curl) => oval(...polar(curl * 24 - 120, 104, [0, 180]), 36)).join('')),
      line(dye.streak, 7, 'M-98 140q4-22 24-26M-52 88q14-16 36-12M64 96q20 4 26 24'),
    ],
    fringe: fringe({ ...dye, streak: dye.main }, 'round'),
  }),
  balding: (dye) => ({
    back: both(fill(dye.main, 'M66 176 104 170 98 192 120 204 102 220 112 246 76 262Z')),
    quiff: line(dye.main, 4, 'M-52 168Q0 130 58 170M-42 180Q4 148 50 182'),
  }),
  bald: () => ({ fringe: line('#ffffff77', 7, 'M-52 180Q-42 162-22 158') }),
};

export function hairOf({ hair, hairColor, streak }: WholeLook): Hair {
  const main = colors[hairColor];
  return styles[hair]({
    main,
    dark: darker(main, 0.2),
    streak: streak === 'none' ? lighter(main, 0.25) : colors[streak],
  });
}
