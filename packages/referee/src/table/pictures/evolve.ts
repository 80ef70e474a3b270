import type { Reducers } from '../../engine/evolve';
import { pictureUses } from './queries';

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
