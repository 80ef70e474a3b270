import { pipeline, type Readable } from 'node:stream';
import split from 'split2';

/** Unlike `readline`, this reads no further ahead than one line, and a line may be a whole picture. */
export function linesOf(input: Readable): AsyncIterable<string> {
  // A failure reaches the reader through the last stream.
  return pipeline(input, split({ readableHighWaterMark: 1 }), () => {});
}
