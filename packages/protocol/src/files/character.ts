import {
  type Character,
  limits,
  type Lines,
  type Ruleset,
  rulesets,
  type Sheet,
  type View,
} from '@plot-armor/referee';
import { bio, check, expressions, fields, games, lines, look } from '@plot-armor/referee/server';
import { z } from 'zod';
import { type BelongingFields, belongings } from '../games';
import {
  CHARACTER_FORMAT,
  collectPictures,
  invalidAt,
  isBlank,
  mustBeFormat,
  mustNotBeNewer,
  type PackedPicture,
  packedPicture,
  unpackedPictures,
  withoutEmptyFields,
  withPictures,
} from './envelope';
import { BadFile, FILE_LIMITS, reject } from './faults';
import { type Chunks, readJsonParts } from './json-parts';

const VERSION = 2;
const MOST_PICTURES =
  1 + limits.expressions + Math.max(...Object.values(belongings).map(({ mostPictures }) => mostPictures));

const common = {
  $schema: z.string().optional(),
  format: z.literal(CHARACTER_FORMAT),
  version: z.literal([1, VERSION]),
  portrait: fields.picture.nullable().default(null),
  look: look.optional(),
  expressions: expressions.optional(),
  bio: bio.optional(),
  lines: lines.optional(),
  pictures: z.array(packedPicture).max(MOST_PICTURES).default([]),
};

export interface CharacterFile extends BelongingFields {
  format: typeof CHARACTER_FORMAT;
  version: 1 | typeof VERSION;
  ruleset: Ruleset;
  sheet: Sheet;
  portrait: string | null;
  look?: Character['look'];
  expressions?: Character['expressions'];
  bio?: string;
  lines?: Lines;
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

/**
 * Made from one viewer's view, so it holds only what that viewer knows. `picture` gives base64, or undefined for a
 * picture that the room lacks.
 */
export async function writeCharacterFile(
  view: View,
  { id: characterId, sheet, portrait, look, expressions, bio }: Character,
  picture: (id: string) => Promise<string | undefined>,
): Promise<string> {
  const { ruleset } = view.room;
  // Parsing puts the fields in one order, whichever of them play added later.
  const ordered = games[ruleset].sheet.safeParse(sheet).data ?? sheet;
  const character = {
    sheet: ordered,
    portrait,
    look,
    expressions,
    bio: bio || undefined,
    lines: view.characterLines[characterId],
    ...belongings[ruleset]?.of(view, characterId),
  };
  const pictures: PackedPicture[] = [];
  for (const id of collectPictures(character, new Set())) {
    const data = await picture(id);
    if (data !== undefined) pictures.push({ id, data });
  }
  const packed = withPictures(character, (id) => pictures.find((each) => each.id === id)?.id);
  const file = { format: CHARACTER_FORMAT, version: VERSION, ruleset, ...packed, pictures };
  return `${JSON.stringify(file, null, 2)}\n`;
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
  const file = withoutEmptyFields(Object.fromEntries(head));
  mustBeFormat(file.format, CHARACTER_FORMAT);
  mustNotBeNewer(file.version, VERSION);
  if (rulesets.some((each) => each === file.ruleset && each !== ruleset)) reject({ code: 'file_other_game' });

  const checked = check(characterFile, file);
  const invalid = [...(checked.ok ? [] : checked.faults), ...(belongings[ruleset]?.faults(file) ?? [])];
  const [fault, ...more] = [
    ...invalid.map((each) => invalidAt('', each, file)),
    ...unpackedPictures(file, pictures),
  ];
  if (checked.ok && !fault) return checked.value;
  throw new BadFile(fault!, more);
}

/** The fields of the `character.create` that adds a file's character. `uploaded` has its pictures' ids in this room. */
export function creationOf(
  file: Pick<CharacterFile, 'ruleset' | 'sheet' | 'portrait' | 'look' | 'expressions' | 'bio' | 'lines'>,
  uploaded: ReadonlyMap<string, string>,
): object {
  const { ruleset, sheet, portrait, look, expressions, bio, lines } = file;
  const brought = Object.entries<unknown>(file).filter(
    ([name, value]) => name in (belongings[ruleset]?.shape ?? {}) && !isBlank(value),
  );
  return withPictures(
    { sheet, portrait, look, expressions, bio, lines, ...Object.fromEntries(brought) },
    (id) => uploaded.get(id),
  );
}
