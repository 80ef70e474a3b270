/** Calls `flush(key)` soon after a key is touched, and at most once a second for each key. */
export function oncePerSecond(flush: (key: string) => void): (key: string) => void {
  /** The keys that are waiting or resting, and whether each has been touched since its last flush. */
  const touched = new Map<string, boolean>();

  function tick(key: string): void {
    if (!touched.get(key)) return void touched.delete(key);
    touched.set(key, false);
    flush(key);
    setTimeout(tick, 1000, key).unref();
  }

  return (key) => {
    if (!touched.has(key)) setTimeout(tick, 20, key).unref();
    touched.set(key, true);
  };
}
