/** The extensions through which shaders see or steer the rasteriser and the work that follows it. */

import { createConstant, INT, IVEC2, VEC3, VOID } from '@tepui/glsl-ir';
import { type Availability, all, inStage, withExtension } from '@tepui/glsl-parser';
import { IN_FRAGMENT, IN_VERTEX } from '@tepui/glsl-parser/conditions';
import { type Table, type Traits, when } from '../row';
import { builtinVariable, type VariableTable, type VariableTraits } from '../variables/variable-row';

const flat: VariableTraits = { qualifiers: { interpolation: 'flat' } };

const SHADING_RATE_FLAGS = { '2Vertical': 1, '4Vertical': 2, '2Horizontal': 4, '4Horizontal': 8 };

function declareShadingRate({ declare, add }: VariableTable): void {
  const available = withExtension('GL_EXT_fragment_shading_rate');
  declare('PrimitiveShadingRateEXT', 'out', INT, all(inStage('vertex', 'geometry'), available));
  declare('ShadingRateEXT', 'system-value', INT, all(IN_FRAGMENT, available));
  for (const [size, flag] of Object.entries(SHADING_RATE_FLAGS)) {
    const name = `ShadingRateFlag${size}PixelsEXT`;
    const { create } = builtinVariable(`gl_${name}`, 'global', INT, available);
    add(name, {
      availability: available,
      create: (...args) => ({ ...create(...args), isConst: true, initializer: createConstant(INT, [flag]) }),
    });
  }
}

function declareLayers({ declare }: VariableTable): void {
  const both = 'GL_ARB_shader_viewport_layer_array';
  declare('Layer', 'out', INT, all(IN_VERTEX, withExtension(both, 'GL_AMD_vertex_shader_layer')), flat);
  declare(
    'ViewportIndex',
    'out',
    INT,
    all(IN_VERTEX, withExtension(both, 'GL_AMD_vertex_shader_viewport_index')),
    flat,
  );
  declare('Layer ViewportIndex', 'out', INT, all(inStage('tess-evaluation'), withExtension(both)), flat);
}

export function declareRasterization(table: VariableTable): void {
  const { declare } = table;
  const inFragmentWith = (extension: string): Availability => all(IN_FRAGMENT, withExtension(extension));
  declareLayers(table);
  declareShadingRate(table);
  for (const vendor of ['ARB', 'AMD'])
    declare(`FragStencilRef${vendor}`, 'out', INT, inFragmentWith(`GL_${vendor}_shader_stencil_export`));
  for (const vendor of ['EXT', 'NV']) {
    const available = inFragmentWith(`GL_${vendor}_fragment_shader_barycentric`);
    declare(`BaryCoord${vendor} BaryCoordNoPersp${vendor}`, 'in', VEC3, available);
  }
  const density = inFragmentWith('GL_EXT_fragment_invocation_density');
  declare('FragSizeEXT', 'system-value', IVEC2, density);
  declare('FragInvocationCountEXT', 'system-value', INT, density);
}

/** Critical sections, which order the accesses to memory of fragments that cover the same pixel. */
export function defineInterlocks({ define }: Table): void {
  const traits: Traits = { intrinsic: { effect: 'write', convergent: true, barrier: true } };
  for (const vendor of ['ARB', 'NV']) {
    const available = when(IN_FRAGMENT, withExtension(`GL_${vendor}_fragment_shader_interlock`));
    for (const operation of ['beginInvocationInterlock', 'endInvocationInterlock'])
      define(operation + vendor, VOID, [], available, { operation, ...traits });
  }
  const ordering = when(IN_FRAGMENT, withExtension('GL_INTEL_fragment_shader_ordering'));
  define('beginFragmentShaderOrderingINTEL', VOID, [], ordering, traits);
}
