import { z } from 'zod';
import type { Command, CommandOf } from '../../commands';
import { hasGm, isSeated } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, seq, yes } from '../../engine/fields';
import { inOrder, optional, own } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, type Transaction } from '../../engine/transaction';
import type { State } from '../../state';
import type { View } from '../../view';
import { withDuelTag } from '../duel/tags';
import { allDuels, runningDuels, type Proposal } from '../duel/queries';
import { leaveDuel } from '../duel/turns';
import { withdrawStakes } from '../stakes/settle';
import { nextUndo } from '../undo/history';
import { awaitsSeat, othersDueling, otherSeats, startsByAgreement, yetToAgree, type Asked } from './queries';

const asked = z.looseObject({ type: z.string() });

export const requestEvents = {
  'request.made': {
    requestId: id,
    by: id,
    command: asked,
    awaits: z.array(id).or(z.literal('anyOther')),
    undoes: z.array(seq).optional(),
  },
  'request.agreed': { requestId: id, seatId: id },
  /** `seatId` is who granted it, turned it down or took it back. With none, it lapsed. */
  'request.closed': { requestId: id, by: id, seatId: id.optional(), granted: yes },
  'proposal.agreed': { proposalId: id, seatId: id },
};

function closeRequest(
  tx: Transaction,
  { id: requestId, by }: Asked,
  how: { seatId?: string; granted?: true } = {},
): void {
  tx.emit({ type: 'request.closed', requestId, by, ...how }, 'seated');
}

function undoneBy(state: State, command: Command): number[] | undefined {
  return command.type === 'action.undo' ? nextUndo(state, command.duelId)?.seqs : undefined;
}

function agreeToRequest(tx: Transaction, request: Asked, commandId: string): void {
  const { seatId } = tx;
  if (!awaitsSeat(request, seatId)) refuse('forbidden');
  if (request.awaits !== 'anyOther' && request.awaits.length > 1)
    return tx.emit({ type: 'request.agreed', requestId: request.id, seatId }, 'seated');
  closeRequest(tx, request, { seatId, granted: true });
  tx.perform({ ...request.command, id: commandId }, request.by);
}

/** Starts the duel of a proposal or a challenge, to which all its owners have agreed. */
export function startAgreedDuel(
  tx: Transaction,
  id: string,
  terms: Omit<CommandOf<'duel.start'>, 'type'>,
): void {
  tx.perform({ type: 'duel.start', id, ...terms, alongside: true }, tx.view.gm || tx.seatId);
}

/**
 * Moves on from an episode that has had a duel, so that the next starts with what its end gives back. It stays while
 * others are dueling, as they have not agreed to that (T9).
 */
export function endEpisodeOfDuel(tx: Transaction): void {
  if (othersDueling(tx.view, tx.seatId).length > 0) return;
  const { since } = tx.view.time.episode;
  if (allDuels(tx.view).some(({ seq, endedAt }) => (endedAt ?? seq) > since))
    tx.perform({ type: 'episode.end', id: tx.newId() });
}

/** D1: notes this seat's agreement, and starts the duel if it was the last one needed. */
export function agreeToProposal(tx: Transaction, proposal: Proposal, commandId: string): void {
  const { seatId } = tx;
  if (yetToAgree(tx.view, proposal).some((other) => other !== seatId))
    return tx.emit({ type: 'proposal.agreed', proposalId: proposal.id, seatId });
  const { duelists, partners, stakes, track, rematch } = proposal;
  if (rematch && !hasGm(tx.view)) endEpisodeOfDuel(tx);
  startAgreedDuel(tx, commandId, { duelists, partners, stakes, track });
}

