import type { Command, View } from '@plot-armor/referee';
import { GAMES } from '../games';
import { isKeptCheer } from './sidelines';

const BY_TYPE = [
  'character.autopilot',
  'character.note',
  'chat.hide',
  'contest.open',
  'challenge.take',
  'cue.give',
  'cue.pass',
  'curtain.draw',
  'duel.feature',
  'evening.plan',
  'line.pin',
  'music.play',
  'npc.suggest',
  'poll.close',
  'prep.go',
  'proposal.accept',
  'request.make',
  'seat.note',
  ...GAMES.flatMap(({ features = [] }) => features),
];

/** What a run must have done, each known by its command and the sender's view after it. */
export const FEATURES: Record<string, (command: Command, view: View) => unknown> = {
  'Team duels': (command) => command.type === 'duel.start' && command.partners,
  'Duels beside another': (command) => command.type === 'duel.start' && command.alongside,
  'Undos in one duel': (command) => command.type === 'action.undo' && command.duelId,
  'Tournament matches': (command) =>
    (command.type === 'duel.start' && command.matchId) || command.type === 'match.award',
  'Kept cheers': isKeptCheer,
  "The Narrator's lines": (command) => command.type === 'chat.send' && command.narrator,
  ...Object.fromEntries(BY_TYPE.map((name) => [`\`${name}\``, ({ type }: Command) => type === name])),
};
