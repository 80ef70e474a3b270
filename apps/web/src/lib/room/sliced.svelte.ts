import type { Work } from '@plot-armor/referee';
import { untrack } from 'svelte';

/** Leaves half of a frame to the page. */
const SLICE_MS = 8;

function slice<Value>(work: Work<Value>): IteratorResult<void, Value> {
  const end = performance.now() + SLICE_MS;
  for (;;) {
    const piece = work.next();
    if (piece.done || performance.now() > end) return piece;
  }
}

/**
 * The result of work that may take longer than a frame. Short work is done at once. Otherwise `value` is undefined
 * while it goes on between frames. It begins anew when what `begin` reads changes. Call it while a component starts.
 */
export function sliced<Value>(begin: () => Work<Value>): { readonly value: Value | undefined } {
  const job = $derived.by(() => {
    const work = begin();
    return { work, first: untrack(() => slice(work)) };
  });
  let late = $state.raw<{ work: Work<Value>; value: Value }>();

  $effect(() => {
    const { work, first } = job;
    if (first.done) return;
    let timer = setTimeout(function goOn() {
      const piece = slice(work);
      if (piece.done) late = { work, value: piece.value };
      else timer = setTimeout(goOn);
    });
    return () => clearTimeout(timer);
  });

  return {
    get value() {
      return job.first.done ? job.first.value : late?.work === job.work ? late.value : undefined;
    },
  };
}
