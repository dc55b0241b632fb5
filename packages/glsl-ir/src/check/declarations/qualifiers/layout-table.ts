/** Where each layout qualifier can stand: the table of GLSL 4.60 section 4.4. */

import { lazy } from '@tepui/base';
import type { Availability } from '@tepui/glsl-parser';
import { all, any, inApi, inStage, withExtension } from '@tepui/glsl-parser';
import { IMAGE_FORMATS } from '../../../types/image-formats';
import {
  ATOMIC_COUNTERS,
  BINDLESS,
  BUFFER_BLOCKS,
  BUFFER_REFERENCES,
  ENHANCED_LAYOUTS,
  GEOMETRY_SHADERS,
  IMAGES,
  IN_FRAGMENT,
  IN_GEOMETRY,
  IN_MESH,
  IN_RAY_STAGES,
  IN_VERTEX,
  IN_WORKGROUPS,
  INT64_IMAGES,
  MESH_SHADERS,
  MULTIVIEW,
  NOT_VULKAN,
  RAY_TRACING,
  SCALAR_BLOCK_LAYOUT,
  TESSELLATION_SHADERS,
  VULKAN,
} from '../../conditions';
import * as feature from '../../features';
import * as at from './places';

/** Names that exclude one another, of which the last one written counts. */
export type LayoutChoice =
  | 'packing'
  | 'matrix'
  | 'format'
  | 'primitive'
  | 'spacing'
  | 'winding'
  | 'interlock'
  | 'samplerAccess'
  | 'imageAccess'
  | 'depth';

export interface LayoutUse {
  readonly places: at.Place;
  readonly availability: Availability;
}

export interface LayoutRule {
  /** The least value of a name that takes one, else null. */
  readonly minimum: number | null;
  readonly choice: LayoutChoice | null;
  /** It is allowed if one of these is. */
  readonly uses: readonly LayoutUse[];
}

export const BLEND_EQUATIONS =
  'multiply screen overlay darken lighten colordodge colorburn hardlight softlight difference exclusion hsl_hue ' +
  'hsl_saturation hsl_color hsl_luminosity';

export const DERIVATIVE_GROUPS = (['KHR', 'NV'] as const).flatMap((vendor) =>
  (['quads', 'linear'] as const).map((group) => ({
    name: `derivative_group_${group}${vendor}`,
    group,
    extension: `GL_${vendor}_compute_shader_derivatives`,
  })),
);

