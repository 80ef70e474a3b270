import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { atExit, until } from './run';

interface Recipe {
  command: string;
  args: string[];
  options: SpawnOptions;
  /** What it prints once it serves. */
  ready: RegExp;
  /** The signal that ends it and its children at once. */
  fatal: NodeJS.Signals;
}

/** A server process of this run. It can be killed and started again, and never outlives the run. */
export class Program {
  /** All that it has printed, in all its lives. */
  output = '';
  readonly #recipe: Recipe;
  #child?: ChildProcess;

  constructor(recipe: Recipe) {
    this.#recipe = recipe;
    atExit(() => this.#child?.kill(recipe.fatal));
  }

  get pid(): number {
    return this.#child!.pid!;
  }

  get alive(): boolean {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async start(): Promise<void> {
    const { command, args, options, ready } = this.#recipe;
    const from = this.output.length;
    const child = (this.#child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] }));
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.output += text));
    await until(`${command} to start`, () => {
      if (!this.alive) throw new Error(`${command} ${args.join(' ')} ended:\n${this.output.slice(from)}`);
      return ready.test(this.output.slice(from));
    });
  }

  async stop(signal = this.#recipe.fatal): Promise<void> {
    if (!this.alive) throw new Error(`A server ended by itself:\n${this.output.slice(-4000)}`);
    const closed = once(this.#child!, 'close');
    this.#child!.kill(signal);
    await closed;
  }
}
