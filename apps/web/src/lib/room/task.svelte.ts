import type { Problem } from '@plot-armor/protocol';
import { guardPress } from '$lib/ui/press';

type Outcome<Value> = { ok: true; value: Value } | { ok: false; error: Problem };

/** One form's request: whether it is out, and why it was refused. */
export class Task {
  busy = $state(false);
  problem = $state.raw<Problem | null>(null);

  /** Gives the answer, or null after a refusal or while an earlier request is still out. */
  async run<Value>(request: () => Promise<Outcome<Value>>): Promise<Value | null> {
    if (this.busy) return null;
    guardPress();
    this.busy = true;
    this.problem = null;
    const outcome = await request().finally(() => (this.busy = false));
    if (outcome.ok) return outcome.value;
    this.problem = outcome.error;
    return null;
  }

  /** The refusal as a whole, to show beside the button. */
  get error(): string | undefined {
    return this.problem?.message;
  }

  /** What is wrong with one field, by its dotted path in the request. */
  fault(path: string): string | undefined {
    return this.problem?.fields?.find((field) => field.path === path)?.message;
  }
}
