import { type Art, both, box, darker, fill, GOLD, INK, line, oval, placed, WHITE } from '../drawing';
import { times } from '../shapes';
import {
  cheerful,
  clock,
  floor,
  glow,
  ground,
  joined,
  LAMP,
  row,
  type Setting,
  skyline,
  wall,
} from './scenery';

const desk: Art = [
  line('#667089', 9, 'M-78 16V140M78 16V140'),
  fill('#e8b672', 'M-84-22H84L104 14H-104Z'),
  fill('#b98444', box(-104, 14, 208, 14)),
  line('#667089', 7, 'M-36 60V170M36 60V170'),
  fill('#d39a56', box(-50, 50, 100, 48, 10)),
];

export const classroom = (): Setting => ({
  scenery: [
    wall('#ecdfc0', '#fffaf0', [60, 190, 280, 300], [1230, 170, 310, 320]),
    ground('#b9cdb4', 530),
    floor('#c8935a', '#b07c46', 620),
    fill('#9a6638', box(410, 200, 760, 320, 8)),
    fill('#2c6650', box(426, 216, 728, 284)),
    line(
      '#ffffffc0',
      5,
      `${box(480, 270, 84, 120, 8)}M522 300l20 30-20 30-20-30ZM600 330h90l-20-16m20 16-20 16${oval(770, 330, 50)}M745 315h10m30 0h10M748 350q22 18 44 0`,
    ),
    line('#ffe9a0c0', 5, 'M890 280h200M890 326h150M890 372h180M480 446h260'),
    fill(WHITE, box(1020, 488, 60, 12)),
    placed(790, 130, clock),
    row(6, 130, 610, 268, () => placed(0, 0, desk, 0.75)),
    row(5, 100, 750, 350, () => desk),
  ],
  lamps: fill('#cfe0ff22', 'M1230 490H1540L1300 900H820Z'),
});

const lunchTable = (index: number): Art => [
  line('#667089', 12, 'M-140 20V130M140 20V130'),
  fill('#f7f7fb', 'M-170-30H170L204 20H-204Z'),
  fill('#c5cde0', box(-204, 20, 408, 14)),
  row(2, -84, -6, 168, (seat) => [
    fill(cheerful(index + seat), box(-58, -12, 116, 28, 8)),
    fill('#ffe08a', oval(-18, -22, 24, 12)),
    fill('#e23b3b', 'M-46-22H10Q6 6-18 6Q-42 6-46-22Z'),
    fill('#7db8f5', 'M24 6V-30l11-12 11 12V6Z'),
  ]),
  fill('#f5872b', box(-216, 84, 432, 22, 8)),
];

export const cafeteria = (): Setting => ({
  scenery: [
    wall('#fbe6b4', WHITE, [1190, 170, 350, 300]),
    ground('#7fcfc0', 500),
    floor('#dfe3ea', '#c3c9d6', 600),
    fill('#7a6258', box(80, 290, 1000, 200)),
    row(6, 190, 446, 156, (pot) => [
      line('#ffffff88', 6, 'M-16-44q-14-20 0-38M16-44q-14-20 0-38'),
      fill(cheerful(pot), oval(0, -18, 44, 16)),
      fill('#c5cde0', box(-54, -18, 108, 54, 8)),
    ]),
    fill('#9aa5bf', box(60, 480, 1040, 120)),
    fill('#e6ecfa', box(50, 472, 1060, 22, 6)),
    row(5, 184, 210, 198, (dish) => [
      fill('#39435e', box(-88, -56, 176, 112, 8)),
      fill(cheerful(dish), 'M-70-8H-6Q-10 28-38 28Q-66 28-70-8Z'),
      line(WHITE, 5, 'M10-20h58M10 2h40M10 24h50M-50-22l34-18'),
    ]),
    row(4, 200, 620, 400, (index) => placed(0, 0, lunchTable(index), 0.72)),
    row(3, 240, 770, 560, (index) => lunchTable(index + 3)),
  ],
  lamps: row(5, 184, 210, 198, () => glow(LAMP, 0, 0, 110)),
});

const shelves = (shift: number): Art => [
  fill('#5d3826', box(-20, -20, 520, 420, 6)),
  times(4, (shelf) => [
    row(8, 32, shelf * 98 + 42, 60, (card) =>
      placed(
        0,
        0,
        [
          fill(WHITE, box(-23, -33, 46, 66, 4)),
          fill(cheerful(card * (shelf + 1) + shelf + shift), box(-19, -29, 38, 58, 2)),
          fill('#1a143366', 'M0-14 10 0 0 14-10 0Z'),
        ],
        1,
        ((card + shelf) % 3) * 4 - 4,
      ),
    ),
    fill('#c8935a', box(-20, shelf * 98 + 78, 520, 12)),
  ]),
];

