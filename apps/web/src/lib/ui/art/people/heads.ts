import type { WholeLook } from '@plot-armor/referee';
import { type Art, both, box, darker, fill, INK, lighter, line, mix, oval, WHITE } from '../drawing';
import { colors, skins } from './colors';

export interface Head {
  skin: string;
  /** The head, with no eyes, mouth or hair. */
  base: Art;
  /** Horns and the like, which come through the hair. */
  above?: Art;
  /** The color of the eyes' lines and the mouth, where the face is too dark for ink. */
  ink?: string;
  hairless?: true;
}

const jaws: Record<WholeLook['face'], string> = {
  oval: 'C82 300 44 345 0 346',
  round: 'C94 306 58 341 0 341',
  pointed: 'C82 290 38 336 0 354',
  square: 'L80 304Q74 338 32 347H0',
};

const skull = (skin: string, { face }: WholeLook): Art =>
  both(fill(skin, `M-1 142C50 142 82 170 82 240${jaws[face]}H-1Z`));

const ears = (skin: string): Art =>
  both(fill(skin, oval(84, 262, 13, 18)), line(darker(skin, 0.15), 3, 'M87 255q5 6 0 14'));

const nose = (skin: string): Art => line(mix(skin, '#8a3a20', 0.45), 3, 'M2 275-4 287H3');

function person(skin: string, look: WholeLook): Head {
  return { skin, base: [ears(skin), skull(skin, look), nose(skin)] };
}

const furOf = ({ hairColor }: WholeLook): string => lighter(colors[hairColor], 0.14);
const snout = (color: string): Art => fill(color, 'M-11 281Q0 276 11 281Q8 293 0 295Q-8 293-11 281Z');
const furryHead = (fur: string): Art =>
  both(fill(fur, 'M-1 150C60 150 90 186 92 246L114 276 96 282 106 304Q60 348-1 346Z'));
const CREAM = '#fff6ea';

export const heads: Record<WholeLook['kind'], (look: WholeLook) => Head> = {
  human: (look) => person(skins[look.skin], look),
  spirit: (look) => person(mix(skins[look.skin], '#b9ccff', 0.7), look),
  robot(look) {
    const skin = mix('#b7c3dc', skins[look.skin], 0.15);
    const glow = colors[look.eyeColor];
    return {
      skin,
      base: [
        both(fill(darker(skin, 0.4), box(76, 232, 26, 56, 8)), fill(glow, oval(93, 260, 5, 12))),
        fill(skin, box(-82, 144, 164, 200, look.face === 'square' ? 22 : 52)),
        fill(darker(skin, 0.2), box(-70, 232, 140, 48, 22)),
        both(line(darker(skin, 0.4), 3, 'M80 292H52L42 340'), fill(darker(skin, 0.4), oval(62, 306, 4))),
      ],
      above: [line(darker(skin, 0.3), 6, 'M94 234 112 140'), fill('#ff4d5e', oval(113, 134, 11))],
    };
  },
  demon(look) {
    const skin = skins[look.skin];
    return {
      skin,
      base: [both(fill(skin, 'M78 244 128 216Q116 274 76 286Z')), skull(skin, look), nose(skin)],
      above: both(
        fill('#f7e6c4', 'M38 160Q84 132 82 66Q134 130 72 186Q48 182 38 160Z'),
        line('#c9a777', 4, 'M62 146q10 16 26 18M76 122q10 10 24 10'),
      ),
    };
  },
  goblin(look) {
    const skin = mix('#74c93e', skins[look.skin], 0.2);
    return {
      skin,
      base: [skull(skin, look), fill(darker(skin, 0.2), 'M0 260Q24 292 0 296Q-24 292 0 260Z')],
      above: both(
        fill(skin, 'M78 234 178 196Q150 282 76 288Z'),
        fill(darker(skin), 'M90 246 154 218Q132 266 88 274Z'),
      ),
    };
  },
  skeleton: () => ({
    skin: '#ece7d8',
    base: [
      fill('#ece7d8', oval(0, 228, 86) + oval(0, 270, 78, 36) + oval(0, 308, 50, 42)),
      both(fill('#4a4160', oval(37, 256, 28, 27))),
      fill('#4a4160', 'M0 276 9 294H-9Z'),
      line('#a89f8c', 3, 'M-24 326v14M-8 330v16M8 330v16M24 326v14M30 150l-8 20 12 10-6 14'),
    ],
  }),
  cat(look) {
    const skin = furOf(look);
    return {
      skin,
      hairless: true,
      base: [
        both(fill(skin, 'M20 160 88 100Q102 160 88 214Z'), fill('#ffb3c7', 'M46 162 81 126Q88 160 82 188Z')),
        furryHead(skin),
        line(darker(skin), 8, 'M0 156v36M-24 160l4 24M24 160l-4 24'),
        fill(lighter(skin, 0.7), oval(0, 308, 42, 32)),
        snout('#f0768b'),
        both(line(CREAM, 2.5, 'M54 296l72-10M54 306l70 10')),
      ],
    };
  },
  fox(look) {
    const skin = furOf(look);
    return {
      skin,
      hairless: true,
      base: [
        both(fill(skin, 'M16 160 96 62Q118 150 88 216Z'), fill(CREAM, 'M48 160 89 104Q98 150 82 190Z')),
        furryHead(skin),
        both(fill(CREAM, 'M-1 282Q30 290 60 278Q90 266 114 276L96 282 106 304Q50 344-1 356Z')),
        snout(INK),
      ],
    };
  },
  bear(look) {
    const skin = furOf(look);
    return {
      skin,
      hairless: true,
      base: [
        both(fill(skin, oval(72, 162, 34)), fill(lighter(skin, 0.5), oval(74, 162, 18))),
        fill(skin, oval(0, 250, 100, 98)),
        fill(lighter(skin, 0.6), oval(0, 305, 44, 36)),
        snout(INK),
      ],
    };
  },
  raccoons: () => ({
    skin: '#9a9aae',
    hairless: true,
    base: [
      both(
        fill(CREAM, 'M26 164Q52 106 90 112Q106 160 86 204Z'),
        fill('#4a4560', 'M44 166Q60 128 82 128Q90 160 80 188Z'),
      ),
      furryHead('#9a9aae'),
      both(
        fill(CREAM, 'M4 240Q30 190 78 222L104 274 40 300Z'),
        fill('#4a4560', 'M8 246Q40 220 76 240L100 284Q50 298 8 272Z'),
      ),
      fill(CREAM, oval(0, 308, 42, 34)),
      line('#4a4560', 12, 'M0 190V262'),
      snout(INK),
    ],
  }),
  television: (look) => ({
    skin: '#8c93ad',
    ink: WHITE,
    hairless: true,
    base: [
      both(line('#b7c3dc', 5, 'M6 160 58 84'), fill('#b7c3dc', oval(58, 84, 8))),
      fill(darker(colors[look.hairColor], 0.1), box(-112, 158, 224, 194, 24)),
      fill('#17385c', box(-94, 176, 188, 158, 32)),
      line('#7fd8ff2e', 5, 'M-80 196H80M-88 216H88M-88 236H88M-88 256H88M-88 276H88M-88 296H88M-80 316H80'),
      fill('#ff4d5e', oval(88, 340, 5)),
    ],
  }),
};
