import type { Ruleset } from '@plot-armor/referee';
import type { Cue } from '@plot-armor/referee/server';
import * as voices from '../../generated/voices.js';
import type { PracticeScript } from '../games/game';
import { rivalNamed } from './ladder';

type Lines = PracticeScript['lines'][Cue];

/** The message `voice_<key>_<cue>` of the ready-made who has this name, if there is one. */
export function ownLines(ruleset: Ruleset, name: string, cue: Cue): Lines {
  const messages: Record<string, Lines> = voices;
  return messages[`${rivalNamed(ruleset, name)}_${cue}`];
}
