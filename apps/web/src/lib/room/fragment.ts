/** A key, or a replay's moment, from the part of this page's address after `#`, without what followed the link where it was pasted from. */
export function fromFragment(name: 'invite' | 'token' | 'seats' | 'key' | 'at'): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name)?.match(/[a-z\d]+/i)?.[0] ?? null;
}
