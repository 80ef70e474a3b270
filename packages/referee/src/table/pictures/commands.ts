import { isHost, isSeated, spectator, type Audience } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, lineOrBlank, picture } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { own } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import { mustHaveRoom, type Transaction } from '../../engine/transaction';
import { viewFor } from '../../view-for';
import { picturesIn } from './evolve';

const name = lineOrBlank(limits.title);

export const pictureEvents = {
  'picture.kept': { picture, name, by: id.nullable() },
  'picture.deleted': { picture },
};

export function keep(tx: Transaction, fields: { picture: string; name: string; by: string | null }): void {
  const { library } = tx.view;
  if (!own(library, fields.picture)) mustHaveRoom(Object.keys(library).length, limits.library);
  tx.emit({ type: 'picture.kept', ...fields }, fields.by ? { seats: [fields.by] } : 'gm');
}

/** Only those whose view names the picture hear of its end. */
function audienceOf({ state }: Transaction, picture: string, deleter: string): Audience {
  if (picturesIn(viewFor(state, spectator)).has(picture)) return 'all';
  const knows = (seatId: string): boolean =>
    seatId === deleter ||
    (isSeated(state.view, seatId) && picturesIn(viewFor(state, { seatId })).has(picture));
  const seats = Object.keys(state.view.seats).filter((seatId) => seatId !== state.view.gm && knows(seatId));
  return seats.length > 0 ? { seats } : 'gm';
}

export interface Deletion {
  seatId: string;
  picture: string;
  /** The server knows who uploaded a picture that never went in the library. */
  uploader?: string | null;
}

/** The GM or the host may delete any picture, and a player those that they uploaded. */
export function strike(tx: Transaction, { seatId, picture, uploader }: Deletion): void {
  if (!isHost(tx.view, seatId) && (uploader ?? own(tx.view.library, picture)?.by) !== seatId)
    refuse('forbidden');
  tx.emit({ type: 'picture.deleted', picture }, audienceOf(tx, picture, seatId));
}

export const pictureCommands = {
  /** Puts a picture in the library, or renames it. A player's gets there by its upload, which shows whose it is. */
  'picture.keep': command({
    gm: true,
    fields: { picture, name: name.default('') },
    run(tx, { picture, name }) {
      keep(tx, { picture, name, by: own(tx.view.library, picture)?.by ?? null });
    },
  }),
};
