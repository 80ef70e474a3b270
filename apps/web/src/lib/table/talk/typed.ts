export type Typed = { kind: 'message'; text: string } | { kind: 'roll'; notation: string; secret: boolean };

// `/r`, `/roll`, `/sr` and `/sroll`, in capitals or full-width too. The dice may follow with no space.
const ROLL = /^[/／]([sｓ])?[rｒ](?:[oｏ][lｌ]{2})?(?=$|[\s\d０-９(（]|[dｄ][\d０-９%％fｆ])/iu;

/** What the chat box holds: free dice, or else a message. */
export function readTyped(typed: string): Typed {
  const text = typed.trim();
  const roll = ROLL.exec(text);
  if (!roll) return { kind: 'message', text };
  return { kind: 'roll', notation: text.slice(roll[0].length).trim(), secret: roll[1] !== undefined };
}

/** Other tables whisper or roll in secret with a slash and a word. Sent as it is, it would tell everyone. */
export function isForeignCommand(text: string): boolean {
  return /^\s*[/／]\p{L}/u.test(text) && readTyped(text).kind !== 'roll';
}
