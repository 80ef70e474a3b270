import { isDialogue, type Dialogue as Line, type TableEvent, type View } from '@plot-armor/referee';
import { createContext } from 'svelte';
import type { Feed } from '$lib/room/feed.svelte';
import { getStage } from '$lib/room/stage-context';
import { pagesOf, widthOf } from './pages';

const GLANCE_MS = 1200;
const MS_PER_LETTER = 45;
/** The newest line waits for this many pages at most, and each of them is hurried the more there are. */
const MOST_AHEAD = 6;
const HURRY_MS = 7000;

/** Paces the scene's lines for reading. Once it has caught up, it rests on the view's last line. */
export class Dialogue {
  /** The line that is up and those that wait, as of `view`. A jump to another view leaves them behind. */
  #heard = $state.raw<{ view: View; lines: Line[] } | null>(null);
  #turned = $state.raw({ seq: 0, page: 0, byHand: false });

  readonly #lines: Line[] = $derived.by(() => {
    const { view } = this.feed();
    return this.#heard?.view === view ? this.#heard.lines : view.stage.lines.slice(-1);
  });
  readonly line: Line | undefined = $derived(this.#lines[0]);
  readonly #seq = $derived(this.line?.seq);
  readonly #text = $derived(this.line?.text ?? '');
  readonly pages: string[] = $derived(pagesOf(this.#text));
  readonly page: number = $derived(this.#turned.seq === this.#seq ? this.#turned.page : 0);
  readonly waiting: number = $derived(Math.max(0, this.#lines.length - 1));

  /** The pages to be read before the newest line is up. */
  readonly #ahead = $derived(
    this.#lines.slice(0, -1).reduce((sum, { text }) => sum + pagesOf(text).length, -this.page),
  );

  /** Make it while a component starts. */
  constructor(private readonly feed: () => Feed) {
    let before: Line[] = [];
    $effect.pre(() => void (before = this.#lines));
    $effect(() =>
      feed().on((event) => {
        const { view } = feed();
        before = after(before, event, view);
        this.#heard = { view, lines: before };
      }),
    );

    let shownAt = 0;
    const place = $derived(`${this.#seq} ${this.page}`);
    $effect(() => void (place && (shownAt = Date.now())));
    $effect(() => {
      void place;
      const paging =
        this.page + 1 < this.pages.length && !(this.#turned.byHand && this.#turned.seq === this.#seq);
      if (!paging && !this.waiting) return;
      if (this.#ahead > MOST_AHEAD) return this.#nextLine();
      const reading = GLANCE_MS + widthOf(this.pages[this.page] ?? '') * MS_PER_LETTER;
      const hold = this.waiting ? Math.min(reading, Math.max(GLANCE_MS, HURRY_MS / this.#ahead)) : reading;
      const timer = setTimeout(() => this.#turn(false), shownAt + hold - Date.now());
      return () => clearTimeout(timer);
    });
  }

  /** Goes on at once, or back to the first page after the last. The reader then turns that line's pages. */
  turn(): void {
    this.#turn(true);
  }

  #turn(byHand: boolean): void {
    const page = (this.page + 1) % this.pages.length;
    if (!page && this.waiting) this.#nextLine();
    else this.#turned = { seq: this.#seq ?? 0, page, byHand };
  }

  #nextLine(): void {
    this.#heard = { view: this.feed().view, lines: this.#lines.slice(1) };
  }
}

function after(lines: Line[], event: TableEvent, { stage }: View): Line[] {
  const last = stage.lines.slice(-1);
  if (last.length === 0) return [];
  if (event.type === 'chat.sent' && isDialogue(event)) return [...lines, ...last];
  const left = event.type === 'chat.hidden' ? lines.filter(({ seq }) => seq !== event.of) : lines;
  return left.length > 0 ? left : last;
}

const [getDialogue, setDialogue, hasDialogue] = createContext<Dialogue>();

/** The stage's dialogue. The outermost component that asks keeps it, so that it runs on from a scene into a duel. */
export function useDialogue(): Dialogue {
  if (hasDialogue()) return getDialogue();
  const stage = getStage();
  return setDialogue(new Dialogue(() => stage.feed));
}
