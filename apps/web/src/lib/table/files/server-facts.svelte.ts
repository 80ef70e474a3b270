import { onMount } from 'svelte';
import { api } from '$lib/room/api';

/** What a dialog that makes a room must know of the server. Make one while a component starts. */
export class ServerFacts {
  passwordRequired = $state(false);
  /** The address to build links on. */
  origin = $state(location.origin);

  constructor() {
    onMount(async () => {
      const server = await api.server();
      if (!server.ok) return;
      this.passwordRequired = server.value.passwordRequired;
      this.origin = server.value.publicUrl ?? this.origin;
    });
  }
}
