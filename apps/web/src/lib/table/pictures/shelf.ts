import { getLocale, m } from '@plot-armor/messages';
import { inOrder, isMusic, pictureUses, type PictureUse, type View } from '@plot-armor/referee';

export interface Shelved {
  id: string;
  name: string;
  /** Where it is used, in words. */
  uses: string[];
  by: string | null;
}

function useText({ picture, path: [part], name }: PictureUse): string {
  if (part === 'time' || part === 'soundtrack') return m.pictures_in_scene();
  if (isMusic(picture) && part !== 'runSheet') return m.music_in_duel();
  if (part === 'handouts') return m.pictures_in_handout({ name });
  return part === 'runSheet' ? m.pictures_in_run_sheet({ name: name || m.prep_scene() }) : name;
}

/** The library, newest first, then the other pictures in the view, then those that only the server still knows of. */
export function shelfOf(view: View, stored: string[]): Shelved[] {
  const uses = new Map<string, PictureUse[]>();
  for (const use of pictureUses(view)) uses.set(use.picture, [...(uses.get(use.picture) ?? []), use]);
  const kept = inOrder(view.library).map(({ id }) => id);
  return [...new Set([...kept.toReversed(), ...uses.keys(), ...stored])].map((id, index) => {
    const own = uses.get(id) ?? [];
    return {
      id,
      name:
        view.library[id]?.name ||
        own[0]?.name ||
        (isMusic(id) ? m.music_unnamed : m.pictures_unnamed)({ number: index + 1 }),
      uses: [...new Set(own.map(useText))].filter(Boolean),
      by: view.library[id]?.by ?? null,
    };
  });
}

export function sizeText(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', Math.ceil(bytes / 1e3)] : ['megabyte', bytes / 1e6];
  return new Intl.NumberFormat(getLocale(), { style: 'unit', unit, maximumFractionDigits: 1 }).format(size);
}
