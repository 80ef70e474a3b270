import { type Art, both, box, darker, fill, GOLD, INK, lighter, line, oval, placed, WHITE } from '../drawing';
import { seededBy } from '../seed';
import { times } from '../shapes';
import {
  cheerful,
  floor,
  glow,
  gradient,
  ground,
  joined,
  LAMP,
  lantern,
  row,
  type Setting,
  skyline,
  tree,
} from './scenery';

const RED = '#dc4638';

const awning = (color: string, stripes: number): Art =>
  row(stripes, 0, 0, 40, (stripe) => fill(stripe % 2 ? '#fff6ea' : color, 'M0 0H41V56Q20 82 0 56Z'));

const sea = (top: number): Art => [
  ground('#2b8fc9', top),
  times(4, (wave) =>
    line(
      '#ffffff66',
      4,
      joined(9, (i) => `M${i * 190 + ((wave * 70) % 190)} ${top + 24 + wave * 36}h${50 + wave * 14}`),
    ),
  ),
];

export function rooftop(): Setting {
  const { towers, windows } = skyline('#8fa3cf', 620, 300, [390, 1600]);
  return {
    scenery: [
      towers,
      line(
        '#e6ecfa66',
        2,
        joined(48, (wire) => `M${wire * 40 - 200} 440l190 190M${wire * 40 - 10} 440l-190 190`),
      ),
      line('#4f8f80', 9, `M0 440H1600${joined(9, (post) => `M${post * 200} 440V630`)}`),
      ground('#d5d8e2', 620),
      floor('#a9afc2', '#949bb2', 664),
      fill('#e8e2d2', box(50, 370, 330, 340)),
      fill('#b9b3a4', box(34, 350, 362, 28)),
      fill('#4b6aa8', box(140, 480, 130, 230)),
      fill(GOLD, oval(250, 604, 8)),
      line('#667089', 9, 'M140 300v50M280 300v50'),
      fill('#c5dde6', box(110, 180, 200, 130, 30)),
      line('#93b2c0', 5, 'M112 222H308M112 268H308'),
      fill(
        '#c8935a',
        box(1200, 660, 300, 22, 6) +
          box(1200, 700, 300, 22, 6) +
          box(1224, 720, 16, 50) +
          box(1460, 720, 16, 50),
      ),
    ],
    lamps: [windows, glow(LAMP, 205, 450, 150), fill(LAMP, box(180, 440, 50, 16, 6))],
  };
}

export function street(): Setting {
  const fronts = ['#e8b48a', '#9fc2d8', '#e6d8b0', '#c99aa8', '#a8cbb0'];
  const roof = (index: number): number => [190, 270, 150, 300, 230][index] ?? 0;
  const panes = (index: number, every: number): string =>
    joined(Math.floor((470 - roof(index)) / 84) * 3, (pane) =>
      (pane + index) % every
        ? ''
        : box(36 + (pane % 3) * 92, roof(index) + 36 + Math.floor(pane / 3) * 84, 60, 54),
    );
  const lampPosts = (art: Art): Art => row(3, 320, 0, 480, () => art);
  return {
    scenery: [
      row(5, 0, 0, 320, (index) => [
        fill(fronts[index] ?? WHITE, box(0, roof(index), 321, 520)),
        fill('#5d5a78', box(-4, roof(index) - 12, 328, 18)),
        fill('#4f6f9f', panes(index, 1) + box(36, 540, 160, 90) + box(220, 540, 64, 120)),
        placed(20, 480, awning(cheerful(index), 7)),
      ]),
      ground('#c3c6d2', 660),
      ground('#565b73', 720),
      row(7, 520, 740, 84, (bar) => fill('#eef0f6', `M0 0h50l${bar * 14 - 30} 160h-70Z`)),
      lampPosts([line('#39435e', 10, 'M0 700V400q0-30 40-30'), fill('#eef0f6', oval(46, 382, 24, 12))]),
    ],
    lamps: [
      row(5, 0, 0, 320, (index) => fill(`${LAMP}cc`, panes(index, 2) + box(36, 560, 160, 70))),
      lampPosts([glow(LAMP, 46, 384, 120), fill(LAMP, oval(46, 382, 24, 12))]),
    ],
  };
}

