import { build } from './steps.js';

await build();
await import('../apps/server/dist/main.js');
