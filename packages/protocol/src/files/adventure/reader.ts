import { type Fault, gameRules, type Ruleset, rulesets, type Stat } from '@plot-armor/referee';
import { check, fields } from '@plot-armor/referee/server';
import { belongings } from '../../games';
import {
  ADVENTURE_FORMAT,
  invalidAt,
  isBlank,
  mustBeFormat,
  mustNotBeNewer,
  unpackedPictures,
  withoutEmptyFields,
} from '../envelope';
import { BadFile, FILE_LIMITS, type FileFault, reject } from '../faults';
import { type Chunks, readJsonParts } from '../json-parts';
import { nameOf, wrongNames } from './run-sheet';
import {
  ADVENTURE_VERSION,
  type AdventureFile,
  adventureShape,
  entryShapes,
  type ListName,
  MOST,
} from './shape';

const LISTS = Object.keys(MOST) as ListName[];
const MOST_FAULTS = 200;

const byList = <Value>(make: (list: ListName) => Value): Record<ListName, Value> =>
  Object.fromEntries(LISTS.map((list) => [list, make(list)])) as Record<ListName, Value>;

export function textBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

export function mustFitText(bytes: number): void {
  const most = FILE_LIMITS.adventureTextBytes;
  if (bytes > most) reject({ code: 'file_too_much_text', megabytes: most / 1e6 });
}

/** What the shape of an entry cannot see. */
function furtherFaults(list: ListName, entry: unknown, ruleset: Ruleset): Fault[] {
  if (typeof entry !== 'object' || entry === null || list === 'pictures') return [];
  const { stat } = entry as { stat?: Stat };
  const isForeign =
    rulesets.some((each) => gameRules[each].stats.includes(stat!)) &&
    !gameRules[ruleset].stats.includes(stat!);
  return [
    ...fields.invisibleFields(entry),
    ...(list === 'npcs' ? (belongings[ruleset]?.faults({ ...entry }) ?? []) : []),
    ...(list === 'runSheet' && isForeign ? [{ path: 'stat', code: 'not_a_choice' as const }] : []),
  ];
}

function repeatedPictures(pictures: unknown[]): FileFault[] {
  const ids = pictures.map((each) => (each as { id?: unknown } | null)?.id);
  return ids.flatMap((id, index): FileFault[] =>
    id !== undefined && ids.indexOf(id) < index
      ? [{ code: 'file_misplaced', where: `pictures.${index}.id` }]
      : [],
  );
}

/**
 * Reads an adventure for a room of that game, checking each entry as it arrives. It throws a `BadFile`, with all the
 * faults that it found.
 */
export async function readAdventureFile(chunks: Chunks, ruleset: Ruleset): Promise<AdventureFile> {
  const shapes = entryShapes(ruleset);
  const head = new Map<string, unknown>();
  const [written, entries] = [byList((): unknown[] => []), byList((): unknown[] => [])];
  const faults: FileFault[] = [];
  let bytes = 0;

  function note(path: string, entry: unknown, found: Fault[]): void {
    const name = nameOf(entry).slice(0, 120);
    for (const fault of found.slice(0, Math.max(0, MOST_FAULTS - faults.length)))
      faults.push({ ...invalidAt(path, fault, entry), ...(name && { name }) });
  }

  function add(list: ListName, entry: unknown): void {
    const { length } = written[list];
    if (length === MOST[list])
      throw new BadFile(invalidAt(list, { path: '', code: 'too_many', values: { max: length } }));
    if (list !== 'pictures') mustFitText((bytes += textBytes(entry)));
    const checked = check(shapes[list], entry);
    note(`${list}.${length}`, entry, [
      ...(checked.ok ? [] : checked.faults),
      ...furtherFaults(list, entry, ruleset),
    ]);
    written[list].push(entry);
    if (checked.ok) entries[list].push(checked.value);
  }

  await readJsonParts(chunks, {
    maxBytes: FILE_LIMITS.adventureBytes,
    lists: byList((list) => (entry: unknown) => add(list, withoutEmptyFields(entry))),
    field(name, value) {
      if (name === 'format') mustBeFormat(value, ADVENTURE_FORMAT);
      if (head.set(name, value).size > 50) reject({ code: 'file_foreign' });
      mustFitText((bytes += textBytes(value)));
    },
  });
  mustBeFormat(head.get('format'), ADVENTURE_FORMAT);
  mustNotBeNewer(head.get('version'), ADVENTURE_VERSION);
  const other = rulesets.find((each) => each === head.get('ruleset') && each !== ruleset);
  if (other) reject({ code: 'file_for_game', ruleset: other });

  const top = withoutEmptyFields(Object.fromEntries(head));
  const checked = check(adventureShape(ruleset), top);
  const { pictures, ...parts } = written;
  // Looking up every name in an endless list would hold up other rooms.
  const isEndless =
    faults.length >= MOST_FAULTS || faults.some((each) => 'fault' in each && each.fault.code === 'too_many');
  const [fault, ...more] = [
    ...(checked.ok ? fields.invisibleFields(checked.value) : checked.faults).map((each) =>
      invalidAt('', each, top),
    ),
    ...faults,
    ...(isEndless ? [] : wrongNames(parts)),
    ...unpackedPictures(parts, pictures),
    ...repeatedPictures(pictures),
  ].slice(0, MOST_FAULTS);
  if (fault || !checked.ok) throw new BadFile(fault!, more);
  const file = { ...checked.value, ...entries } as unknown as AdventureFile;
  if ([file.notes, file.settings, ...Object.values(entries)].every(isBlank)) reject({ code: 'file_empty' });
  return file;
}
