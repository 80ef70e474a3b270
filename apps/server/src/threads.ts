import { Worker } from 'node:worker_threads';

/**
 * Starts a module in a thread of its own. `url` is the module's `import.meta.url`: a chunk of the bundle, or under
 * tests and `npm run dev` its source. The module knows that it is the thread's by `workerData.url`.
 */
export function startThread(url: string, data: object = {}): Worker {
  const workerData = { ...data, url };
  if (!url.endsWith('.ts')) return new Worker(new URL(url), { workerData });
  const source = JSON.stringify(url);
  return new Worker(`import('tsx/esm/api').then((tsx) => (tsx.register(), import(${source})))`, {
    eval: true,
    workerData,
  });
}
