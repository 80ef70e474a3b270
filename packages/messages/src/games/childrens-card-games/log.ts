import type { CardFace, EventOf, Relationship, Offer } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import { listText } from '../../voice';
import { bookkeeping, named, note, pair, sentences, type LogContext, type Writers } from '../../log/writer';
import type { GameLog } from '../game';
import { boxName, injuryName, relationshipName } from './terms';

function corrections(
  { changes }: EventOf<'character.corrected'>,
  r: LogContext,
): (string | false | undefined)[] {
  const list = (items: string[]): string => listText(items, r) || m.log_none({}, r);
  const { rerolls, injuries, incapacitated, dead } = changes;
  return [
    rerolls && pair(m.log_field_rerolls({}, r), list(rerolls.map((box) => boxName(box, r))), r),
    injuries && pair(m.log_field_injuries({}, r), list(injuries.map((injury) => injuryName(injury, r))), r),
    incapacitated !== undefined && pair(m.log_field_incapacitated({}, r), incapacitated, r),
    dead === false && m.log_field_alive({}, r),
  ];
}

function cardOnTable(
  e: { characterId: string; card: CardFace | null },
  r: LogContext,
): { name: string; card: string } {
  return {
    ...named(e, r),
    card: e.card ? m.log_named_card({ card: e.card.name }, r) : m.log_face_down_card({}, r),
  };
}

function cardQuote({ trigger, text }: CardFace, r: LogContext): string {
  return [trigger && m.common_card_trigger({ trigger }, r), text].filter(Boolean).join('\n');
}

function tieText(tie: Relationship, r: LogContext): string {
  const other = tie.toId ? r.character(tie.toId) : tie.toName;
  return m.log_relationship({ ...named(tie, r), other, kind: relationshipName(tie, r) }, r);
}

function offerWords(
  { fromId, toId, card }: Offer,
  r: LogContext,
): { from: string; to: string; card: string } {
  return { from: r.character(fromId), to: r.character(toId), card: card.name };
}

