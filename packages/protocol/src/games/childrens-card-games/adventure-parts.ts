import {
  type Character,
  type Command,
  deckOf,
  type Injury,
  nameKey,
  ownerOf,
  type Relationship,
  secretKinds,
  type View,
} from '@plot-armor/referee';
import type { AdventureParts } from '../../files/belongings';
import type { Content, StoryReason } from '../../table-parts';
import { type Brought, byName, deck, tiesOf } from './belongings';

const isLasting = ({ severity }: Pick<Injury, 'severity'>): boolean => severity !== 'minor';

function lasting(view: View, characterId: string, keeps: (tie: Relationship) => boolean): Brought {
  const { cards, injuries = [] } = deck.of(view, characterId);
  return {
    cards,
    injuries: injuries.filter(isLasting),
    relationships: tiesOf(view, characterId)
      .filter(keeps)
      .map((tie) => byName(view, tie)),
  };
}

function namesPlayer({ characters }: View, { toId, toName }: Relationship): boolean {
  const isNamed = ({ id, name }: Character): boolean =>
    toId ? id === toId : nameKey(name) === nameKey(toName);
  return Object.values(characters).some((each) => (each.seatId !== null || each.wasPlayers) && isNamed(each));
}

const injuryId = (characterId: string, { id }: Injury): string => `${characterId}:${id}`;

function storyOf(view: View, { id: ownerId, injuries }: Character): Content[] {
  const content = (story: StoryReason, id: string, name: string): Content => ({
    id,
    part: 'npcs',
    name,
    ownerId,
    story,
  });
  return [
    ...tiesOf(view, ownerId)
      .filter((tie) => namesPlayer(view, tie))
      .map((tie) => content('relationship', tie.id, byName(view, tie).toName)),
    ...injuries.filter(isLasting).map((injury) => content('injury', injuryId(ownerId, injury), injury.note)),
    ...deckOf(view, ownerId)
      .filter(({ source }) => source === 'gift')
      .map(({ id, name }) => content('gift', id, name)),
  ];
}

function forNewGroup(view: View, leftOut: ReadonlySet<string>): View {
  const kept = <Thing extends { id: string }>(
    things: Record<string, Thing>,
    change = (thing: Thing): Thing => thing,
  ): Record<string, Thing> =>
    Object.fromEntries(
      Object.values(things).flatMap((thing) => (leftOut.has(thing.id) ? [] : [[thing.id, change(thing)]])),
    );
  const healed = (character: Character): Character => ({
    ...character,
    injuries: character.injuries.filter((injury) => !leftOut.has(injuryId(character.id, injury))),
  });
  return {
    ...view,
    cards: kept(view.cards),
    characters: Object.fromEntries(Object.values(view.characters).map((each) => [each.id, healed(each)])),
    relationships: kept(view.relationships, (tie) => ({
      ...tie,
      secret: tie.secret || tie.wasSecret === true || secretKinds.includes(tie.kind),
    })),
  };
}

/** Such a tie waits until the other character has been made. Nobody can add one to a rival that has no owner. */
function isLink(view: View, { toId, characterId }: Relationship): boolean {
  return toId !== null && ownerOf(view, characterId) !== '';
}

export const cardGamesAdventureParts: AdventureParts = {
  story: (view, npcs) => npcs.flatMap((npc) => storyOf(view, npc)),
  forNewGroup,
  ofNpc: (view, characterId) => lasting(view, characterId, () => true),
  ofMoved: (view, characterId) => lasting(view, characterId, (tie) => !isLink(view, tie)),
  links: (view, characterId, newId, onStage) =>
    tiesOf(view, characterId)
      .filter((tie) => isLink(view, tie))
      .map((tie): Command => ({
        type: 'relationship.add',
        characterId: newId,
        ...byName(view, tie),
        toId: onStage(tie.toId ?? ''),
        revealed: !tie.secret,
      })),
};
