import type { Question, Role, Subject } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import type { Voice } from '../../voice';

export function roleName(role: Role, voice: Voice = {}): string {
  const names = {
    'ancient-spirit': m.term_ancient_spirit,
    'ensemble-hotshot': m.term_ensemble_hotshot,
    'obsessive-rival': m.term_obsessive_rival,
    'plot-armored-protagonist': m.term_protagonist,
    'plot-armored-villain': m.term_villain,
    'sidelined-sidekick': m.term_sidelined_sidekick,
    'wildcard-antagonist': m.term_wildcard_antagonist,
  };
  return names[role]({}, voice);
}

export function questionText(question: Question, voice: Voice = {}): string {
  const texts = {
    whoseRelationship: m.term_question_relationship,
    whoIsSurprised: m.term_question_surprised,
    whoExploits: m.term_question_exploits,
    whoHates: m.term_question_hates,
    whoGains: m.term_question_gains,
    whatCatch: m.term_question_catch,
    whereWorst: m.term_question_where,
  };
  return texts[question]({}, voice);
}

/** A plot subject from list 0 or 1: the GM's own words, or ours in the reader's language. */
export function subjectText(list: number, { face, text }: Subject, voice: Voice = {}): string {
  const ours = [
    [
      m.term_subject_1_1,
      m.term_subject_1_2,
      m.term_subject_1_3,
      m.term_subject_1_4,
      m.term_subject_1_5,
      m.term_subject_1_6,
    ],
    [
      m.term_subject_2_1,
      m.term_subject_2_2,
      m.term_subject_2_3,
      m.term_subject_2_4,
      m.term_subject_2_5,
      m.term_subject_2_6,
    ],
  ];
  return text ?? ours[list]?.[face - 1]?.({}, voice) ?? '';
}
