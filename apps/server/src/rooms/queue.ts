/**
 * Runs tasks one at a time, in the order given. A task that fails does not stop the next. Every command passes
 * through here, and `p-limit` takes three times as long for each.
 */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();
  #size = 0;
  readonly #done = (): void => void this.#size--;

  get idle(): boolean {
    return this.#size === 0;
  }

  run<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    this.#size++;
    const result = this.#tail.then(task);
    this.#tail = result.then(this.#done, this.#done);
    return result;
  }
}
