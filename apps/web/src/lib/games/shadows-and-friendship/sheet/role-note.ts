import { listText, m } from '@plot-armor/messages';
import { inOrder, PROTAGONIST, VILLAIN, type Character, type Role, type View } from '@plot-armor/referee';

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

/** S6: what becomes of the Protagonist's role when a character retires. */
export function roleOnRetiring(view: View, { id }: Character): string[] {
  if (id in view.claims) return [m.sheets_retire_claim()];
  if (id !== view.protagonist) return [];
  const heir = view.characters[inOrder(view.claims)[0]?.characterId ?? ''];
  return [heir ? m.sheets_retire_heir({ heir: heir.name }) : m.sheets_retire_vacates()];
}
