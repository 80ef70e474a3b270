import { getLocale, roleName, styleName } from '@plot-armor/messages';
import { sayIn, surprise, temperamentLines } from '@plot-armor/messages/cast';
import { goals, PROTAGONIST, styles, type ShadowsSheet } from '@plot-armor/referee';
import type { SheetParts } from '$lib/room/game';
import Fields from './Fields.svelte';
import { roleOnRetiring } from './role-note';
import Summary from './Summary.svelte';

const blank = {
  name: '',
  number: 3,
  style: null,
  role: null,
  goal: goals[0],
  outfit: '',
  decks: [],
  duelDisk: '',
  motorcycle: false,
};

export default {
  blank,
  Fields,
  Summary,
  story: {
    types: ['title.held'],
    concerns: (event, id) => event.type === 'title.held' && [event.characterId, event.loserId].includes(id),
  },
  pages: [],
  retiring: roleOnRetiring,
  tags: ({ style, role }: ShadowsSheet) => [styleName(style), roleName(role)],
  surprise({ npc, own = {} }) {
    const sheet = surprise(getLocale(), Math.random);
    const { style } = { ...sheet, ...own };
    const lines = temperamentLines(sayIn(getLocale()), styles.find((each) => each === style) ?? styles[0]);
    // An NPC who claims the title is for the GM to choose.
    return {
      sheet: npc && sheet.role === PROTAGONIST ? { ...sheet, role: 'obsessive-rival' } : sheet,
      lines,
    };
  },
  walkOn: (name) => ({
    ...blank,
    name,
    style: 'composed',
    role: 'sidelined-sidekick',
    goal: 'keep-having-fun',
  }),
} satisfies SheetParts;
