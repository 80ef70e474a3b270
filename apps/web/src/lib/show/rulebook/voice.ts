import type { Voice } from '@plot-armor/messages';
import { page } from '$app/state';

/** The rules pages belong to no room, so the TV edit comes from their address. */
export const voice: Voice = {
  get tvEdit() {
    return page.url.searchParams.get('tv') === '1';
  },
};
