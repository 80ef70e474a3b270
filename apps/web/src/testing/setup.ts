import { afterEach, beforeEach, vi } from 'vitest';

// These pages have no server. A test that needs an answer mocks the call in `api`.
beforeEach(() => {
  vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
});
