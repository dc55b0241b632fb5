/** The layout qualifiers that ES 1.00 or 3.00 can use, and the later ones that their authors most often try. */

import { lazy } from '@tepui/base';
import { any, inApi } from '@tepui/glsl-parser';
import {
  ATOMIC_COUNTERS,
  BUFFER_BLOCKS,
  IN_FRAGMENT,
  IN_VERTEX,
  MULTIVIEW,
  RAY_TRACING,
  SCALAR_BLOCK_LAYOUT,
  VULKAN,
} from '@tepui/glsl-parser/conditions';
import * as feature from '../../features';
import { type LayoutRule, on, writeRules } from './layout-rule';
import * as at from './places';

export const BLEND_EQUATIONS =
  'multiply screen overlay darken lighten colordodge colorburn hardlight softlight difference exclusion hsl_hue ' +
  'hsl_saturation hsl_color hsl_luminosity';

export const earlyLayoutRules = /* @__PURE__ */ lazy((): ReadonlyMap<string, LayoutRule> => {
  const rules = new Map<string, LayoutRule>();
  const { flag, choice, number } = writeRules(rules);

  choice(
    'packing',
    'shared packed',
    on(at.LAID_OUT_BLOCKS | at.LAID_OUT_DEFAULTS, feature.BLOCK_PACKING, inApi('gl', 'gles')),
  );
  choice('packing', 'std140', on(at.PACKABLE, feature.BLOCK_PACKING));
  choice(
    'packing',
    'std430',
    on(at.PACKABLE & ~at.UNIFORM_DEFAULT, any(BUFFER_BLOCKS, VULKAN)),
    on(at.UNIFORM_DEFAULT, SCALAR_BLOCK_LAYOUT),
  );
  choice('matrix', 'row_major column_major', on(at.PACKABLE | at.LAID_OUT_MEMBERS, feature.BLOCK_PACKING));
  number(
    'binding',
    0,
    on(at.LAID_OUT_BLOCKS, any(BUFFER_BLOCKS, feature.BINDINGS)),
    on(at.UNIFORM_VARIABLE, any(feature.BINDINGS, ATOMIC_COUNTERS)),
  );
  number('offset', 0, on(at.UNIFORM_VARIABLE, ATOMIC_COUNTERS), on(at.LAID_OUT_MEMBERS, feature.MEMBER_OFFSETS));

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
  number(
    'index',
    0,
    on(at.OUT_VARIABLE, IN_FRAGMENT, feature.OUTPUT_INDEX),
    on(at.RETURN_TYPE, feature.UNIFORM_LOCATIONS),
  );

  number('num_views', 1, on(at.IN_DEFAULT, IN_VERTEX, MULTIVIEW));
  flag('noncoherent', on(at.OUT_VARIABLE | at.GLOBAL, IN_FRAGMENT, feature.NONCOHERENT_FETCH));
  choice(
    'depth',
    'depth_any depth_greater depth_less depth_unchanged',
    on(at.OUT_VARIABLE, IN_FRAGMENT, feature.CONSERVATIVE_DEPTH),
  );
  for (const equation of `${BLEND_EQUATIONS} all_equations`.split(' '))
    flag(`blend_support_${equation}`, on(at.OUT_DEFAULT, IN_FRAGMENT, feature.ADVANCED_BLENDING));

  return rules;
});
