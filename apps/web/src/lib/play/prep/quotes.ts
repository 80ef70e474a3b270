import type { Character } from '@plot-armor/referee';

/** A stretch of the GM's notes. A quotation has the words to say, and who says them: null is the Narrator. */
export interface NotePart {
  text: string;
  quote?: { words: string; voice: Character | null };
}

const QUOTATION = /(“[^“”]+”|"[^"\n]+"|「[^「」]+」)/;
const SENTENCE_END = /(^|[\n.!?。！？])\s*$/;
const LINE_OR_COLON = /(^|[\n:：])\s*$/;

/** As in a script, the speaker's name and a colon open the line or the sentence. */
function namesSpeaker(before: string, name: string): boolean {
  const lead = before.replace(/[:：]\s*$/, '');
  return lead !== before && lead.endsWith(name) && SENTENCE_END.test(lead.slice(0, -name.length));
}

/**
 * Cuts notes into prose and quotations. A quotation is there to be said if it starts a line, follows a colon or ends as
 * a sentence does. It is `usual`'s, unless one of `npcs` is named in front of it.
 */
export function partsOfNotes(notes: string, npcs: Character[], usual: Character | null): NotePart[] {
  const parts: NotePart[] = [];
  notes.split(QUOTATION).forEach((text, index, all) => {
    const before = all[index - 1] ?? '';
    const words = text.slice(1, -1).trim();
    const isSpoken = LINE_OR_COLON.test(before) || /[.!?…。！？]$/.test(words);
    const last = parts.at(-1);
    if (index % 2 === 1 && words && isSpoken) {
      const voice = npcs.find(({ name }) => namesSpeaker(before, name)) ?? usual;
      parts.push({ text, quote: { words, voice } });
    } else if (last && !last.quote) last.text += text;
    else parts.push({ text });
  });
  return parts;
}
