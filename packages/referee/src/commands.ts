import type { CommandRule, CommandsOf } from './engine/command';
import { games } from './games';
import { rulesets, type Ruleset } from './games/rulesets';
import { characterCommands } from './play/characters/commands';
import { conflictCommands } from './play/conflicts/commands';
import { contestCommands } from './play/contests/commands';
import { duelCommands } from './play/duel/commands';
import { proposalCommands } from './play/duel/proposals';
import { houseRuleCommands } from './play/house-rules';
import { stakesCommands } from './play/stakes/commands';
import { tournamentCommands } from './play/tournament/commands';
import { undoCommands } from './play/undo/commands';
import { autopilotCommands } from './show/autopilot/commands';
import { stageCommands } from './show/stage/commands';
import { chatCommands } from './table/chat/commands';
import { diceCommands } from './table/dice/commands';
import { handoutCommands } from './table/handouts/commands';
import { roomCommands } from './table/room/commands';
import { safetyCommands } from './table/safety/commands';
import { seatCommands } from './table/seats/commands';
import { timeCommands } from './table/time/commands';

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
  ...proposalCommands,
  ...houseRuleCommands,
  ...contestCommands,
  ...tournamentCommands,
  ...stageCommands,
  ...autopilotCommands,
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
