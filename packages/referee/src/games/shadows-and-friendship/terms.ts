export const shadowsStats = ['shadows', 'friendship'] as const;

export const styles = [
  'bitter',
  'composed',
  'flamboyant',
  'noble',
  'prideful',
  'reluctant',
  'zealous',
] as const;
export type Style = (typeof styles)[number];

export const PROTAGONIST = 'plot-armored-protagonist';
export const VILLAIN = 'plot-armored-villain';

export const roles = [
  'ancient-spirit',
  'ensemble-hotshot',
  'obsessive-rival',
  PROTAGONIST,
  VILLAIN,
  'sidelined-sidekick',
  'wildcard-antagonist',
] as const;
export type Role = (typeof roles)[number];

/** A sheet's goal is one of these, or the player's own words. */
export const goals = [
  'be-exceptional',
  'meet-new-friends',
  'defeat-your-enemies',
  'collect-rare-cards',
  'solve-weird-occult-mysteries',
  'world-domination',
  'keep-having-fun',
] as const;
export type Goal = (typeof goals)[number];

export const questions = [
  'whoseRelationship',
  'whoIsSurprised',
  'whoExploits',
  'whoHates',
  'whoGains',
  'whatCatch',
  'whereWorst',
] as const;
export type Question = (typeof questions)[number];

/** S10: how many named cards a sheet remembers. The oldest make way. */
export const MOST_NAMED_CARDS = 40;
/** How many answers to one plot question stay beside it. The journal has them all. */
export const MOST_ANSWERS = 10;
