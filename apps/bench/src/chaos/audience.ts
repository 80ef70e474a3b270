import type { Connection } from '@plot-armor/client';
import { type Command, fightersOf, hostOf, openPoll, ownerOf, runningDuels } from '@plot-armor/referee';
import type { Bot } from './bot';

export const POLL = { question: 'Who walks in?', options: ['The janitor', 'A goose', 'Nobody'] };

/** What the GM or host does for the spectator. */
export function host({ view, chance, secrets }: Bot): Command {
  if (!view.settings.suggestions) return { type: 'settings.change', settings: { suggestions: true } };
  const characterId = chance.pick(runningDuels(view).flatMap(fightersOf));
  if (characterId && chance.percent(40)) {
    const name = secrets.plant('suggested card', [view.gm, ownerOf(view, characterId)!]);
    return { type: 'card.suggest', characterId, name };
  }
  const poll = openPoll(view);
  return poll ? { type: 'poll.close', pollId: poll.id } : { type: 'poll.open', ...POLL };
}

/** The spectator keeps changing its vote, from whichever node it has reconnected to. */
export function spectate(connection: Connection, { view, chance, secrets }: Omit<Bot, 'you'>): void {
  const poll = openPoll(view);
  if (poll) connection.tell('vote', { pollId: poll.id, option: chance.int(0, poll.options.length - 1) });
  if (view.duel) connection.tell('pick', { duelId: view.duel.id, side: chance.int(0, 1) });
  if (chance.percent(10))
    connection.tell('suggest', { text: secrets.plant("spectator's suggestion", [hostOf(view)]) });
}