const writers = {
  'roll.settled': (e, r) => ({
    tone: e.injury ? 'result' : 'note',
    text: sentences(
      [
        (e.met ? m.log_goal_met : m.log_goal_missed)(named(e, r), r),
        e.injury && m.log_injured({ injury: injuryName(e.injury, r) }, r),
        e.incapacitated && m.log_incapacitated({}, r),
      ],
      r,
    ),
    quote: e.injury?.note,
  }),
  'injury.planned': null,
  'injury.edited': (e, r) => ({
    ...note(m.log_injury_edited({ ...named(e, r), injury: injuryName(e.injury, r) }, r)),
    quote: e.injury.note,
  }),
  'reroll.regained': (e, r) => note(m.log_reroll_regained({ ...named(e, r), box: boxName(e.box, r) }, r)),
  'character.recovered'(e, r) {
    const injuries = listText(
      e.healed.map((injury) => injuryName(injury, r)),
      r,
    );
    const who = named(e, r);
    // Reroll boxes come back to everyone with each episode, which needs no line for each character.
    const text = sentences(
      [
        injuries && m.log_healed({ ...who, injuries }, r),
        e.revived && m.log_revived(who, r),
        e.spared && m.log_spared(who, r),
      ],
      r,
    );
    return text ? note(text) : null;
  },
  'character.died': (e, r) => ({
    tone: 'result',
    text: m.log_character_died(named(e, r), r),
    quote: e.narration,
  }),

  'deck.rolled': (e, r) => ({
    tone: 'roll',
    minor: true,
    text: m.log_deck_rolled({ ...named(e, r), die: e.dice[0] ?? 0, allowance: e.allowance }, r),
  }),
  'injuries.brought': (e, r) => {
    const injuries = listText(
      e.injuries.map((injury) => injuryName(injury, r)),
      r,
    );
    return bookkeeping(m.log_injuries_brought({ ...named(e, r), injuries }, r));
  },
  'deck.brought': (e, r) => bookkeeping(m.log_deck_brought(named(e, r), r)),
  'downtime.set': (e, r) => note((e.on ? m.log_downtime_on : m.log_downtime_off)({}, r)),
  'card.written': null,
  'card.edited': null,
  'card.erased': null,
  'card.revealed': ({ card }, r) => ({
    tone: 'reveal',
    characterId: card.characterId,
    text: m.log_card_revealed({ ...named(card, r), card: card.name }, r),
    quote: cardQuote(card, r),
  }),
  'card.staked': (e, r) => ({
    tone: 'card',
    text: m.log_card_staked({ ...named(e, r), card: e.card.name }, r),
    quote: cardQuote(e.card, r),
  }),
  'card.offered': ({ offer }, r) => ({
    tone: 'card',
    characterId: offer.fromId,
    text: (offer.prizeOf ? m.log_prize_offered : m.log_card_offered)(offerWords(offer, r), r),
    quote: cardQuote(offer.card, r),
  }),
  'offer.accepted': ({ offer }, r) => ({
    tone: 'reveal',
    characterId: offer.toId,
    text: m.log_offer_accepted(offerWords(offer, r), r),
  }),
  'offer.dropped'({ offer, characterId }, r) {
    const message = !characterId
      ? m.log_offer_lapsed
      : characterId === offer.toId
        ? m.log_offer_declined
        : m.log_offer_withdrawn;
    return note(message(offerWords(offer, r), r));
  },
  'creature.attacked': (e, r) => ({
    tone: 'card',
    text: m.log_creature_attacked({ ...named(e, r), card: e.card.name }, r),
  }),
  'mystery.drafted': null,
  'mystery.settled': (e, r) => ({
    tone: 'card',
    text: (e.written ? m.log_mystery_written : m.log_mystery_kept)(named(e, r), r),
  }),

  'move.declared': (e, r) => ({
    tone: 'duel',
    text: m.log_move_declared(named(e, r), r),
    quote: e.narration,
  }),
  'move.passed': (e, r) => note(m.log_move_passed(named(e, r), r)),
  'card.played': (e, r) => ({
    tone: 'card',
    text: m.log_card_played({ ...named(e, r), card: e.card.name }, r),
    quote: cardQuote(e.card, r),
  }),
  'cards.resolved': (e, r) => (e.spoiled ? note(m.log_cards_spoiled(named(e, r), r)) : null),
  'card.discarded': (e, r) => ({ ...note(m.log_card_discarded(cardOnTable(e, r), r)), tags: [r.seat(e.by)] }),
  'card.revived': (e, r) => ({ tone: 'card', text: m.log_card_revived(cardOnTable(e, r), r) }),
  'trap.placed': null,
  'trap.set': (e, r) => ({ tone: 'card', text: m.log_trap_set(named(e, r), r) }),
  'trap.flipped': (e, r) => ({
    tone: 'reveal',
    text: m.log_trap_flipped({ ...named(e, r), card: e.card.name }, r),
    quote: cardQuote(e.card, r),
  }),

  'relationship.added': ({ relationship }, r) => ({
    ...note(tieText(relationship, r)),
    tags: [relationship.secret && m.log_tag_secret({}, r)],
  }),
  'relationship.revealed': ({ relationship }, r) => ({
    tone: 'reveal',
    text: m.log_relationship_revealed({ relationship: tieText(relationship, r) }, r),
  }),
  'relationship.removed': null,
} satisfies Partial<Writers>;

export const cardGamesLog = {
  writers,
  roll: ({ box, specialty }, words, r) => ({
    ...(box && { text: m.log_reroll({ ...words, box: boxName(box, r) }, r) }),
    tags: [specialty && m.log_tag_specialty({}, r)],
  }),
  contestMargin: m.log_margin_distance,
  corrections,
} satisfies GameLog;
