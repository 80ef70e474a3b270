import type { Character } from './play/characters/events';
import type { Conflict } from './play/conflicts/evolve';
import type { Duel, Proposal } from './play/duel/queries';
import type { Card, FaceDown, Mystery, Relationship } from './games/childrens-card-games/shapes';
import type { Plot, SubjectLists } from './games/shadows-and-friendship/shapes';
import type { Handout } from './table/handouts/commands';
import { defaultSettings, type Ruleset, type Settings } from './table/room/settings';
import type { Boundary } from './table/safety/evolve';
import type { Seat } from './table/seats/evolve';
import type { Stakes } from './play/stakes/commands';
import type { Time } from './table/time/evolve';

/** The table as one viewer may see it. Records are keyed by id, and hold only what that viewer may know. */
export interface View {
  room: { title: string; ruleset: Ruleset; locked: boolean; practice: boolean; language?: string };
  settings: Settings;
  /** The GM's seat. */
  gm: string;
  seats: Record<string, Seat>;
  time: Time;
  characters: Record<string, Character>;
  conflicts: Record<string, Conflict>;
  proposals: Record<string, Proposal>;
  /** A finished duel stays until the next starts. */
  duel: Duel | null;
  handouts: Record<string, Handout>;

  /** For the seated. */
  xCard: boolean;
  boundaries: Record<string, Boundary>;

  /** For the GM. Sealed stakes are keyed by their duel or conflict. */
  sealed: Record<string, Stakes>;
  notes: string;

  /** Children's Card Games. Secrets among these are for a character's owner and the GM. */
  cards: Record<string, Card>;
  relationships: Record<string, Relationship>;
  faceDown: Record<string, FaceDown>;
  /** Keyed by character. */
  mysteries: Record<string, Mystery>;

  /** Shadows & Friendship. Claims are keyed by character. */
  protagonist: string | null;
  claims: Record<string, { characterId: string; seq: number }>;
  plots: Record<string, Plot>;
  subjects: SubjectLists;
}

const firstPeriod = { number: 1, title: '', since: 0 };
const ourSubjects = [null, null, null, null, null, null];

/** Before a room's first event. */
export const emptyView: View = {
  room: { title: '', ruleset: 'childrens-card-games', locked: false, practice: false },
  settings: defaultSettings,
  gm: '',
  seats: {},
  time: {
    scene: firstPeriod,
    episode: { ...firstPeriod },
    story: { ...firstPeriod },
    picture: null,
    downtime: false,
  },
  characters: {},
  conflicts: {},
  proposals: {},
  duel: null,
  handouts: {},
  xCard: false,
  boundaries: {},
  sealed: {},
  notes: '',
  cards: {},
  relationships: {},
  faceDown: {},
  mysteries: {},
  protagonist: null,
  claims: {},
  plots: {},
  subjects: [ourSubjects, [...ourSubjects]],
};
