import { getLocale, roleName, styleName } from '@plot-armor/messages';
import { surprise } from '@plot-armor/messages/cast';
import { goals, type ShadowsSheet } from '@plot-armor/referee';
import type { SheetParts } from '$lib/room/game';
import Fields from './Fields.svelte';
import Summary from './Summary.svelte';

export default {
  blank: {
    name: '',
    number: 3,
    style: null,
    role: null,
    goal: goals[0],
    outfit: '',
    decks: [],
    duelDisk: '',
    motorcycle: false,
  },
  Fields,
  Summary,
  pages: [],
  tags: ({ style, role }: ShadowsSheet) => [styleName(style), roleName(role)],
  surprise: () => surprise(getLocale(), Math.random),
} satisfies SheetParts;
