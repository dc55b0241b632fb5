/** A stage's layout, as the declarations that would give it. */

import type { Language } from '@tepui/glsl-parser';
import { DERIVATIVE_GROUPS } from '../check/declarations/qualifiers/layout-table';
import { UNSET } from '../types/qualifiers';
import type { StageLayout } from './shader';

/** One entry of a `layout(...)`. */
export interface LayoutSetting {
  readonly name: string;
  /** `UNSET` for a name that takes none. */
  readonly value: number;
}

export interface LayoutDeclaration {
  readonly storage: 'in' | 'out' | 'uniform' | null;
  readonly settings: readonly LayoutSetting[];
}

export function flagSettings(...names: (string | false | undefined)[]): LayoutSetting[] {
  const settings: LayoutSetting[] = [];
  for (const name of names) if (name) settings.push({ name, value: UNSET });
  return settings;
}

export function numberSettings(numbers: Readonly<Record<string, number | undefined>>): LayoutSetting[] {
  const settings: LayoutSetting[] = [];
  for (const name in numbers) {
    const value = numbers[name];
    if (value !== undefined && value !== UNSET) settings.push({ name, value });
  }
  return settings;
}

function inputSettings(layout: StageLayout, { extensions }: Language): LayoutSetting[] {
  const groups = DERIVATIVE_GROUPS.filter(({ group }) => group === layout.derivativeGroup);
  const axes = ['x', 'y', 'z'].flatMap((axis, i) => {
    const size = layout.workgroupSize?.[i];
    return numberSettings({
      [`local_size_${axis}`]: i === 0 || size !== 1 ? size : UNSET,
      [`local_size_${axis}_id`]: layout.workgroupSizeIds?.[i],
    });
  });
  return [
    ...flagSettings(
      layout.inputPrimitive,
      layout.spacing,
      layout.winding,
      layout.pointMode && 'point_mode',
      layout.earlyFragmentTests && 'early_fragment_tests',
      layout.postDepthCoverage && 'post_depth_coverage',
      layout.interlock,
      layout.quadDerivatives && 'quad_derivatives',
      layout.fullQuads && 'full_quads',
      (groups.find(({ extension }) => extensions.has(extension)) ?? groups.at(0))?.name,
    ),
    ...numberSettings({
      invocations: layout.invocations === 1 ? UNSET : layout.invocations,
      num_views: layout.numViews,
    }),
    ...axes,
  ];
}

function outputSettings(layout: StageLayout, { stage }: Language): LayoutSetting[] {
  const equations = (layout.blendEquations ?? []).map((name) => name.replace(/^(blend_support_)?/, 'blend_support_'));
  return [
    ...flagSettings(layout.outputPrimitive),
    ...numberSettings({
      [stage === 'tess-control' ? 'vertices' : 'max_vertices']: layout.verticesOut,
      max_primitives: layout.primitivesOut,
    }),
    ...flagSettings(...equations),
  ];
}

/** Without what a pragma, an attribute or the redeclaration of a built-in says. */
export function layoutDeclarations(layout: StageLayout, language: Language): LayoutDeclaration[] {
  const strides = (layout.xfbStrides ?? []).map(
    (stride, buffer): LayoutDeclaration => ({
      storage: 'out',
      settings: stride === UNSET ? [] : numberSettings({ xfb_buffer: buffer, xfb_stride: stride }),
    }),
  );
  const declarations: LayoutDeclaration[] = [
    { storage: null, settings: flagSettings(layout.primitiveCulling && 'primitive_culling') },
    { storage: 'uniform', settings: flagSettings(layout.samplerAccess, layout.imageAccess) },
    { storage: 'in', settings: inputSettings(layout, language) },
    { storage: 'out', settings: outputSettings(layout, language) },
    ...strides,
  ];
  return declarations.filter(({ settings }) => settings.length > 0);
}
