import { hasGm, isHost, isSeated, type View } from '@plot-armor/referee';

/** Whether this page was opened to start a challenge or a ladder, as the table itself does not say until it has one. */
function startsWith(what: 'challenge' | 'ladder'): boolean {
  return new URLSearchParams(location.search).get('start') === what;
}

export function isAlone(view: View): boolean {
  return Object.keys(view.seats).filter((id) => isSeated(view, id)).length === 1;
}

export function hasChallenge(view: View, seatId: string | null): boolean {
  if (hasGm(view)) return false;
  return (
    view.challenge !== null ||
    (startsWith('challenge') && isHost(view, seatId) && isAlone(view) && !view.duel)
  );
}

export function hasLadder(view: View, seatId: string | null): boolean {
  return (
    !hasGm(view) && isHost(view, seatId) && (startsWith('ladder') || Object.keys(view.ladder).length > 0)
  );
}
