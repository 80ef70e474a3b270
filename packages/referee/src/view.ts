import { blanks } from './games/rules';
import { rulesets, type GameSlice, type Ruleset } from './games/rulesets';
import type { Character } from './play/characters/events';
import type { Lines } from './play/characters/lines';
import type { Conflict } from './play/conflicts/evolve';
import type { Contest } from './play/contests/evolve';
import type { Duel, Proposal } from './play/duel/queries';
import type { LadderRival } from './play/ladder/evolve';
import type { Prepared, Suggestion } from './play/prep/evolve';
import type { Asked, Challenge } from './play/requests/queries';
import type { Stakes } from './play/stakes/commands';
import type { Tournament } from './play/tournament/queries';
import { noCues, type Cues } from './show/cues/evolve';
import type { Soundtrack } from './show/music/soundtrack';
import type { Poll, SuggestedCard } from './show/spectators/evolve';
import { emptyStage, type Stage } from './show/stage/evolve';
import type { Handout } from './table/handouts/commands';
import { noMemory, type Memory } from './table/memory/evolve';
import type { LibraryPicture } from './table/pictures/evolve';
import { sharedSettings, type RoomPurpose, type Settings } from './table/room/settings';
import type { Boundary } from './table/safety/evolve';
import type { Seat } from './table/seats/evolve';
import type { Time } from './table/time/evolve';

/** The table as one viewer may see it. Records are keyed by id, and hold only what that viewer may know. */
export interface View extends Memory, GameSlice<'view'> {
  room: {
    title: string;
    ruleset: Ruleset;
    locked: boolean;
    practice: boolean;
    language?: string;
    purpose?: RoomPurpose;
  };
  settings: Settings;
  /** The GM's seat. It is empty at a table with no GM, and only there is `host` not. */
  gm: string;
  host: string;
  seats: Record<string, Seat>;
  time: Time;
  soundtrack: Soundtrack;
  characters: Record<string, Character>;
  conflicts: Record<string, Conflict>;
  proposals: Record<string, Proposal>;
  /** A duel that waits for anyone to take it up. */
  challenge: Challenge | null;
  /** For the seated, at a table with no GM: commands that wait for others to agree. */
  requests: Record<string, Asked>;
  contests: Record<string, Contest>;
  /** The duel on the main stage. A finished one stays until the next starts. */
  duel: Duel | null;
  /** The other duels. A finished one stays until the scene ends, or one of its duelists starts another. */
  sideDuels: Record<string, Duel>;
  tournament: Tournament | null;
  /** The rivals of a lone player's ladder who have come in so far, by character. */
  ladder: Record<string, LadderRival>;
  /** The NPCs that play by themselves. */
  autopilot: Record<string, true>;
  handouts: Record<string, Handout>;
  /** The open poll, or else the last one. */
  poll: Poll | null;
  /** Whether the overlay and the watch page are covered for a break. */
  curtain: boolean;

  /** For the seated. */
  xCard: boolean;
  boundaries: Record<string, Boundary>;

  /** For the GM. Sealed stakes are keyed by their duel, conflict or contest. */
  sealed: Record<string, Stakes>;
  notes: string;
  /** Keyed by character. */
  characterNotes: Record<string, string>;
  characterLines: Record<string, Lines>;
  runSheet: Record<string, Prepared>;
  /** For the GM and for whoever wrote each up. */
  suggestions: Record<string, Suggestion>;
  /** For the GM and for whoever uploaded each. */
  library: Record<string, LibraryPicture>;
  /** Keyed by character, for its owner and the GM. */
  suggestedCards: Record<string, SuggestedCard>;

  stage: Stage;
  cues: Cues;
}

const firstPeriod = { number: 1, title: '', since: 0 };

export const defaultSettings: Settings = { ...sharedSettings, ...blanks('houseRules') };

/** Before a room's first event. */
export const emptyView: View = {
  room: { title: '', ruleset: rulesets[0], locked: false, practice: false },
  settings: defaultSettings,
  gm: '',
  host: '',
  seats: {},
  time: {
    scene: firstPeriod,
    episode: firstPeriod,
    story: firstPeriod,
    picture: null,
    ...blanks('time'),
  },
  soundtrack: { music: null, since: 0 },
  characters: {},
  conflicts: {},
  proposals: {},
  challenge: null,
  requests: {},
  contests: {},
  duel: null,
  sideDuels: {},
  tournament: null,
  ladder: {},
  autopilot: {},
  handouts: {},
  poll: null,
  curtain: false,
  xCard: false,
  boundaries: {},
  sealed: {},
  notes: '',
  characterNotes: {},
  characterLines: {},
  runSheet: {},
  suggestions: {},
  library: {},
  suggestedCards: {},
  stage: emptyStage,
  cues: noCues,
  ...noMemory,
  ...blanks('view'),
};
