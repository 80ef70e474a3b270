import { m } from '@plot-armor/messages';
import { moodOf } from './art/moods';

const names = {
  happy: m.expression_happy,
  angry: m.expression_angry,
  shocked: m.expression_shocked,
  sad: m.expression_sad,
};

/** A label that someone wrote is shown as written. */
export function expressionName(label: string): string {
  const mood = moodOf(label);
  return mood ? names[mood]() : label;
}
