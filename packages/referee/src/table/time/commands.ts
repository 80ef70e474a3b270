import { z } from 'zod';
import { command, type CommandRule } from '../../engine/command';
import { count, lineOrBlank, picture, seq, textOrBlank } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { optional } from '../../engine/records';
import type { Transaction } from '../../engine/transaction';
import { rotateDice } from '../dice/commands';
import { backdrops } from './backdrops';
import { spans, spansEndedBy, type Span } from './evolve';

export const periodTitle = { span: z.enum(spans), title: lineOrBlank(limits.title) };
export const notes = textOrBlank(limits.document);

/** A picture hides the drawn backdrop. With neither, the scene's title suggests a backdrop. */
const scenery = { picture: picture.nullable(), backdrop: z.enum(backdrops).optional() };

/** Where the table stood when the period ended. Its events come after `since`. */
const ended = { story: seq, episode: seq, scene: seq, title: periodTitle.title, since: count };

export const timeEvents = {
  'time.titled': periodTitle,
  'scene.pictured': scenery,
  'notes.written': { text: notes },
  'scene.ended': ended,
  'episode.ended': ended,
  'story.ended': ended,
};

function end(tx: Transaction, longest: Span): void {
  tx.game.beforeEnd?.(tx, longest);
  if (longest !== 'scene') rotateDice(tx);
  const { time } = tx.view;
  const position = { story: time.story.number, episode: time.episode.number, scene: time.scene.number };
  for (const span of spansEndedBy(longest))
    tx.emit({ type: `${span}.ended`, ...position, title: time[span].title, since: time[span].since });
}

const ending = (span: Span): CommandRule<Record<string, never>> =>
  command({ gm: true, fields: {}, run: (tx) => end(tx, span) });

export const timeCommands = {
  'scene.end': ending('scene'),
  'episode.end': ending('episode'),
  'story.end': ending('story'),

  'time.title': command({
    gm: true,
    fields: periodTitle,
    run: (tx, { span, title }) => tx.emit({ type: 'time.titled', span, title }),
  }),

  'scene.picture': command({
    gm: true,
    fields: scenery,
    run: (tx, command) =>
      tx.emit({
        type: 'scene.pictured',
        picture: command.picture,
        ...optional('backdrop', command.backdrop),
      }),
  }),

  'notes.write': command({
    gm: true,
    fields: { text: notes },
    run: (tx, { text }) => tx.emit({ type: 'notes.written', text }, 'gm'),
  }),
};
