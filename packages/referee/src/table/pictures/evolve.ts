import type { Reducers } from '../../engine/evolve';
import type { View } from '../../view';

export const pictureReducers: Reducers = {
  'picture.kept': (edit, { seq, picture: id, name, by }) =>
    edit.at('library').put(id, { id, seq: edit.view.library[id]?.seq ?? seq, name, by }),
  'picture.deleted'(edit, { picture }) {
    edit.at('library').remove(picture);
    for (const { path } of pictureUses(edit.view).filter((use) => use.picture === picture)) {
      // An expression is nothing without its picture.
      if (path.at(-3) === 'expressions') {
        const owner = edit.atPath<{ expressions: { picture: string }[] }>(path.slice(0, -3));
        owner.set({ expressions: owner.value?.expressions.filter((each) => each.picture !== picture) });
      } else edit.atPath(path.slice(0, -1)).put(path.at(-1)!, null);
    }
  },
};

/** Tracks are stored, listed, deleted and packed into files with the pictures. Their ids begin with this. */
export const MUSIC_PREFIX = 'music-';

export const isMusic = (id: string): boolean => id.startsWith(MUSIC_PREFIX);

/** Whether a field of this name holds an upload's id, wherever it is. */
export const namesPicture = (key: string): boolean =>
  key === 'picture' || key === 'portrait' || key === 'music';

/** A picture or a track that someone has put in the room's library. */
export interface LibraryPicture {
  id: string;
  seq: number;
  /** Such as its file's name. It may be blank. */
  name: string;
  /** The player who uploaded it, or null for the GM. */
  by: string | null;
}

/** A place where the view shows a picture. */
export interface PictureUse {
  picture: string;
  /** From the view down to the field. */
  path: string[];
  /** The name or title of the nearest thing that has one. */
  name: string;
}

/** Every field that names a picture or a track, so that a game's own parts are found too. */
export function pictureUses(view: View): PictureUse[] {
  const uses: PictureUse[] = [];
  function walk(part: Record<string, unknown>, path: string[], outer: string): void {
    const name = [part.name, part.title].find((each) => typeof each === 'string') ?? outer;
    for (const [key, value] of Object.entries(part)) {
      if (typeof value === 'object' && value) walk(value as typeof part, [...path, key], name);
      else if (typeof value === 'string' && namesPicture(key))
        uses.push({ picture: value, path: [...path, key], name });
    }
  }
  walk({ ...view }, [], '');
  return uses;
}

/** The pictures that a view names, in its library or in use. */
export function picturesIn(view: View): Set<string> {
  return new Set([...Object.keys(view.library), ...pictureUses(view).map(({ picture }) => picture)]);
}