export const shop = (): Setting => ({
  scenery: [
    skyline('#8fa3cf', 600, 260).towers,
    wall('#3d7f86', '#5d3826', [640, 230, 320, 380]),
    placed(70, 190, shelves(0)),
    placed(1050, 190, shelves(3)),
    row(16, 50, 90, 100, (flag) => fill(cheerful(flag), 'M-44 0H44L0 64Z')),
    ground('#7a4a30', 630),
    fill('#d9a566', box(0, 610, 1600, 34)),
    row(4, 60, 680, 380, (pane) => [
      fill('#bfe6f0', box(0, 0, 340, 150, 8)),
      row(4, 26, 30, 78, (card) => fill(cheerful(card + pane), box(0, 0, 56, 84, 5))),
      line('#ffffff99', 6, 'M30 120 110 20'),
    ]),
    fill('#39435e', `${box(1310, 550, 150, 62, 8)}${box(1350, 510, 80, 44, 6)}`),
  ],
  glowing: [
    fill('#2b1b3d', box(700, 160, 200, 56, 12)),
    line('#ff8fc4', 6, 'M740 174l12 14-12 14-12-14ZM800 174l12 14-12 14-12-14ZM860 174l12 14-12 14-12-14Z'),
  ],
  lamps: [glow('#ff8fc4', 800, 188, 170), glow(LAMP, 310, 380, 300), glow(LAMP, 1290, 380, 300)],
});

export const home = (): Setting => ({
  scenery: [
    wall('#e9c9b0', WHITE, [1050, 170, 380, 310]),
    placed(1240, 150, [
      both(fill('#e2686b', 'M130 0H230V380H190Q200 180 130 0Z')),
      line('#6b4530', 12, 'M-246 0H246'),
    ]),
    floor('#b9824e', '#a06c3c', 640),
    fill('#5b8def', oval(800, 800, 520, 90)),
    row(3, 470, 210, 170, (poster) => [
      fill(WHITE, box(0, poster * 14, 130, 170)),
      fill(cheerful(poster + 1), box(8, poster * 14 + 8, 114, 154)),
      fill(WHITE, `M65 ${poster * 14 + 40}l12 32 34 2-26 22 8 34-28-18-28 18 8-34-26-22 34-2Z`),
    ]),
    fill('#6b4530', box(70, 230, 260, 430, 6)),
    times(4, (shelf) =>
      row(8, 88, 320 + shelf * 104, 28, (book) =>
        fill(cheerful(book * 5 + shelf), box(0, 0, 24, -56 - ((book + shelf) % 3) * 10)),
      ),
    ),
    fill('#3f8f78', box(470, 490, 520, 170, 30)),
    fill('#56ad93', box(440, 580, 580, 100, 26)),
    fill(GOLD, box(510, 520, 96, 80, 18)),
    fill('#6b4530', box(1130, 600, 380, 90, 6)),
    fill('#39435e', box(1190, 450, 260, 146, 10)),
    line('#39435e', 8, 'M385 420V670'),
  ],
  glowing: [fill('#9fe6ff', box(1204, 464, 232, 118, 6)), fill(LAMP, 'M356 350h58l24 74H332Z')],
  lamps: [glow(LAMP, 385, 400, 260), glow('#9fe6ff', 1320, 520, 220)],
});

export function boardroom(): Setting {
  const { towers, windows } = skyline('#7f97c9', 590, 270, [390, 1540]);
  const chair = [fill('#26213d', box(-46, -150, 92, 190, 26)), fill('#3d3760', box(-32, -134, 64, 120, 18))];
  return {
    scenery: [
      towers,
      wall('#39435e', '#232a42', [400, 130, 380, 450], [780, 130, 380, 450], [1160, 130, 380, 450]),
      ground('#565f80', 620),
      fill('#f4f2ee', box(60, 220, 280, 230, 8)),
      row(4, 96, 424, 56, (bar) => fill('#5b8def', box(0, 0, 38, -30 - bar * 32))),
      line('#e23b3b', 8, 'M92 366 160 330 200 344 304 250h-34m34 0v34'),
      placed(800, 0, [
        both(placed(300, 680, chair, 0.7), placed(450, 760, chair, 0.9), placed(640, 860, chair, 1.15)),
        placed(0, 630, chair, 0.9),
        fill('#7a4430', 'M-220 630H220L620 900H-620Z'),
        fill('#94573c', 'M-60 630H20L-40 900H-260Z'),
        both(fill(WHITE, 'M170 680h70l30 26h-78ZM300 780h100l46 40H330Z')),
      ]),
    ],
    lamps: windows,
  };
}

