import { type Command, isInPlay, limits, nameKey, recast, type View } from '@plot-armor/referee';
import { creationOf } from '../character';
import { withPictures } from '../envelope';
import { nameOf, placesOf } from './run-sheet';
import { settingCommands } from './settings';
import type { AdventureFile, AdventureNpc } from './shape';

/** The commands that bring one thing to a table. One that has no `id` may take any. */
export interface Step {
  /** The thing's place in the file, or at the old table. */
  where: string;
  seatId: string;
  commands: (Command & { id?: string })[];
}

export interface Loading {
  /** A UUID for each place in the file, which no other loading has. */
  idAt(where: string): string;
  /** The id that each of the file's pictures has in the room. */
  pictures: ReadonlyMap<string, string>;
  withSettings: boolean;
}

export function noteCommands(characterId: string, text: string | undefined): Command[] {
  return text ? [{ type: 'character.note', characterId, text }] : [];
}

/** The file's notes follow the GM's own. Where they do not fit there, they become a handout that nobody has seen. */
function gmNoteCommands({ notes, title = '' }: AdventureFile, view: View, id: string): Step['commands'] {
  if (view.notes.includes(notes)) return [];
  const text = [view.notes, notes].filter(Boolean).join('\n\n');
  if ([...text].length <= limits.document) return [{ type: 'notes.write', text }];
  return [
    { type: 'handout.write', id, title: [...`[GM] ${title}`].slice(0, limits.title).join(''), text: notes },
  ];
}

/** The id of the table's own NPC that a returning one stands for. One that has not entered yet counts too. */
function knownAs({ returning, sheet }: AdventureNpc, { characters }: View): string | undefined {
  const available = Object.values(characters).filter(
    (each) => !each.seatId && (each.hidden || isInPlay(each)),
  );
  return available.find(({ name }) => returning && nameKey(name) === nameKey(sheet.name))?.id;
}

/** What the GM would send to prepare the adventure by hand. It adds to the table, and its NPCs arrive hidden. */
export function stepsOf(file: AdventureFile, view: View, { idAt, pictures, withSettings }: Loading): Step[] {
  const step = (where: string, commands: Step['commands']): Step => ({ where, seatId: view.gm, commands });
  const pictured = <Value extends object>(value: Value): Value =>
    withPictures(value, (id) => pictures.get(id));
  const known = file.npcs.map((npc) => knownAs(npc, view));
  const idIn = (list: 'npcs' | 'handouts', ids: (string | undefined)[] = []) => {
    const names = file[list].map(nameOf);
    return (name: string): string => {
      const [place = -1] = placesOf(name, names);
      return ids[place] ?? idAt(`${list}.${place}`);
    };
  };
  const [npcId, handoutId] = [idIn('npcs', known), idIn('handouts')];

  return [
    step('settings', withSettings ? settingCommands(view, file) : []),
    step('notes', gmNoteCommands(file, view, idAt('notes'))),
    ...file.pictures.map(({ id, name }, index) => {
      const picture = pictures.get(id)!;
      return step(
        `pictures.${index}`,
        picture in view.library ? [] : [{ type: 'picture.keep', picture, name }],
      );
    }),
    ...file.npcs.map((npc, index) => {
      const id = idAt(`npcs.${index}`);
      const fields = creationOf({ ...npc, ruleset: file.ruleset }, pictures);
      const create = { type: 'character.create', id, sheet: npc.sheet, ...fields, hidden: true } as Command;
      return step(`npcs.${index}`, known[index] ? [] : [create, ...noteCommands(id, npc.notes)]);
    }),
    ...file.handouts.map(({ title, text, picture }, index) =>
      step(`handouts.${index}`, [
        { type: 'handout.write', id: idAt(`handouts.${index}`), title, text, ...pictured({ picture }) },
      ]),
    ),
    ...file.runSheet.map((item, index) => {
      const plan = pictured(recast(item.plan, npcId, handoutId)!);
      return step(`runSheet.${index}`, [{ type: 'prep.add', plan, label: item.label, notes: item.notes }]);
    }),
  ].filter(({ commands }) => commands.length > 0);
}
