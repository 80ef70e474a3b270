import type { Plot, SubjectLists } from './shapes';
import type { shadowsStats } from './terms';

/** What Shadows & Friendship keeps. All of it is public. */
export interface ShadowsParts {
  stat: (typeof shadowsStats)[number];
  view: {
    protagonist: string | null;
    /** Keyed by character. */
    claims: Record<string, { characterId: string; seq: number }>;
    plots: Record<string, Plot>;
    subjects: SubjectLists;
  };
  duel: {
    /** It decides who is the Plot-Armored Protagonist. */
    title: boolean;
  };
  character: { plotArmor: boolean; earnedArmor: boolean };
  houseRules: {
    /** S3: a match on an armored roll renews the armor. */
    matchRenewsArmor: boolean;
    /** S4: the plot-armored roles always have armor. */
    armorByRole: boolean;
  };
}

const ourSubjects = (): null[] => [null, null, null, null, null, null];

export const shadowsBlank: Omit<ShadowsParts, 'stat'> = {
  view: { protagonist: null, claims: {}, plots: {}, subjects: [ourSubjects(), ourSubjects()] },
  duel: { title: false },
  character: { plotArmor: false, earnedArmor: false },
  houseRules: { matchRenewsArmor: false, armorByRole: true },
};
