/** What the shaders of one stage declare about the stage must agree: GLSL 4.60 sections 4.4.1, 4.4.2 and 7.1. */

import type { Position } from '@tepui/base';
import { NO_POSITION } from '@tepui/base';
import { LAYOUT_DESCRIPTIONS, type Shader, type StageLayout, UNSET, type Variable } from '@tepui/glsl-ir';
import { at, type LinkContext, report } from '../context';

type LayoutKey = keyof StageLayout;

function conflict(context: LinkContext, key: LayoutKey, what: string, ...sides: [Shader, unknown][]): void {
  const [here, there] = sides.map(([shader, value]) =>
    at(shader, shader.layoutPositions[key] ?? NO_POSITION, `${value} here`),
  );
  const message = `two ${sides[0][0].stage} shaders disagree on ${what}`;
  report(context, { code: 'layout-mismatch', message, here, there });
}

function mergeStrides(context: LinkContext, shaders: readonly Shader[]): number[] {
  const strides: number[] = [];
  const owners: Shader[] = [];
  for (const shader of shaders) {
    for (const [buffer, stride] of shader.layout.xfbStrides?.entries() ?? []) {
      const known = strides[buffer] ?? UNSET;
      if (known === UNSET) [strides[buffer], owners[buffer]] = [stride, shader];
      else if (stride !== UNSET && stride !== known)
        conflict(context, 'xfbStrides', `the stride of buffer ${buffer}`, [owners[buffer], known], [shader, stride]);
    }
  }
  return strides;
}

/** A shader that uses one of these must redeclare it if another shader of its stage does. */
function checkRedeclared(context: LinkContext, shaders: readonly Shader[], key: LayoutKey, name: string): void {
  const declarer = shaders.find((shader) => shader.layout[key] !== undefined);
  if (!declarer) return;
  const isUsed = (variable: Variable): boolean =>
    variable.name === name && (variable.mode !== 'out' || variable.written);
  for (const shader of shaders) {
    const use = shader.layout[key] === undefined && shader.globals.find(isUsed);
    if (!use) continue;
    report(context, {
      code: 'layout-mismatch',
      message: `'${name}' must be redeclared in every fragment shader that uses it, or in none`,
      here: at(shader, use.pos, 'used here without being redeclared'),
      there: at(declarer, declarer.layoutPositions[key] ?? NO_POSITION, 'redeclared here'),
    });
  }
}

export function mergeLayouts(
  context: LinkContext,
  shaders: readonly Shader[],
  rebase: (shader: number, pos: Position) => Position,
): Pick<Shader, 'layout' | 'layoutPositions'> {
  const layout: StageLayout = {};
  const layoutPositions: Partial<Record<LayoutKey, Position>> = {};
  const owners = new Map<LayoutKey, Shader>();
  for (const [i, shader] of shaders.entries()) {
    // `Object.keys` forgets the type of its keys.
    for (const key of Object.keys(shader.layout) as LayoutKey[]) {
      const owner = owners.get(key);
      const value = shader.layout[key];
      const what = LAYOUT_DESCRIPTIONS[key];
      if (!owner) {
        owners.set(key, shader);
        Object.assign(layout, { [key]: value });
        layoutPositions[key] = rebase(i, shader.layoutPositions[key] ?? NO_POSITION);
      } else if (what && String(value) !== String(layout[key])) {
        conflict(context, key, what, [owner, layout[key]], [shader, value]);
      }
    }
  }
  if (layout.xfbStrides) layout.xfbStrides = mergeStrides(context, shaders);
  if (layout.blendEquations)
    layout.blendEquations = [...new Set(shaders.flatMap((shader) => shader.layout.blendEquations ?? []))];
  checkRedeclared(context, shaders, 'originUpperLeft', 'gl_FragCoord');
  checkRedeclared(context, shaders, 'depth', 'gl_FragDepth');
  return { layout, layoutPositions };
}
