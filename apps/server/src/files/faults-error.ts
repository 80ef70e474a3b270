import { fileFaultText, type Locale } from '@plot-armor/messages';
import type { Problem } from '@plot-armor/protocol';
import type { BadFile, FileFault } from '@plot-armor/protocol/file-faults';
import { FileError } from '../request-error';

const STATUS: Partial<Record<FileFault['code'], number>> = {
  file_too_much_text: 413,
  file_does_not_fit: 409,
  file_nothing_chosen: 409,
};

/** Names all of a file's faults, one to a line. The code and the values are those of the first. */
export class FaultsError extends FileError {
  readonly #faults: FileFault[];

  constructor({ fault, faults }: BadFile) {
    super(fault);
    this.#faults = faults;
  }

  override get status(): number {
    return STATUS[this.fault.code] ?? super.status;
  }

  override problem(locale: Locale): Problem {
    const { fault } = this;
    return {
      ...super.problem(locale),
      ...('refusal' in fault && { values: { where: fault.where, cause: fault.refusal.code } }),
      message: this.#faults.map((each) => fileFaultText(each, locale)).join('\n'),
    };
  }
}
