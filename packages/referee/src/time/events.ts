import { z } from 'zod';
import { count, lineOrBlank, picture, seq, textOrBlank } from '../core/fields';
import { limits } from '../core/limits';
import { spans } from './spans';

export const periodTitle = { span: z.enum(spans), title: lineOrBlank(limits.title) };
export const notes = textOrBlank(limits.document);

/** Where the table stood when the period ended. Its events come after `since`. */
const ended = { story: seq, episode: seq, scene: seq, title: periodTitle.title, since: count };

export const timeEvents = {
  'time.titled': periodTitle,
  'scene.pictured': { picture: picture.nullable() },
  'notes.written': { text: notes },
  'scene.ended': ended,
  'episode.ended': ended,
  'story.ended': ended,
};
