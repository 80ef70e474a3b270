import { lineMoments, type Lines, type Style } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import type { LinesMessage, Say } from '../games/game';

/** Reads a message that has a paragraph for each moment, in their order, and a line to a row. Its blanks stay blank. */
export function linesOf(say: Say, message: LinesMessage): Lines {
  const paragraphs = say((_, voice) => message({ card: '{card}', foe: '{foe}' }, voice)).split('\n\n');
  return Object.fromEntries(
    lineMoments.map((moment, index) => [moment, paragraphs[index]?.split('\n') ?? []]),
  );
}

/** How an NPC who was made by surprise talks, in either game. */
export function temperamentLines(say: Say, temperament: Style): Lines {
  const messages = {
    bitter: m.lines_bitter,
    composed: m.lines_composed,
    flamboyant: m.lines_flamboyant,
    noble: m.lines_noble,
    prideful: m.lines_prideful,
    reluctant: m.lines_reluctant,
    zealous: m.lines_zealous,
  };
  return linesOf(say, messages[temperament]);
}
