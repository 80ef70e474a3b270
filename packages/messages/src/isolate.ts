const FIRST_STRONG_ISOLATE = '\u2068';
const POP_ISOLATE = '\u2069';

/** The right-to-left scripts' blocks, and the controls that set a direction. */
const TURNS =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202a-\u202e\u2066-\u2069]/u;
const ISOLATES = /[\u2066-\u2069]/g;

/**
 * Someone's text, set so that its direction cannot reorder the sentence around it. Text that has nothing to turn
 * it comes back unchanged.
 */
export function isolate(value: string | number): string {
  const text = String(value);
  if (!TURNS.test(text)) return text;
  let open = 0;
  // A stray end would let the rest of the text out, and a stray start would take our own end for itself.
  const balanced = text.replace(ISOLATES, (mark) => {
    if (mark === POP_ISOLATE && open === 0) return '';
    open += mark === POP_ISOLATE ? -1 : 1;
    return mark;
  });
  return FIRST_STRONG_ISOLATE + balanced + POP_ISOLATE.repeat(open + 1);
}
