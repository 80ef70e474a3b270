import { pacer } from './turns';

/** From the state, or a snapshot, down to one character or one card of its view. */
const DEPTH = 3;

/** What `JSON.stringify` gives, in pieces. */
export function* jsonPieces(value: unknown, depth = DEPTH): Generator<string> {
  if (depth === 0 || typeof value !== 'object' || value === null) return yield JSON.stringify(value ?? null);
  const isList = Array.isArray(value);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [name, field] of Object.entries(value)) {
    if (field === undefined && !isList) continue;
    const start = isList ? separator : `${separator}${JSON.stringify(name)}:`;
    if (isList || depth === 1) yield start + JSON.stringify(field ?? null);
    else {
      yield start;
      yield* jsonPieces(field, depth - 1);
    }
    separator = ',';
  }
  yield isList ? ']' : '}';
}

const CHARACTERS_PER_CHUNK = 100_000;

/** A room's view as UTF-8, making way for other rooms if it is large. */
export async function* jsonChunks(value: unknown): AsyncGenerator<Buffer> {
  const makeWay = pacer();
  let text = '';
  for (const piece of jsonPieces(value)) {
    if ((text += piece).length < CHARACTERS_PER_CHUNK) continue;
    yield Buffer.from(text);
    text = '';
    await makeWay();
  }
  yield Buffer.from(text);
}
