export type Reach = 'machine' | 'network' | 'anywhere';

const MACHINE = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[f[cde].*\]|.+\.(local|lan|internal|home\.arpa)|[\w-]+)$/;

/** From where a link on this address can be opened. */
export function reachOf(origin: string): Reach {
  const { hostname } = new URL(origin);
  if (MACHINE.test(hostname)) return 'machine';
  return NETWORK.test(hostname) ? 'network' : 'anywhere';
}
