export const coinStats = ['luck', 'nerve'] as const;

export interface CoinsParts {
  stat: (typeof coinStats)[number];
  view: object;
  duel: object;
  character: { coins: number };
  houseRules: object;
}
