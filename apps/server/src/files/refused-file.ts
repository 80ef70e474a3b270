import { fileFaultText, type Locale } from '@plot-armor/messages';
import type { Problem } from '@plot-armor/protocol';
import type { FileFault } from '@plot-armor/protocol/file-faults';
import { Refused } from '../refused';

/** A refusal that says what is wrong with a file, and where. */
export class RefusedFile extends Refused {
  readonly fault: FileFault;

  constructor(fault: FileFault) {
    super(['file_too_large', 'file_too_long'].includes(fault.code) ? 'too_large' : 'malformed');
    this.fault = fault;
  }

  override problem(locale: Locale): Problem {
    const { code, fault: _, ...values } = { fault: undefined, ...this.fault };
    return { code, values: values as Problem['values'], message: fileFaultText(this.fault, locale) };
  }
}
