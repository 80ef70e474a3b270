import { z } from 'zod';
import { command, type CommandRule } from '../../engine/command';
import { count, lineOrBlank, picture, seq, textOrBlank } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { optional } from '../../engine/records';
import type { Transaction } from '../../engine/transaction';
import { pinClosingWords, teaser } from '../memory/commands';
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
  if (longest !== 'scene') {
    pinClosingWords(tx);
    rotateDice(tx);
  }
  const { time } = tx.view;
  const position = { story: time.story.number, episode: time.episode.number, scene: time.scene.number };
  for (const span of spansEndedBy(longest))
    tx.emit({ type: `${span}.ended`, ...position, title: time[span].title, since: time[span].since });
}

/** `teaser` is the "Next time on…" of the credits. */
const endingWithCredits = (span: Span): CommandRule<{ teaser?: string }> =>
  command({
    gm: true,
    fields: { teaser: teaser.optional() },
    run(tx, { teaser: text }) {
      end(tx, span);
      if (text) tx.emit({ type: 'teaser.written', text });
    },
  });

export const timeCommands = {
  'scene.end': command({ gm: true, fields: {}, run: (tx) => end(tx, 'scene') }),
  'episode.end': endingWithCredits('episode'),
  'story.end': endingWithCredits('story'),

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
