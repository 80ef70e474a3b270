import { isInPlay } from '../../play/characters/hindrances';
import { captainOf, fightersOf, hasTurn, isDueling } from '../../play/duel/queries';
import { rollDraft } from '../../testing/duel-drafts';
import type { Drafts, GameDrafts, Picker } from '../../testing/picker';
import { sampleCardGamesSheet } from '../../testing/sheets';
import type { CardInput } from './shapes';
import { cardKinds, injuryKinds, relationshipKinds, rerollBoxes, severities } from './terms';

function card(pick: Picker): CardInput {
  const kind = pick.pick(cardKinds);
  const name = pick.percent(15) ? 'Twin' : pick.text();
  const trigger = kind === 'trap' ? pick.maybe(97, pick.text()) : undefined;
  const art = { picture: pick.picture(), emblem: pick.emblem() };
  return { name, kind, text: pick.text(), trigger, copies: pick.int(1, 4), ...art };
}

function cards(pick: Picker, most: number): CardInput[] {
  return Array.from({ length: pick.int(1, most) }, () => card(pick));
}

function cardOf(pick: Picker, characterId: string, isTrap: boolean): string {
  return pick.id(
    pick.view.cards,
    (each) => each.characterId === characterId && (each.kind === 'trap') === isTrap,
  );
}

function anyCard(pick: Picker): { cardId: string; by?: string } {
  const cardId = pick.id(pick.view.cards);
  return { cardId, by: pick.owner(pick.view.cards[cardId]?.characterId) };
}

function anyTie(pick: Picker): { relationshipId: string; by?: string } {
  const relationshipId = pick.id(pick.view.relationships, ({ secret }) => secret);
  return { relationshipId, by: pick.owner(pick.view.relationships[relationshipId]?.characterId) };
}

function anyPlay(
  pick: Picker,
  pile: 'field' | 'graveyard',
  faceDown = false,
): { playId: string; by?: string } {
  const plays = pick.duel?.[pile] ?? [];
  const playId = pick.id(plays, (play) => !faceDown || !play.card);
  return { playId, by: pick.owner(plays.find(({ id }) => id === playId)?.characterId) };
}

function attacker(pick: Picker): string | undefined {
  return pick.maybe(
    30,
    pick.pick(pick.duel?.field.filter(({ card }) => card?.kind === 'creature') ?? [])?.id,
  );
}

function anyOffer(pick: Picker): { offerId: string; by?: string } {
  const offerId = pick.id(pick.view.offers);
  return { offerId, by: pick.owner(pick.view.offers[offerId]?.toId) };
}

