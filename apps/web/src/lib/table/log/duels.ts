import { m } from '@plot-armor/messages';
import { allDuels, belongsTo, sidesOf, type Duel, type TableEvent, type View } from '@plot-armor/referee';

export type LoggedDuel = Pick<Duel, 'id' | 'seq' | 'endedAt' | 'duelists' | 'partners'> & { struck?: true };

/** The duels that these events tell of, by id, and the view's. The view forgets a duel soon after its end. */
export function duelsIn(events: TableEvent[], view: View): Record<string, LoggedDuel> {
  const duels: Record<string, LoggedDuel> = {};
  for (const event of events) {
    if (event.type === 'duel.started') duels[event.duelId] = { ...event, id: event.duelId, endedAt: null };
    if (event.type === 'duel.ended' && !event.struck)
      duels[event.duelId] = { ...event, id: event.duelId, seq: event.startedAt, endedAt: event.seq };
  }
  for (const duel of allDuels(view)) duels[duel.id] = duel;
  return duels;
}

/** The duel that a line is about, if another was running at the time. A lone duel's lines need no label. */
export function duelAmongOthers(
  event: TableEvent,
  duels: Record<string, LoggedDuel>,
): LoggedDuel | undefined {
  const duel = duels[event.inDuel ?? ''];
  const ranBeside = (other: LoggedDuel): boolean =>
    other !== duel && !other.struck && other.seq < event.seq && event.seq < (other.endedAt ?? Infinity);
  return duel && (event.alongside || Object.values(duels).some(ranBeside)) ? duel : undefined;
}

/** "Vesper vs Rook", or "Vesper's team vs Rook". */
export function duelName(duel: LoggedDuel, view: View): string {
  const [challenger = '', defender = ''] = sidesOf(duel).map(([captain = '', partner]) => {
    const name = view.characters[captain]?.name ?? m.log_someone();
    return partner ? m.log_team({ name }) : name;
  });
  return m.log_versus({ challenger, defender });
}

/** A log narrowed to one duel also keeps its duelists' words, and what this reader must not miss. */
export function isKept(event: TableEvent, duel: LoggedDuel, you: string | null): boolean {
  if (event.type === 'xcard.raised' || event.type === 'xcard.cleared') return true;
  if (event.type !== 'chat.sent' && event.type !== 'dice.rolled' && event.type !== 'dice.revealed')
    return belongsTo(event, duel);
  if (event.seq < duel.seq) return false;
  if (event.by === you) return true;
  const duelists = sidesOf(duel).flat();
  return event.type === 'chat.sent' && (event.to !== undefined || duelists.includes(event.as ?? ''));
}
