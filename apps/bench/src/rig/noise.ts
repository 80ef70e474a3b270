import { randomBytes } from 'node:crypto';

/** A WAV in 16-bit stereo at 44.1 kHz. Noise packs no better than an MP3 does. */
export function noiseTrack(bytes: number): Buffer {
  const format = Buffer.from('100000000100020044ac000010b1020004001000', 'hex');
  const length = (size: number): Buffer => Buffer.from(Uint32Array.of(size).buffer);
  const head = ['RIFF', length(bytes + 36), 'WAVEfmt ', format, 'data', length(bytes)];
  return Buffer.concat([...head.map((part) => Buffer.from(part)), randomBytes(bytes)]);
}
