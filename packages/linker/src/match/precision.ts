/** GLSL ES 1.00 section 4.5.3 and ES 3.00 section 4.5.3: a uniform has the same precision in every stage. */

import { NO_POSITION } from '@tepui/base';
import { blockOf, SCALARS, withoutArrays } from '@tepui/glsl-ir';
import { isWebGl } from '@tepui/glsl-parser';
import type { Declaration } from '../context';
import { at, type LinkContext, type Problem, report } from '../context';
import { describeVariable, interfaceName } from '../variables';
import type {} from './declarations';
import { findPrecisionMismatch } from './type-mismatch';

const CODE = 'precision-mismatch';

function explainOrigin({ shader, variable }: Declaration): string {
  const { precision, precisionPos, pos, type } = variable;
  if (precisionPos === pos) return `${precision} here`;
  const origin = precisionPos === NO_POSITION ? undefined : shader.locator.locate(precisionPos);
  if (!origin) return `${precision} here, the default in ${shader.stage} shaders`;
  const base = withoutArrays(type);
  const subject = 'scalar' in base ? SCALARS[base.scalar].precision : base.name;
  return `${precision} here, from 'precision ${precision} ${subject}' at ${origin.path}:${origin.line}`;
}

function findProblem(first: Declaration, second: Declaration): Problem | undefined {
  const a = first.variable;
  const b = second.variable;
  if (a.precision !== b.precision) {
    const higher = a.precision === 'highp' || b.precision === 'highp' ? 'highp' : 'mediump';
    const base = withoutArrays(a.type).name;
    return {
      code: CODE,
      message: `${describeVariable(a)} has different precisions in two stages`,
      here: at(first.shader, a.pos, explainOrigin(first)),
      there: at(second.shader, b.pos, explainOrigin(second)),
      help: `write 'uniform ${higher} ${base} ${a.name}${a.type.name.slice(base.length)};' in both`,
    };
  }
  const mismatch = findPrecisionMismatch(a.type, b.type);
  if (!mismatch) return undefined;
  const part = `'${interfaceName(a)}${mismatch.path}'`;
  return {
    code: CODE,
    message: `${describeVariable(a)} has different precisions in two stages, at ${part}`,
    here: at(first.shader, mismatch.first.pos, `${mismatch.first.precision} here`),
    there: at(second.shader, mismatch.second.pos, `${mismatch.second.precision} here`),
    help: `write the same precision on '${mismatch.first.name}' in both`,
  };
}

function isError(context: LinkContext, first: Declaration, second: Declaration): boolean {
  // A block's layout does not depend on precision, and only WebGL holds its members to it.
  if (blockOf(first.variable)) return isWebGl(context);
  // ES 1.00 lets a uniform differ in a stage that never uses it.
  return context.version >= 300 || (first.variable.read && second.variable.read);
}

export function checkPrecision(context: LinkContext, first: Declaration, second: Declaration): void {
  const problem = findProblem(first, second);
  if (problem) report(context, problem, isError(context, first, second) ? 'error' : 'warning');
}