export function market(): Setting {
  const lanterns = (art: Art): Art =>
    times(11, (index) => placed(50 + index * 150, 220 + (index % 2) * 26, art));
  const stalls = (make: (index: number) => Art): Art => row(4, 20, 0, 400, make);
  return {
    scenery: [
      skyline('#9b9cc4', 560, 300).towers,
      floor('#8c7f86', '#786c76', 690),
      stalls((stall) => [
        fill('#5d3826', box(14, 420, 332, 290)),
        fill('#f2c98a', box(30, 440, 300, 160)),
        line('#ffffffaa', 6, 'M90 550q-14-22 0-44M120 546q-14-22 0-44'),
        fill('#c5cde0', box(60, 560, 90, 44, 8)),
        row(4, 196, 590, 34, (skewer) => [
          line('#6b4530', 4, 'M0 14V-70'),
          fill(cheerful(stall + skewer), oval(0, -12, 12) + oval(0, -36, 12) + oval(0, -60, 12)),
        ]),
        fill(darker(cheerful(stall), 0.2), box(6, 600, 348, 110)),
        placed(0, 400, awning(stall % 2 ? '#2a9d94' : RED, 9)),
        fill(cheerful(stall + 3), box(70, 330, 220, 64, 8)),
        line(INK, 6, 'M110 354h50q-4 26-25 26t-25-26M190 352h66M190 372h44'),
      ]),
      line(
        '#3a2020',
        4,
        `M-100 186${joined(12, (index) => `L${50 + index * 150} ${160 + (index % 2) * 26}`)}`,
      ),
    ],
    glowing: lanterns(lantern),
    lamps: [
      lanterns(glow('#ff9a5c', 0, 0, 84)),
      stalls(() => [glow(LAMP, 180, 530, 200), fill(`${LAMP}55`, box(30, 470, 300, 130))]),
    ],
  };
}

export function highway(): Setting {
  return {
    scenery: [
      skyline('#8fa3cf', 470, 230).towers,
      ground('#5f9a72', 470),
      placed(800, 470, [
        fill('#565b73', 'M-90 0H90L1100 430H-1100Z'),
        both(
          line('#e6ecfa', 10, 'M96-4 900 290'),
          fill(WHITE, 'M34 14h5l30 36h-9ZM88 84h11l56 66h-18ZM190 214h22l110 130h-36Z'),
          line('#667089', 9, 'M260 54V-90h-44M560 160V-140h-80'),
        ),
        // The back of a van, for any chase.
        fill(INK, box(-62, 80, 28, 34, 6) + box(34, 80, 28, 34, 6)),
        fill('#f4f2ee', box(-72, -44, 144, 136, 14)),
        fill('#4f6f9f', box(-56, -26, 50, 44, 5) + box(6, -26, 50, 44, 5)),
        fill('#9aa5bf', box(-78, 78, 156, 16, 6) + box(-2, -40, 4, 120)),
      ]),
      line('#667089', 12, 'M110 640V240'),
      fill('#1f8a5b', box(30, 200, 300, 120, 10)),
      line(WHITE, 8, 'M80 296V226l-20 22m20-22 20 22M140 240H296M140 280H250'),
    ],
    glowing: placed(800, 470, both(fill('#ff4d5e', box(48, 44, 18, 24, 4)))),
    lamps: [
      skyline('#8fa3cf', 470, 230, [330, 730]).windows,
      skyline('#8fa3cf', 470, 230, [870, 1600]).windows,
      placed(
        800,
        470,
        both(
          glow('#ff4d5e', 57, 56, 44),
          glow(LAMP, 216, -86, 70),
          glow(LAMP, 480, -134, 110),
          fill(LAMP, oval(216, -86, 16, 7) + oval(480, -134, 24, 10)),
        ),
      ),
    ],
  };
}

export function docks(): Setting {
  const container = (color: string): Art => [
    fill(color, box(0, 0, 250, 104)),
    line(
      darker(color),
      5,
      joined(9, (rib) => `M${21 + rib * 26} 14v76`),
    ),
  ];
  return {
    scenery: [
      sea(490),
      fill('#f4f2ee', box(880, 400, 130, 70) + box(910, 366, 80, 40)),
      fill(RED, box(940, 326, 30, 42)),
      row(4, 630, 428, 60, (crate) => fill(cheerful(crate), box(0, 0, 56, 40))),
      fill('#2d3558', 'M560 456H1060L1020 530H620Z'),
      line(
        '#f0a92b',
        14,
        'M400 660V170M460 660V170M250 170H800M430 110 780 170M430 110 260 170M400 250l60 80-60 80 60 80-60 80',
      ),
      line('#39435e', 5, 'M720 176V290q-22 10-10 28q16 10 24-8'),
      fill('#f4f2ee', 'M1436 500l14-190h44l14 190Z'),
      fill(RED, 'M1444 390h56l3 44h-62ZM1440 284l32-30 32 30Z'),
      fill('#565b73', oval(1472, 506, 90, 18)),
      floor('#97806a', '#7d6854', 660),
      placed(20, 590, container(RED)),
      placed(278, 590, container('#2a9d94')),
      placed(90, 484, container('#3d68dc')),
      placed(1330, 620, container('#f5872b')),
      row(3, 700, 640, 230, () => fill('#39435e', box(-16, 0, 32, 46) + box(-26, -10, 52, 18, 8))),
    ],
    glowing: fill(LAMP, box(1452, 284, 40, 26)),
    lamps: [
      fill(`${LAMP}30`, 'M1472 296 700 190V380Z'),
      glow(LAMP, 1472, 296, 90),
      row(4, 896, 420, 28, () => fill(LAMP, box(0, 0, 14, 14))),
    ],
  };
}

