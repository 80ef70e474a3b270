import type { Fault, FaultCode, Refusal, RefusalCode, Stat, Values } from '@plot-armor/referee';
import * as faults from '../generated/faults.js';
import * as refusals from '../generated/refusals.js';
import type { Locale } from '../generated/runtime.js';
import { statName } from './terms';
import { listText, type Message, type Voice } from './voice';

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

/** A placeholder that was given no value is left blank. */
export function fill(message: Message<never>, values: Values, voice: Voice): string {
  const inputs = new Proxy(values, { get: (given, name: string) => given[name] ?? '' });
  return (message as Message<Values>)(inputs, voice);
}

/** The message `fault_<code>`, from whichever folder has it. The type requires one for every code. */
export function faultText({ code, values }: Pick<Fault, 'code' | 'values'>, locale?: Locale): string {
  const messages: Record<FaultCode, Message<never>> = faults;
  return fill(messages[code], { ...values }, { locale });
}
