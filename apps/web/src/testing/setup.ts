import { afterEach, beforeEach, vi } from 'vitest';

// These pages have no server. A test that needs an answer mocks the call in `api`.
beforeEach(() => {
  vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
});

// Work that is sliced by the clock, such as the win chance, ends at once however busy the machine is.
beforeEach(() => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

// Not after a test, as its page closes later than that, and may store something as it does.
beforeEach(() => localStorage.clear());
