import { z } from 'zod';
import { command } from '../../engine/command';
import { count, id, line, name } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { refuse } from '../../engine/refusal';
import { isDueling } from '../../play/duel/queries';
import { openPoll } from './evolve';

const wording = { question: line(limits.phrase), options: z.array(name).min(2).max(limits.pollOptions) };

export const spectatorEvents = {
  'poll.opened': { pollId: id, ...wording },
  /** It repeats the poll's words, so that its line in the log stands alone. */
  'poll.closed': { pollId: id, counts: z.array(count).min(2).max(limits.pollOptions), ...wording },
  'card.suggested': { characterId: id, name },
  'curtain.drawn': { drawn: z.boolean() },
};

/** What the GM does for those who watch. None of it is a game action, so an undo leaves it standing. */
export const spectatorCommands = {
  'poll.open': command({
    gm: true,
    fields: wording,
    run(tx, { id: pollId, question, options }) {
      if (openPoll(tx.view)) refuse('poll_open');
      tx.emit({ type: 'poll.opened', pollId, question, options });
    },
  }),

  'poll.close': command({
    gm: true,
    fields: { pollId: id },
    run(tx, { pollId }) {
      const poll = openPoll(tx.view);
      if (poll?.id !== pollId) refuse('not_found');
      const { question, options } = poll;
      const votes = tx.votesIn(pollId);
      const counts = options.map((_, option) => votes[option] ?? 0);
      tx.emit({ type: 'poll.closed', pollId, counts, question, options });
    },
  }),

  /** Offers a duelist a name for their blank card. The others learn of it if the card is played. */
  'card.suggest': command({
    gm: true,
    fields: spectatorEvents['card.suggested'],
    run(tx, { characterId, name }) {
      if (!isDueling(tx.view, tx.character(characterId).id)) refuse('not_a_duelist');
      tx.emit({ type: 'card.suggested', characterId, name }, { owner: characterId });
    },
  }),

  'curtain.draw': command({
    gm: true,
    fields: spectatorEvents['curtain.drawn'],
    run: (tx, { drawn }) => tx.emit({ type: 'curtain.drawn', drawn }),
  }),
};
