import { listText, m } from '@plot-armor/messages';
import { inOrder, PROTAGONIST, VILLAIN, type Role, type View } from '@plot-armor/referee';

/** S4, S6: what a role means for a character at this table today. One that is being made has no id. */
export function roleNote(view: View, role: Role | null, characterId?: string): string | undefined {
  const holder = view.characters[view.protagonist ?? ''];
  if (role === PROTAGONIST && holder && holder.id !== characterId)
    return m.sheets_role_claim({ holder: holder.name });
  const claimants = inOrder(view.claims).flatMap((claim) => view.characters[claim.characterId]?.name ?? []);
  if (role === PROTAGONIST && claimants.length > 0)
    return m.sheets_role_contested({ claimants: listText(claimants) });
  if (role === PROTAGONIST)
    return view.settings.armorByRole ? m.sheets_role_only_armored() : m.sheets_role_only();
  return role === VILLAIN && view.settings.armorByRole ? m.sheets_role_armored() : undefined;
}
