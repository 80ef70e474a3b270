import type { WholeLook } from '@plot-armor/referee';

export const colors: Record<WholeLook['hairColor'], string> = {
  brown: '#84532f',
  black: '#332e4d',
  grey: '#9aa0b8',
  white: '#f0f1fa',
  red: '#e23b3b',
  orange: '#f5872b',
  gold: '#ffd24a',
  lime: '#a8dd3c',
  green: '#23a06b',
  teal: '#22c3b8',
  sky: '#7db8f5',
  blue: '#3d68dc',
  navy: '#2f3a82',
  purple: '#8a54d6',
  pink: '#ff8fc4',
  wine: '#962452',
};

export const skins: Record<WholeLook['skin'], string> = {
  peach: '#ffd8b8',
  pale: '#fdebe2',
  sand: '#f2c894',
  tan: '#e0a877',
  bronze: '#c68855',
  brown: '#a06a42',
  deep: '#7a4b33',
  lilac: '#dccbf5',
  mint: '#b5e8c6',
  ice: '#b4d9f7',
  crimson: '#ec6e68',
};
