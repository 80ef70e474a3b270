import { awaitedCharacters, inOrder, isDueling, type Character, type View } from '@plot-armor/referee';

/** A cast of up to this many is listed whole. */
const FEW = 6;

/** The cast in the order of its list. `listed` is the players' characters, then the NPCs who are in the scene. */
export function castGroups(view: View): Record<'listed' | 'others' | 'hidden' | 'retired', Character[]> {
  const cast = inOrder(view.characters);
  const active = cast.filter(({ hidden, retired }) => !hidden && !retired);
  const awaited = awaitedCharacters(view);
  const isInScene = ({ id }: Character): boolean =>
    id in view.stage.cast || isDueling(view, id) || awaited.includes(id);
  const npcs = active.filter(({ seatId }) => seatId === null);
  const listed = [...active.filter(({ seatId }) => seatId !== null), ...npcs.filter(isInScene)];
  const others = npcs.filter((npc) => !isInScene(npc));
  return {
    ...(active.length > FEW ? { listed, others } : { listed: [...listed, ...others], others: [] }),
    hidden: cast.filter(({ hidden }) => hidden),
    retired: cast.filter(({ retired }) => retired),
  };
}
