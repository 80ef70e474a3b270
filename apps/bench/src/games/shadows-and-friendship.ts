import { sampleShadowsSheet } from '@plot-armor/referee/testing';
import type { Game } from '.';

export const shadows: Game = {
  ruleset: 'shadows-and-friendship',
  title: 'Shadows & Friendship',
  flag: 'shadows',
  sheet: sampleShadowsSheet(),
  stat: 'shadows',
};
