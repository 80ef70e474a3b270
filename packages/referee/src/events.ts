import { z } from 'zod';
import type { Audience } from './engine/audience';
import { count, id, seq } from './engine/fields';
import { gameFields } from './games/shapes';
import { characterEvents } from './play/characters/events';
import { conflictEvents } from './play/conflicts/commands';
import { duelEvents } from './play/duel/events';
import { rollEvents } from './play/rolls/events';
import { stakesEvents } from './play/stakes/commands';
import { undoEvents } from './play/undo/commands';
import { chatEvents } from './table/chat/commands';
import { diceEvents } from './table/dice/commands';
import { handoutEvents } from './table/handouts/commands';
import { roomEvents } from './table/room/commands';
import { safetyEvents } from './table/safety/commands';
import { seatEvents } from './table/seats/commands';
import { timeEvents } from './table/time/commands';

const shapes = {
  ...roomEvents,
  ...seatEvents,
  ...chatEvents,
  ...diceEvents,
  ...safetyEvents,
  ...handoutEvents,
  ...undoEvents,
  ...timeEvents,
  ...characterEvents,
  ...stakesEvents,
  ...conflictEvents,
  ...rollEvents,
  ...duelEvents,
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
  /** A secret roll that has since been shown. */
  revealed?: true;
  /** Its dice fell on another server. */
  imported?: true;
}

/** `at` is in milliseconds since 1970. */
export type EventOf<Type extends EventType> = {
  [T in Type]: { seq: number; at: number } & BodyOf<T> & Marks;
}[Type];
export type TableEvent = EventOf<EventType>;

/** An event as it is stored. */
export interface Entry {
  event: TableEvent;
  audience: Audience;
  /** The first `seq` of the game action that it belongs to, where an undo takes it back. */
  action?: number;
}

export const eventTypes = Object.keys(shapes) as EventType[];

export function isKnownEvent(type: string): type is EventType {
  return Object.hasOwn(shapes, type);
}

const variants = eventTypes.map((type) =>
  z.strictObject({ seq, at: count, type: z.literal(type), ...shapes[type] }),
);

/** A stored event, without marks. */
export const eventSchema = z.discriminatedUnion(
  'type',
  variants as [(typeof variants)[number]],
) as unknown as z.ZodType<TableEvent>;

export const audienceSchema: z.ZodType<Audience> = z.union([
  z.enum(['all', 'seated', 'gm', 'server']),
  z.strictObject({ owner: id }),
  z.strictObject({ seats: z.array(id) }),
  z.strictObject({ whisper: z.array(id) }),
]);

export const entrySchema: z.ZodType<Entry> = z.strictObject({
  event: eventSchema,
  audience: audienceSchema,
  action: seq.optional(),
});
