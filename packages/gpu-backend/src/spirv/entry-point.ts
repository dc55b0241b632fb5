import type { StageLayout } from '@tepui/glsl-ir';
import { stageAttributesOf } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import type { Module } from './module';
import { withString } from './section';
import { Op } from './spec';
import { declareWorkgroupSize } from './spec-constants';

const MODELS: Readonly<Record<Stage, number>> = {
  vertex: 0,
  'tess-control': 1,
  'tess-evaluation': 2,
  geometry: 3,
  fragment: 4,
  compute: 5,
  task: 5364,
  mesh: 5365,
  'ray-generation': 5313,
  intersection: 5314,
  'any-hit': 5315,
  'closest-hit': 5316,
  miss: 5317,
  callable: 5318,
};

/** Execution modes, under GLSL's names where it has them. */
// biome-ignore format: a table
const MODES = {
  invocations: 0, equal_spacing: 1, fractional_even_spacing: 2, fractional_odd_spacing: 3, cw: 4, ccw: 5,
  origin_upper_left: 7, early_fragment_tests: 9, point_mode: 10, xfb: 11, depth_replacing: 12, depth_greater: 14,
  depth_less: 15, depth_unchanged: 16, local_size: 17, points: 19, lines: 20, lines_adjacency: 21, triangles: 22,
  triangles_adjacency: 23, quads: 24, isolines: 25, vertices: 26, output_points: 27, line_strip: 28, triangle_strip: 29,
  output_lines: 5269, max_primitives: 5270, output_triangles: 5298,
  post_depth_coverage: 4446, stencil_ref_replacing: 5027, pixel_interlock_ordered: 5366, pixel_interlock_unordered: 5367,
  sample_interlock_ordered: 5368, sample_interlock_unordered: 5369,
  quad_derivatives: 5088, full_quads: 5089, derivative_group_quads: 5289, derivative_group_linear: 5290,
  subgroupUniformControlFlow: 4421, maximalReconvergence: 6023,
} as const;

type Mode = readonly [keyof typeof MODES, ...number[]];

function localSize(m: Module): Mode {
  const { workgroupSize = [1, 1, 1], workgroupSizeIds } = m.shader.layout;
  if (workgroupSizeIds) declareWorkgroupSize(m, workgroupSize, workgroupSizeIds);
  return ['local_size', ...workgroupSize];
}

function modesOf(m: Module): (Mode | false | undefined)[] {
  const { stage, layout, language, globals } = m.shader;
  const { inputPrimitive = 'triangles', outputPrimitive = 'points', verticesOut = 1, depth = 'depth_any' } = layout;
  switch (stage) {
    case 'tess-control':
      return [['vertices', verticesOut]];
    case 'tess-evaluation': {
      // Vulkan's domain has its origin at the upper left and GL's at the lower left, which reverses the winding.
      const isClockwise = (layout.winding === 'cw') === (language.api === 'vulkan');
      return [
        [inputPrimitive],
        [layout.spacing ?? 'equal_spacing'],
        [isClockwise ? 'cw' : 'ccw'],
        layout.pointMode && ['point_mode'],
      ];
    }
    case 'geometry':
      return [
        [inputPrimitive],
        [outputPrimitive === 'points' ? 'output_points' : outputPrimitive],
        ['vertices', Math.max(verticesOut, 1)],
        ['invocations', layout.invocations ?? 1],
      ];
    case 'fragment': {
      const writesDepth = globals.some(({ name, place }) => name === 'gl_FragDepth' && m.ids.get(place) !== 0);
      return [
        ['origin_upper_left'],
        (layout.earlyFragmentTests || layout.postDepthCoverage) && ['early_fragment_tests'],
        layout.postDepthCoverage && ['post_depth_coverage'],
        m.capabilities.has('StencilExportEXT') && ['stencil_ref_replacing'],
        m.capabilities.has('FragmentShaderPixelInterlockEXT') && [layout.interlock ?? 'pixel_interlock_ordered'],
        m.capabilities.has('FragmentShaderSampleInterlockEXT') && layout.interlock && [layout.interlock],
        writesDepth && ['depth_replacing'],
        writesDepth && depth !== 'depth_any' && [depth],
      ];
    }
    case 'compute':
    case 'task':
      return [localSize(m)];
    case 'mesh':
      return [
        localSize(m),
        [
          outputPrimitive === 'points'
            ? 'output_points'
            : outputPrimitive === 'lines'
              ? 'output_lines'
              : 'output_triangles',
        ],
        ['vertices', verticesOut],
        ['max_primitives', layout.primitivesOut ?? 1],
      ];
    default:
      return [];
  }
}

function quadModes({ quadDerivatives, fullQuads, derivativeGroup }: StageLayout): (Mode | false | undefined)[] {
  return [
    quadDerivatives && ['quad_derivatives'],
    fullQuads && ['full_quads'],
    derivativeGroup && [`derivative_group_${derivativeGroup}`],
  ];
}

export function writeEntryPoint(m: Module, main: number, name: string): void {
  m.checkLimit('variables in one entry point', m.interface.length);
  m.entry.add(Op.EntryPoint, [...withString([MODELS[m.shader.stage], main], name), ...m.interface]);
  const attributes = stageAttributesOf(m.shader.layout).map((key): Mode => [key]);
  for (const mode of [
    ...modesOf(m),
    ...quadModes(m.shader.layout),
    ...attributes,
    m.capabilities.has('TransformFeedback') && (['xfb'] as const),
  ]) {
    if (!mode) continue;
    const [which, ...operands] = mode;
    m.entry.add(Op.ExecutionMode, [main, MODES[which], ...operands]);
  }
}
