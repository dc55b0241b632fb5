/** The special variables that ES 1.00 or 3.00 can have (GLSL 4.60 §7.1 and §7.2), but for the members of `gl_PerVertex`. */

import { arrayOf, BOOL, FLOAT, INT, UINT, VEC2, VEC4 } from '@tepui/glsl-ir';
import { all, before, inStage, NEVER, since, withExtension } from '@tepui/glsl-parser';
import {
  FRAMEBUFFER_FETCH,
  GPU_SHADER_4_OR_130,
  IN_FRAGMENT,
  IN_VERTEX,
  LEGACY,
  MULTIVIEW,
  NOT_VULKAN,
  VULKAN,
} from '@tepui/glsl-parser/conditions';
import { CLIP_DISTANCES, CULL_DISTANCES, ES_100 } from '../predicates';
import { limitOf } from './limits';
import { SYSTEM, type VariableTable, type VariableTraits, type VariableType } from './variable-row';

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
  declare('InstanceIDEXT', SYSTEM, INT, all(IN_VERTEX, withExtension(drawInstanced[1])));
  declare('VertexIndex InstanceIndex', SYSTEM, INT, all(IN_VERTEX, VULKAN));
  declare('DrawID', SYSTEM, INT, all(IN_VERTEX, since(460, NEVER, 'GL_ANGLE_multi_draw')));
  declare(
    'BaseVertex BaseInstance',
    SYSTEM,
    INT,
    all(IN_VERTEX, since(460, NEVER, 'GL_ANGLE_base_vertex_base_instance')),
  );
}

function declareFragmentInputs({ declare }: VariableTable): void {
  declare('FragCoord', 'in', VEC4, IN_FRAGMENT, { precision100: 'mediump' });
  declare('FrontFacing', SYSTEM, BOOL, IN_FRAGMENT);
  declare('PointCoord', 'in', VEC2, all(IN_FRAGMENT, since(120, 100)), mediump);
  declare('ClipDistance', 'in', arrayOf(FLOAT, 0), all(IN_FRAGMENT, CLIP_DISTANCES));
  declare('CullDistance', 'in', arrayOf(FLOAT, 0), all(IN_FRAGMENT, CULL_DISTANCES));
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

export function declareStageVariables(table: VariableTable): void {
  declareVertex(table);
  declareFragmentInputs(table);
  declareFragmentOutputs(table);
  declareSamples(table);
  table.declare('ViewID_OVR', SYSTEM, UINT, all(inStage('vertex', 'fragment'), MULTIVIEW));
}
