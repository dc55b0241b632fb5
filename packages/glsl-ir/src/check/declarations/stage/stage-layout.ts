import type { ast } from '@tepui/glsl-parser';
import type { Primitive, StageLayout } from '../../../ir/shader';
import { type Context, error } from '../../context';

const DEPTH = 'the layout of gl_FragDepth';
const VIEWS = 'the number of views';

const EARLY_DESCRIPTIONS: typeof LAYOUT_DESCRIPTIONS = { depth: DEPTH, numViews: VIEWS };

/** The parts of a layout that must be equal wherever they are declared. */
export const LAYOUT_DESCRIPTIONS: Partial<Record<keyof StageLayout, string>> = {
  inputPrimitive: 'the input primitive',
  outputPrimitive: 'the output primitive',
  verticesOut: 'the number of output vertices',
  primitivesOut: 'the number of output primitives',
  invocations: 'the number of invocations',
  spacing: 'the vertex spacing',
  winding: 'the vertex order',
  originUpperLeft: "'origin_upper_left'",
  pixelCenterInteger: "'pixel_center_integer'",
  interlock: 'the interlock',
  samplerAccess: 'the default for samplers',
  imageAccess: 'the default for images',
  depth: DEPTH,
  workgroupSize: 'the workgroup size',
  workgroupSizeIds: 'the workgroup size id',
  derivativeGroup: 'the derivative group',
  numViews: VIEWS,
};

/** GLSL 4.60 section 4.4: all declarations of a stage's layout must agree. Returns whether this is the first. */
export function setLayout<K extends keyof StageLayout>(
  cx: Context,
  key: K,
  value: StageLayout[K],
  span: ast.Span,
): boolean {
  const earlier = cx.layout[key];
  const earlierPos = cx.declarations.layoutPositions[key];
  if (earlierPos === undefined) {
    cx.layout[key] = value;
    cx.declarations.layoutPositions[key] = span.pos;
    return true;
  }
  if (String(earlier) !== String(value)) {
    const descriptions = cx.families.laterWords?.layoutDescriptions ?? EARLY_DESCRIPTIONS;
    const message = `${descriptions[key]} is ${value} here, but was declared as ${earlier}`;
    error(cx, 'conflicting-layout', message, span, 'first declared here', earlierPos);
  }
  return false;
}

const VERTEX_COUNTS: Partial<Record<Primitive, number>> = {
  points: 1,
  lines: 2,
  triangles: 3,
  lines_adjacency: 4,
  triangles_adjacency: 6,
};

/** How many vertices a geometry shader is given. */
export function verticesIn({ inputPrimitive }: StageLayout): number | undefined {
  return inputPrimitive && VERTEX_COUNTS[inputPrimitive];
}
