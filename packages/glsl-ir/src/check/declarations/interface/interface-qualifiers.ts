/** The qualifiers of inputs and outputs, be they variables, blocks or members. */

import { type ast, STAGE_INFO } from '@tepui/glsl-parser';
import { GPU_SHADER_4 } from '@tepui/glsl-parser/conditions';
import type { Qualifiers } from '../../../types/qualifiers';
import { isPerVertexKeyword, UNSET } from '../../../types/qualifiers';
import { is64Bit, isNumeric, type Type, withoutArrays, wordsPerScalar } from '../../../types/type';
import { allows, type Context, error } from '../../context';
import { INVARIANT_FRAGMENT_OUTPUTS, INVARIANT_INPUTS, LEGACY_STORAGE_LOCATIONS } from '../../features';
import { keywordRule } from '../qualifiers/keyword-rule';
import type { LayoutEntry, Written } from '../qualifiers/written';
import { findKeyword } from '../qualifiers/written-qualifiers';

/** GLSL 4.60 section 4.8.1. Older versions let an input say what the output that feeds it says. */
export function canBeInvariant(cx: Context, mode: 'in' | 'out'): boolean {
  if (mode === 'in') return cx.language.stage !== 'vertex' && allows(cx, INVARIANT_INPUTS);
  return cx.language.stage !== 'fragment' || allows(cx, INVARIANT_FRAGMENT_OUTPUTS);
}

/** Which keywords the stage allows in this direction: GLSL 4.60 sections 4.3.4 to 4.5. */
export function checkInterfaceKeywords(cx: Context, mode: 'in' | 'out', written: Written): void {
  const { stage } = cx.language;
  const legacy = findKeyword(written, 'attribute', 'varying');
  const location = written.layout.get('location');
  if (legacy && location && !allows(cx, LEGACY_STORAGE_LOCATIONS))
    error(
      cx,
      'misplaced-layout',
      `'location' cannot be used with '${legacy.keyword}'; write '${mode}' instead`,
      location,
    );
  const isVarying = stage !== (mode === 'in' ? 'vertex' : 'fragment');
  for (const node of written.keywords) {
    const { keyword } = node;
    const { group } = keywordRule(cx, keyword);
    let allowed = true;
    if (keyword === 'patch') allowed = STAGE_INFO[stage].patchSide === mode;
    else if (keyword === 'invariant') allowed = canBeInvariant(cx, mode);
    else if (isPerVertexKeyword(keyword)) allowed = stage === 'fragment' && mode === 'in';
    else if (group === 'interpolation' || group === 'auxiliary') allowed = isVarying;
    else if (group === 'storage') allowed = STAGE_INFO[stage].sides.includes(mode);

    if (!allowed) {
      const message =
        group === 'storage'
          ? `a ${stage} shader has no '${keyword}' variables`
          : `'${keyword}' cannot be used on a ${stage} shader ${mode}put`;
      error(cx, 'misplaced-qualifier', message, node);
    } else if (group === 'interpolation' && legacy && !allows(cx, GPU_SHADER_4)) {
      error(cx, 'conflicting-qualifiers', `'${keyword}' cannot be used with 'varying'; write '${mode}' instead`, node);
    }
  }
}

/** In a fragment shader, GL_EXT_gpu_shader4's `varying out` means `out`. */
export function withoutVaryingOut(cx: Context, nodes: readonly ast.Qualifier[]): readonly ast.Qualifier[] {
  if (cx.language.stage !== 'fragment' || !allows(cx, GPU_SHADER_4)) return nodes;
  const words = nodes.map((node) => node.kind === 'keyword-qualifier' && node.keyword);
  return nodes.filter((_, i) => words[i] !== 'varying' || words[i + 1] !== 'out');
}

/** GLSL 4.60 section 4.4.1. Overlaps are for the linker to find. */
export function checkComponent(cx: Context, type: Type, component: LayoutEntry): void {
  const base = withoutArrays(type);
  if (base.kind === 'error') return;
  if (!isNumeric(base) || base.kind === 'matrix') {
    error(cx, 'misplaced-layout', `'component' cannot be used on a ${base.kind}`, component);
    return;
  }

  if (component.value + base.rows * wordsPerScalar(base) > 4) {
    const message = `'${base.name}' at component ${component.value} does not fit in the 4 components of a location`;
    error(cx, 'layout-out-of-range', message, component);
  } else if (is64Bit(base) && component.value % 2 === 1) {
    error(cx, 'layout-out-of-range', `a ${base.scalar} must start at component 0 or 2`, component);
  }
}

export function requireLocation(cx: Context, qualifiers: Qualifiers, written: Written, entry: LayoutEntry): void {
  if (qualifiers.location === UNSET && !written.layoutFailed)
    error(cx, 'missing-layout', `'${entry.name}' needs a 'location' too`, entry);
}
