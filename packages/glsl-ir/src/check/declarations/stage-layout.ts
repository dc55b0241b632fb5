import type { ast } from '@tepui/glsl-parser';
import type { StageLayout } from '../../ir/shader';
import { type Context, error, noteAt } from '../context';
import type { LayoutEntry } from './layout-qualifiers';

const DESCRIPTIONS: Partial<Record<keyof StageLayout, string>> = {
  inputPrimitive: 'the input primitive',
  outputPrimitive: 'the output primitive',
  verticesOut: 'the number of output vertices',
  invocations: 'the number of invocations',
  spacing: 'the vertex spacing',
  winding: 'the vertex order',
  originUpperLeft: "'origin_upper_left'",
  pixelCenterInteger: "'pixel_center_integer'",
  depth: 'the layout of gl_FragDepth',
  workgroupSize: 'the workgroup size',
  workgroupSizeIds: 'the list of workgroup size ids',
  numViews: 'the number of views',
};

/** GLSL 4.60 section 4.4: all declarations of a stage's layout must agree. Returns whether this is the first. */
export function setLayout<K extends keyof StageLayout>(
  cx: Context,
  key: K,
  value: StageLayout[K],
  span: ast.Span,
): boolean {
  const earlier = cx.layout[key];
  const { layoutPositions } = cx.declarations;
  const earlierPos = layoutPositions[key];
  if (earlierPos === undefined) {
    cx.layout[key] = value;
    layoutPositions[key] = span.pos;
    return true;
  }
  if (String(earlier) !== String(value)) {
    const message = `${DESCRIPTIONS[key]} is ${value} here, but was declared as ${earlier}`;
    noteAt(cx, error(cx, 'conflicting-layout', message, span), 'first declared here', earlierPos);
  }
  return false;
}

/** Narrows the name of a layout choice to its type. */
export function oneOf<T extends string>(entry: LayoutEntry | undefined, ...names: T[]): T | undefined {
  return names.find((name) => name === entry?.name);
}