export const requestCommands = {
  /** For a command that was refused with `needs_consent`. A seat has one request at a time. */
  'request.make': command({
    fields: { command: asked },
    run(tx, { id: requestId, command }) {
      if (hasGm(tx.view)) refuse('forbidden');
      if (typeof tx.commands.get(command.type)?.withoutGm !== 'function')
        refuseFields({ path: 'command.type', code: 'not_a_choice' });
      // The main stage may change while others make up their minds.
      const onStage =
        ['duel.cancel', 'duel.raise'].includes(command.type) && optional('duelId', tx.view.duel?.id);
      const whole = { ...onStage, ...command, id: requestId };
      const awaits = tx.trial().perform(whole);
      if (awaits.length === 0) return void tx.perform(whole);
      for (const earlier of Object.values(tx.view.requests))
        if (earlier.by === tx.seatId) closeRequest(tx, earlier);
      const { id: _, ...parsed } = tx.commands.get(command.type)!.schema.parse(whole) as Command & {
        id: string;
      };
      const undoes = undoneBy(tx.state, parsed as Command);
      tx.emit(
        {
          type: 'request.made',
          requestId,
          by: tx.seatId,
          command: parsed,
          awaits,
          ...optional('undoes', undoes),
        },
        'seated',
      );
    },
  }),

  /** Agrees to a proposed duel or to a request. The last one to agree sets it going. */
  'proposal.accept': command({
    fields: { proposalId: id },
    run(tx, { id: commandId, proposalId }) {
      const request = own(tx.view.requests, proposalId);
      if (request) return agreeToRequest(tx, request, commandId);
      const proposal = mustFind(tx.view.proposals, proposalId);
      if (!startsByAgreement(tx.view) || !yetToAgree(tx.view, proposal).includes(tx.seatId))
        refuse('forbidden');
      agreeToProposal(tx, proposal, commandId);
    },
  }),

  /** Its sender takes it back, or one whom it awaits turns it down. */
  'request.drop': command({
    fields: { requestId: id },
    run(tx, { requestId }) {
      const request = mustFind(tx.view.requests, requestId);
      if (request.by !== tx.seatId && !awaitsSeat(request, tx.seatId)) refuse('forbidden');
      closeRequest(tx, request, { seatId: tx.seatId });
    },
  }),
};

/** Whether the conflict, contest, duel, match or episode that a request is about has ended by other means. */
function isMoot(view: View, { seq, command }: Asked): boolean {
  // Those in a duel that has begun since were never asked.
  if (command.type === 'episode.end' || command.type === 'story.end')
    return view.time.episode.since > seq || runningDuels(view).some((duel) => duel.seq > seq);
  if ('conflictId' in command) return !own(view.conflicts, command.conflictId ?? '');
  if ('contestId' in command) return !own(view.contests, command.contestId);
  if (command.type === 'duel.raise' || command.type === 'duel.cancel')
    return !runningDuels(view).some(({ id }) => id === command.duelId);
  if (!('matchId' in command) || !command.matchId) return false;
  return view.tournament?.matches[command.matchId]?.over !== (command.type === 'match.reopen');
}

/**
 * A request lapses with a seat that it needs or with what it is about, once there is a GM, and when an undo would take
 * back something else.
 */
export function dropLapsedRequests(tx: Transaction): void {
  const { view } = tx;
  for (const request of inOrder(view.requests)) {
    const { by, awaits, command, undoes } = request;
    const seats = [by, ...(awaits === 'anyOther' ? [otherSeats(view, by)[0] ?? null] : awaits)];
    const isAboutTheSame = undoneBy(tx.state, command)?.join() === undoes?.join();
    if (
      hasGm(view) ||
      !seats.every((seatId) => isSeated(view, seatId)) ||
      !isAboutTheSame ||
      isMoot(view, request)
    )
      closeRequest(tx, request);
  }
}

/** T9: with no GM to take them over, a removed seat's characters forfeit and retire. Their secrets stay unread. */
export function retireTheUnseated(tx: Transaction): void {
  if (hasGm(tx.view)) return;
  for (const { id: characterId, seatId, retired } of inOrder(tx.view.characters)) {
    if (retired || seatId === null || isSeated(tx.view, seatId)) continue;
    tx.game.acceptPending?.(tx, characterId);
    withdrawStakes(tx, characterId);
    withDuelTag(tx, undefined, () => leaveDuel(tx, characterId, 'conceded'));
    tx.emit({ type: 'character.retired', characterId });
  }
}
