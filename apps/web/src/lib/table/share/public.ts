import { hasPublicWords, type EventType, type TableEvent, type View } from '@plot-armor/referee';

/** The plays and results that the whole audience sees. A type that is not listed makes no picture. */
const SHOWN: EventType[] = [
  'roll.made',
  'roll.settled',
  'move.declared',
  'card.played',
  'card.named',
  'card.revealed',
  'card.staked',
  'creature.attacked',
  'trap.flipped',
  'duel.started',
  'duel.ended',
  'conflict.settled',
  'contest.settled',
  'tournament.ended',
  'ladder.won',
  'poll.closed',
  'title.held',
  'character.entered',
  'character.died',
  'outfit.changed',
  'relationship.revealed',
  'plot.answered',
  'teaser.written',
  'dice.revealed',
];

/** Whether a line may be made into a picture. Whispers, table talk, secrets and what was undone or hidden may not. */
export function isMoment(event: TableEvent, { characters }: View): boolean {
  const about = event.type === 'chat.sent' ? event.as : 'characterId' in event && event.characterId;
  if (event.struck || event.blanked || (about && characters[about]?.hidden)) return false;
  if (event.type === 'dice.rolled') return !event.secret;
  return event.type === 'chat.sent' ? hasPublicWords(event) : SHOWN.includes(event.type);
}
