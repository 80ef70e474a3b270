import { z } from 'zod';
import type { Parsed } from '../../engine/command';
import { id, narration } from '../../engine/fields';
import { optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import type { EventOf } from '../../events';
import type { Stat } from '../../games/rulesets';
import type { Character } from '../characters/events';
import { ableToAct, byGm } from '../characters/guards';
import { tagWithDuel } from '../duel/tags';
import { mustBeDuelist } from '../duel/guards';
import { awaited, duelOf } from '../duel/queries';
import { settleCheer } from '../duel/cheers';
import { settleOpening, settleTurn } from '../duel/turns';
import { settleStakes } from '../stakes/settle';
import { stat } from './events';
import { rollOptions } from './options';
import { duelOfAttempt, type Attempt } from './terms';

export const rollFields = {
  characterId: id,
  stat,
  specialty: z.boolean().optional(),
  final: z.boolean().optional(),
  cheer: id.optional(),
  narration: narration.optional(),
};

export function mustBeOurStat(tx: Transaction, value: Stat | null | undefined): void {
  if (value && !tx.game.rules.stats.includes(value)) refuseFields({ path: 'stat', code: 'not_a_choice' });
}

/** Why a roll is none of the character's options. */
function refuseRoll(
  tx: Transaction,
  character: Character,
  { final, cheer }: Parsed<typeof rollFields>,
): never {
  const duel = duelOf(tx.view, character.id);
  if (duel && !awaited(duel).includes(character.id)) refuse('not_your_turn');
  ableToAct(character);
  if (duel && cheer) refuse('dueling', { name: character.name });
  if (final) refuse('no_final_roll');
  if (!cheer) refuse('no_free_rolls');
  mustBeDuelist(tx, cheer);
  refuse('already_cheered');
}

/** Works out what a roll is for, and refuses it if the character may not make it now. No die is drawn. */
export function planAttempt(tx: Transaction, command: Parsed<typeof rollFields>): Attempt {
  const { characterId, stat, final = false, cheer } = command;
  mustBeOurStat(tx, stat);
  const character = tx.controlled(characterId);
  const { purpose, stats } =
    rollOptions(tx.view, characterId).find(
      (option) => option.cheer === cheer && (option.purpose === 'final') === final,
    ) ?? refuseRoll(tx, character, command);
  if (!stats.includes(stat)) refuse('wrong_stat', { stat: stats.join(',') });
  const attempt = { characterId, purpose, stat, ...optional('cheer', cheer) };
  tagWithDuel(tx, duelOfAttempt(tx.view, attempt)?.id);
  return attempt;
}

type RollBasics = Omit<EventOf<'roll.made'>, 'seq' | 'at' | 'type' | 'successes'>;

/** Draws an attempt's dice. The game judges them and emits the event. */
export function drawFor(
  tx: Transaction,
  attempt: Attempt,
  count: number,
  told: string | undefined,
): RollBasics {
  const character = tx.character(attempt.characterId);
  return {
    number: character.sheet.number,
    ...attempt,
    ...tx.roll(tx.game.rules.sides, count),
    ...optional('narration', told),
    ...byGm(tx, character),
  };
}

/** How a roll came out in the end. */
export interface Result {
  /** 0 where the goal was missed. */
  successes: number;
  /** Of two opening rolls, the higher rank takes it. */
  rank: number;
  /** Of two successes in an opposed contest, the greater margin wins. */
  margin: number;
}

export function settleAttempt(tx: Transaction, attempt: Attempt, { successes, rank, margin }: Result): void {
  const { characterId, purpose, cheer } = attempt;
  if (purpose === 'conflict') settleStakes(tx, characterId, successes > 0, margin);
  else if (purpose === 'opening') settleOpening(tx, characterId, rank);
  else if (purpose === 'turn' || purpose === 'final')
    settleTurn(tx, characterId, successes, purpose === 'final');
  else if (cheer && successes > 0) settleCheer(tx, characterId, cheer);
}
