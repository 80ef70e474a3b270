import { z } from 'zod';
import type { Audience } from './engine/audience';
import { count, id, seq } from './engine/fields';
import { gameFields } from './games/shapes';
import { characterEvents } from './play/characters/events';
import { conflictEvents } from './play/conflicts/commands';
import { contestEvents } from './play/contests/commands';
import { duelEvents } from './play/duel/events';
import { ladderEvents } from './play/ladder/commands';
import { npcEvents } from './play/prep/npcs';
import { runSheetEvents } from './play/prep/run-sheet';
import { challengeEvents } from './play/requests/challenges';
import { requestEvents } from './play/requests/commands';
import { rollEvents } from './play/rolls/events';
import { stakesEvents } from './play/stakes/commands';
import { tournamentEvents } from './play/tournament/commands';
import { undoEvents } from './play/undo/commands';
import { autopilotEvents } from './show/autopilot/commands';
import { cueEvents } from './show/cues/commands';
import { musicEvents } from './show/music/commands';
import { spectatorEvents } from './show/spectators/commands';
import { stageEvents } from './show/stage/commands';
import { chatEvents } from './table/chat/commands';
import { diceEvents } from './table/dice/commands';
import { handoutEvents } from './table/handouts/commands';
import { memoryEvents } from './table/memory/commands';
import { pictureEvents } from './table/pictures/commands';
import { roomEvents } from './table/room/commands';
import { safetyEvents } from './table/safety/commands';
import { seatEvents } from './table/seats/commands';
import { timeEvents } from './table/time/commands';
import { wireTypes, type WireEntry, type WireEvent } from './wire';

const shapes = {
  ...roomEvents,
  ...seatEvents,
  ...chatEvents,
  ...diceEvents,
  ...safetyEvents,
  ...handoutEvents,
  ...pictureEvents,
  ...undoEvents,
  ...timeEvents,
  ...characterEvents,
  ...stakesEvents,
  ...conflictEvents,
  ...rollEvents,
  ...duelEvents,
  ...challengeEvents,
  ...requestEvents,
  ...ladderEvents,
  ...runSheetEvents,
  ...npcEvents,
  ...contestEvents,
  ...tournamentEvents,
  ...stageEvents,
  ...cueEvents,
  ...musicEvents,
  ...memoryEvents,
  ...spectatorEvents,
  ...autopilotEvents,
  ...gameFields('events'),
};

type Shapes = typeof shapes;
export type EventType = keyof Shapes;

type FieldsOf<Type extends EventType> = keyof Shapes[Type] extends never
  ? unknown
  : z.infer<z.ZodObject<Shapes[Type]>>;
type BodyOf<Type extends EventType> = { type: Type } & FieldsOf<Type>;
export type EventBody = { [Type in EventType]: BodyOf<Type> }[EventType];

/** What the filter adds to an old event as it is read. */
export interface Marks {
  /** It was undone. */
  struck?: true;
  /** The GM has hidden its narration or its label. */
  blanked?: true;
  /** A secret roll that has since been shown. */
  revealed?: true;
  /** Its dice fell on another server. */
  imported?: true;
}

interface Envelope extends Marks {
  seq: number;
  /** In milliseconds since 1970. */
  at: number;
  /** The duel that it is about. Stored events may lack it where their duel was the only one. */
  inDuel?: string;
  /** It changes a duel that is not on the main stage. */
  alongside?: true;
}

export type EventOf<Type extends EventType> = { [T in Type]: Envelope & BodyOf<T> }[Type];

export type TableEvent = EventOf<EventType>;

/** An event with who may read it. */
export interface Entry {
  event: TableEvent;
  audience: Audience;
  /** The first `seq` of the game action that it belongs to, where an undo takes it back. */
  action?: number;
  /** At a table with no GM, the seat that made that action. */
  by?: string;
}

export const eventTypes = Object.keys(shapes) as EventType[];

const wireShapes = new Map<string, z.ZodRawShape>(
  eventTypes.flatMap((type) =>
    wireTypes(type).map((name) => [name, { inDuel: name === type ? id.optional() : id, ...shapes[type] }]),
  ),
);

export function isKnownEvent(type: string): boolean {
  return wireShapes.has(type);
}

const variants = [...wireShapes].map(([type, shape]) =>
  z.strictObject({ seq, at: count, type: z.literal(type), ...shape }),
);

/** A stored event, without marks. */
export const eventSchema = z.discriminatedUnion(
  'type',
  variants as [(typeof variants)[number]],
) as unknown as z.ZodType<WireEvent>;

const audienceSchema: z.ZodType<Audience> = z.union([
  z.enum(['all', 'seated', 'gm', 'server']),
  z.strictObject({ owner: id }),
  z.strictObject({ seats: z.array(id) }),
  z.strictObject({ whisper: z.array(id) }),
]);

export const entrySchema: z.ZodType<WireEntry> = z.strictObject({
  event: eventSchema,
  audience: audienceSchema,
  action: seq.optional(),
  by: id.optional(),
});
