import type { Connection } from '@plot-armor/client';
import {
  type Command,
  fightersOf,
  hostOf,
  isMusic,
  openPoll,
  ownerOf,
  runningDuels,
} from '@plot-armor/referee';
import type { Bot } from './bot';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export const POLL = { question: 'Who walks in?', options: ['The janitor', 'A goose', 'Nobody'] };

/** What the GM or host does for the show and its spectator. */
export function host({ view, chance, secrets }: Bot): Command {
  if (!view.settings.suggestions) return { type: 'settings.change', settings: { suggestions: true } };
  const music = Object.keys(view.library).find(isMusic) ?? null;
  const staging = chance.pick<Command>([
    { type: 'music.play', music },
    { type: 'curtain.draw', drawn: !view.curtain },
    { type: 'evening.plan', startsAt: Date.now() + WEEK_MS },
    view.credits ? { type: 'teaser.write', text: 'The goose returns.' } : { type: 'music.play', music },
  ]);
  if (staging && chance.percent(35)) return staging;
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
