import { type CardDraft, type Character, DECK_SIZE, deckOf, fitFault } from '@plot-armor/referee';
import type { Ruleset, View } from '@plot-armor/referee';
import { cardDraft, cardGamesSheet, fields, shadowsSheet } from '@plot-armor/referee/decide';
import { z } from 'zod';
import {
  CHARACTER_FORMAT,
  collectPictures,
  mustBeFormat,
  mustNotBeNewer,
  packedPicture,
  parsed,
} from './envelope';
import { FILE_LIMITS, reject } from './faults';
import { type Chunks, readJsonParts } from './json-parts';

const VERSION = 1;

const common = {
  $schema: z.string().optional(),
  format: z.literal(CHARACTER_FORMAT),
  version: z.literal(VERSION),
  portrait: fields.picture.nullable().default(null),
  pictures: z
    .array(packedPicture)
    .max(DECK_SIZE + 1)
    .default([]),
};

export const characterFile = z
  .discriminatedUnion('ruleset', [
    z.strictObject({
      ...common,
      ruleset: z.literal('childrens-card-games'),
      sheet: cardGamesSheet,
      cards: z.array(cardDraft).max(DECK_SIZE).default([]),
    }),
    z.strictObject({
      ...common,
      ruleset: z.literal('shadows-and-friendship'),
      sheet: shadowsSheet,
      cards: z.array(cardDraft).max(0).default([]),
    }),
  ])
  .meta({ title: 'Plot Armor character file' });
export type CharacterFile = z.infer<typeof characterFile>;

/**
 * Made from one viewer's view, so it holds only the cards which that viewer knows. `picture` gives base64, or
 * undefined for a picture that the room lacks.
 */
export async function writeCharacterFile(
  view: View,
  character: Character,
  picture: (id: string) => Promise<string | undefined>,
): Promise<string> {
  const deck = deckOf(view, character.id);
  const pictures = [];
  for (const id of collectPictures([character, deck], new Set())) {
    const data = await picture(id);
    if (data !== undefined) pictures.push({ id, data });
  }
  const packed = new Set<string | null>(pictures.map(({ id }) => id));
  const ifPacked = (id: string | null): string | null => (packed.has(id) ? id : null);
  const cards = deck.map(({ name, kind, copies, text, trigger, picture: id }): CardDraft => ({
    name,
    kind,
    copies,
    text,
    trigger,
    picture: ifPacked(id),
  }));
  const head = { format: CHARACTER_FORMAT, version: VERSION, ruleset: view.room.ruleset };
  const file = { ...head, sheet: character.sheet, portrait: ifPacked(character.portrait), cards, pictures };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Reads a character for a room of that game. It throws a `BadFile`. */
export async function readCharacterFile(chunks: Chunks, ruleset: Ruleset): Promise<CharacterFile> {
  const head = new Map<string, unknown>();
  const pictures: unknown[] = [];
  await readJsonParts(chunks, {
    maxBytes: FILE_LIMITS.characterBytes,
    lists: { pictures: (item, index) => void (index <= DECK_SIZE + 1 && pictures.push(item)) },
    field(name, value) {
      if (name === 'format') mustBeFormat(value, CHARACTER_FORMAT);
      head.set(name, name === 'pictures' && Array.isArray(value) ? pictures : value);
    },
  });
  mustBeFormat(head.get('format'), CHARACTER_FORMAT);
  mustNotBeNewer(head.get('version'), VERSION);
  const file = parsed(characterFile, Object.fromEntries(head));
  if (file.ruleset !== ruleset) reject({ code: 'file_other_game' });

  const mustBePacked = (id: string | null, where: string): void => {
    if (id !== null && !file.pictures.some((each) => each.id === id))
      reject({ code: 'file_unknown_id', where });
  };
  mustBePacked(file.portrait, 'portrait');
  for (const [index, card] of file.cards.entries()) {
    mustBePacked(card.picture, `cards.${index}.picture`);
    const fault = fitFault(file.cards.slice(0, index), card, `cards.${index}`);
    if (fault) reject({ code: 'file_invalid', where: fault.path, fault });
  }
  return file;
}
