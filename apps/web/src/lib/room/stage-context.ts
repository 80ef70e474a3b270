import type { View } from '@plot-armor/referee';
import { createContext } from 'svelte';
import type { Feed } from './feed.svelte';
import type { Room } from './room.svelte';

export interface StageContext {
  readonly feed: Feed;
  readonly view: View;
  readonly roomId: string;
  /** Only for a seated viewer of a live table. */
  readonly room: Room | undefined;
  /** On a stream overlay, where nothing can be pressed. */
  readonly overlay: boolean;
  /** On an overlay with no ground, which keeps to the edges of the stream's own picture. */
  readonly transparent: boolean;
  /** Where the stage is as small as a phone's. */
  readonly compact: boolean;
  name(characterId: string): string;
  picture(pictureId: string | null | undefined): string | null;
}

export const [getStage, setStage, hasStage] = createContext<StageContext>();
