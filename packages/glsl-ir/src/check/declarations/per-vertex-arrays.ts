/** Inputs and outputs whose outer dimension is the vertex: GLSL 4.60 sections 4.3.4, 4.3.6, 4.4.1 and 4.4.2. */

import type { ast } from '@tepui/glsl-parser';
import { NO_POSITION } from '@tepui/glsl-parser/internal';
import type { Variable } from '../../ir/ir';
import { isPerVertex } from '../../types/location-count';
import { arrayOf, withoutArrays } from '../../types/type';
import { type Context, error, resourceLimit } from '../context';
import { verticesIn } from './stage-layout';

/** The length that the layout so far gives such arrays. */
function vertexCount(cx: Context, variable: Variable): number | undefined {
  if (variable.mode === 'out') return cx.layout.verticesOut;
  return cx.language.stage === 'geometry' ? verticesIn(cx.layout) : resourceLimit(cx, 'gl_MaxPatchVertices');
}

export function isPerVertexArray(cx: Context, variable: Variable): boolean {
  const { type, mode, qualifiers, builtin } = variable;
  if (type.kind !== 'array' || !isPerVertex(cx.language.stage, mode, qualifiers)) return false;
  return !builtin || withoutArrays(type).kind === 'struct';
}

export function checkPerVertexArray(cx: Context, variable: Variable, span: ast.Span): void {
  const { type, mode, name } = variable;
  if (type.kind === 'array') {
    sizePerVertexArray(cx, variable, span);
    return;
  }
  const message = `a ${cx.language.stage} shader ${mode}put must be an array, with an element for each vertex`;
  error(cx, 'invalid-interface-type', message, span, `declare it as '${name || 'name'}[]'`);
}

/** `span` is what brought the array and the count together: the declaration, or a later layout. */
export function sizePerVertexArray(cx: Context, variable: Variable, span: ast.Span): void {
  const { type, name, mode } = variable;
  if (type.kind !== 'array') return;
  const count = vertexCount(cx, variable);
  if (count === undefined) {
    if (type.length > 0) checkAgainstFirstSized(cx, variable, type.length, span);
    return;
  }
  const source =
    mode === 'out'
      ? 'the output patch'
      : cx.language.stage === 'geometry'
        ? 'the input primitive'
        : 'gl_MaxPatchVertices';
  const used = cx.highestIndex.get(variable);
  if (type.length > 0 && type.length !== count) {
    const message = `'${name}' has ${type.length} elements, but ${source} calls for ${count}`;
    error(
      cx,
      'array-size-mismatch',
      message,
      span,
      'it is declared here',
      variable.pos === span.pos ? NO_POSITION : variable.pos,
    );
  } else if (used && used.index >= count) {
    const message = `'${name}' is indexed with ${used.index}, but ${source} gives it ${count} elements`;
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
