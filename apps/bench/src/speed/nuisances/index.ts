import { FILES } from './files';
import type { Nuisance } from './nuisance';
import { PLAY } from './play';

export type { Nuisance };
export const NUISANCES: Record<string, Nuisance> = { ...PLAY, ...FILES };
