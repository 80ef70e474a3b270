import { sampleShadowsSheet } from '@plot-armor/referee/testing';
import type { Game } from './game';

export const shadows: Game = {
  ruleset: 'shadows-and-friendship',
  title: 'Shadows & Friendship',
  flag: 'shadows',
  sheet: sampleShadowsSheet(),
  stat: 'shadows',
};
