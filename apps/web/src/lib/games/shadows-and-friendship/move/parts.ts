import type { MoveParts } from '$lib/room/game';
import { lesson } from './lessons';
import ShadowsMove from './ShadowsMove.svelte';

export default { Move: ShadowsMove, lesson } satisfies MoveParts;
