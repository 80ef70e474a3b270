import { fileFaultText, m } from '@plot-armor/messages';
import type { Problem } from '@plot-armor/protocol';
import { BadFile } from '@plot-armor/protocol/file-faults';

/** Reads a file, for a `Task`: whatever is wrong with it becomes a problem to show. */
export async function attempt<Value>(
  read: () => Value | Promise<Value>,
): Promise<{ ok: true; value: Value } | { ok: false; error: Problem }> {
  try {
    return { ok: true, value: await read() };
  } catch (error) {
    if (error instanceof BadFile) {
      const message = error.faults.map((fault) => fileFaultText(fault)).join('\n');
      return { ok: false, error: { code: error.fault.code, message } };
    }
    return { ok: false, error: { code: 'unreadable', message: m.files_fault_unreadable() } };
  }
}
