import type { TableEvent } from '../../events';
import { gameRules } from '../../games/rules';
import type { Ruleset } from '../../games/rulesets';
import { commitmentOf, facesOf } from '../../table/dice/scheme';
import { seriesOf, type DrawnRoll, type Series } from './series';

export type Finding =
  /** Its faces are not the ones that the secret gives. */
  | { kind: 'altered'; roll: DrawnRoll; expected: number[] }
  /** Its faces are right, but they do not give the result that the log states. */
  | { kind: 'misjudged'; roll: DrawnRoll }
  /** It stands after a later roll, stands twice, or lies past the number of rolls that was published. */
  | { kind: 'reordered' | 'repeated' | 'added'; roll: DrawnRoll }
  /** These draws, both ends included, are not in the log. */
  | { kind: 'dropped'; from: number; to: number }
  /** The secret is not the one announced, none was announced, or it was replaced without being published. */
  | { kind: 'wrongSecret' | 'unannounced' | 'withheld' };

/**
 * `open`: the secret is still in use. `stranded`: the room was exported before its secret was published, so these
 * rolls can never be recomputed here.
 */
export type Verdict = 'checked' | 'failed' | 'open' | 'stranded';

export interface CheckedSeries extends Series {
  verdict: Verdict;
  findings: Finding[];
}

export interface DiceReport {
  series: CheckedSeries[];
  /** How often each face fell in a public game roll, from face 1 on. */
  faces: number[];
}

function orderFindings({ rolls, published }: Series): Finding[] {
  const findings: Finding[] = [];
  const total = published?.draws ?? Infinity;
  const seen = new Set<number>();
  let previous = -1;
  for (const roll of rolls) {
    if (roll.draw >= total) findings.push({ kind: 'added', roll });
    else if (seen.has(roll.draw)) findings.push({ kind: 'repeated', roll });
    else {
      if (roll.draw < previous) findings.push({ kind: 'reordered', roll });
      seen.add(roll.draw);
      previous = roll.draw;
    }
  }
  let from = 0;
  for (const draw of [...[...seen].sort((a, b) => a - b), ...(published ? [total] : [])]) {
    if (draw > from) findings.push({ kind: 'dropped', from, to: draw - 1 });
    from = draw + 1;
  }
  return findings;
}

function secretFindings(series: Series, ruleset: Ruleset, isLast: boolean): Finding[] {
  const { commitment, published, rolls, imported } = series;
  if (commitment === null) return [{ kind: 'unannounced' }];
  if (!published) return isLast || imported ? [] : [{ kind: 'withheld' }];
  const { secret } = published;
  if (secret.length % 2 !== 0 || commitmentOf(secret) !== commitment) return [{ kind: 'wrongSecret' }];
  return rolls.flatMap((roll): Finding[] => {
    const expected = facesOf(secret, roll.draw, gameRules[ruleset].sides, roll.dice.length);
    if (expected.join() !== roll.dice.join()) return [{ kind: 'altered', roll, expected }];
    const misjudged =
      roll.type === 'roll.made' && gameRules[ruleset].odds.successesOf(roll) !== roll.successes;
    return misjudged ? [{ kind: 'misjudged', roll }] : [];
  });
}

/** Recomputes every public game roll whose secret the log has published. Any viewer's log holds all that it takes. */
export function checkDice(ruleset: Ruleset, log: TableEvent[]): DiceReport {
  const { sides } = gameRules[ruleset];
  const series = seriesOf(log).map((one, index, all): CheckedSeries => {
    const findings = [...secretFindings(one, ruleset, index === all.length - 1), ...orderFindings(one)];
    const unpublished = one.imported ? 'stranded' : 'open';
    return {
      ...one,
      findings,
      verdict: findings.length > 0 ? 'failed' : one.published ? 'checked' : unpublished,
    };
  });
  const fallen = series.flatMap(({ rolls }) => rolls.flatMap(({ dice }) => dice));
  const faces = Array.from(
    { length: sides },
    (_, index) => fallen.filter((face) => face === index + 1).length,
  );
  return { series, faces };
}

/** How many rolls have each verdict. */
export function tally({ series }: DiceReport): Record<Verdict, number> {
  const counts = { checked: 0, failed: 0, open: 0, stranded: 0 };
  for (const { verdict, rolls } of series) counts[verdict] += rolls.length;
  return counts;
}
