import { readFile } from 'node:fs/promises';
import { caveatText, episodeName, findingText, m, reportText, verdictName } from '@plot-armor/messages';
import { checkDice, type Ruleset, rulesets, type TableEvent } from '@plot-armor/referee';
import { z } from 'zod';
import { causeOf, Fatal } from '../fatal';

const count = z.int().min(0);
const hex = z.string().regex(/^[0-9a-f]+$/);

// Looser than an import, so that a die altered to an impossible face is named rather than refused.
const event = z
  .looseObject({
    seq: count,
    type: z.string(),
    draw: count.optional(),
    dice: z.array(z.number()).optional(),
    commitment: hex.optional(),
    secret: z.union([hex, z.boolean()]).optional(),
    draws: count.optional(),
  })
  .refine(
    ({ type, secret, draws }) =>
      type !== 'dice.published' || (typeof secret === 'string' && draws !== undefined),
  );

const roomFile = z.object({
  format: z.literal('plot-armor-room'),
  version: z.literal(1),
  ruleset: z.enum(rulesets),
  entries: z.array(z.object({ event })).min(1),
});

async function readRoom(path: string): Promise<{ ruleset: Ruleset; events: TableEvent[] }> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    throw new Fatal(`Cannot read ${path} as an exported room: ${causeOf(error)}`);
  }
  const { data, error } = roomFile.safeParse(json);
  if (data)
    return {
      ruleset: data.ruleset,
      events: data.entries.map((entry) => entry.event as unknown as TableEvent),
    };
  const field = error.issues[0]?.path.join('.') || 'format';
  if (field === 'format') throw new Fatal(`${path} is not a room that Plot Armor exported.`);
  if (field === 'version')
    throw new Fatal(`${path} is from another version of Plot Armor. Upgrade to check it.`);
  throw new Fatal(`${path} is damaged at ${field}.`);
}

/** Recomputes the dice of an exported room, with no server and no database. A mismatch is a failure. */
export async function verify(path: string, print = console.log): Promise<void> {
  const { ruleset, events } = await readRoom(path);
  const report = checkDice(ruleset, events);
  for (const series of report.series) {
    const { verdict, rolls, commitment, findings } = series;
    print(
      `${episodeName(ruleset, series)}: ${verdictName(verdict)}. ${m.show_dice_rolls({ count: rolls.length })}`,
    );
    const fingerprint = commitment && `${m.show_dice_commitment()}: ${commitment}`;
    for (const line of [fingerprint, caveatText(series), ...findings.map(findingText)])
      if (line) print(`  ${line}`);
  }
  print(`\n${m.show_dice_proves()}: ${m.show_dice_proves_text()}`);
  print(`\n${m.show_dice_limits()}: ${m.show_dice_limits_text()}\n`);
  if (report.series.some(({ verdict }) => verdict === 'failed')) throw new Fatal(reportText(report));
  print(reportText(report));
}
