export type InconsistencyCode =
  /** It names something that is not there, or lacks its other half. */
  | 'missing'
  | 'duplicate'
  | 'out_of_range'
  | 'wrong_game'
  /** No legal play leads here. */
  | 'impossible';

/** `path` is dotted, and starts inside the view: `duel.boxes.<id>`. */
export interface Inconsistency {
  path: string;
  code: InconsistencyCode;
}

/** Records an inconsistency unless `holds` is truthy. */
export type Ensure = (holds: unknown, path: string, code: InconsistencyCode) => void;

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
