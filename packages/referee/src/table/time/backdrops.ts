/** The places that the stage can draw. Rooms and files store these words, so none may be renamed or removed. */
export const places = [
  'classroom',
  'cafeteria',
  'shop',
  'home',
  'boardroom',
  'lab',
  'tomb',
  'rooftop',
  'street',
  'market',
  'highway',
  'docks',
  'stadium',
  'shrine',
  'forest',
  'beach',
  'shadows',
] as const;
export type Place = (typeof places)[number];

/** A place by day, or by night. */
export type Backdrop = Place | `${Place}-night`;

export const backdropOf = (place: Place, night: boolean): Backdrop => (night ? `${place}-night` : place);

export const backdrops = places.flatMap((place) => [backdropOf(place, false), backdropOf(place, true)]);

export function placeOf(backdrop: Backdrop): { place: Place; night: boolean } {
  const [place, night] = backdrop.split('-');
  return { place: place as Place, night: night !== undefined };
}
