import { expect, onTestFinished, test, vi } from 'vitest';
import { pictureAddress } from './pictures.svelte';

test.each([
  [
    'gives way to our own art once it is deleted',
    'deleted',
    () => Promise.resolve(new Response(null, { status: 404 })),
    null,
  ],
  [
    'keeps its address when only the network failed',
    'kept',
    () => Promise.reject(new TypeError()),
    '/api/rooms/room/pictures/kept',
  ],
])('a picture that does not load %s', async (_, id, answer, address) => {
  vi.stubGlobal('fetch', answer);
  const image = document.body.appendChild(document.createElement('img'));
  onTestFinished(() => {
    image.remove();
    vi.unstubAllGlobals();
  });
  image.setAttribute('src', pictureAddress('room', id));
  image.dispatchEvent(new Event('error'));
  await new Promise((resolve) => setImmediate(resolve));
  expect(pictureAddress('room', id)).toBe(address);
});
