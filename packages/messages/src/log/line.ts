import { own, type TableEvent, type View } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import type { Locale } from '../../generated/runtime.js';
import { seatName } from '../seat-name';
import { characterWriters } from './characters';
import { cardGamesWriters } from './childrens-card-games';
import { duelWriters } from './duels';
import { shadowsWriters } from './shadows-and-friendship';
import { tableWriters } from './table';
import type { Draft, LogLine, Reader, Writers } from './writer';

type Writer = (event: TableEvent, reader: Reader) => Draft | null;

/** The type requires an entry for every event, so a new one cannot go unworded. */
const writers: Writers = {
  ...tableWriters,
  ...characterWriters,
  ...duelWriters,
  ...cardGamesWriters,
  ...shadowsWriters,
};

/** An event as a line of the log, or null where it has none. Names are today's, from `view`. */
export function logLine(event: TableEvent, view: View, locale?: Locale): LogLine | null {
  const someone = (): string => m.log_someone({}, { locale });
  const reader: Reader = {
    view,
    locale,
    tvEdit: view.settings.tvEdit,
    character: (id) => own(view.characters, id ?? '')?.name ?? someone(),
    seat: (id) => seatName(view, id) || someone(),
  };
  const draft = (writers[event.type] as Writer | null | undefined)?.(event, reader);
  if (!draft) return null;
  const tags = [
    ...(draft.tags ?? []),
    'byGm' in event && event.byGm && m.log_tag_by_gm({}, reader),
    event.imported && m.log_tag_imported({}, reader),
    event.struck && m.log_tag_struck({}, reader),
  ];
  return {
    ...draft,
    characterId: draft.characterId ?? ('characterId' in event ? (event.characterId ?? undefined) : undefined),
    quote: draft.quote || undefined,
    tags: tags.filter((tag): tag is string => Boolean(tag)),
  };
}
