/** Inputs and outputs whose outer dimension is the vertex: GLSL 4.60 sections 4.3.4, 4.3.6, 4.4.1 and 4.4.2. */

import { NO_POSITION } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { Variable } from '../../../ir/ir';
import { isPerVertex } from '../../../types/location-count';
import { isPerVertexKeyword } from '../../../types/qualifiers';
import { type ArrayType, arrayOf, withoutArrays } from '../../../types/type';
import { type Context, error, resourceLimit } from '../../context';
import { verticesIn } from '../stage/stage-layout';

/** The length that the layout so far gives such arrays. */
function vertexCount(cx: Context, variable: Variable): number | undefined {
  if (variable.mode === 'out')
    return variable.qualifiers.perPrimitive ? cx.layout.primitivesOut : cx.layout.verticesOut;
  return STAGE_INFO[cx.language.stage].inputsPerVertexOf === 'primitive'
    ? verticesIn(cx.layout)
    : resourceLimit(cx, 'gl_MaxPatchVertices');
}

function describeCount({ language: { stage } }: Context, { mode, qualifiers }: Variable): string {
  if (stage === 'mesh') return qualifiers.perPrimitive ? "'max_primitives'" : "'max_vertices'";
  if (mode === 'out') return 'the output patch';
  return STAGE_INFO[stage].inputsPerVertexOf === 'primitive' ? 'the input primitive' : 'gl_MaxPatchVertices';
}

function isPerVertexArray(cx: Context, variable: Variable): boolean {
  if (variable.type.kind !== 'array' || !isPerVertex(cx.language.stage, variable.mode, variable.qualifiers))
    return false;
  return !variable.builtin || variable.qualifiers.perPrimitive || withoutArrays(variable.type).kind === 'struct';
}

export function sizeIfPerVertex(cx: Context, variable: Variable, span: ast.Span): void {
  if (isPerVertexArray(cx, variable)) sizePerVertexArray(cx, variable, span);
}

export function checkPerVertexArray(cx: Context, variable: Variable, span: ast.Span): void {
  const { type, mode, qualifiers } = variable;
  const isUninterpolated = isPerVertexKeyword(qualifiers.interpolation);
  if (type.kind === 'array') {
    if (isUninterpolated) sizeCorners(cx, variable, type, span);
    else sizePerVertexArray(cx, variable, span);
    return;
  }
  const unit = variable.qualifiers.perPrimitive ? 'primitive' : 'vertex';
  const what = isUninterpolated ? `a '${qualifiers.interpolation}' input` : `a ${cx.language.stage} shader ${mode}put`;
  const message = `${what} must be an array, with one element for each ${unit}`;
  error(cx, 'invalid-interface-type', message, span, `declare it as '${variable.name || 'name'}[]'`);
}

/** GL_EXT_fragment_shader_barycentric: a fragment shader sees the corners of a triangle, or fewer if it says so. */
function sizeCorners(cx: Context, variable: Variable, { element, length }: ArrayType, span: ast.Span): void {
  if (length === 0) variable.type = arrayOf(element, 3);
  else if (length > 3)
    error(
      cx,
      'array-size-mismatch',
      `'${variable.name}' has ${length} elements, but a primitive has at most 3 vertices`,
      span,
    );
}

/** `span` is what brought the array and the count together: the declaration, or a later layout. */
function sizePerVertexArray(cx: Context, variable: Variable, span: ast.Span): void {
  const { type } = variable;
  if (type.kind !== 'array') return;
  const count = vertexCount(cx, variable);
  if (count === undefined) {
    if (type.length > 0 && !variable.qualifiers.perPrimitive) checkAgainstFirstSized(cx, variable, type.length, span);
    return;
  }
  const source = describeCount(cx, variable);
  const used = cx.highestIndex.get(variable);
  if (type.length > 0 && type.length !== count) {
    const message = `'${variable.name}' has ${type.length} elements, but ${source} calls for ${count}`;
    error(
      cx,
      'array-size-mismatch',
      message,
      span,
      'it is declared here',
      variable.pos === span.pos ? NO_POSITION : variable.pos,
    );
  } else if (used && used.index >= count) {
    const message = `'${variable.name}' is indexed with ${used.index}, but ${source} gives it ${count} elements`;
    error(cx, 'index-out-of-range', message, span, 'it is indexed here', used.pos);
  }
  if (type.length === 0) variable.type = arrayOf(type.element, count);
}

function checkAgainstFirstSized(cx: Context, variable: Variable, length: number, span: ast.Span): void {
  cx.declarations.firstPerVertexArray ??= variable;
  const { type, name, pos } = cx.declarations.firstPerVertexArray;
  if (type.kind !== 'array' || type.length === length) return;
  const message = `'${variable.name}' has ${length} vertices, but '${name}' has ${type.length}`;
  error(cx, 'array-size-mismatch', message, span, `'${name}' is declared here`, pos);
}
