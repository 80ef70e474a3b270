import { original } from 'mutative';
import type { Reducers } from '../../engine/evolve';
import { pictureUses } from './queries';

type Part = Record<string, unknown>;

export const pictureReducers: Reducers = {
  'picture.kept'({ library }, { seq, picture: id, name, by }) {
    library[id] = { id, seq: library[id]?.seq ?? seq, name, by };
  },
  'picture.deleted'(view, { picture }) {
    const uses = pictureUses(original(view)).filter((use) => use.picture === picture);
    delete view.library[picture];
    // From the last, so that a list keeps its places. An expression is nothing without its picture.
    for (const { path } of uses.toReversed()) {
      const partAt = (end: number): Part =>
        path.slice(0, end).reduce((part, key) => part[key] as Part, view as unknown as Part);
      if (path.at(-3) === 'expressions') (partAt(-2) as unknown as Part[]).splice(Number(path.at(-2)), 1);
      else partAt(-1)[path.at(-1)!] = null;
    }
  },
};