export function stadium(): Setting {
  const floodlights = (art: Art): Art => placed(800, 0, both(placed(600, 190, art)));
  return {
    scenery: [
      floodlights([line('#667089', 14, 'M0 0V200'), fill('#39435e', box(-86, -46, 172, 88, 8))]),
      fill('#39436e', 'M0 270Q800 420 1600 270V900H0Z'),
      times(6, (color) =>
        fill(
          lighter(cheerful(color), 0.15),
          joined(7 * 9, (fan) => {
            const [tier, seat] = [fan % 7, Math.floor(fan / 7)];
            const x = (seat * 6 + ((color + tier * (seat + 2)) % 6)) * 31 + (tier % 2) * 15;
            return oval(x, Math.round(376 + tier * 36 - ((x - 800) / 94) ** 2), 10, 12);
          }),
        ),
      ),
      row(8, 0, 580, 200, (board) => fill(board % 2 ? '#f4f2ee' : RED, box(0, 0, 201, 50))),
      ground('#3f9e68', 630),
      fill('#c5cde0', 'M380 660H1220L1520 900H80Z'),
      fill('#232a42', box(600, 150, 400, 200, 12)),
    ],
    glowing: [
      fill('#3d68dc', 'M614 164H830L770 336H614Z'),
      fill('#e23b5b', 'M830 164H986V336H770Z'),
      fill(GOLD, 'M826 176 756 262h38l-20 64 72-92h-38Z'),
      line('#22c3e8', 6, 'M400 676H1200L1460 890H140ZM290 770H1310M666 676 580 890M934 676l86 214'),
      floodlights(
        fill(
          '#fffbe0',
          joined(8, (bulb) => oval((bulb % 4) * 40 - 60, bulb < 4 ? -22 : 18, 15)),
        ),
      ),
    ],
    lamps: floodlights([fill('#fffbe020', 'M-80 30 80 40-200 710H-900Z'), glow('#fffbe0', 0, 0, 170)]),
  };
}

export function shrine(): Setting {
  const stoneLanterns = (art: Art): Art => placed(800, 0, both(placed(430, 700, art)));
  return {
    scenery: [
      fill('#8fa3cf', 'M300 620 740 270H860L1300 620Z'),
      fill(WHITE, 'M740 270H860L960 350 890 336 850 372 800 338 750 372 710 336 640 350Z'),
      fill('#5f9a72', 'M0 520Q300 480 600 600H1000Q1300 480 1600 520V900H0Z'),
      ground('#7fb07a', 640),
      fill('#d5d0c6', 'M690 600H910L1200 900H400Z'),
      line('#b3ada2', 4, 'M650 644H950M590 704H1010M510 790H1090'),
      placed(130, 700, tree('#ffb3cf'), 1.45),
      placed(1470, 700, tree('#ffb3cf'), 1.45),
      placed(
        800,
        0,
        both(
          fill(RED, 'M216 220h44l12 480h-60ZM-1 290H320v36H-1ZM-1 220H20v80H-1ZM-1 204H330l-8 34H-1Z'),
          fill('#2b2440', 'M-1 184Q240 184 376 150L356 200Q200 214-1 212ZM206 670h72v40h-72Z'),
        ),
      ),
      stoneLanterns(fill('#9a9aae', 'M-44 0V-20H-16V-100H-40V-170H-66L0-220 66-170H40V-100H16V-20H44V0Z')),
    ],
    glowing: stoneLanterns(fill(LAMP, box(-20, -160, 40, 42, 4))),
    lamps: stoneLanterns(glow(LAMP, 0, -140, 140)),
  };
}

