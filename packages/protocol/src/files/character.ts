import { type Character, limits, type Ruleset, rulesets, type Sheet, type View } from '@plot-armor/referee';
import { check, expressions, fields, games } from '@plot-armor/referee/decide';
import { z } from 'zod';
import { type BelongingFields, belongings } from '../games';
import {
  CHARACTER_FORMAT,
  collectPictures,
  mustBeFormat,
  mustNotBeNewer,
  type PackedPicture,
  packedPicture,
  replacePictures,
} from './envelope';
import { BadFile, FILE_LIMITS, type FileFault, reject } from './faults';
import { type Chunks, readJsonParts } from './json-parts';

const VERSION = 1;
const MOST_PICTURES =
  1 + limits.expressions + Math.max(...Object.values(belongings).map(({ mostPictures }) => mostPictures));

const common = {
  $schema: z.string().optional(),
  format: z.literal(CHARACTER_FORMAT),
  version: z.literal(VERSION),
  portrait: fields.picture.nullable().default(null),
  expressions: expressions.optional(),
  pictures: z.array(packedPicture).max(MOST_PICTURES).default([]),
};

export interface CharacterFile extends BelongingFields {
  format: typeof CHARACTER_FORMAT;
  version: typeof VERSION;
  ruleset: Ruleset;
  sheet: Sheet;
  portrait: string | null;
  expressions?: Character['expressions'];
  pictures: PackedPicture[];
}

const [first, ...others] = rulesets.map((ruleset) =>
  z.strictObject({
    ...common,
    ruleset: z.literal(ruleset),
    sheet: games[ruleset].sheet,
    ...belongings[ruleset]?.shape,
  }),
);

export const characterFile = z
  .discriminatedUnion('ruleset', [first!, ...others])
  .meta({ title: 'Plot Armor character file' }) as z.ZodType as z.ZodType<CharacterFile>;

/** An expression is left out with its picture, and so is a list of none. */
function expressionsAmong(
  { expressions = [] }: Pick<Character, 'expressions'>,
  has: (id: string) => boolean,
): object {
  const kept = expressions.filter(({ picture }) => has(picture));
  return kept.length > 0 ? { expressions: kept } : {};
}

/**
 * Made from one viewer's view, so it holds only what that viewer knows. `picture` gives base64, or undefined for a
 * picture that the room lacks.
 */
export async function writeCharacterFile(
  view: View,
  { id: characterId, sheet, portrait, expressions }: Character,
  picture: (id: string) => Promise<string | undefined>,
): Promise<string> {
  const { ruleset } = view.room;
  // Parsing puts the fields in one order, whichever of them play added later.
  const ordered = games[ruleset].sheet.safeParse(sheet).data ?? sheet;
  const character = { sheet: ordered, portrait, ...belongings[ruleset]?.of(view, characterId) };
  const pictures: PackedPicture[] = [];
  for (const id of collectPictures({ ...character, expressions }, new Set())) {
    const data = await picture(id);
    if (data !== undefined) pictures.push({ id, data });
  }
  const has = (id: string): boolean => pictures.some((each) => each.id === id);
  const packed = {
    ...replacePictures(character, (id) => (has(id) ? id : null)),
    ...expressionsAmong({ expressions }, has),
  };
  const file = { format: CHARACTER_FORMAT, version: VERSION, ruleset, ...packed, pictures };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function unpackedPictures(file: Record<string, unknown>, pictures: unknown[]): FileFault[] {
  const packed = new Set(pictures.map((each) => (each as Partial<PackedPicture> | null)?.id));
  const faults: FileFault[] = [];
  replacePictures(file, (id, where) => {
    if (!packed.has(id)) faults.push({ code: 'file_unknown_id', where });
    return id;
  });
  return faults;
}

/** Reads a character for a room of that game. It throws a `BadFile`, with all the faults that it found. */
export async function readCharacterFile(chunks: Chunks, ruleset: Ruleset): Promise<CharacterFile> {
  const head = new Map<string, unknown>();
  const pictures: unknown[] = [];
  await readJsonParts(chunks, {
    maxBytes: FILE_LIMITS.characterBytes,
    lists: { pictures: (item, index) => void (index <= MOST_PICTURES && pictures.push(item)) },
    field(name, value) {
      if (name === 'format') mustBeFormat(value, CHARACTER_FORMAT);
      head.set(name, name === 'pictures' && Array.isArray(value) ? pictures : value);
    },
  });
  const file = Object.fromEntries(head);
  mustBeFormat(file.format, CHARACTER_FORMAT);
  mustNotBeNewer(file.version, VERSION);
  if (rulesets.some((each) => each === file.ruleset && each !== ruleset)) reject({ code: 'file_other_game' });

  const checked = check(characterFile, file);
  const invalid = [...(checked.ok ? [] : checked.faults), ...(belongings[ruleset]?.faults(file) ?? [])];
  const [fault, ...more] = [
    ...invalid.map((each): FileFault => ({ code: 'file_invalid', where: each.path, fault: each })),
    ...unpackedPictures(file, pictures),
  ];
  if (checked.ok && !fault) return checked.value;
  throw new BadFile(fault!, more);
}

/** The fields of the `character.create` that adds a file's character. `uploaded` has its pictures' ids in this room. */
export function creationOf(file: CharacterFile, uploaded: ReadonlyMap<string, string>): object {
  const brought = Object.entries(file).filter(
    ([name, value]) => name in (belongings[file.ruleset]?.shape ?? {}) && value?.length !== 0,
  );
  const character = {
    sheet: file.sheet,
    portrait: file.portrait,
    ...expressionsAmong(file, (id) => uploaded.has(id)),
    ...Object.fromEntries(brought),
  };
  return replacePictures(character, (id) => uploaded.get(id) ?? null);
}
