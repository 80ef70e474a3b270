// Apart from the other terms, so that pages which show no sheet do not load them.
import type { Goal, Style } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import type { Term, Voice } from '../../voice';

export function styleName(style: Style, voice: Voice = {}): string {
  const names = {
    bitter: m.term_bitter,
    composed: m.term_composed,
    flamboyant: m.term_flamboyant,
    noble: m.term_noble,
    prideful: m.term_prideful,
    reluctant: m.term_reluctant,
    zealous: m.term_zealous,
  };
  return names[style]({}, voice);
}

/** A listed goal in the reader's language, or the player's own words. */
export function goalName(goal: string, voice: Voice = {}): string {
  const names: Record<Goal, Term> = {
    'be-exceptional': m.term_be_exceptional,
    'meet-new-friends': m.term_meet_new_friends,
    'defeat-your-enemies': m.term_defeat_your_enemies,
    'collect-rare-cards': m.term_collect_rare_cards,
    'solve-weird-occult-mysteries': m.term_solve_mysteries,
    'world-domination': m.term_world_domination,
    'keep-having-fun': m.term_keep_having_fun,
  };
  return Object.hasOwn(names, goal) ? names[goal as Goal]({}, voice) : goal;
}