const drafts = {
  'card.offer': (pick) => ({ ...anyCard(pick), toId: pick.character(({ id }) => !isDueling(pick.view, id)) }),
  'offer.accept': anyOffer,
  'offer.drop': anyOffer,
  'card.stake'(pick) {
    const characterId = pick.duelist();
    return { by: pick.owner(characterId), cardId: cardOf(pick, characterId, pick.percent(30)) };
  },
  'character.create'(pick) {
    const hidden = pick.maybe(25, true);
    return {
      by: hidden ? undefined : pick.seat(),
      hidden,
      npc: pick.maybe(10, false),
      sheet: sampleCardGamesSheet({ name: pick.text(), number: pick.int(2, 9) }),
      portrait: pick.picture(),
      look: pick.look(),
      bio: pick.maybe(30, pick.text()),
      lines: pick.lines(),
      cards: pick.maybe(70, cards(pick, 8)),
      injuries: pick.maybe(30, [{ severity: 'serious' as const, note: pick.text() }]),
      relationships: pick.maybe(30, [{ kind: 'secretCrush' as const, toName: pick.text() }]),
    };
  },
  'character.edit': (pick) => ({
    ...pick.as(pick.id(pick.view.characters)),
    look: pick.look(),
    bio: pick.maybe(30, pick.text()),
    lines: pick.lines(),
    sheet: pick.pick([
      { name: pick.text() },
      { number: pick.int(2, 9) },
      { specialties: { bullshit: pick.text() } },
    ]),
  }),
  'character.correct': (pick) => ({
    characterId: pick.id(pick.view.characters, ({ hidden }) => !hidden),
    rerolls: pick.maybe(80, pick.percent(60) ? [...rerollBoxes] : pick.some(rerollBoxes)),
    injuries: pick.maybe(30, pick.some(severities))?.map((severity) => ({ severity })),
    incapacitated: pick.maybe(20, pick.percent(50)),
    dead: pick.maybe(30, false as const),
  }),
  'injury.edit'(pick) {
    const characterId = pick.character(({ injuries }) => injuries.length);
    const injuryId = pick.pick(pick.view.characters[characterId]?.injuries ?? [])?.id ?? 1;
    return { ...pick.as(characterId), injuryId, kind: pick.pick(injuryKinds), note: pick.text() };
  },
  'character.die': (pick) => pick.as(pick.character(({ mayDie }) => mayDie)),

  'roll.make'(pick) {
    const roll = rollDraft(pick);
    const playsCard = pick.duel && hasTurn(pick.duel, roll.characterId) && pick.percent(40);
    return {
      ...roll,
      specialty: pick.percent(30),
      attacker: playsCard ? attacker(pick) : undefined,
      cards: playsCard ? [cardOf(pick, roll.characterId, false)] : undefined,
      mystery: pick.maybe(roll.stat === 'bullshit' ? 30 : 1, card(pick)),
    };
  },
  'roll.reroll'(pick) {
    const characterId = pick.character(({ pending }) => pending);
    const box = pick.thing(rerollBoxes, (each) => pick.view.characters[characterId]?.rerolls.includes(each));
    return { ...pick.as(characterId), box: box ?? 'shtick', injury: pick.maybe(30, pick.pick(injuryKinds)) };
  },
  'injury.plan': (pick) => ({ ...pick.as(pick.character(({ pending }) => pending)), note: pick.text() }),
  'roll.accept': (pick) => ({
    ...pick.as(pick.character(({ pending }) => pending)),
    injury: pick.maybe(60, pick.pick(injuryKinds)),
  }),

  'deck.roll': (pick) => pick.as(pick.id(pick.view.characters, ({ allowance }) => allowance === null)),
  'card.write': (pick) => ({ ...pick.as(pick.id(pick.view.characters)), card: card(pick) }),
  'deck.write': (pick) => ({ ...pick.as(pick.id(pick.view.characters)), cards: cards(pick, 6) }),
  'card.edit': (pick) => ({ ...anyCard(pick), card: card(pick) }),
  'card.erase': anyCard,
  'card.reveal': anyCard,
  'downtime.set': (pick) => ({ on: pick.percent(60) }),

  'move.declare'(pick) {
    const characterId = pick.awaited();
    const played = pick.maybe(60, [cardOf(pick, characterId, false)]);
    return { ...pick.as(characterId), narration: pick.text(), cards: played, attacker: attacker(pick) };
  },
  'move.pass': (pick) =>
    pick.as(
      pick.character(
        ({ id }) =>
          pick.duel && fightersOf(pick.duel).includes(id) && captainOf(pick.duel, id) !== pick.duel.turn,
      ),
    ),
  'trap.set'(pick) {
    const characterId = pick.awaited();
    return { ...pick.as(characterId), cardId: cardOf(pick, characterId, true) };
  },
  'trap.flip'(pick) {
    const { playId, by } = anyPlay(pick, 'field', true);
    return { by, trapId: playId };
  },
  'card.discard': (pick) => anyPlay(pick, 'field'),
  'card.revive': (pick) => anyPlay(pick, 'graveyard'),

  'relationship.add': (pick) => ({
    ...pick.as(pick.id(pick.view.characters)),
    kind: pick.pick(relationshipKinds),
    text: pick.maybe(70, pick.text()),
    ...(pick.percent(60) ? { toId: pick.character() } : { toName: pick.text() }),
  }),
  'relationship.remove': anyTie,
  'relationship.reveal': anyTie,
} satisfies Partial<Drafts>;

export const cardGamesDrafts: GameDrafts = {
  drafts,
  weights: { 'trap.set': 10, 'move.declare': 8, 'card.discard': 5 },
  pressing(pick) {
    const cast = Object.values(pick.view.characters).filter(isInPlay);
    if (cast.some(({ pending }) => pending)) return pick.percent(75) ? 'roll.reroll' : 'roll.accept';
    if (cast.some(({ mayDie }) => mayDie) && pick.percent(15)) return 'character.die';
    if (pick.duel?.declared?.answered === false && pick.percent(50)) return 'move.pass';
    return pick.maybe(pick.duel?.field.some(({ card }) => !card) ? 25 : 0, 'trap.flip');
  },
};
