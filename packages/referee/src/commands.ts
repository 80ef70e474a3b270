import type { CommandRule, CommandsOf, WithoutGm } from './engine/command';
import { games } from './games';
import type { Game } from './games/game';
import { rulesets, type Ruleset } from './games/rulesets';
import { characterCommands } from './play/characters/commands';
import { conflictCommands } from './play/conflicts/commands';
import { contestCommands } from './play/contests/commands';
import { duelCommands } from './play/duel/commands';
import { proposalCommands } from './play/duel/proposals';
import { houseRuleCommands } from './play/house-rules';
import { ladderCommands } from './play/ladder/commands';
import { npcCommands } from './play/prep/npcs';
import { runSheetCommands } from './play/prep/run-sheet';
import { challengeCommands } from './play/requests/challenges';
import { requestCommands } from './play/requests/commands';
import { stakesCommands } from './play/stakes/commands';
import { tournamentCommands } from './play/tournament/commands';
import { undoCommands } from './play/undo/commands';
import { withoutGm } from './rights';
import { autopilotCommands } from './show/autopilot/commands';
import { cueCommands } from './show/cues/commands';
import { musicCommands } from './show/music/commands';
import { spectatorCommands } from './show/spectators/commands';
import { stageCommands } from './show/stage/commands';
import { chatCommands } from './table/chat/commands';
import { diceCommands } from './table/dice/commands';
import { handoutCommands } from './table/handouts/commands';
import { memoryCommands } from './table/memory/commands';
import { pictureCommands } from './table/pictures/commands';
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
  ...pictureCommands,
  ...undoCommands,
  ...timeCommands,
  ...characterCommands,
  ...stakesCommands,
  ...conflictCommands,
  ...duelCommands,
  ...proposalCommands,
  ...challengeCommands,
  ...requestCommands,
  ...ladderCommands,
  ...runSheetCommands,
  ...npcCommands,
  ...houseRuleCommands,
  ...contestCommands,
  ...tournamentCommands,
  ...stageCommands,
  ...cueCommands,
  ...musicCommands,
  ...memoryCommands,
  ...spectatorCommands,
  ...autopilotCommands,
};

export type SharedCommand = CommandsOf<typeof shared>;

/** Any command of either game, without its `id`. */
export type Command = SharedCommand | { [R in Ruleset]: CommandsOf<(typeof games)[R]['commands']> }[Ruleset];
export type CommandType = Command['type'];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;

function rulesOfGame(game: Game): ReadonlyMap<string, CommandRule> {
  const rights: Record<string, WithoutGm | undefined> = { ...withoutGm, ...game.withoutGm };
  const rules = Object.entries<CommandRule>({ ...shared, ...game.commands });
  return new Map(rules.map(([type, rule]) => [type, { ...rule, withoutGm: rights[type] }]));
}

/** Each game's commands by type, the shared ones included. */
export const commandRules = Object.fromEntries(
  rulesets.map((ruleset) => [ruleset, rulesOfGame(games[ruleset])]),
) as Record<Ruleset, ReadonlyMap<string, CommandRule>>;
