import { hasGm, isHost, isSeated, type View } from '@plot-armor/referee';

export function isAlone(view: View): boolean {
  return Object.keys(view.seats).filter((id) => isSeated(view, id)).length === 1;
}

export function hasChallenge(view: View, seatId: string | null): boolean {
  if (hasGm(view)) return false;
  return (
    view.challenge !== null ||
    (view.room.purpose === 'challenge' && isHost(view, seatId) && isAlone(view) && !view.duel)
  );
}

export function hasLadder(view: View, seatId: string | null): boolean {
  return (
    !hasGm(view) &&
    isHost(view, seatId) &&
    (view.room.purpose === 'ladder' || Object.keys(view.ladder).length > 0)
  );
}
