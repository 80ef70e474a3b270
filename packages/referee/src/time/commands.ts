import { command, type CommandRule } from '../core/command';
import { picture } from '../core/fields';
import type { Table } from '../core/table';
import { rotateDice } from '../dice/commands';
import { notes, periodTitle } from './events';
import { spansEndedBy, type Span } from './spans';

function end(table: Table, longest: Span): void {
  table.game.beforeEnd?.(table, longest);
  if (longest !== 'scene') rotateDice(table);
  const { time } = table.view;
  const position = { story: time.story.number, episode: time.episode.number, scene: time.scene.number };
  for (const span of spansEndedBy(longest))
    table.emit({ type: `${span}.ended`, ...position, title: time[span].title, since: time[span].since });
}

const ending = (span: Span): CommandRule<Record<string, never>> =>
  command({ gm: true, fields: {}, run: (table) => end(table, span) });

export const timeCommands = {
  'scene.end': ending('scene'),
  'episode.end': ending('episode'),
  'story.end': ending('story'),

  'time.title': command({
    gm: true,
    fields: periodTitle,
    run: (table, { span, title }) => table.emit({ type: 'time.titled', span, title }),
  }),

  'scene.picture': command({
    gm: true,
    fields: { picture: picture.nullable() },
    run: (table, command) => table.emit({ type: 'scene.pictured', picture: command.picture }),
  }),

  'notes.write': command({
    gm: true,
    fields: { text: notes },
    run: (table, { text }) => table.emit({ type: 'notes.written', text }, 'gm'),
  }),
};
