// A track is kept as it was sent, among the room's pictures, once it is known that every browser can play it.
import { Readable } from 'node:stream';
import { m, type Locale } from '@plot-armor/messages';
import type { Problem } from '@plot-armor/protocol';
import { fileTypeFromBuffer } from 'file-type';
import { RequestError } from '../request-error';
import { nextTurn } from '../turns';

const MP4 = { type: 'audio/mp4', codec: /^MPEG-4\/AAC$/ };

/** By the usual ending of each container. Some also hold codecs that only one browser plays, such as ALAC. */
const FORMATS: Record<string, { type: string; codec: RegExp } | undefined> = {
  mp3: { type: 'audio/mpeg', codec: /Layer 3$/ },
  m4a: MP4,
  mp4: MP4,
  flac: { type: 'audio/flac', codec: /^FLAC$/ },
  // The last is the extensible header, which editors write for 24-bit sound.
  wav: { type: 'audio/wav', codec: /^(PCM|IEEE_FLOAT|non-PCM \(65534\))$/ },
};

const SLICE = 16_384;

class FormatError extends RequestError {
  readonly #format: string;

  constructor(format: string) {
    super('not_music');
    this.#format = format;
  }

  override problem(locale: Locale): Problem {
    const values = { format: this.#format };
    return { code: 'not_music', values, message: m.music_other_format(values, { locale }) };
  }
}

/** Other rooms get a turn after each slice, however many parts a file has. */
async function* slicesOf(file: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < file.length; start += SLICE) {
    yield file.subarray(start, start + SLICE);
    await nextTurn();
  }
}

/** Gives the file back, or refuses it, by its format's name where it has one. */
export async function checkMusic(file: Buffer): Promise<Buffer> {
  const found = await fileTypeFromBuffer(file);
  if (!found) throw new RequestError('not_music');
  const name = found.ext.toUpperCase();
  const wanted = FORMATS[found.ext];
  if (!wanted) throw new FormatError(name);

  const { parseStream } = await import('music-metadata');
  const stream = Readable.from(slicesOf(file), { objectMode: false });
  const parsed = await parseStream(stream, { mimeType: wanted.type, size: file.length }, { skipCovers: true })
    .catch(() => undefined)
    .finally(() => stream.destroy());
  const { codec, hasVideo } = parsed?.format ?? {};
  if (!codec) throw new RequestError('not_music');
  if (hasVideo) throw new FormatError(`${name} video`);
  if (!wanted.codec.test(codec)) throw new FormatError(`${name} (${codec.slice(0, 40)})`);
  return file;
}

/** The media type of a stored track, from its first bytes. */
export async function musicType(start: Buffer): Promise<string> {
  const found = await fileTypeFromBuffer(start);
  return FORMATS[found?.ext ?? '']?.type ?? 'application/octet-stream';
}
