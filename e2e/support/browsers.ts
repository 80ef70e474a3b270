import { chromium, type Browser, type LaunchOptions, type Page } from '@playwright/test';

/** With no memory for tiles, Chromium lays out, hit-tests and animates as ever, but fills in no pixels. */
const NO_DRAWING = '--force-gpu-mem-available-mb=0';

const undrawn = new WeakSet<Browser>();

export const isDrawn = (page: Page): boolean => !undrawn.has(page.context().browser());

/**
 * A worker's browsers. Drawing with no GPU is a third of what it costs to load a table, so with SKIP_DRAWING set, only
 * the pages that ask for it are drawn.
 */
export class Browsers {
  readonly #launched = new Map<boolean, Promise<Browser>>();
  readonly #options: LaunchOptions;

  constructor(options: LaunchOptions) {
    this.#options = options;
  }

  get(asksForDrawing = false): Promise<Browser> {
    const draws = asksForDrawing || !process.env.SKIP_DRAWING;
    if (!this.#launched.has(draws)) this.#launched.set(draws, this.#launch(draws));
    return this.#launched.get(draws);
  }

  async close(): Promise<void> {
    for (const browser of this.#launched.values()) await (await browser).close();
  }

  async #launch(draws: boolean): Promise<Browser> {
    if (draws) return chromium.launch(this.#options);
    const browser = await chromium.launch({ ...this.#options, args: [...this.#options.args, NO_DRAWING] });
    undrawn.add(browser);
    return browser;
  }
}
