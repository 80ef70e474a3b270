import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { BadFile, FILE_LIMITS, mustBeWithin, reject, utf8Decoder } from './faults';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface PartReader {
  maxBytes: number;
  /** The items of these lists are handed over one by one, and the list itself then comes as an empty field. */
  lists: Record<string, (item: unknown, index: number) => void>;
  field(name: string, value: unknown): void;
}

const NEWLINE = 10;

function newlinesIn(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

function faithfulTokenizer(): Tokenizer {
  const tokenizer = new Tokenizer();
  // The library's own decoder drops a U+FEFF inside a string, and no option changes that.
  const { bufferedString } = tokenizer as unknown as { bufferedString: { decoder: unknown } };
  bufferedString.decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return tokenizer;
}

/** Reads one JSON object as it arrives, so that a file past a limit is refused there and is never held whole. */
export async function readJsonParts(chunks: Chunks, { maxBytes, lists, field }: PartReader): Promise<void> {
  const tokenizer = faithfulTokenizer();
  const paths = ['$.*', ...Object.keys(lists).map((list) => `$.${list}.*`)];
  const parser = new TokenParser({ paths });
  const decode = utf8Decoder();
  const read = { bytes: 0, lines: 1, chunk: new Uint8Array() as Uint8Array };
  const last = { offset: -1, depth: 0 };
  let part = { start: 0, tokens: 0 };
  const line = (): number =>
    read.lines + newlinesIn(read.chunk.subarray(0, Math.max(0, last.offset - read.bytes)));

  tokenizer.onToken = (info) => {
    const { token } = info;
    if (last.offset < 0 && token !== TokenType.LEFT_BRACE) reject({ code: 'file_foreign' });
    last.offset = info.offset;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) last.depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) last.depth--;
    if (last.depth > FILE_LIMITS.depth)
      reject({ code: 'file_too_deep', line: line(), most: FILE_LIMITS.depth });
    if (++part.tokens > FILE_LIMITS.partTokens) reject({ code: 'file_part_too_large', line: line() });
    parser.write(info);
  };
  parser.onValue = ({ key, value, parent, stack }) => {
    if (stack.length === 1) field(String(key), value);
    else if (Array.isArray(parent)) lists[String(stack[1]?.key)]?.(parent.pop(), Number(key));
    else return;
    part = { start: last.offset, tokens: 0 };
  };

  for await (const chunk of chunks) {
    mustBeWithin(read.bytes + chunk.length, maxBytes);
    read.chunk = chunk;
    decode(chunk, true);
    try {
      tokenizer.write(chunk);
    } catch (error) {
      if (error instanceof BadFile) throw error;
      if (last.offset < 0) reject({ code: 'file_foreign' });
      reject({ code: 'file_not_json', line: line(), byte: last.offset + 1 });
    }
    if (read.bytes + chunk.length - part.start > FILE_LIMITS.partBytes)
      reject({ code: 'file_part_too_large', line: line() });
    read.bytes += chunk.length;
    read.lines += newlinesIn(chunk);
  }
  if (last.offset < 0) reject({ code: read.bytes === 0 ? 'file_empty' : 'file_foreign' });
  if (!parser.isEnded) reject({ code: 'file_cut_off', line: read.lines });
}
