import { pick, type Random } from '../seed';
import { at, circle, polar, polygon, star, times, type Point } from '../shapes';
import { one, pair, type Layer } from './layer';

const heads: readonly [Layer[], ...Layer[][]] = [
  [
    pair('main', 'M50.3 28 43 37 33 41 28 60 38 64 42 78 50.3 84Z'),
    pair('dark', 'M33 46 48 55 46 60 36 56ZM41 67 44 73 47 68 50.3 74V79L44 75Z'),
    pair('glow', 'M36 50 46 56 38 55ZM50.3 39 47 44 50.3 49Z'),
  ],
  [
    pair('main', 'M50.3 32H36L29 40V64L35 68V80H50.3Z'),
    pair('dark', 'M50.3 44H33V56L50.3 60ZM40 68H43V80H40ZM47 68H50.3V80H47Z'),
    one('second', circle(8, [50, 51])),
    one('glow', circle(4, [50, 51])),
  ],
  [
    pair('pale', 'M50.3 30Q29 30 29 52Q29 64 39 66V78H50.3Z'),
    pair('dark', `${circle(7, [40, 53])}M50.3 59 46.5 66H50.3ZM43 70H44.5V78H43ZM48 70H49.5V78H48Z`),
    pair('main', circle(2.6, [41, 54])),
  ],
  [
    pair('main', 'M50.3 38 28 30Q22 58 36 74L50.3 82Z'),
    pair('dark', circle(9.5, [39.5, 52])),
    pair('glow', circle(5.5, [40, 53])),
    pair('dark', `${circle(2.5, [41, 53])}M27 39 50.3 49V54Z`),
    one('second', 'M50 54 56 62 50 76 44 62Z'),
  ],
];

export function creature(random: Random): Layer[] {
  const feathers = Math.floor(random(3, 6));
  const wing = times(feathers * 2, (i) =>
    polar(-28 - (i * 52) / feathers, i % 2 ? 29 : random(44, 54), [50, 56]),
  );
  const horn: Point = [random(16, 42), random(10, 22)];
  return [
    pair('shade', polygon([[50, 50], ...wing, [50, 74]])),
    pair('second', `M36 46Q${at([horn[0] - 9, 36])} ${at(horn)}Q${at([horn[0] + 3, 30])} 46 37Z`),
    ...pick(random, heads),
  ];
}

export function spell(random: Random): Layer[] {
  const tips = Math.floor(random(4, 9));
  const corners = (radius: number): Point[] => times(tips, (i) => polar((i * 360) / tips, radius));
  const orbs = corners(36).map((point) => circle(3.5, point));
  return [
    one('shade', star(tips, 48, random(16, 28), 180 / tips)),
    one('line', circle(36) + circle(32) + polygon(corners(32))),
    one('main', star(tips, 31, random(8, 17))),
    one('second', orbs.join('')),
    one('dark', circle(9)),
    one('glow', star(4, 12, 2.5)),
  ];
}

export function trap(random: Random): Layer[] {
  const teeth = Math.floor(random(7, 13));
  const lid = random(26, 36);
  return [
    one('shade', star(Math.floor(random(3, 7)), 56, 30, random(0, 60))),
    one('main', star(teeth, 42, 34, 180 / teeth)),
    one('dark', star(teeth, 32, random(19, 24))),
    one('second', `M31 50Q50 ${lid} 69 50Q50 ${100 - lid} 31 50Z`),
    one('glow', circle(7)),
    one('dark', 'M50 41Q55 50 50 59Q45 50 50 41Z'),
  ];
}
