// What a table has to give to an adventure or a new table, thing by thing, and the table as it is once that is chosen.
import { type Character, inOrder, runSheetOf, type View } from '@plot-armor/referee';
import { adventureParts, belongings } from '../../games';
import { type Content, isChosen } from '../../table-parts';
import { collectPictures } from '../envelope';
import type { Source } from './source';

/** The id of the GM's notes, which go with the run sheet. */
const NOTES = 'notes';

/** The retired and the dead belong to the old table's record. */
export function isInPlay({ retired, dead }: Character): boolean {
  return !retired && !dead;
}

/** A player's picture travels only with something that uses it. */
function picturesOf(view: View, npcs: Character[]): Content[] {
  const owned = npcs.map(({ id }) => belongings[view.room.ruleset]?.of(view, id));
  const used = collectPictures([npcs, owned, view.handouts, view.runSheet], new Set());
  return inOrder(view.library)
    .filter(({ id, by }) => by === null || used.has(id))
    .map(({ id, name, by }) => ({
      id,
      part: 'pictures',
      name,
      story: by === null ? undefined : 'playersPicture',
    }));
}

/** For the same group, nothing is marked as its story. */
export function contentsOf(view: View, isNewGroup: boolean): Content[] {
  const cast = inOrder(view.characters).filter(isInPlay);
  const npcs = cast.filter(({ seatId }) => seatId === null);
  const contents: Content[] = [
    ...cast.map(({ id, name, seatId, wasPlayers }): Content =>
      seatId === null
        ? { id, part: 'npcs', name, story: wasPlayers && 'formerCharacter' }
        : { id, part: 'characters', name },
    ),
    ...inOrder(view.handouts).map(({ id, title, shownTo }): Content => {
      const isPrivate = shownTo !== 'all' && shownTo.length > 0;
      return { id, part: 'handouts', name: title, story: isPrivate ? 'privateHandout' : undefined };
    }),
    ...(view.notes ? [{ id: NOTES, part: 'runSheet' as const, name: '' }] : []),
    ...runSheetOf(view).map(({ id, label }): Content => ({ id, part: 'runSheet', name: label })),
    ...picturesOf(view, npcs),
  ];
  if (!isNewGroup) return contents.map(({ story, ...content }) => content);
  return [...contents, ...(adventureParts[view.room.ruleset]?.story?.(view, npcs) ?? [])];
}

/** The source without what stays behind. */
export function withChosenContents<Table extends Source>(source: Table, isNewGroup: boolean): Table {
  const { view, stored } = source;
  const leftOut = new Set(
    contentsOf(view, isNewGroup).flatMap((content) => (isChosen(content, source) ? [] : content.id)),
  );
  const without = <Thing>(things: Record<string, Thing>): Record<string, Thing> =>
    Object.fromEntries(Object.entries(things).filter(([id]) => !leftOut.has(id)));
  const chosen: View = {
    ...view,
    // A character stays behind as a retired one does, so that relationships still find its name.
    characters: Object.fromEntries(
      Object.values(view.characters).map((each) => [
        each.id,
        leftOut.has(each.id) ? { ...each, retired: true } : each,
      ]),
    ),
    handouts: without(view.handouts),
    runSheet: without(view.runSheet),
    notes: leftOut.has(NOTES) ? '' : view.notes,
  };
  return {
    ...source,
    view: (isNewGroup && adventureParts[view.room.ruleset]?.forNewGroup?.(chosen, leftOut)) || chosen,
    stored: new Set([...stored].filter((id) => !leftOut.has(id))),
  };
}
