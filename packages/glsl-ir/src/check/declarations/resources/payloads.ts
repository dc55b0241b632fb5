/** Payloads, hit attributes, callable data and shader records: GL_EXT_ray_tracing and GL_EXT_mesh_shader, sections 4.3 and 4.4. */

import type { ast } from '@tepui/glsl-parser';
import type { BuiltinSignature, Expression, Variable } from '../../../ir/ir';
import { findPayload, PAYLOADS } from '../../../ir/payloads';
import { blockOf, isUnsized } from '../../../types/queries';
import { type Context, error } from '../../context';
import type { Written } from '../qualifiers/written';

export function checkPayload(
  cx: Context,
  variable: Variable,
  mode: ast.PayloadKeyword,
  { layout }: Written,
  span: ast.Span,
): void {
  const { sentBy } = PAYLOADS[mode];
  const unsized = [variable, ...(blockOf(variable)?.fields ?? [])].find(({ type }) => isUnsized(type));
  if (unsized) error(cx, 'unsized-array', `'${unsized.name}' needs a size, as it is '${mode}'`, unsized);
  const location = layout.get('location');
  if (location && !sentBy) error(cx, 'misplaced-layout', `'location' cannot be used with '${mode}'`, location);
  const rival = location && sentBy && findPayload(cx.globals, { operation: sentBy }, location.value);
  if (rival)
    error(cx, 'location-overlap', `location ${location.value} is already taken`, location, 'by this', rival.pos);
  // Ray tracing only leaves it undefined to use several.
  if (mode === 'taskPayloadSharedEXT') refuseSecond(cx, (other) => other.mode === mode, `'${mode}' variable`, span);
}

function refuseSecond(cx: Context, isOne: (variable: Variable) => boolean, what: string, span: ast.Span): void {
  const first = cx.globals.find(isOne);
  if (first) error(cx, 'redefinition', `a shader can have only one ${what}`, span, 'first declared here', first.pos);
}

export function checkShaderRecord(cx: Context, { type }: Variable, { layout }: Written, span: ast.Span): void {
  const descriptor = layout.get('set') ?? layout.get('binding');
  if (descriptor)
    error(cx, 'conflicting-layout', `'${descriptor.name}' cannot be used with 'shaderRecordEXT'`, descriptor);
  if (type.kind === 'array') error(cx, 'invalid-block', "a 'shaderRecordEXT' block cannot be an array", span);
  refuseSecond(cx, ({ qualifiers }) => qualifiers.shaderRecord, "'shaderRecordEXT' block", span);
}

/** The call reads and writes the variable that its argument is the location of. */
export function checkPayloadArgument(
  cx: Context,
  signature: BuiltinSignature,
  argument: Expression,
  span: ast.Span,
): void {
  if (argument.kind !== 'constant') {
    const message = `the last argument of '${signature.name}' must be a constant: the location of a payload`;
    error(cx, 'not-constant', message, span);
    return;
  }
  const location = Number(argument.values[0]);
  const payload = findPayload(cx.globals, signature, location);
  if (payload) {
    payload.read = payload.written = true;
    return;
  }
  const [keyword] = Object.entries(PAYLOADS).find(([, { sentBy }]) => sentBy === signature.operation) ?? [];
  const help = `declare one before this call, with 'layout(location = ${location}) ${keyword}'`;
  error(cx, 'invalid-argument', `no '${keyword}' variable has the location ${location}`, span, help);
}
