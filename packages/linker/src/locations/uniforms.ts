/** Uniform locations and atomic counter offsets, which are shared by all stages. */

import type { DiagnosticCode } from '@tepui/base';
import { getOrMake } from '@tepui/base';
import {
  baseKind,
  blockOf,
  elementCount,
  sumLeaves,
  type Type,
  UNSET,
  type Variable,
  withoutArrays,
} from '@tepui/glsl-ir';
import { at, type LinkContext, report, type StageDraft } from '../context';
import { type LimitName, limitOf } from '../limits/limit-of';
import { Tally } from '../limits/tally';
import { findOverlaps, type Span } from './allocator';

/** GLSL 4.60 section 4.4.3: each element and each field has a location, and a matrix has only one. */
export function uniformLocationCount(type: Type): number {
  return sumLeaves(type, (leaf) => Number(leaf.kind !== 'atomic-counter'));
}

interface Claim extends Span {
  readonly stage: StageDraft;
  readonly variable: Variable;
}

function checkDisjoint(
  context: LinkContext,
  code: DiagnosticCode,
  claims: Iterable<Claim>,
  what: string,
  unit: string,
): void {
  const describe = ({ start, count }: Claim): string =>
    count === 1 ? `${unit} ${start} here` : `${unit}s ${start} to ${start + count - 1} here`;
  findOverlaps([...claims], (earlier, later) =>
    report(context, {
      code,
      message: `${what} '${earlier.variable.name}' and '${later.variable.name}' overlap at ${unit} ${later.start}`,
      here: at(later.stage, later.variable.pos, describe(later)),
      there: at(earlier.stage, earlier.variable.pos, describe(earlier)),
    }),
  );
}

function checkLocations(context: LinkContext, claims: Map<string, Claim>, what: string, name: LimitName): void {
  const limit = limitOf(context, name);
  for (const { stage, variable, start, count } of claims.values()) {
    if (start + count <= limit) continue;
    const message = `uniform '${variable.name}' does not fit at location ${start}: the last is ${limit - 1}`;
    report(context, { code: 'invalid-location', message, here: at(stage, variable.pos) });
  }
  checkDisjoint(context, 'location-overlap', claims.values(), what, 'location');
}

/** OpenGL 4.6 section 7.10: each element of an active subroutine uniform has a location, written or not. */
function checkSubroutineCount(context: LinkContext, stage: StageDraft): void {
  const uniforms = new Tally();
  for (const { variable, active } of stage.globals) {
    if (active && variable.qualifiers.location === UNSET && baseKind(variable) === 'subroutine')
      uniforms.add(stage, variable, elementCount(variable.type));
  }
  uniforms.check(context, `the ${stage.stage} stage`, 'subroutine uniforms', 'gl_MaxSubroutineUniformLocations');
}

/** A location that is written is reserved even if its uniform is never used. */
export function checkUniformLocations(context: LinkContext, stages: readonly StageDraft[]): void {
  const uniforms = new Map<string, Claim>();
  for (const stage of stages) {
    const subroutines = new Map<string, Claim>();
    for (const { variable } of stage.globals) {
      const { mode, name, type, qualifiers } = variable;
      if (mode !== 'uniform' || qualifiers.location === UNSET || blockOf(variable)) continue;
      const claim = { stage, variable, start: qualifiers.location, count: uniformLocationCount(type) };
      (withoutArrays(type).kind === 'subroutine' ? subroutines : uniforms).set(name, claim);
    }
    checkLocations(context, subroutines, 'subroutine uniforms', 'gl_MaxSubroutineUniformLocations');
    checkSubroutineCount(context, stage);
  }
  checkLocations(context, uniforms, 'uniforms', 'gl_MaxUniformLocations');
}

export const ATOMIC_COUNTER_SIZE = 4;

/** GLSL 4.60 section 4.4.6.1. */
export function checkAtomicCounters(context: LinkContext, stages: readonly StageDraft[]): void {
  const buffers = new Map<number, Map<string, Claim>>();
  for (const stage of stages) {
    for (const { variable, binding } of stage.globals) {
      const { type, name, qualifiers } = variable;
      if (!type.hasOpaque || withoutArrays(type).kind !== 'atomic-counter') continue;
      getOrMake(buffers, binding, () => new Map()).set(name, {
        stage,
        variable,
        start: qualifiers.offset,
        count: ATOMIC_COUNTER_SIZE * elementCount(type),
      });
    }
  }
  for (const counters of buffers.values())
    checkDisjoint(context, 'offset-overlap', counters.values(), 'atomic counters', 'byte');
}
