// Runs one of the programs in apps/bench, named by the first argument. The other arguments are the program's.
import { compileMessages, install } from './steps.js';

await install();
await compileMessages();
const [program] = process.argv.splice(2, 1);
(await import('tsx/esm/api')).register();
await import(`../apps/bench/src/${program}/main.ts`);
