/** What an output and the input that it feeds must agree on: GLSL 4.60 section 4.3.4, ES 3.20 section 9.2.2. */

import { NO_POSITION } from '@tepui/base';
import type { Field, Qualifiers, Shader, Variable } from '@tepui/glsl-ir';
import { blockOf, exchangedType, isPerVertexKeyword } from '@tepui/glsl-ir';
import type { Declaration } from '../context';
import { at, type LinkContext, type Problem, refuseInBrowsers, report } from '../context';
import { describeVariable } from '../variables';
import { disagreement, typeProblem } from './declarations';
import { compareQualifiers, type QualifierKey, withDefaultInterpolation } from './qualifier-mismatch';
import { findMismatch } from './type-mismatch';

type Labels = readonly [string, string] | undefined;

function compareInterpolation(context: LinkContext, output: Qualifiers, input: Qualifiers): Labels {
  if (context.api === 'vulkan' || output.interpolation === input.interpolation) return undefined;
  if (isPerVertexKeyword(input.interpolation)) return undefined;
  if (context.es)
    return compareQualifiers(withDefaultInterpolation(output), withDefaultInterpolation(input), ['interpolation']);
  return context.version < 440 ? compareQualifiers(output, input, ['interpolation']) : undefined;
}

/** Drivers have never held `centroid` to the rule that GLSL had before 4.30, and shaders rely on that. */
function compareSampling(context: LinkContext, output: Qualifiers, input: Qualifiers): Labels {
  if (context.es || context.version >= 430) return undefined;
  if (output.sampling !== 'sample' && input.sampling !== 'sample') return undefined;
  return compareQualifiers(output, input, ['sampling']);
}

function compareVaryingQualifiers(
  context: LinkContext,
  producer: Shader,
  output: Qualifiers,
  input: Qualifiers,
): Labels {
  if (output === input) return undefined;
  // `#pragma STDGL invariant(all)` satisfies an input that asks for invariance, and for drivers binds none that does not.
  const sameInvariance = context.version < (context.es ? 300 : 420) && !producer.layout.invariantAll;
  const keys: QualifierKey[] = sameInvariance ? ['patch', 'invariant'] : ['patch', 'perPrimitive'];
  return (
    compareQualifiers(output, input, keys) ??
    compareInterpolation(context, output, input) ??
    compareSampling(context, output, input)
  );
}

function findProblem(context: LinkContext, output: Declaration, input: Declaration): Problem | undefined {
  const labels = compareVaryingQualifiers(
    context,
    output.shader,
    output.variable.qualifiers,
    input.variable.qualifiers,
  );
  // The qualifiers of a block have been handed down to its members, and are compared there.
  if (labels && (!blockOf(output.variable) || output.variable.qualifiers.patch !== input.variable.qualifiers.patch))
    return disagreement('qualifier-mismatch', 'qualifiers', output, input, labels);
  const ours = exchangedType(output.shader.stage, output.variable);
  const theirs = exchangedType(input.shader.stage, input.variable);
  if (ours === theirs) return undefined;
  const compareFields = (a: Field, b: Field): Labels =>
    compareQualifiers(a.qualifiers, b.qualifiers, ['location', 'component']) ??
    compareVaryingQualifiers(context, output.shader, a.qualifiers, b.qualifiers);
  const mismatch = findMismatch(ours, theirs, { structNames: context.es, implicitSizes: false, compareFields });
  return mismatch && typeProblem(output, input, mismatch);
}

/** Browsers count the pragma as a qualifier on each output, and in a fragment shader as nothing. */
function checkInvariantAll(context: LinkContext, output: Declaration, input: Declaration): void {
  const { read, qualifiers } = input.variable;
  if (context.version !== 100 || !output.shader.layout.invariantAll || qualifiers.invariant || !read) return;
  const labels = ["'invariant' by '#pragma STDGL invariant(all)'", "not 'invariant'"] as const;
  refuseInBrowsers(context, disagreement('qualifier-mismatch', 'qualifiers', output, input, labels));
}

