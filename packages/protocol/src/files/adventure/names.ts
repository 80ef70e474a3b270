import { limits } from '@plot-armor/referee';
import type { FileFault } from '../faults';

// The run sheet of a file names its NPCs and handouts. These read entries that may break the shape, so that a wrong
// name is reported along with every other fault.

interface Named {
  key?: unknown;
  title?: unknown;
  sheet?: { name?: unknown } | null;
}

export function comparable(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim();
}

/** What the run sheet calls an NPC or a handout. */
export function nameOf(entry: unknown): string {
  const { key, sheet, title } = (entry ?? {}) as Named;
  const name = key ?? sheet?.name ?? title;
  return typeof name === 'string' ? comparable(name) : '';
}

const NAMING = { npcs: ['present', 'sides', 'character', 'characters', 'entrants'], handouts: ['handout'] };

function textsIn(value: unknown, where: string, depth = 2): [where: string, text: string][] {
  if (typeof value === 'string') return [[where, value]];
  // A longer list is a fault already.
  const list: unknown[] = Array.isArray(value) && depth > 0 ? value.slice(0, limits.knockout) : [];
  return list.flatMap((inner, index) => textsIn(inner, `${where}.${index}`, depth - 1));
}

/** The names in one item that lead to nothing, or to several things. */
export function wrongNames(
  item: unknown,
  path: string,
  known: Record<keyof typeof NAMING, string[]>,
): FileFault[] {
  return (['npcs', 'handouts'] as const).flatMap((list) =>
    NAMING[list]
      .flatMap((field) => textsIn((item as Record<string, unknown> | null)?.[field], `${path}.${field}`))
      .flatMap(([where, text]): FileFault[] => {
        const name = comparable(text);
        const first = known[list].indexOf(name);
        if (first >= 0 && first === known[list].lastIndexOf(name)) return [];
        return [
          { code: first < 0 ? 'file_unknown_name' : 'file_ambiguous_name', where, name: name.slice(0, 120) },
        ];
      }),
  );
}
