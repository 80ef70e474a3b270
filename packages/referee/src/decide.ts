import { commandRules } from './commands';
import { isSeated } from './engine/audience';
import { seq } from './engine/fields';
import { refuse, ThrownRefusal, type Refusal } from './engine/refusal';
import { Transaction, type Inputs } from './engine/transaction';
import type { Entry } from './events';
import { games } from './games';
import { isAboutHidden } from './play/characters/guards';
import { useKeptCheers } from './play/duel/cheers';
import { dropLapsedProposals } from './play/duel/proposals';
import { keepLadder } from './play/ladder/commands';
import { dropLapsedChallenge } from './play/requests/challenges';
import { dropLapsedRequests, retireTheUnseated } from './play/requests/commands';
import { keepTournament } from './play/tournament/upkeep';
import { keepGuide } from './show/cues/commands';
import { advance, type State } from './state';
import type { View } from './view';

export type Decision =
  /** `anonymous` entries must be stored without the seat that sent the command. */
  { ok: true; entries: Entry[]; state: State; anonymous: boolean } | { ok: false; error: Refusal };

export interface Request extends Inputs {
  /** Null for a spectator. */
  seatId: string | null;
  /** As it came off the socket. */
  command: unknown;
  /** The stored entry that `lineNeeded` asked for, if there is one. */
  line?: Entry | null;
}

function fieldOf(command: unknown, key: string): unknown {
  return typeof command === 'object' && command !== null
    ? (command as Record<string, unknown>)[key]
    : undefined;
}

const NAMING_A_LINE: unknown[] = ['chat.hide', 'dice.reveal', 'line.pin', 'recap.reword'];

/** The `seq` of the old entry that a command is about. Old lines live in the log, so the caller fetches it. */
export function lineNeeded(command: unknown): number | null {
  const type = fieldOf(command, 'type');
  if (!NAMING_A_LINE.includes(type)) return null;
  return seq.safeParse(fieldOf(command, 'seq')).data ?? null;
}

/** Runs after every command, and emits what follows from it without anyone asking, such as a proposal lapsing. */
function upkeep(tx: Transaction): void {
  tx.tagEvent = null;
  keepGuide(tx);
  retireTheUnseated(tx);
  tx.game.upkeep?.(tx);
  useKeptCheers(tx);
  dropLapsedProposals(tx);
  dropLapsedChallenge(tx);
  keepTournament(tx);
  keepLadder(tx);
  dropLapsedRequests(tx);
}

const KEYED_BY_COMMAND = [
  'seats',
  'characters',
  'conflicts',
  'contests',
  'sideDuels',
  'proposals',
  'handouts',
  'boundaries',
  'requests',
  'suggestions',
  'runSheet',
] as const;

function holdsId(view: View, id: string): boolean {
  return (
    KEYED_BY_COMMAND.some((part) => id in view[part]) ||
    view.duel?.id === id ||
    view.tournament?.id === id ||
    view.poll?.id === id ||
    games[view.room.ruleset].holdsId(view, id)
  );
}

/** Runs one act to its end: all of its events, or a refusal and none. */
export function conclude(tx: Transaction, act: () => void, anonymous = false): Decision {
  try {
    act();
    upkeep(tx);
    return { ok: true, entries: tx.entries, state: tx.state, anonymous };
  } catch (thrown) {
    if (!(thrown instanceof ThrownRefusal)) throw thrown;
    // A refusal after a draw could depend on the die, and so betray the next roll.
    if (tx.drawn)
      throw new Error(`Refused (${thrown.refusal.code}) after a die was drawn`, { cause: thrown });
    return { ok: false, error: thrown.refusal };
  }
}

export function beginTransaction(
  state: State,
  seatId: string,
  inputs: Inputs,
  ruleset = state.view.room.ruleset,
): Transaction {
  const rulebook = { game: games[ruleset], commands: commandRules[ruleset], advance, holdsId, isAboutHidden };
  return new Transaction(state, rulebook, seatId, inputs);
}

function performAlone(tx: Transaction, command: unknown): void {
  const consent = tx.perform(typeof command === 'object' && command !== null ? command : {});
  if (consent.length > 0) refuse('needs_consent');
}

/** Decides one command. The server sets `autopilot` when it moves for an NPC, and no request can set it. */
export function decide(state: State, request: Request & { autopilot?: true }): Decision {
  const { seatId, command } = request;
  if (!request.autopilot && !isSeated(state.view, seatId)) return { ok: false, error: { code: 'forbidden' } };
  const tx = beginTransaction(state, request.autopilot ? state.view.gm : (seatId ?? ''), request);
  const anonymous = tx.commands.get(fieldOf(command, 'type') as string)?.anonymous;
  return conclude(tx, () => performAlone(tx, command), anonymous);
}

/** Several commands of one seat as one act: all of them, or a refusal whose `values.index` names the one that failed. */
export function decideAll(
  state: State,
  { seatId, commands, ...inputs }: Inputs & { seatId: string; commands: unknown[] },
): Decision {
  if (!isSeated(state.view, seatId)) return { ok: false, error: { code: 'forbidden' } };
  const tx = beginTransaction(state, seatId, inputs);
  let index = 0;
  const decision = conclude(tx, () => {
    for (; index < commands.length; index++) {
      performAlone(tx, commands[index]);
      upkeep(tx);
      // A refusal further on discards these dice unseen, so no command here may be one whose refusal depends on them.
      tx.drawn = false;
    }
  });
  return decision.ok
    ? decision
    : { ok: false, error: { ...decision.error, values: { ...decision.error.values, index } } };
}
