import { characterCommands } from './characters/commands';
import { chatCommands } from './chat/commands';
import { conflictCommands } from './conflicts/commands';
import type { CommandRule, CommandsOf } from './core/command';
import { diceCommands } from './dice/commands';
import { duelCommands } from './duel/commands';
import { games } from './games';
import { handoutCommands } from './handouts/commands';
import { roomCommands } from './room/commands';
import { rulesets, type Ruleset } from './room/settings';
import { safetyCommands } from './safety/commands';
import { seatCommands } from './seats/commands';
import { stakesCommands } from './stakes/commands';
import { timeCommands } from './time/commands';
import { undoCommands } from './undo/commands';

const shared = {
  ...roomCommands,
  ...seatCommands,
  ...chatCommands,
  ...diceCommands,
  ...safetyCommands,
  ...handoutCommands,
  ...undoCommands,
  ...timeCommands,
  ...characterCommands,
  ...stakesCommands,
  ...conflictCommands,
  ...duelCommands,
};

/** Any command of either game, without its `id`. */
export type Command =
  CommandsOf<typeof shared> | { [R in Ruleset]: CommandsOf<(typeof games)[R]['commands']> }[Ruleset];
export type CommandType = Command['type'];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;

/** Each game's commands by type, the shared ones included. */
export const commandRules = Object.fromEntries(
  rulesets.map((ruleset) => [
    ruleset,
    new Map(Object.entries<CommandRule>({ ...shared, ...games[ruleset].commands })),
  ]),
) as unknown as Record<Ruleset, ReadonlyMap<string, CommandRule>>;
