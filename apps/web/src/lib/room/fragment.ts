/** A key from the part of this page's address after `#`. */
export function fromFragment(name: 'invite' | 'token' | 'key'): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name)?.trim() || null;
}
