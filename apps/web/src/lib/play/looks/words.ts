import { m } from '@plot-armor/messages';
import type { LookPart } from '@plot-armor/referee';

type Text = () => string;

/** Each part's name, and the names of its choices, one to a line in the order of `lookParts`. */
export const partWords: Record<LookPart, [label: Text, choices: Text]> = {
  kind: [m.look_kind, m.look_kind_choices],
  age: [m.look_age, m.look_age_choices],
  build: [m.look_build, m.look_build_choices],
  skin: [m.look_skin, m.look_skin_choices],
  face: [m.look_face, m.look_face_choices],
  eyes: [m.look_eyes, m.look_eyes_choices],
  eyeColor: [m.look_eye_color, m.look_colors],
  mouth: [m.look_mouth, m.look_mouth_choices],
  mark: [m.look_mark, m.look_mark_choices],
  hair: [m.look_hair, m.look_hair_choices],
  hairColor: [m.look_hair_color, m.look_colors],
  streak: [m.look_streak, () => `${m.look_no_color()}\n${m.look_colors()}`],
  outfit: [m.look_outfit, m.look_outfit_choices],
  outfitColor: [m.look_outfit_color, m.look_colors],
  trimColor: [m.look_trim_color, m.look_colors],
  hat: [m.look_hat, m.look_hat_choices],
  eyewear: [m.look_eyewear, m.look_eyewear_choices],
  extra: [m.look_extra, m.look_extra_choices],
  holding: [m.look_holding, m.look_holding_choices],
};

/** The maker's tabs. */
export const partGroups: { value: string; label: Text; parts: LookPart[] }[] = [
  { value: 'body', label: m.look_tab_body, parts: ['kind', 'age', 'build', 'skin'] },
  { value: 'face', label: m.look_tab_face, parts: ['face', 'eyes', 'eyeColor', 'mouth', 'mark'] },
  { value: 'hair', label: m.look_tab_hair, parts: ['hair', 'hairColor', 'streak'] },
  { value: 'outfit', label: m.look_tab_outfit, parts: ['outfit', 'outfitColor', 'trimColor'] },
  { value: 'things', label: m.look_tab_things, parts: ['hat', 'eyewear', 'extra', 'holding'] },
];
