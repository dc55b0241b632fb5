import { DERIVATIVE_GROUPS, UNSET } from '@tepui/glsl-ir';
import { mainOf } from '@tepui/nir';
import type { Writer } from './context';
import { LayoutList } from './qualifiers';

/** What a shader says of its stage as a whole. */
export function writeStageLayout(cx: Writer): string[] {
  const { layout, stage } = cx.shader;
  const { pos } = mainOf(cx.shader);
  const derivativeGroup = DERIVATIVE_GROUPS.find(
    ({ group, extension }) => group === layout.derivativeGroup && cx.shader.language.extensions.has(extension),
  );
  const input = new LayoutList(cx, pos)
    .flag(layout.inputPrimitive)
    .flag(layout.spacing)
    .flag(layout.winding)
    .flag(layout.pointMode && 'point_mode')
    .flag(layout.earlyFragmentTests && 'early_fragment_tests')
    .flag(layout.postDepthCoverage && 'post_depth_coverage')
    .flag(layout.interlock)
    .flag(layout.quadDerivatives && 'quad_derivatives')
    .flag(layout.fullQuads && 'full_quads')
    .flag(derivativeGroup?.name)
    .number('invocations', layout.invocations === 1 ? UNSET : layout.invocations)
    .number('num_views', layout.numViews);
  for (const [i, axis] of ['x', 'y', 'z'].entries()) {
    const size = layout.workgroupSize?.[i];
    input.number(`local_size_${axis}`, i === 0 || size !== 1 ? size : UNSET);
    input.number(`local_size_${axis}_id`, layout.workgroupSizeIds?.[i]);
  }
  const output = new LayoutList(cx, pos)
    .flag(layout.outputPrimitive)
    .number(stage === 'tess-control' ? 'vertices' : 'max_vertices', layout.verticesOut)
    .number('max_primitives', layout.primitivesOut);
  for (const equation of layout.blendEquations ?? [])
    output.flag(equation.startsWith('blend_support_') ? equation : `blend_support_${equation}`);
  const strides = (layout.xfbStrides ?? []).flatMap((stride, buffer) =>
    stride === UNSET ? [] : new LayoutList(cx, pos).number('xfb_buffer', buffer).number('xfb_stride', stride),
  );
  const statement = (list: LayoutList, storage: string): string[] =>
    `${list}` ? [`${`${list}${storage}`.trimEnd()};`] : [];
  const alone = new LayoutList(cx, pos).flag(layout.primitiveCulling && 'primitive_culling');
  const access = new LayoutList(cx, pos).flag(layout.samplerAccess).flag(layout.imageAccess);
  return [
    ...statement(alone, ''),
    ...statement(access, 'uniform'),
    ...statement(input, 'in'),
    ...[output, ...strides].flatMap((list) => statement(list, 'out')),
  ];
}
