import { FILES } from './files';
import type { Nuisance } from './nuisance';
import { POLL } from './poll';
import { PLAY } from './play';

export type { Nuisance };
export const NUISANCES: Record<string, Nuisance> = { ...PLAY, poll: POLL, ...FILES };
