import type { Fault, FaultCode, Values } from '@plot-armor/referee';
import * as faults from '../generated/faults.js';
import type { Locale } from '../generated/runtime.js';
import type { Message, Voice } from './voice';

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
