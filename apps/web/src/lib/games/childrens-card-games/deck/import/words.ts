import { cardKindName, type Locale, m } from '@plot-armor/messages';
import type { Column } from '@plot-armor/protocol/deck-list';
import type { CardKind } from '@plot-armor/referee';

/** The headers and kinds of a deck's CSV. */
export function deckWords(locale?: Locale): Record<Column | CardKind, string> {
  const voice = { locale };
  return {
    name: m.files_column_name({}, voice),
    kind: m.files_column_kind({}, voice),
    copies: m.files_column_copies({}, voice),
    text: m.files_column_text({}, voice),
    trigger: m.files_column_trigger({}, voice),
    creature: cardKindName('creature', voice),
    spell: cardKindName('spell', voice),
    trap: cardKindName('trap', voice),
  };
}
