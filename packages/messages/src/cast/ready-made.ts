import type { CardInput, Sheet } from '@plot-armor/referee';

/** Picks the reader's language. Each line sits beside its translation, so neither can go missing. */
export type Say = (english: string, chinese: string) => string;

export interface ReadyMade {
  /** The same in every language. */
  key: string;
  pitch: string;
  /** The fields of `character.create`. */
  character: { sheet: Sheet; cards?: CardInput[] };
}
