import type { Command } from '../../../commands';
import { limits } from '../../../engine/limits';
import { backdrops } from '../../../table/time/backdrops';
import type { View } from '../../../view';
import { allDuels } from '../../duel/queries';
import { renamed, type PlanFields, type PlanKind, type PlanOf } from './kind';

const fields = (({ z, fields, character, narration }) => ({
  title: fields.lineOrBlank(limits.title).default(''),
  picture: fields.picture.nullable().default(null),
  music: fields.music.nullish(),
  backdrop: z.enum(backdrops).optional(),
  present: z.array(character).max(limits.knockout).default([]),
  /** The Narrator's opening words. */
  narration,
})) satisfies PlanFields;

type Scene = PlanOf<'scene', typeof fields>;

/** Whether anything has been made of this scene, so that Go on a prepared one ends it first. */
export function isSceneUsed(view: View): boolean {
  const { time, stage } = view;
  const hadDuel = allDuels(view).some(({ seq }) => seq > time.scene.since);
  return Boolean(
    time.scene.title || time.picture || time.backdrop || stage.lines.length > 0 || stage.beat.roll || hadDuel,
  );
}

export const scene: PlanKind<Scene, typeof fields> = {
  fields,
  cast: ({ present }) => present,
  blockedBy: ['off_stage'],
  openPlaces: () => [],
  go({ title, picture, backdrop, music, present, narration }, { view, entrances }) {
    const ending: Command[] = isSceneUsed(view) ? [{ type: 'scene.end' }] : [];
    const byField: Record<Exclude<keyof Scene, 'kind' | 'backdrop'>, Command[]> = {
      title: [{ type: 'time.title', span: 'scene', title }],
      picture: [{ type: 'scene.picture', picture, backdrop }],
      music: music ? [{ type: 'music.play', music }] : [],
      present: [
        ...entrances,
        ...present.map((characterId): Command => ({ type: 'character.place', characterId, present: true })),
      ],
      narration: narration ? [{ type: 'chat.send', narrator: true, text: narration }] : [],
    };
    return [...ending, ...Object.values(byField).flat()];
  },
  recast: (plan, { character }) => ({ ...plan, present: renamed(plan.present, character) }),
};
