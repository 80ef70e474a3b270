import type { DownloadName, DownloadQuery } from '@plot-armor/client';
import { api } from '$lib/room/api';
import { getRoom } from '$lib/room/context';
import { Task } from '$lib/room/task.svelte';
import { save } from './save';

/** A task that fetches an export of the room in context, and saves it. Make one while a component starts. */
export class Download extends Task {
  bytes = $state(0);
  /** The name of the file that was saved last. */
  saved = $state('');
  readonly #room = getRoom();

  async fetch(file: DownloadName, title: string, query?: DownloadQuery): Promise<void> {
    const content = await this.run(() => {
      [this.bytes, this.saved] = [0, ''];
      return api.download(this.#room.key, file, { query, onProgress: (bytes) => (this.bytes = bytes) });
    });
    if (content) this.saved = save(content, title, file.split('.')[1] ?? 'json');
  }
}
