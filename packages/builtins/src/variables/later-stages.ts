/** The special variables of the later stages, of later versions and of the compatibility profile (GLSL 4.60 §7.1 and §7.2). */

import { arrayOf, BOOL, createConstant, FLOAT, INT, UINT, UVEC3, VEC3, VEC4 } from '@tepui/glsl-ir';
import { all, compatibility, inStage, inStageWhere, NEVER, since, withExtension } from '@tepui/glsl-parser';
import {
  extOrOes,
  GPU_SHADER_5_OR_310,
  IN_FRAGMENT,
  IN_GEOMETRY,
  IN_VERTEX,
  IN_WORKGROUPS,
} from '@tepui/glsl-parser/conditions';
import { VIEWPORT_ARRAYS } from '../predicates';
import { builtinVariable, SYSTEM, type VariableTable, type VariableTraits } from './variable-row';

const patch: VariableTraits = { qualifiers: { patch: true } };
const flat: VariableTraits = { qualifiers: { interpolation: 'flat' } };

function declareVertex({ declare }: VariableTable): void {
  declare('InstanceIDARB', SYSTEM, INT, all(IN_VERTEX, withExtension('GL_ARB_draw_instanced')));
  declare(
    'DrawIDARB BaseVertexARB BaseInstanceARB',
    SYSTEM,
    INT,
    all(IN_VERTEX, withExtension('GL_ARB_shader_draw_parameters')),
  );

  declare('Vertex Color SecondaryColor', 'in', VEC4, all(IN_VERTEX, compatibility));
  for (let unit = 0; unit < 8; unit++) declare(`MultiTexCoord${unit}`, 'in', VEC4, all(IN_VERTEX, compatibility));
  declare('Normal', 'in', VEC3, all(IN_VERTEX, compatibility));
  declare('FogCoord', 'in', FLOAT, all(IN_VERTEX, compatibility));
}

function declareTessellation({ declare }: VariableTable): void {
  const control = inStage('tess-control');
  const evaluation = inStage('tess-evaluation');
  declare('PatchVerticesIn PrimitiveID', SYSTEM, INT, inStage('tess-control', 'tess-evaluation'));
  declare('InvocationID', SYSTEM, INT, control);
  declare('TessCoord', SYSTEM, VEC3, evaluation);
  for (const [name, length] of [
    ['TessLevelOuter', 4],
    ['TessLevelInner', 2],
  ] as const) {
    declare(name, 'out', arrayOf(FLOAT, length), control, patch);
    declare(name, 'in', arrayOf(FLOAT, length), evaluation, patch);
  }
  declare('BoundingBox', 'out', arrayOf(VEC4, 2), all(control, since(NEVER, 320)), patch);
  for (const vendor of ['EXT', 'OES']) {
    declare(
      `BoundingBox${vendor}`,
      'out',
      arrayOf(VEC4, 2),
      all(control, withExtension(`GL_${vendor}_primitive_bounding_box`)),
      patch,
    );
  }
}

function declareGeometry({ declare }: VariableTable): void {
  declare('PrimitiveIDIn', SYSTEM, INT, IN_GEOMETRY);
  declare('InvocationID', SYSTEM, INT, all(IN_GEOMETRY, GPU_SHADER_5_OR_310));
  declare('PrimitiveID', 'out', INT, IN_GEOMETRY, flat);
  declare('Layer', 'out', INT, IN_GEOMETRY, flat);
  declare('ViewportIndex', 'out', INT, all(IN_GEOMETRY, VIEWPORT_ARRAYS), flat);
}

function declareFragment({ declare }: VariableTable): void {
  const geometryShaders = extOrOes('geometry_shader');
  const layerViewport = 'GL_ARB_fragment_layer_viewport';
  declare('HelperInvocation', SYSTEM, BOOL, all(IN_FRAGMENT, since(450, 310, 'GL_ARB_ES3_1_compatibility')));
  declare('PrimitiveID', 'in', INT, all(IN_FRAGMENT, since(150, 320, ...geometryShaders, 'GL_EXT_gpu_shader4')), flat);
  declare('Layer', 'in', INT, all(IN_FRAGMENT, since(430, 320, layerViewport, ...geometryShaders)), flat);
  declare(
    'ViewportIndex',
    'in',
    INT,
    all(IN_FRAGMENT, since(430, NEVER, layerViewport, 'GL_OES_viewport_array')),
    flat,
  );
  declare('Color SecondaryColor', 'in', VEC4, all(IN_FRAGMENT, compatibility));
  declare('TexCoord', 'in', arrayOf(VEC4, 0), all(IN_FRAGMENT, compatibility));
  declare('FogFragCoord', 'in', FLOAT, all(IN_FRAGMENT, compatibility));
}

function declareCompute({ declare, add }: VariableTable): void {
  declare('NumWorkGroups WorkGroupID LocalInvocationID GlobalInvocationID', SYSTEM, UVEC3, IN_WORKGROUPS);
  declare('LocalInvocationIndex', SYSTEM, UINT, IN_WORKGROUPS);
  const size = builtinVariable('gl_WorkGroupSize', 'global', UVEC3, IN_WORKGROUPS);
  add('WorkGroupSize', {
    availability: IN_WORKGROUPS,
    // The checker replaces the value with the size that the shader declares.
    create: (language, limits) => ({
      ...size.create(language, limits),
      isConst: true,
      initializer: createConstant(UVEC3, [1, 1, 1]),
    }),
  });
}

export function declareLaterStageVariables(table: VariableTable): void {
  declareVertex(table);
  declareTessellation(table);
  declareGeometry(table);
  declareFragment(table);
  declareCompute(table);
  const graphics = inStageWhere((stage) => stage.pipeline === 'graphics');
  table.declare('ViewIndex', SYSTEM, INT, all(graphics, withExtension('GL_EXT_multiview')));
}
