// Stands in for SvelteKit's `$app/*` modules, which need its router.
import { vi } from 'vitest';

export const page = { url: new URL('http://localhost/'), params: {} };
export const goto = vi.fn();
export const replaceState = vi.fn();
export const version = 'test';
