import { z } from 'zod';
import { command } from '../../engine/command';
import { id, line, picture, seq, textOrBlank } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { mustFind, mustHaveRoom } from '../../engine/transaction';
import { recipients } from '../chat/commands';
import { mustBeSeated } from '../seats/commands';
import { handoutAudience } from './evolve';

export const handoutFields = {
  title: line(limits.title),
  text: textOrBlank(limits.document),
  picture: picture.nullable(),
};

const handout = z.strictObject({
  id,
  seq,
  ...handoutFields,
  /** Everyone, spectators too, or these seats. Empty while the GM prepares it. */
  shownTo: z.union([z.literal('all'), z.array(id)]),
});

export type Handout = z.infer<typeof handout> & {
  /** The event that last revealed it, or 0. */
  revealedAt: number;
};

export const handoutEvents = {
  'handout.written': { handoutId: id, ...handoutFields },
  'handout.edited': { handoutId: id, ...handoutFields },
  'handout.revealed': { handout },
  'handout.deleted': { handoutId: id },
};

export const handoutCommands = {
  'handout.write': command({
    gm: true,
    fields: {
      title: handoutFields.title,
      text: handoutFields.text.default(''),
      picture: handoutFields.picture.default(null),
    },
    run(tx, { id: handoutId, title, text, picture }) {
      mustHaveRoom(Object.keys(tx.view.handouts).length, limits.handouts);
      tx.emit({ type: 'handout.written', handoutId, title, text, picture }, 'gm');
    },
  }),

  'handout.edit': command({
    gm: true,
    fields: {
      handoutId: id,
      title: handoutFields.title.optional(),
      text: handoutFields.text.optional(),
      picture: handoutFields.picture.optional(),
    },
    run(tx, command) {
      const old = mustFind(tx.view.handouts, command.handoutId);
      const { handoutId, title = old.title, text = old.text, picture = old.picture } = command;
      tx.emit({ type: 'handout.edited', handoutId, title, text, picture }, handoutAudience(old));
    },
  }),

  'handout.reveal': command({
    gm: true,
    fields: { handoutId: id, to: recipients.optional() },
    run(tx, { handoutId, to }) {
      const { seq, title, text, picture, shownTo: before } = mustFind(tx.view.handouts, handoutId);
      if (to) mustBeSeated(tx, ...to);
      const shownTo = !to || before === 'all' ? ('all' as const) : [...new Set([...before, ...to])];
      const handout = { id: handoutId, seq, title, text, picture, shownTo };
      tx.emit({ type: 'handout.revealed', handout }, handoutAudience(handout));
    },
  }),

  'handout.delete': command({
    gm: true,
    fields: { handoutId: id },
    run(tx, { handoutId }) {
      tx.emit({ type: 'handout.deleted', handoutId }, handoutAudience(mustFind(tx.view.handouts, handoutId)));
    },
  }),
};