export const layoutRules = /* @__PURE__ */ lazy((): ReadonlyMap<string, LayoutRule> => {
  const rules = new Map<string, LayoutRule>();
  const add = (names: string, minimum: number | null, choice: LayoutChoice | null, uses: LayoutUse[]): void => {
    for (const name of names.split(' ')) rules.set(name, { minimum, choice, uses });
  };
  const flag = (names: string, ...uses: LayoutUse[]): void => add(names, null, null, uses);
  const choice = (group: LayoutChoice, names: string, ...uses: LayoutUse[]): void => add(names, null, group, uses);
  const number = (names: string, minimum: number, ...uses: LayoutUse[]): void => add(names, minimum, null, uses);
  const on = (places: at.Place, ...needs: Availability[]): LayoutUse => ({
    places,
    availability: all(...needs),
  });

  const geometry = all(IN_GEOMETRY, GEOMETRY_SHADERS);
  const mesh = on(at.OUT_DEFAULT, IN_MESH, MESH_SHADERS);
  const evaluation = all(inStage('tess-evaluation'), TESSELLATION_SHADERS);

  const bufferBlocks = at.UNIFORM_BLOCK | at.BUFFER_BLOCK;
  const bufferDefaults = at.UNIFORM_DEFAULT | at.BUFFER_DEFAULT;
  const bufferMembers = at.UNIFORM_MEMBER | at.BUFFER_MEMBER | at.SHARED_MEMBER;
  const packable = bufferBlocks | bufferDefaults | at.SHARED_BLOCK | at.SHARED_DEFAULT;

  choice('packing', 'shared packed', on(bufferBlocks | bufferDefaults, feature.BLOCK_PACKING, inApi('gl', 'gles')));
  choice('packing', 'std140', on(packable, feature.BLOCK_PACKING));
  choice(
    'packing',
    'std430',
    on(packable & ~at.UNIFORM_DEFAULT, any(BUFFER_BLOCKS, VULKAN)),
    on(at.UNIFORM_DEFAULT, SCALAR_BLOCK_LAYOUT),
  );
  choice('packing', 'scalar', on(packable, SCALAR_BLOCK_LAYOUT));
  choice('matrix', 'row_major column_major', on(packable | bufferMembers, feature.BLOCK_PACKING));
  number(
    'binding',
    0,
    on(bufferBlocks, any(BUFFER_BLOCKS, feature.BINDINGS)),
    on(at.UNIFORM_VARIABLE, any(feature.BINDINGS, ATOMIC_COUNTERS)),
  );
  number('offset', 0, on(at.UNIFORM_VARIABLE, ATOMIC_COUNTERS), on(bufferMembers, feature.MEMBER_OFFSETS));
  number('align', 1, on(bufferBlocks | at.SHARED_BLOCK | bufferMembers, feature.MEMBER_OFFSETS));
  for (const [name, { isBasic, width }] of Object.entries(IMAGE_FORMATS)) {
    const available = isBasic ? IMAGES : width === 64 ? INT64_IMAGES : feature.DESKTOP_IMAGE_FORMATS;
    choice('format', name, on(at.UNIFORM_VARIABLE, available), on(at.HANDLE_HOLDERS | at.PARAMETER, BINDLESS));
  }
  for (const kind of ['sampler', 'image'] as const)
    choice(`${kind}Access`, `bindless_${kind} bound_${kind}`, on(at.UNIFORM_VARIABLE | at.UNIFORM_DEFAULT, BINDLESS));

  flag('buffer_reference', on(at.BUFFER_BLOCK, BUFFER_REFERENCES));
  number('buffer_reference_align', 1, on(at.BUFFER_BLOCK, BUFFER_REFERENCES));

  number('set', 0, on(bufferBlocks | at.UNIFORM_VARIABLE, VULKAN));
  flag('push_constant', on(at.UNIFORM_BLOCK, VULKAN));
  flag('primitive_culling', on(at.NO_STORAGE, feature.PRIMITIVE_CULLING));
  flag('shaderrecordext', on(at.BUFFER_BLOCK, IN_RAY_STAGES, RAY_TRACING));
  number('input_attachment_index', 0, on(at.UNIFORM_VARIABLE, VULKAN, IN_FRAGMENT));
  number('constant_id', 0, on(at.GLOBAL | at.LOCAL, VULKAN));

  number(
    'location',
    0,
    on(at.IN_VARIABLE, IN_VERTEX, feature.ATTRIBUTE_LOCATIONS),
    on(at.OUT_VARIABLE, IN_FRAGMENT, feature.ATTRIBUTE_LOCATIONS),
    on(at.IN_VARIABLE | at.OUT_VARIABLE, feature.VARYING_LOCATIONS),
    on(at.IN_BLOCK | at.OUT_BLOCK, feature.BLOCK_LOCATIONS),
    on(at.IN_MEMBER | at.OUT_MEMBER, feature.MEMBER_LOCATIONS),
    on(at.UNIFORM_VARIABLE, feature.UNIFORM_LOCATIONS),
    on(at.PAYLOAD_VARIABLE | at.PAYLOAD_BLOCK, RAY_TRACING),
  );
  number('component', 0, on((at.INPUTS | at.OUTPUTS) & ~at.BLOCKS, ENHANCED_LAYOUTS));
  number(
    'index',
    0,
    on(at.OUT_VARIABLE, IN_FRAGMENT, feature.OUTPUT_INDEX),
    on(at.RETURN_TYPE, feature.UNIFORM_LOCATIONS),
  );

  const feedback = [inStage('vertex', 'tess-control', 'tess-evaluation', 'geometry'), ENHANCED_LAYOUTS];
  number('xfb_buffer xfb_stride', 0, on(at.OUTPUTS | at.OUT_DEFAULT, ...feedback));
  number('xfb_offset', 0, on(at.OUTPUTS, ...feedback));

  number('num_views', 1, on(at.IN_DEFAULT, IN_VERTEX, MULTIVIEW));
  number('vertices', 1, on(at.OUT_DEFAULT, inStage('tess-control'), TESSELLATION_SHADERS));
  choice(
    'primitive',
    'triangles',
    on(at.IN_DEFAULT, inStage('tess-evaluation', 'geometry'), any(evaluation, geometry)),
    mesh,
  );
  choice('primitive', 'quads isolines', on(at.IN_DEFAULT, evaluation));
  choice('spacing', 'equal_spacing fractional_even_spacing fractional_odd_spacing', on(at.IN_DEFAULT, evaluation));
  choice('winding', 'cw ccw', on(at.IN_DEFAULT, evaluation));
  flag('point_mode', on(at.IN_DEFAULT, evaluation));

  choice('primitive', 'points', mesh, on(at.IN_DEFAULT | at.OUT_DEFAULT, geometry));
  choice('primitive', 'lines', mesh, on(at.IN_DEFAULT, geometry));
  choice('primitive', 'lines_adjacency triangles_adjacency', on(at.IN_DEFAULT, geometry));
  choice('primitive', 'line_strip triangle_strip', on(at.OUT_DEFAULT, geometry));
  number('invocations', 1, on(at.IN_DEFAULT, geometry, feature.GEOMETRY_INVOCATIONS));
  number('max_vertices', 0, mesh, on(at.OUT_DEFAULT, geometry));
  number('max_primitives', 1, mesh);
  number('stream', 0, on(at.OUTPUTS | at.OUT_DEFAULT, geometry, feature.STREAMS));

  flag('origin_upper_left', on(at.IN_VARIABLE, IN_FRAGMENT, feature.FRAG_COORD_LAYOUT));
  flag('pixel_center_integer', on(at.IN_VARIABLE, IN_FRAGMENT, feature.FRAG_COORD_LAYOUT, NOT_VULKAN));
  flag('early_fragment_tests', on(at.IN_DEFAULT, IN_FRAGMENT, IMAGES));
  flag('post_depth_coverage', on(at.IN_DEFAULT, IN_FRAGMENT, feature.POST_DEPTH_COVERAGE));
  choice(
    'interlock',
    'pixel_interlock_ordered pixel_interlock_unordered sample_interlock_ordered sample_interlock_unordered',
    on(at.IN_DEFAULT, IN_FRAGMENT, feature.INTERLOCKS),
  );
  flag('noncoherent', on(at.OUT_VARIABLE | at.GLOBAL, IN_FRAGMENT, feature.NONCOHERENT_FETCH));
  choice(
    'depth',
    'depth_any depth_greater depth_less depth_unchanged',
    on(at.OUT_VARIABLE, IN_FRAGMENT, feature.CONSERVATIVE_DEPTH),
  );
  for (const equation of `${BLEND_EQUATIONS} all_equations`.split(' '))
    flag(`blend_support_${equation}`, on(at.OUT_DEFAULT, IN_FRAGMENT, feature.ADVANCED_BLENDING));

  const quadControl = withExtension('GL_EXT_shader_quad_control');
  flag('quad_derivatives', on(at.IN_DEFAULT, quadControl));
  flag('full_quads', on(at.IN_DEFAULT, IN_FRAGMENT, quadControl));
  // Desktop GLSL looks a name up in lower case, and ES as it is written.
  for (const { name, extension } of DERIVATIVE_GROUPS)
    flag(`${name} ${name.toLowerCase()}`, on(at.IN_DEFAULT, IN_WORKGROUPS, withExtension(extension)));

  number('local_size_x local_size_y local_size_z', 1, on(at.IN_DEFAULT, IN_WORKGROUPS));
  number('local_size_x_id local_size_y_id local_size_z_id', 0, on(at.IN_DEFAULT, IN_WORKGROUPS, VULKAN));
  return rules;
});

/** Where a layout qualifier exists, on whatever it may be written. */
export function layoutAvailability(name: string): Availability {
  return any(...(layoutRules().get(name.toLowerCase())?.uses ?? []).map(({ availability }) => availability));
}

export function layoutNames(): string[] {
  return [...layoutRules().keys()];
}
