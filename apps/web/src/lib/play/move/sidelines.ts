import {
  cheerHelps,
  fightersOf,
  rollOptions,
  type Duel,
  type RollOption,
  type View,
} from '@plot-armor/referee';

/** A character's rolls, with only those cheers that are for the duel being watched. */
export function optionsWatching(view: View, characterId: string, watched: Duel | null): RollOption[] {
  const fighters = watched && watched.phase !== 'over' ? fightersOf(watched) : [];
  return rollOptions(view, characterId).filter(({ cheer }) => !cheer || fighters.includes(cheer));
}

/** Whom to cheer unless asked otherwise: a player's character before an NPC, then one that it would help. */
export function favorite(view: View, characterId: string, duelists: string[]): string | undefined {
  const players = duelists.filter((id) => view.characters[id]?.seatId);
  const among = players.length > 0 ? players : duelists;
  return among.find((id) => cheerHelps(view, characterId, id)) ?? among[0];
}
