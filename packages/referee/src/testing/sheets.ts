import type { CardGamesSheet } from '../games/childrens-card-games/shapes';
import type { ShadowsSheet } from '../games/shadows-and-friendship/shapes';

export function sampleCardGamesSheet(changes: Partial<CardGamesSheet> = {}): CardGamesSheet {
  return {
    name: 'Vesper',
    number: 5,
    shtick: 'Transfer student',
    deckTheme: 'Clockwork birds',
    specialties: { cardGames: 'Counting cards', bullshit: 'Summoning tricks', friendship: 'Speeches' },
    ...changes,
  };
}

export function sampleShadowsSheet(changes: Partial<ShadowsSheet> = {}): ShadowsSheet {
  return {
    name: 'Nocturne',
    number: 4,
    style: 'flamboyant',
    role: 'obsessive-rival',
    goal: 'be-exceptional',
    outfit: 'A coat with too many belts',
    decks: [{ name: 'Eclipse', playstyle: 'Waits, then takes everything' }],
    duelDisk: 'Black glass',
    motorcycle: false,
    ...changes,
  };
}
