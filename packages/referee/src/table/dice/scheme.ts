import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 of a dice secret's bytes. Both are hex. */
export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/** Takes faces from a stream of bytes, skipping the bytes that would favour low faces. */
export function facesFrom(block: (index: number) => Uint8Array, sides: number, count: number): number[] {
  const fair = 256 - (256 % sides);
  const faces: number[] = [];
  for (let index = 0; ; index++)
    for (const byte of block(index)) {
      if (byte < fair) faces.push((byte % sides) + 1);
      if (faces.length >= count) return faces;
    }
}

/** HMAC-SHA256. */
export type Mac = (key: Uint8Array, text: string) => Uint8Array;

const portableMac: Mac = (key, text) => hmac(sha256, key, utf8ToBytes(text));

/** The faces of the `draw`-th public roll under a secret: HMAC-SHA256(secret, "draw"), then "draw:1" and so on. */
export function facesOf(
  secret: string,
  draw: number,
  sides: number,
  count: number,
  mac = portableMac,
): number[] {
  const key = hexToBytes(secret);
  return facesFrom((index) => mac(key, index ? `${draw}:${index}` : `${draw}`), sides, count);
}

/** A secret for one purpose, as hex, derived from the room's key (hex) and a salt that the log holds. */
export function deriveSecret(key: string, purpose: 'dice' | 'invite' | 'watch', salt: string): string {
  return bytesToHex(portableMac(hexToBytes(key), `${purpose}:${salt}`));
}