export function checkVarying(context: LinkContext, output: Declaration, input: Declaration): void {
  const problem = findProblem(context, output, input);
  if (problem) report(context, problem);
  else checkInvariantAll(context, output, input);
  context.families.laterStages?.checkVaryingStream(context, output, input);
}

export function checkVaryingStream(context: LinkContext, output: Declaration, input: Declaration): void {
  const { stream } = output.variable.qualifiers;
  if (stream > 0 && input.variable.read) {
    report(context, {
      code: 'invalid-stream',
      message: `${describeVariable(output.variable)} is not in stream 0, so it never reaches the fragment stage`,
      here: at(output.shader, output.variable.pos, `stream ${stream} here`),
      there: at(input.shader, input.variable.pos, 'read here'),
    });
  }
}

function findBuiltin(shader: Shader, name: string, mode: 'in' | 'out'): Variable | undefined {
  return shader.globals.find(
    (variable) => variable.builtin && variable.name === name && (variable.mode === 'out') === (mode === 'out'),
  );
}

/** GLSL ES 1.00 section 4.6.4. */
function checkBuiltinInvariance(context: LinkContext, vertex: Shader, fragment: Shader): void {
  for (const [source, derived] of [
    ['gl_Position', 'gl_FragCoord'],
    ['gl_PointSize', 'gl_PointCoord'],
  ]) {
    const input = findBuiltin(fragment, derived, 'in');
    const output = findBuiltin(vertex, source, 'out');
    if (!input?.qualifiers.invariant || output?.qualifiers.invariant || vertex.layout.invariantAll) continue;
    report(context, {
      code: 'qualifier-mismatch',
      message: `'${derived}' can only be invariant if '${source}' is`,
      here: at(fragment, input.pos, "'invariant' here"),
      there: at(vertex, output?.pos ?? NO_POSITION, "not 'invariant' here"),
    });
  }
}

/** GLSL 1.30 section 4.3.7: a colour is interpolated one way, whichever face it comes from. */
export function checkColorInterpolation(context: LinkContext, producer: Shader, fragment: Shader): void {
  for (const color of ['Color', 'SecondaryColor']) {
    const input = findBuiltin(fragment, `gl_${color}`, 'in');
    for (const face of ['Front', 'Back']) {
      const variable = findBuiltin(producer, `gl_${face}${color}`, 'out');
      if (!input?.read || !variable) continue;
      const labels = compareInterpolation(context, variable.qualifiers, input.qualifiers);
      if (!labels) continue;
      report(context, {
        code: 'qualifier-mismatch',
        message: `'${variable.name}' and '${input.name}' must be interpolated in the same way`,
        here: at(producer, variable.pos, `${labels[0]} here`),
        there: at(fragment, input.pos, `${labels[1]} here`),
      });
    }
  }
}

/** EXT_clip_cull_distance: a fragment shader that reads the distances has as many as were written. */
function checkDistanceCounts(context: LinkContext, producer: Shader, fragment: Shader): void {
  for (const name of ['gl_ClipDistance', 'gl_CullDistance']) {
    const input = findBuiltin(fragment, name, 'in');
    const output = input?.read ? findBuiltin(producer, name, 'out') : undefined;
    if (!input || !output || input.type.components === output.type.components) continue;
    const [ours, theirs] = [
      { shader: producer, variable: output },
      { shader: fragment, variable: input },
    ];
    const labels = [`${output.type.components} elements`, `${input.type.components} elements`] as const;
    report(context, disagreement('array-size-mismatch', 'sizes', ours, theirs, labels));
  }
}

export function checkBuiltinVaryings(context: LinkContext, producer: Shader, consumer: Shader): void {
  if (consumer.stage !== 'fragment') return;
  if (!context.es) context.families.desktop?.checkColorInterpolation(context, producer, consumer);
  else if (context.version === 100) checkBuiltinInvariance(context, producer, consumer);
  else checkDistanceCounts(context, producer, consumer);
}
