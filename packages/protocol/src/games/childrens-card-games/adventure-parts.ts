import { type Command, ownerOf, type Relationship, type View } from '@plot-armor/referee';
import type { AdventureParts } from '../../files/belongings';
import { type Brought, byName, deck, tiesOf } from './belongings';

function lasting(view: View, characterId: string, keeps: (tie: Relationship) => boolean): Brought {
  const { cards, injuries = [] } = deck.of(view, characterId);
  return {
    cards,
    injuries: injuries.filter(({ severity }) => severity !== 'minor'),
    relationships: tiesOf(view, characterId)
      .filter(keeps)
      .map((tie) => byName(view, tie)),
  };
}

function namesPlayer({ characters }: View, { toId, toName }: Relationship): boolean {
  return Object.values(characters).some(
    ({ id, name, seatId }) => seatId !== null && (toId ? id === toId : name === toName),
  );
}

/** Such a tie waits until the other character has been made. Nobody can add one to a rival that has no owner. */
function isLink(view: View, { toId, characterId }: Relationship): boolean {
  return toId !== null && ownerOf(view, characterId) !== '';
}

export const cardGamesAdventureParts: AdventureParts = {
  ofNpc: (view, characterId) => lasting(view, characterId, (tie) => !namesPlayer(view, tie)),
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
