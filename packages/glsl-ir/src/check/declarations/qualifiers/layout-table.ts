/** Where each layout qualifier can stand: the table of GLSL 4.60 section 4.4. */

import { lazy } from '@tepui/base';
import type { Availability } from '@tepui/glsl-parser';
import { all, any, inStage, withExtension } from '@tepui/glsl-parser';
import {
  BINDLESS,
  BUFFER_REFERENCES,
  ENHANCED_LAYOUTS,
  GEOMETRY_SHADERS,
  IMAGES,
  IN_FRAGMENT,
  IN_GEOMETRY,
  IN_MESH,
  IN_RAY_STAGES,
  IN_WORKGROUPS,
  INT64_IMAGES,
  MESH_SHADERS,
  NOT_VULKAN,
  RAY_TRACING,
  SCALAR_BLOCK_LAYOUT,
  TESSELLATION_SHADERS,
  VULKAN,
} from '@tepui/glsl-parser/conditions';
import { IMAGE_FORMATS } from '../../../types/image-formats';
import * as feature from '../../features';
import { earlyLayoutRules } from './early-layouts';
import { type LayoutRule, on, writeRules } from './layout-rule';
import * as at from './places';

const VENDORS = ['KHR', 'NV'] as const;
export const DERIVATIVE_GROUPS = /* @__PURE__ */ VENDORS.flatMap((vendor) =>
  (['quads', 'linear'] as const).map((group) => ({
    name: `derivative_group_${group}${vendor}`,
    group,
    extension: `GL_${vendor}_compute_shader_derivatives`,
  })),
);

/** Every name. One that ES 1.00 or 3.00 can use belongs in `early-layouts.ts`. */
export const layoutRules = /* @__PURE__ */ lazy((): ReadonlyMap<string, LayoutRule> => {
  const rules = new Map(earlyLayoutRules());
  const { flag, choice, number } = writeRules(rules);

  const geometry = all(IN_GEOMETRY, GEOMETRY_SHADERS);
  const mesh = on(at.OUT_DEFAULT, IN_MESH, MESH_SHADERS);
  const evaluation = all(inStage('tess-evaluation'), TESSELLATION_SHADERS);

  choice('packing', 'scalar', on(at.PACKABLE, SCALAR_BLOCK_LAYOUT));
  number('align', 1, on(at.LAID_OUT_BLOCKS | at.SHARED_BLOCK | at.LAID_OUT_MEMBERS, feature.MEMBER_OFFSETS));
  for (const [name, { isBasic, width }] of Object.entries(IMAGE_FORMATS)) {
    const available = isBasic ? IMAGES : width === 64 ? INT64_IMAGES : feature.DESKTOP_IMAGE_FORMATS;
    choice('format', name, on(at.UNIFORM_VARIABLE, available), on(at.HANDLE_HOLDERS | at.PARAMETER, BINDLESS));
  }
  for (const kind of ['sampler', 'image'] as const)
    choice(`${kind}Access`, `bindless_${kind} bound_${kind}`, on(at.UNIFORM_VARIABLE | at.UNIFORM_DEFAULT, BINDLESS));

  flag('buffer_reference', on(at.BUFFER_BLOCK, BUFFER_REFERENCES));
  number('buffer_reference_align', 1, on(at.BUFFER_BLOCK, BUFFER_REFERENCES));

  number('set', 0, on(at.LAID_OUT_BLOCKS | at.UNIFORM_VARIABLE, VULKAN));
  flag('push_constant', on(at.UNIFORM_BLOCK, VULKAN));
  flag('primitive_culling', on(at.NO_STORAGE, feature.PRIMITIVE_CULLING));
  flag('shaderrecordext', on(at.BUFFER_BLOCK, IN_RAY_STAGES, RAY_TRACING));
  number('input_attachment_index', 0, on(at.UNIFORM_VARIABLE, VULKAN, IN_FRAGMENT));
  number('constant_id', 0, on(at.GLOBAL | at.LOCAL, VULKAN));

  number('component', 0, on((at.INPUTS | at.OUTPUTS) & ~at.BLOCKS, ENHANCED_LAYOUTS));

  const feedback = [inStage('vertex', 'tess-control', 'tess-evaluation', 'geometry'), ENHANCED_LAYOUTS];
  number('xfb_buffer xfb_stride', 0, on(at.OUTPUTS | at.OUT_DEFAULT, ...feedback));
  number('xfb_offset', 0, on(at.OUTPUTS, ...feedback));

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
