import { logLineOf, m } from '@plot-armor/messages';
import { lineOf, type TableEvent, type View } from '@plot-armor/referee';
import { duelName } from '$lib/room/duel-name';
import type { Game, RecapSection } from '$lib/room/game';

export interface RecapWords {
  speaker?: string;
  text: string;
  quote?: string;
}

/** Each section's heading, colour and wording in a game. */
export function recapSections(game: Game): Record<string, RecapSection> {
  function duelWords(event: TableEvent, view: View): RecapWords | undefined {
    if (event.type === 'duel.started')
      return {
        text: m.history_to_be_continued({ duel: duelName(view, event) }),
        quote: logLineOf(game.log, event, view)?.quote,
      };
    if (event.type !== 'duel.ended' || event.winner) return undefined;
    return { text: m.history_called_off({ duel: duelName(view, event) }) };
  }

  return {
    headlines: { heading: m.history_headlines, tone: 'gold' },
    pins: { heading: m.memory_pins, tone: 'gold', words: pinnedWords },
    duels: { heading: m.show_recap_duels, tone: 'defender', words: duelWords },
    stakes: { heading: m.show_recap_stakes, tone: 'challenger' },
    reveals: { heading: m.show_recap_reveals, tone: 'secret' },
    ...game.recap,
  };
}

/** A pinned move is remembered for its words, and not for its die. */
function pinnedWords(event: TableEvent, view: View): RecapWords | undefined {
  const said = lineOf(event);
  return said && { speaker: view.characters[said.characterId ?? '']?.name, text: said.text };
}

/** An entry in its own words, before any rewording. It is null for an event that has no line. */
export function entryWords(game: Game, section: string, event: TableEvent, view: View): RecapWords | null {
  return recapSections(game)[section]?.words?.(event, view) ?? logLineOf(game.log, event, view);
}
