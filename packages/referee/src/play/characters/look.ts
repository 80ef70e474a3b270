// prettier-ignore
const colors = [
  'brown', 'black', 'grey', 'white', 'red', 'orange', 'gold', 'lime', 'green', 'teal', 'sky', 'blue', 'navy', 'purple',
  'pink', 'wine',
] as const;

/**
 * The parts of a drawn portrait, and the choices for each. Rooms and files store these words, so a choice may be added
 * but never renamed or removed. A look that leaves a part out has its first choice.
 */
// prettier-ignore
export const lookParts = {
  kind: ['human', 'spirit', 'robot', 'demon', 'goblin', 'skeleton', 'cat', 'fox', 'bear', 'raccoons', 'television'],
  age: ['teen', 'child', 'adult', 'old'],
  build: ['average', 'slim', 'broad'],
  skin: ['peach', 'pale', 'sand', 'tan', 'bronze', 'brown', 'deep', 'lilac', 'mint', 'ice', 'crimson'],
  face: ['oval', 'round', 'pointed', 'square'],
  eyes: ['bright', 'sharp', 'lashes', 'sleepy', 'closed', 'wide', 'starry', 'dots'],
  eyeColor: colors,
  mouth: ['smile', 'grin', 'smirk', 'flat', 'fang', 'shout', 'lipstick'],
  mark: ['none', 'blush', 'freckles', 'scar', 'plaster', 'tired', 'paint', 'stubble', 'moustache', 'beard'],
  hair: [
    'short', 'spiky', 'star', 'flame', 'swept', 'pompadour', 'mohawk', 'messy', 'curtain', 'bob', 'long', 'wild',
    'ponytail', 'pigtails', 'drills', 'braids', 'bun', 'afro', 'balding', 'bald',
  ],
  hairColor: colors,
  streak: ['none', ...colors],
  outfit: [
    'uniform', 'sailor', 'jacket', 'coat', 'belts', 'suit', 'hoodie', 'shirt', 'cardigan', 'apron', 'labCoat', 'robe',
    'pajamas', 'gown', 'cape', 'armor',
  ],
  outfitColor: colors,
  trimColor: colors,
  hat: [
    'none', 'headband', 'cap', 'beanie', 'bow', 'goggles', 'headphones', 'topHat', 'peakedCap', 'witchHat', 'helmet',
    'crown', 'headdress', 'halo',
  ],
  eyewear: ['none', 'glasses', 'roundGlasses', 'shades', 'monocle', 'eyepatch', 'visor', 'mask', 'fullMask'],
  extra: ['none', 'scarf', 'pendant', 'medal', 'whistle', 'bowTie', 'pearls', 'wings', 'aura', 'shadow'],
  holding: [
    'none', 'cards', 'duelDisk', 'noodles', 'teacup', 'knitting', 'money', 'book', 'pen', 'microphone', 'rose', 'fan',
    'sword', 'staff', 'remote', 'puppet',
  ],
} as const;

export type LookPart = keyof typeof lookParts;
export type WholeLook = { [Part in LookPart]: (typeof lookParts)[Part][number] };
export type Look = Partial<WholeLook>;

export function wholeLook(look: Look): WholeLook {
  const parts = Object.entries(lookParts).map(([part, [first]]) => [part, look[part as LookPart] ?? first]);
  return Object.fromEntries(parts) as WholeLook;
}
