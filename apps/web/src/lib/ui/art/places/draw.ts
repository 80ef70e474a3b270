import { type Backdrop, type Place, placeOf } from '@plot-armor/referee';
import { litBy, type Shape, shapesOf } from '../drawing';
import * as indoors from './indoors';
import * as outdoors from './outdoors';
import { type Setting, sky } from './scenery';

export const PLACE_FRAME = '0 0 1600 900';

const settings: Record<Place, () => Setting> = { ...indoors, ...outdoors };

export function drawPlace(backdrop: Backdrop): Shape[] {
  const { place, night } = placeOf(backdrop);
  const { scenery, glowing, lamps } = settings[place]();
  // Even by day the scenery is dimmed a little, so that the cast and the words stand out from it.
  return shapesOf([sky(night), litBy(night ? '#6462ac' : '#e2e0ec', scenery), night && lamps, glowing]);
}
