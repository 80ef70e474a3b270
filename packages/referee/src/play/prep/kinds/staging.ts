// What any item but a scene may change on the stage as it starts, without ending the scene.
import type { Command } from '../../../commands';
import { limits } from '../../../engine/limits';
import { own } from '../../../engine/records';
import { backdrops } from '../../../table/time/backdrops';
import type { View } from '../../../view';
import { renamed, type FieldParts, type PlanFields, type PlanKind, type PlanOf } from './kind';

const stagingFields = (({ z, fields, character }) => ({
  backdrop: z.enum(backdrops).optional(),
  picture: fields.picture.nullable().optional(),
  /** These step on, and any other NPC who has no part in the item steps off. */
  present: z.array(character).max(limits.knockout).optional(),
})) satisfies PlanFields;

export type Staging = Omit<PlanOf<string, typeof stagingFields>, 'kind'>;

/** Someone who is gone or retired is passed over, as the item can run without a bystander. */
function castChanges({ characters, stage }: View, present: string[], playing: string[]): Command[] {
  const leaving = Object.keys(stage.cast).filter(
    (id) => own(characters, id)?.seatId === null && ![...present, ...playing].includes(id),
  );
  const coming = [...new Set(present)].flatMap((characterId): Command[] => {
    const character = own(characters, characterId);
    if (!character || character.retired) return [];
    const mustEnter = character.hidden && !playing.includes(characterId);
    return [
      mustEnter
        ? { type: 'character.enter', characterId }
        : { type: 'character.place', characterId, present: true },
    ];
  });
  return [
    ...leaving.map((characterId): Command => ({ type: 'character.place', characterId, present: false })),
    ...coming,
  ];
}

/** The kind, with the fields that change the backdrop and who is present. */
export function staged<Plan, Fields extends PlanFields>(
  kind: PlanKind<Plan, Fields>,
): PlanKind<Plan & Staging, (parts: FieldParts) => ReturnType<Fields> & ReturnType<typeof stagingFields>> {
  return {
    ...kind,
    fields: (parts) => ({ ...(kind.fields(parts) as ReturnType<Fields>), ...stagingFields(parts) }),
    go(plan, go) {
      const { backdrop, picture = null, present } = plan;
      const scenery: Command[] = backdrop || picture ? [{ type: 'scene.picture', picture, backdrop }] : [];
      const cast = present ? castChanges(go.view, present, [...kind.cast(plan), ...go.stepUp.flat()]) : [];
      return [...scenery, ...go.entrances, ...cast, ...kind.go(plan, { ...go, entrances: [] })];
    },
    recast(plan, rename) {
      const moved = kind.recast(plan, rename);
      const present = plan.present && { present: renamed(plan.present, rename.character) };
      return moved && { ...plan, ...moved, ...present };
    },
  };
}
