import type { Character, Ruleset, Sheet } from '@plot-armor/referee';
import type { Component } from 'svelte';
import { cardGamesSheets } from '$lib/games/childrens-card-games/sheet/parts';
import type { Form } from '$lib/room/forms/form.svelte';
import { shadowsSheets } from '$lib/games/shadows-and-friendship/sheet/parts';

type Page = Component<{ character: Character }>;

export interface SheetParts {
  /** A new sheet, where a choice not yet made is null. */
  blank: object;
  /** The inputs for the form's `sheet`. There is no character yet while one is being made. */
  Fields: Component<{ form: Form; character?: Character }>;
  Summary: Page;
  /** The tabs after the summary. */
  pages: { value: string; label(): string; Page: Page }[];
  /** A sheet in a few words. */
  tags(sheet: Sheet): string[];
  surprise?(): Sheet;
}

export const sheetParts: Record<Ruleset, SheetParts> = {
  'childrens-card-games': cardGamesSheets,
  'shadows-and-friendship': shadowsSheets,
};
