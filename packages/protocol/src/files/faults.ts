import type { Fault, Refusal, Ruleset } from '@plot-armor/referee';

const MEGABYTE = 1_000_000;

export const FILE_LIMITS = {
  roomBytes: 256 * MEGABYTE,
  roomEvents: 500_000,
  characterBytes: 80 * MEGABYTE,
  adventureBytes: 80 * MEGABYTE,
  /** All of an adventure but its pictures. It is stored, and sent to the GM, in one piece. */
  adventureTextBytes: 2 * MEGABYTE,
  /** One entry, one picture in base64, or any other field of a JSON file. */
  partBytes: 16 * MEGABYTE,
  partTokens: 50_000,
  depth: 16,
  deckBytes: MEGABYTE,
  deckRows: 300,
} as const;

/** Why a whole file is refused. `where` is a dotted path into it, such as `entries.12.event.text`. */
export type FileFault =
  | { code: 'file_empty' | 'file_not_utf8' | 'file_foreign' | 'file_not_gm' | 'file_practice' }
  | { code: 'file_is_room' | 'file_is_character' | 'file_is_workbook' | 'file_is_ydk' | 'file_other_game' }
  | { code: 'file_is_adventure' | 'file_nothing_chosen' }
  | { code: 'file_for_game'; ruleset: Ruleset }
  | { code: 'file_unknown_name' | 'file_ambiguous_name'; where: string; name: string }
  | { code: 'file_does_not_fit'; where: string; refusal: Refusal }
  | { code: 'file_too_large' | 'file_too_much_text'; megabytes: number }
  | { code: 'file_too_long'; most: number }
  | { code: 'file_too_deep'; line: number; most: number }
  | { code: 'file_cut_off' | 'file_part_too_large' | 'file_open_quote'; line: number }
  | { code: 'file_not_json'; line: number; byte: number }
  | { code: 'file_newer'; version: number; most: number }
  /** `name` is that of the NPC or the like. `quoted` is a number or `true` that was written as a text. */
  | { code: 'file_invalid'; where: string; fault: Fault; name?: string; quoted?: string }
  | { code: 'file_miscounted'; where: string; found: number; stated: number }
  | { code: 'file_out_of_order' | 'file_misplaced' | 'file_unknown_event'; where: string }
  | { code: 'file_unknown_id' | 'file_bad_picture' | 'file_inconsistent'; where: string };

export class BadFile extends Error {
  readonly fault: FileFault;
  /** That one, and any others that were found with it. */
  readonly faults: FileFault[];

  constructor(fault: FileFault, others: FileFault[] = []) {
    super(JSON.stringify(fault));
    this.fault = fault;
    this.faults = [fault, ...others];
  }
}

export function reject(fault: FileFault): never {
  throw new BadFile(fault);
}

export function mustBeWithin(bytes: number, limit: number): void {
  if (bytes > limit) reject({ code: 'file_too_large', megabytes: limit / MEGABYTE });
}

/** Decodes a file, whole or chunk by chunk. Bytes in any other encoding are refused, never replaced. */
export function utf8Decoder(): (bytes: Uint8Array, stream?: boolean) => string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  return (bytes, stream) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      return reject({ code: 'file_not_utf8' });
    }
  };
}
