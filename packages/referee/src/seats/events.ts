import { z } from 'zod';
import { id, name } from '../core/fields';

export const seatEvents = {
  'seat.taken': { seatId: id, name },
  'seat.keyed': { seatId: id, tokenHash: z.string() },
  'seat.renamed': { seatId: id, name, was: name },
  'seat.relinked': { seatId: id },
  'seat.removed': { seatId: id },
  'seat.promoted': { seatId: id, was: id },
};