export function forest(): Setting {
  const random = seededBy('fireflies');
  const pine = (color: string): Art =>
    fill(color, 'M0-300 56-200H30L84-110H48L110 0H-110L-48-110H-84L-30-200H-56Z');
  return {
    scenery: [
      fill('#8fb0cf', 'M0 480 260 280 480 430 760 240 1060 450 1340 330 1600 470V900H0Z'),
      row(14, 20, 620, 120, (index) => placed(0, 0, pine('#4f9484'), 0.7 + (index % 3) * 0.12)),
      ground('#6bb366', 610),
      fill('#dcc08a', 'M770 610H850Q800 700 1120 900H520Q760 720 770 610Z'),
      [380, 1200].map((x) => placed(x, 680, pine('#2b7560'), 1.25)),
      placed(110, 790, tree('#3f9e58'), 2),
      placed(1500, 800, tree('#55ad52'), 2),
      [300, 470, 1250].map((x, index) =>
        placed(x, 790 + index * 22, [
          fill('#fff6ea', box(-8, -26, 16, 30)),
          fill(RED, 'M-32-22Q0-76 32-22Z'),
          fill(WHITE, oval(-8, -36, 5) + oval(12, -31, 4)),
        ]),
      ),
    ],
    lamps: times(22, () =>
      placed(random(40, 1560), random(360, 800), [
        fill('#e4ff8a33', oval(0, 0, 16)),
        fill('#f0ffb0', oval(0, 0, 4)),
      ]),
    ),
  };
}

export function beach(): Setting {
  const palm = [
    line('#9a6638', 26, 'M0 0Q-10-240 70-420'),
    [-170, -125, -75, -25, 20].map((turn) =>
      placed(70, -420, fill('#2b9a5e', 'M0 0Q100-70 210 20Q100-10 0 0Z'), 1, turn),
    ),
    fill('#6b4530', oval(56, -404, 16) + oval(86, -400, 16)),
  ];
  return {
    scenery: [
      fill('#4f9484', 'M860 472Q960 380 1030 420Q1090 400 1160 472Z'),
      sea(470),
      fill('#eafaff', 'M0 630Q200 590 420 630T860 636 1280 626 1600 610V900H0Z'),
      fill('#f5dca0', 'M0 656Q200 620 420 660T860 664 1280 656 1600 640V900H0Z'),
      fill(WHITE, 'M600 484V390l60 94ZM590 484V410l-36 74Z'),
      fill(RED, 'M546 492H672l-20 22H566Z'),
      placed(130, 740, palm, 1.1),
      placed(
        1380,
        760,
        [
          line('#f4f2ee', 9, 'M0 0V-260'),
          fill(RED, 'M-180-200Q0-380 180-200Z'),
          fill(WHITE, 'M-64-200Q-40-270 0-290Q40-270 64-200Z'),
        ],
        1,
        -10,
      ),
      fill('#22c3b8', 'M1200 770h250l50 60h-270Z'),
    ],
    lamps: line('#fff6d8aa', 6, 'M1150 492h60M1110 524h70M1090 556h60M1040 590h90'),
  };
}

export function shadows(): Setting {
  const random = seededBy('shadows');
  const eye = [fill('#ffd24a', 'M-50 0Q0-40 50 0Q0 40-50 0Z'), fill(INK, oval(0, 0, 7, 19))];
  return {
    scenery: [
      gradient('#2a1058', '#a8389c'),
      times(6, (ring) =>
        placed(
          800,
          360,
          line(ring % 2 ? '#d070f055' : '#1a083c66', 12, 'M-100 0A100 70 0 1 1 20 70'),
          1 + ring * 1.1,
          ring * 140,
        ),
      ),
      fill('#12062b', oval(800, 360, 96)),
      fill(
        '#24104a',
        'M0 420 70 600 150 380 240 640 330 540 420 680H1180L1270 520 1350 630 1460 360 1530 580 1600 460V900H0Z',
      ),
      floor('#3a1a6b', '#6b35a8', 680),
      times(9, (card) =>
        placed(
          100 + card * 175,
          random(170, 540),
          [fill('#c9a0ff', box(-24, -34, 48, 68, 5)), fill('#24104a', box(-20, -30, 40, 60, 3))],
          random(0.6, 1.1),
          random(-40, 40),
        ),
      ),
    ],
    glowing: [
      line('#ff7ae0', 6, oval(800, 360, 98)),
      line('#ff7ae0aa', 5, `${oval(800, 790, 520, 76)}${oval(800, 790, 420, 54)}`),
    ],
    lamps: [
      glow('#ff7ae0', 800, 360, 220),
      placed(800, 360, eye, 1.5),
      placed(250, 250, eye, 0.8, 14),
      placed(1340, 220, eye, 1, -12),
      placed(1180, 450, eye, 0.5),
      placed(430, 470, eye, 0.5),
    ],
  };
}
