import type { Refusal, RefusalCode, Stat } from '@plot-armor/referee';
import * as refusals from '../generated/refusals.js';
import type { Locale } from '../generated/runtime.js';
import { fill } from './faults';
import { listText } from './list';
import { statName } from './terms';
import type { Message } from './voice';

/** The message `refusal_<code>`, from whichever folder has it. The type requires one for every code. */
export function refusalText({ code, values }: Refusal, locale?: Locale, tvEdit = false): string {
  const messages: Record<RefusalCode, Message<never>> = refusals;
  const voice = { locale, tvEdit };
  const stats = values?.stat ? (String(values.stat).split(',') as Stat[]) : [];
  const stat = listText(
    stats.map((each) => statName(each, voice)),
    voice,
    'disjunction',
  );
  return fill(messages[code], { ...values, stat }, voice);
}
