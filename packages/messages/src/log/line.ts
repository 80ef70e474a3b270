import { hasGm, own, type EventType, type TableEvent, type View } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import type { Locale } from '../../generated/runtime.js';
import type { GameLog } from '../games/game';
import type { gameLogs } from '../games/parts';
import { seatName } from '../seat-name';
import { agreementWriters } from './agreements';
import { characterWriters } from './characters';
import { chatWriters, handoutWriters } from './chat';
import { contestWriters } from './contests';
import { duelWriters } from './duel';
import { diceWriters, rollWriters, undoWriters } from './rolls';
import { roomWriters, safetyWriters, seatWriters } from './room';
import { spectatorWriters } from './spectators';
import { conflictWriters, stakesWriters } from './stakes';
import { timeWriters } from './time';
import { tournamentWriters } from './tournaments';
import type { Draft, LogContext, LogLine, Writers } from './writer';

type Writer = (event: TableEvent, reader: LogContext) => Draft | null;
type KeysOfEach<Tables> = Tables extends unknown ? keyof Tables : never;
type GameEvent = KeysOfEach<(typeof gameLogs)[keyof typeof gameLogs]['writers']>;

/** The type requires an entry for every event that no game words, so a new one cannot go unworded. */
const shared: Writers<Exclude<EventType, GameEvent>> = {
  ...agreementWriters,
  ...characterWriters,
  ...chatWriters,
  ...conflictWriters,
  ...contestWriters,
  ...diceWriters,
  ...duelWriters,
  ...handoutWriters,
  ...rollWriters,
  ...roomWriters,
  ...safetyWriters,
  ...seatWriters,
  ...spectatorWriters,
  ...stakesWriters,
  ...timeWriters,
  ...tournamentWriters,
  ...undoWriters,
};

/** An event as a line of the log, or null where it has none. Names are today's, from `view`. */
export function logLineOf(
  game: GameLog | undefined,
  event: TableEvent,
  view: View,
  locale?: Locale,
): LogLine | null {
  const someone = (): string => m.log_someone({}, { locale });
  const reader: LogContext = {
    view,
    game,
    locale,
    tvEdit: view.settings.tvEdit,
    character: (id) => own(view.characters, id ?? '')?.name ?? someone(),
    seat: (id) => seatName(view, id) || someone(),
  };
  const writer = game?.writers[event.type] ?? (shared as Partial<Writers>)[event.type];
  const draft = (writer as Writer | null | undefined)?.(event, reader);
  if (!draft) return null;
  const tags = [
    ...(draft.tags ?? []),
    'byGm' in event && event.byGm && m.log_tag_by_gm({}, reader),
    event.imported && m.log_tag_imported({}, reader),
    event.blanked && (hasGm(view) ? m.log_tag_blanked : m.nogm_tag_blanked)({}, reader),
    event.struck && m.log_tag_struck({}, reader),
  ];
  return {
    ...draft,
    characterId: draft.characterId ?? ('characterId' in event ? (event.characterId ?? undefined) : undefined),
    quote: draft.quote || undefined,
    tags: tags.filter((tag): tag is string => Boolean(tag)),
  };
}
