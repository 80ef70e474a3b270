import type { View } from '../../view';

/** The seats, other than this one, that own these characters. An NPC is on autopilot, which always agrees. */
export function ownersOf(
  { characters, seats }: View,
  characterIds: (string | null | undefined)[],
  seatId: string,
): string[] {
  const owners = characterIds.map((id) => characters[id ?? '']?.seatId);
  return [...new Set(owners)].filter(
    (owner): owner is string => owner !== seatId && seats[owner ?? '']?.removed === false,
  );
}
