import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LEAST_GROWTH_BYTES = 100e6;

/**
 * Lets the heap grow by half between full collections, where V8 on a machine with memory to spare allows four times its
 * size. A small heap may grow by more than half, as collecting it that often would cost time and free little.
 */
function limitGarbage(): void {
  const percent = Math.max(50, Math.round((100 * LEAST_GROWTH_BYTES) / getHeapStatistics().used_heap_size));
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

export function tuneGarbageCollection(): void {
  // A collection of new objects is short, and sharing it among threads costs more CPU in all.
  setFlagsFromString('--no-parallel-scavenge');
  setInterval(limitGarbage, 1000).unref();
}
