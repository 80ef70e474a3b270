import { inOrder, recast, runSheetOf } from '@plot-armor/referee';
import { belongings, adventureParts } from '../../games';
import type { AdventurePart } from '../../table-parts';
import { ADVENTURE_FORMAT, collectPictures, isBlank, withPictures } from '../envelope';
import { reject } from '../faults';
import { isInPlay, withChosenContents } from './contents';
import { mustFitText, textBytes } from './reader';
import { comparable, withFileFields } from './run-sheet';
import { packSettings } from './settings';
import { ADVENTURE_VERSION } from './shape';
import { libraryOf, mapInTurns, type Source } from './source';

/** An adventure as it is written, but for the pictures themselves. */
export interface Packed {
  text: object;
  pictures: { id: string; name?: string }[];
}

/** What the run sheet calls each thing, by its id: its name, with a number where an earlier one has that name. */
function keysOf(named: [id: string, name: string][]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    named.map(([id, name]) => {
      let key = comparable(name);
      for (let number = 2; taken.has(key); number++)
        key = `${[...comparable(name)].slice(0, 100).join('')} ${number}`;
      taken.add(key);
      return [id, key];
    }),
  );
}

function keyed(key: string | undefined, name: string): { key?: string } {
  return key === comparable(name) ? {} : { key };
}

/** Leaves out what a reader fills in by itself, so that the file is short enough to edit. */
function withoutBlanks(value: object): object {
  return Object.fromEntries(Object.entries(value).filter(([, inner]) => !isBlank(inner)));
}

/** Takes the chosen parts from the GM's view. */
export async function adventureOf(table: Source, parts: readonly AdventurePart[]): Promise<Packed> {
  const source = withChosenContents(table, true);
  const { view, stored } = source;
  const { ruleset, title } = view.room;
  const has = (part: AdventurePart): boolean => parts.includes(part);
  const pack = (value: object): object =>
    withoutBlanks(withPictures(value, (id) => (has('pictures') && stored.has(id) ? id : undefined)));
  const npcs = inOrder(view.characters).filter(
    (each) => has('npcs') && each.seatId === null && isInPlay(each),
  );
  const handouts = has('handouts') ? inOrder(view.handouts) : [];
  const npcKeys = keysOf(npcs.map(({ id, name }) => [id, name]));
  const handoutKeys = keysOf(handouts.map(({ id, title }) => [id, title]));

  const content = withoutBlanks({
    notes: has('runSheet') ? view.notes : '',
    ...(has('settings') && packSettings(view)),
    npcs: await mapInTurns(source, npcs, ({ id, name, sheet, portrait, look, expressions, bio }) =>
      pack({
        ...keyed(npcKeys.get(id), name),
        sheet,
        notes: view.characterNotes[id],
        portrait,
        look,
        expressions,
        bio: bio || undefined,
        lines: view.characterLines[id],
        ...(adventureParts[ruleset]?.ofNpc ?? belongings[ruleset]?.of)?.(view, id),
      }),
    ),
    handouts: handouts.map(({ id, title, text, picture }) =>
      pack({ ...keyed(handoutKeys.get(id), title), title, text, picture }),
    ),
    runSheet: (has('runSheet') ? runSheetOf(view) : []).flatMap(({ plan, label, notes }) => {
      const named = recast(
        plan,
        (id) => npcKeys.get(id),
        (id) => handoutKeys.get(id),
      );
      if (!named) return [];
      // Except in a scene, an empty `present` is no blank: it sends every NPC off.
      const present = named.kind !== 'scene' && named.present && { present: named.present };
      return { ...pack({ ...withFileFields<unknown>(named), label, notes }), ...present };
    }),
  });
  const library = has('pictures') ? libraryOf(source) : new Map<string, string>();
  if (Object.keys(content).length + library.size === 0) reject({ code: 'file_nothing_chosen' });
  const text = { format: ADVENTURE_FORMAT, version: ADVENTURE_VERSION, ruleset, title, ...content };
  // A file that is saved must load.
  mustFitText(textBytes(text));
  const ids = [...collectPictures(content, new Set(library.keys()))];
  return { text, pictures: ids.map((id) => ({ id, name: library.get(id) || undefined })) };
}

/** The file, piece by piece. `picture` gives base64. */
export async function* writeAdventureFile(
  { text, pictures }: Packed,
  picture: (id: string) => Promise<string | undefined>,
): AsyncGenerator<string> {
  yield `${JSON.stringify(text, null, 2).slice(0, -2)},\n  "pictures": [`;
  for (const [index, { id, name }] of pictures.entries()) {
    const data = await picture(id);
    if (data === undefined) throw new Error('A picture was deleted while its adventure was being saved');
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify({ id, name, data })}`;
  }
  yield `${pictures.length > 0 ? '\n  ' : ''}]\n}\n`;
}
