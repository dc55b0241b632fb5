/** Inputs and outputs whose outer dimension is the vertex: GLSL 4.60 sections 4.3.4, 4.3.6, 4.4.1 and 4.4.2. */
import type { ast } from '@tepui/glsl-parser';
import type { Variable } from '../../ir/ir';
import type { Primitive } from '../../ir/shader';
import { isPerVertex } from '../../types/location-count';
import { arrayOf, type Type, withoutArrays } from '../../types/type';
import { type Context, error, noteAt, resourceLimit } from '../context';

const VERTEX_COUNTS: Partial<Record<Primitive, number>> = {
  points: 1,
  lines: 2,
  triangles: 3,
  lines_adjacency: 4,
  triangles_adjacency: 6,
};

/** The length that the layout so far gives such arrays. */
function vertexCount(cx: Context, variable: Variable): number | undefined {
  if (variable.mode === 'out') return cx.layout.verticesOut;
  if (cx.language.stage !== 'geometry') return resourceLimit(cx, 'gl_MaxPatchVertices');
  return cx.layout.inputPrimitive && VERTEX_COUNTS[cx.layout.inputPrimitive];
}

export function isPerVertexArray(cx: Context, variable: Variable): boolean {
  const { type, mode, qualifiers, builtin } = variable;
  if (type.kind !== 'array' || !isPerVertex(cx.language.stage, mode, qualifiers)) return false;
  return !builtin || withoutArrays(type).kind === 'struct';
}

/** The type without its per-vertex dimension, which is what two stages exchange. */
export function exchangedType(cx: Context, variable: Variable): Type {
  return variable.type.kind === 'array' && isPerVertexArray(cx, variable) ? variable.type.element : variable.type;
}

export function checkPerVertexArray(cx: Context, variable: Variable, span: ast.Span): void {
  const { type, mode, name } = variable;
  if (type.kind === 'array') {
    sizePerVertexArray(cx, variable, span);
    return;
  }
  const message = `a ${cx.language.stage} shader ${mode}put must be an array, with an element for each vertex`;
  error(cx, 'invalid-interface-type', message, span).notes.push({ message: `declare it as '${name || 'name'}[]'` });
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
    const diagnostic = error(
      cx,
      'array-size-mismatch',
      `'${name}' has ${type.length} elements, but ${source} calls for ${count}`,
      span,
    );
    if (variable.pos !== span.pos) noteAt(cx, diagnostic, 'it is declared here', variable.pos);
  } else if (used && used.index >= count) {
    const message = `'${name}' is indexed with ${used.index}, but ${source} gives it ${count} elements`;
    noteAt(cx, error(cx, 'index-out-of-range', message, span), 'it is indexed here', used.pos);
  }
  if (type.length === 0) variable.type = arrayOf(type.element, count);
}

function checkAgainstFirstSized(cx: Context, variable: Variable, length: number, span: ast.Span): void {
  cx.declarations.firstPerVertexArray ??= variable;
  const { type, name, pos } = cx.declarations.firstPerVertexArray;
  if (type.kind !== 'array' || type.length === length) return;
  const message = `'${variable.name}' has ${length} vertices, but '${name}' has ${type.length}`;
  noteAt(cx, error(cx, 'array-size-mismatch', message, span), `'${name}' is declared here`, pos);
}
