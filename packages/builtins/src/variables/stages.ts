/** The special variables of each stage (GLSL 4.60 §7.1 and §7.2), but for the members of `gl_PerVertex`. */

import { arrayOf, BOOL, createConstant, FLOAT, INT, UINT, UVEC3, VEC2, VEC3, VEC4 } from '@tepui/glsl-ir';
import { all, before, compatibility, inStage, inStageWhere, NEVER, since, withExtension } from '@tepui/glsl-parser';
import {
  extOrOes,
  FRAMEBUFFER_FETCH,
  GPU_SHADER_4_OR_130,
  GPU_SHADER_5_OR_310,
  IN_FRAGMENT,
  IN_GEOMETRY,
  IN_VERTEX,
  IN_WORKGROUPS,
  LEGACY,
  MULTIVIEW,
  NOT_VULKAN,
  VULKAN,
} from '@tepui/glsl-parser/conditions';
import { CLIP_DISTANCES, CULL_DISTANCES, ES_100, VIEWPORT_ARRAYS } from '../predicates';
import { limitOf } from './limits';
import { builtinVariable, type VariableTable, type VariableTraits, type VariableType } from './variable-row';

const SYSTEM = 'system-value';
const patch: VariableTraits = { qualifiers: { patch: true } };
const flat: VariableTraits = { qualifiers: { interpolation: 'flat' } };
const mediump: VariableTraits = { precision: 'mediump' };

function declareVertex({ declare }: VariableTable): void {
  const drawInstanced = ['GL_ARB_draw_instanced', 'GL_EXT_draw_instanced'];
  declare('VertexID', SYSTEM, INT, all(IN_VERTEX, NOT_VULKAN, GPU_SHADER_4_OR_130));
  declare(
    'InstanceID',
    SYSTEM,
    INT,
    all(IN_VERTEX, NOT_VULKAN, since(140, 300, ...drawInstanced, 'GL_EXT_gpu_shader4')),
  );
  declare('InstanceIDARB', SYSTEM, INT, all(IN_VERTEX, withExtension(drawInstanced[0])));
  declare('InstanceIDEXT', SYSTEM, INT, all(IN_VERTEX, withExtension(drawInstanced[1])));
  declare('VertexIndex InstanceIndex', SYSTEM, INT, all(IN_VERTEX, VULKAN));
  declare('DrawID', SYSTEM, INT, all(IN_VERTEX, since(460, NEVER, 'GL_ANGLE_multi_draw')));
  declare(
    'BaseVertex BaseInstance',
    SYSTEM,
    INT,
    all(IN_VERTEX, since(460, NEVER, 'GL_ANGLE_base_vertex_base_instance')),
  );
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

function declareFragmentInputs({ declare }: VariableTable): void {
  const geometryShaders = extOrOes('geometry_shader');
  const layerViewport = 'GL_ARB_fragment_layer_viewport';
  declare('FragCoord', 'in', VEC4, IN_FRAGMENT, { precision100: 'mediump' });
  declare('FrontFacing', SYSTEM, BOOL, IN_FRAGMENT);
  declare('PointCoord', 'in', VEC2, all(IN_FRAGMENT, since(120, 100)), mediump);
  declare('HelperInvocation', SYSTEM, BOOL, all(IN_FRAGMENT, since(450, 310, 'GL_ARB_ES3_1_compatibility')));
  declare('ClipDistance', 'in', arrayOf(FLOAT, 0), all(IN_FRAGMENT, CLIP_DISTANCES));
  declare('CullDistance', 'in', arrayOf(FLOAT, 0), all(IN_FRAGMENT, CULL_DISTANCES));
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

function declareFragmentOutputs({ declare }: VariableTable): void {
  const colors =
    (limit: `gl_${string}`): VariableType =>
    (language, limits) =>
      arrayOf(VEC4, limitOf(limit, language, limits)[0]);
  const kept = all(IN_FRAGMENT, NOT_VULKAN, LEGACY);
  declare('FragColor', 'out', VEC4, kept, mediump);
  declare('FragData', 'out', colors('gl_MaxDrawBuffers'), kept, mediump);
  const fetched: VariableTraits = { ...mediump, qualifiers: { fetches: true } };
  declare(
    'LastFragData',
    SYSTEM,
    colors('gl_MaxDrawBuffers'),
    all(IN_FRAGMENT, FRAMEBUFFER_FETCH, before(130, 300)),
    fetched,
  );
  const dualSource = all(IN_FRAGMENT, ES_100, withExtension('GL_EXT_blend_func_extended'));
  const secondary: VariableTraits = { ...mediump, qualifiers: { index: 1 } };
  declare('SecondaryFragColorEXT', 'out', VEC4, dualSource, secondary);
  declare('SecondaryFragDataEXT', 'out', colors('gl_MaxDualSourceDrawBuffersEXT'), dualSource, secondary);
  declare('FragDepth', 'out', FLOAT, all(IN_FRAGMENT, since(110, 300)));
  declare('FragDepthEXT', 'out', FLOAT, all(IN_FRAGMENT, ES_100, withExtension('GL_EXT_frag_depth')));
}

function declareSamples({ declare }: VariableTable): void {
  const sampleShading = since(400, 320, 'GL_ARB_sample_shading', 'GL_OES_sample_variables');
  const mask: VariableType = (language, limits) =>
    arrayOf(INT, Math.ceil(limitOf('gl_MaxSamples', language, limits)[0] / 32));
  declare('SampleID', SYSTEM, INT, all(IN_FRAGMENT, sampleShading), { precision: 'lowp' });
  declare('SamplePosition', SYSTEM, VEC2, all(IN_FRAGMENT, sampleShading), mediump);
  declare('SampleMask', 'out', mask, all(IN_FRAGMENT, sampleShading));
  declare(
    'SampleMaskIn',
    SYSTEM,
    mask,
    all(IN_FRAGMENT, since(400, 320, 'GL_ARB_gpu_shader5', 'GL_OES_sample_variables')),
  );
  declare('NumSamples', 'uniform', INT, all(NOT_VULKAN, sampleShading), { precision: 'lowp' });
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

export function declareStageVariables(table: VariableTable): void {
  declareVertex(table);
  declareTessellation(table);
  declareGeometry(table);
  declareFragmentInputs(table);
  declareFragmentOutputs(table);
  declareSamples(table);
  declareCompute(table);
  const graphics = inStageWhere((stage) => stage.pipeline === 'graphics');
  table.declare('ViewIndex', SYSTEM, INT, all(graphics, withExtension('GL_EXT_multiview')));
  table.declare('ViewID_OVR', SYSTEM, UINT, all(inStage('vertex', 'fragment'), MULTIVIEW));
}
