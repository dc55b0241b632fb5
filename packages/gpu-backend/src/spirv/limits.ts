import type { Position, Reporter } from '@tepui/base';

/** The universal limits of SPIR-V section 2.17, and the parts that fit in an instruction's 65,535 words. */
const LIMITS = {
  'parts in one array value': 65_532,
  'members in one struct or block': 16_383,
  'levels of structs and arrays': 255,
  'parameters in one function': 255,
  'labels in one switch': 16_383,
  'levels of control flow': 1_023,
  'bytes in one string': 65_535,
  'global variables': 65_535,
  'variables in one entry point': 65_275,
  'local variables in one function': 524_287,
  'values in one module': 4_194_302,
};

export type Limit = keyof typeof LIMITS;

/** Ends the call if `count` is more than SPIR-V allows. */
export function checkLimit(reporter: Reporter, limit: Limit, count: number, pos: Position): void {
  if (count > LIMITS[limit])
    reporter.abandon('unsupported-size', `SPIR-V allows ${LIMITS[limit]} ${limit}, and this needs ${count}`, pos);
}