export function lab(): Setting {
  const tanks = (art: Art): Art => [150, 370, 1230, 1450].map((x) => placed(x, 230, art));
  return {
    scenery: [
      ground('#c4d3e0', 0),
      line(
        '#a8bacc',
        4,
        joined(8, (panel) => `M${panel * 200 + 100} 0V640`),
      ),
      floor('#7f91ab', '#6c7e99', 640),
      line('#7f91ab', 26, 'M0 130H1600M150 130v80M370 130v80M1230 130v80M1450 130v80'),
      tanks(fill('#4b5878', box(-88, -36, 176, 44, 10) + box(-96, 350, 192, 90, 10))),
      fill('#39435e', box(540, 200, 520, 300, 14) + 'M560 540H1040L1090 670H510Z'),
    ],
    glowing: [
      tanks([
        fill('#5fe8b0', box(-72, 8, 144, 342)),
        fill('#ffffff66', box(-58, 20, 14, 316, 6) + oval(40, 60, 9) + oval(22, 104, 6) + oval(44, 290, 11)),
        placed(
          4,
          190,
          [fill('#17614f', box(-32, -46, 64, 92, 6)), fill('#b9ffe0', 'M0-22 15 0 0 22-15 0Z')],
          1,
          12,
        ),
      ]),
      fill('#12305a', box(558, 218, 484, 264, 8)),
      line(
        '#7ff5e0',
        5,
        `M580 360h70l24-80 36 150 28-110 18 40h70${oval(930, 350, 76)}${oval(930, 350, 36)}M930 350l52-54`,
      ),
      row(10, 600, 596, 44, (button) => fill(cheerful(button), oval(0, 0, 12))),
    ],
    lamps: tanks(glow('#5fe8b0', 0, 180, 220)),
  };
}

const GLYPHS = [
  `M-24 0Q0-22 24 0Q0 22-24 0Z${oval(0, 0, 4)}`,
  'M-24 6l12-14 12 14 12-14 12 14',
  `${oval(0, -14, 9)}M0-4V24M-14 4H14`,
  box(-14, -20, 28, 40),
  'M-22 18 0-20 22 18Z',
];

export function tomb(): Setting {
  const sides = (...art: Art[]): Art => placed(800, 0, both(art));
  const stone = '#c99a58';
  return {
    scenery: [
      ground(stone, 0),
      times(6, (tier) =>
        row(20, 40, 150 + tier * 84, 80, (glyph) =>
          line(darker(stone, 0.3), 5, GLYPHS[(glyph * 3 + tier * 2) % 5] ?? ''),
        ),
      ),
      floor('#a87c44', '#8f6636', 650),
      sides(
        fill('#e2b872', 'M-1 130H190L230 650H-1Z'),
        fill('#3a2618', 'M-1 190H140L166 650H-1Z'),
        fill(GOLD, 'M-1 250Q70 250 76 330L104 390 62 650H-1Z'),
        line('#2f5fc0', 10, 'M48 300h18M50 328h22M50 356h32M0 500H76M0 540H70M0 580H64'),
        fill('#e0a020', oval(0, 326, 40, 50)),
        line(INK, 5, 'M10 318h18M0 352h10M54 410-20 466'),
        [420, 700].map((x) => [
          fill('#e2b872', `${box(x - 52, 0, 104, 690)}${box(x - 72, 660, 144, 44)}`),
          fill('#2a9d94', box(x - 52, 170, 104, 22) + box(x - 52, 590, 104, 22)),
          fill('#b8402f', box(x - 52, 200, 104, 12)),
          fill('#4a3020', `M${x - 28} 380h56l-20 76h-16Z`),
        ]),
      ),
    ],
    glowing: sides(
      [420, 700].map((x) =>
        placed(x, 380, [
          fill('#ff8a2b', 'M-24 0Q-40-40 2-84Q4-50 24-38Q34-18 24 0Z'),
          fill(LAMP, 'M-10 0Q-16-22 2-40Q18-16 10 0Z'),
        ]),
      ),
    ),
    lamps: sides(glow('#ffb04a', 420, 350, 220), glow('#ffb04a', 700, 350, 220)),
  };
}
