import { LIMITS } from '@plot-armor/protocol';
import type { TableEvent, Viewer } from '@plot-armor/referee';
import { present } from '@plot-armor/referee/server';
import { nextTurn } from '../turns';
import type { LogSource } from './log';

/** The fields, at any depth of an event, that hold what people wrote. */
const WORD_FIELDS = new Set([
  ...['text', 'narration', 'label', 'notation', 'title', 'name', 'toName', 'note', 'notes', 'bio'],
  ...['win', 'lose', 'outcome', 'outcomes', 'fell', 'card', 'trigger', 'subjects', 'question', 'options'],
]);

/** Capitals make no difference, and neither does the curly apostrophe that phones type. */
function folded(text: string): string {
  return text.toLowerCase().replaceAll('’', "'");
}

function holds(value: unknown, words: string, field = ''): boolean {
  if (typeof value === 'string') return WORD_FIELDS.has(field) && folded(value).includes(words);
  if (Array.isArray(value)) return value.some((each) => holds(each, words, field));
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([name, each]) => holds(each, words, name));
}

/** The newest events before `before` whose words hold `q`, as the viewer may read them today, newest first. */
export async function searchLog(
  { id, store, state, charge }: LogSource,
  viewer: Viewer,
  { q, before = Infinity }: { q: string; before?: number },
): Promise<TableEvent[]> {
  const words = folded(q);
  const end = Math.min(before, state.seq + 1);
  const found: TableEvent[] = [];
  for (let reached = end; reached > 1; await nextTurn()) {
    const stretch = await store.log.sift(id, reached, words);
    for (const entry of stretch.entries) {
      const event = entry.event.seq < end && present(state, entry, viewer);
      if (event && holds(event, words) && found.push(event) === LIMITS.searchPage) break;
    }
    // The charge is for the stretch and not for its matches, as those may be secrets.
    await charge?.(reached - stretch.reached);
    if (found.length === LIMITS.searchPage) break;
    reached = stretch.reached;
  }
  return found;
}
