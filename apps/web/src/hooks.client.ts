import type { ClientInit } from '@sveltejs/kit';

const RETRY_MS = 5000;

/** Nobody can press "reload" in a browser source. It waits for the server, as the browser's own error page is opaque. */
function reloadOnceServed(): void {
  setTimeout(async () => {
    const answer = await fetch(location.href, { method: 'HEAD' }).catch(() => null);
    if (answer?.ok) location.reload();
    else reloadOnceServed();
  }, RETRY_MS);
}

export const init: ClientInit = async () => {
  if (/^\/r\/[^/]+\/overlay\/?$/.test(location.pathname)) {
    document.documentElement.classList.add('on-air');
    addEventListener('vite:preloadError', reloadOnceServed, { once: true });
  }
  await Promise.all([
    'groupBy' in Object || import('core-js/es'),
    CSS.supports('container-type: size') || import('container-query-polyfill'),
  ]);
};
