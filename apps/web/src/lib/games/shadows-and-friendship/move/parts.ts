import { m, questionText, subjectText } from '@plot-armor/messages';
import { plotForScene, questions, type View } from '@plot-armor/referee';
import type { MoveParts } from '$lib/room/game';
import { lesson } from './lessons';
import ShadowsMove from './ShadowsMove.svelte';

/** S8, T14: the plot prompter's two subjects, with one of its questions. */
function subjectsText(view: View, seatId: string): string | undefined {
  const plot = plotForScene(view, seatId);
  if (!plot) return undefined;
  const [first, second] = plot.subjects;
  const question = questionText(questions[plot.seq % questions.length]!);
  return m.plot_scene_subjects({ first: subjectText(0, first), second: subjectText(1, second), question });
}

export default {
  Move: ShadowsMove,
  lesson,
  sceneIdeas: { invitation: m.plot_scene_invitation, draw: { type: 'plot.draw' }, text: subjectsText },
} satisfies MoveParts;
