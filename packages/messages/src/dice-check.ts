import {
  tally,
  type CheckedSeries,
  type DiceReport,
  type Finding,
  type Ruleset,
  type Verdict,
} from '@plot-armor/referee';
import { m } from '../generated/messages.js';
import { periodName } from './terms';

/** People count rolls from 1, and the log's `draw` from 0. */
export function findingText(finding: Finding): string {
  if (finding.kind === 'dropped') {
    const [from, to] = [finding.from + 1, finding.to + 1];
    return from === to ? m.show_dice_dropped({ number: from }) : m.show_dice_dropped_many({ from, to });
  }
  if (!('roll' in finding)) {
    const { kind } = finding;
    return {
      wrongSecret: m.show_dice_wrong_secret,
      unannounced: m.show_dice_unannounced,
      withheld: m.show_dice_withheld,
    }[kind]();
  }
  const { draw, seq, dice } = finding.roll;
  const roll = m.show_dice_roll_at({ number: draw + 1, seq });
  if (finding.kind === 'altered')
    return m.show_dice_altered({ roll, dice: dice.join(', '), expected: finding.expected.join(', ') });
  const texts = {
    misjudged: m.show_dice_misjudged,
    reordered: m.show_dice_reordered,
    repeated: m.show_dice_repeated,
    added: m.show_dice_added,
  };
  return texts[finding.kind]({ roll });
}

export function verdictName(verdict: Verdict): string {
  return {
    checked: m.show_dice_checked,
    failed: m.show_dice_failed,
    open: m.show_dice_open,
    stranded: m.show_dice_stranded,
  }[verdict]();
}

/** Why a series could not be checked, or how far its check goes. */
export function caveatText({ verdict, imported }: CheckedSeries): string | null {
  if (verdict === 'open') return m.show_dice_open_text();
  if (verdict === 'stranded') return m.show_dice_stranded_text();
  return imported ? m.show_dice_imported_text() : null;
}

export function reportText(report: DiceReport): string {
  if (report.series.some(({ verdict }) => verdict === 'failed')) return m.show_dice_bad();
  const count = tally(report).checked;
  return count > 0 ? m.show_dice_all_good({ count }) : m.show_dice_nothing();
}

export function episodeName(
  ruleset: Ruleset,
  { story, episode }: { story: number; episode: number },
): string {
  return `${periodName(ruleset, 'story', story)} · ${periodName(ruleset, 'episode', episode)}`;
}
