/** The `gl_Max*` constants (GLSL 4.60 §7.3). The defaults are those of a typical desktop driver. */

import { getOrMake, lazy } from '@tepui/base';
import { createConstant, INT, IVEC3, type ResourceLimits } from '@tepui/glsl-ir';
import type { Availability, Language } from '@tepui/glsl-parser';
import { all, always, any, before, compatibility, isWebGl, NEVER, since, withExtension } from '@tepui/glsl-parser';
import {
  ATOMIC_COUNTERS,
  COMPUTE_SHADERS,
  DESKTOP,
  ENHANCED_LAYOUTS,
  ES_3,
  GEOMETRY_SHADERS,
  IMAGES,
  SINCE_130,
  TESSELLATION_SHADERS,
} from '@tepui/glsl-parser/conditions';
import { CLIP_DISTANCES, CULL_DISTANCES, ES_100, VIEWPORT_ARRAYS } from '../predicates';
import { builtinVariable, type VariableTable } from './variable-row';

/** Limits by name, without `gl_`. */
type Values = Readonly<Record<string, number | readonly number[]>>;
type Group = readonly [availability: Availability, values: Values];

/** The limits that every stage has, such as `gl_MaxGeometryImageUniforms`. */
function stageGroups(stage: string, hasStage: Availability): Group[] {
  // The desktop extensions that add these limits define them for every stage, whether or not the version has it.
  const defined = any(hasStage, DESKTOP);
  return [
    [all(defined, ATOMIC_COUNTERS), { [`Max${stage}AtomicCounters`]: 4096, [`Max${stage}AtomicCounterBuffers`]: 8 }],
    [all(defined, IMAGES), { [`Max${stage}ImageUniforms`]: 32 }],
  ];
}

function middleStageGroups(stage: string, hasStage: Availability): Group[] {
  const values = {
    [`Max${stage}InputComponents`]: 128,
    [`Max${stage}OutputComponents`]: 128,
    [`Max${stage}TextureImageUnits`]: 32,
    [`Max${stage}UniformComponents`]: 16384,
  };
  return [[hasStage, values], ...stageGroups(stage, hasStage)];
}

const groups = /* @__PURE__ */ lazy((): Group[] => {
  return [
    [
      always,
      {
        MaxVertexAttribs: 16,
        MaxVertexTextureImageUnits: 32,
        MaxTextureImageUnits: 32,
        MaxCombinedTextureImageUnits: 192,
        MaxDrawBuffers: 8,
      },
    ],
    [DESKTOP, { MaxVertexUniformComponents: 16384, MaxFragmentUniformComponents: 16384 }],
    [since(410, 100), { MaxVertexUniformVectors: 4096, MaxFragmentUniformVectors: 4096 }],
    [any(since(410, NEVER), ES_100), { MaxVaryingVectors: 32 }],
    [ES_3, { MaxVertexOutputVectors: 32, MaxFragmentInputVectors: 32 }],
    [any(before(420, 0), compatibility), { MaxVaryingFloats: 128 }],
    [since(130, NEVER), { MaxVaryingComponents: 128 }],
    [
      since(150, NEVER),
      { MaxVertexOutputComponents: 128, MaxFragmentInputComponents: 128, MaxGeometryVaryingComponents: 128 },
    ],
    [SINCE_130, { MinProgramTexelOffset: -8, MaxProgramTexelOffset: 7 }],
    [compatibility, { MaxLights: 8, MaxClipPlanes: 8, MaxTextureUnits: 8, MaxTextureCoords: 8 }],
    [CLIP_DISTANCES, { MaxClipDistances: 8 }],
    [CULL_DISTANCES, { MaxCullDistances: 8, MaxCombinedClipAndCullDistances: 8 }],
    [withExtension('GL_EXT_blend_func_extended'), { MaxDualSourceDrawBuffersEXT: 1 }],
    [VIEWPORT_ARRAYS, { MaxViewports: 16 }],
    [since(450, 320, 'GL_ARB_ES3_1_compatibility', 'GL_OES_sample_variables'), { MaxSamples: 8 }],
    [ENHANCED_LAYOUTS, { MaxTransformFeedbackBuffers: 4, MaxTransformFeedbackInterleavedComponents: 128 }],
    [ATOMIC_COUNTERS, { MaxAtomicCounterBindings: 8, MaxAtomicCounterBufferSize: 16384 }],
    [IMAGES, { MaxImageUnits: 32 }],
    [all(DESKTOP, IMAGES), { MaxCombinedImageUnitsAndFragmentOutputs: 72, MaxImageSamples: 8 }],
    [since(430, 310, 'GL_ARB_ES3_1_compatibility'), { MaxCombinedShaderOutputResources: 72 }],
    [GEOMETRY_SHADERS, { MaxGeometryOutputVertices: 256, MaxGeometryTotalOutputComponents: 1024 }],
    [
      TESSELLATION_SHADERS,
      {
        MaxPatchVertices: 32,
        MaxTessGenLevel: 64,
        MaxTessPatchComponents: 120,
        MaxTessControlTotalOutputComponents: 4096,
      },
    ],
    [
      COMPUTE_SHADERS,
      {
        MaxComputeWorkGroupCount: [65535, 65535, 65535],
        MaxComputeWorkGroupSize: [1024, 1024, 64],
        MaxComputeUniformComponents: 16384,
        MaxComputeTextureImageUnits: 32,
        MaxComputeImageUniforms: 32,
        MaxComputeAtomicCounters: 4096,
        MaxComputeAtomicCounterBuffers: 8,
      },
    ],
    [ATOMIC_COUNTERS, { MaxCombinedAtomicCounters: 4096, MaxCombinedAtomicCounterBuffers: 48 }],
    [IMAGES, { MaxCombinedImageUniforms: 192 }],
    ...stageGroups('Vertex', always),
    ...stageGroups('Fragment', always),
    ...middleStageGroups('Geometry', GEOMETRY_SHADERS),
    ...middleStageGroups('TessControl', TESSELLATION_SHADERS),
    ...middleStageGroups('TessEvaluation', TESSELLATION_SHADERS),
  ];
});

/** Where browsers usually offer less than the driver beneath them. */
const WEBGL_VALUES: Values = {
  MaxCombinedTextureImageUnits: 64,
  MaxVaryingVectors: 31,
  MaxVertexOutputVectors: 31,
  MaxFragmentInputVectors: 31,
};

/** Limits that the checker and the linker enforce, but that no constant shows. */
const UNNAMED_VALUES: Values = {
  MaxUniformBufferBindings: 90,
  MaxShaderStorageBufferBindings: 96,
  MaxUniformLocations: 4096,
  MaxVertexStreams: 4,
  MaxGeometryShaderInvocations: 32,
  MaxComputeWorkGroupInvocations: 1024,
  MaxViews: 4,
  MaxSubroutines: 256,
};

const defaults = new Map<boolean, ResourceLimits>();

export function defaultLimits(language: Language): ResourceLimits {
  return getOrMake(defaults, isWebGl(language), () => {
    const sets = [...groups().map(([, values]) => values), UNNAMED_VALUES, isWebGl(language) ? WEBGL_VALUES : {}];
    return Object.freeze(
      Object.fromEntries(sets.flatMap(Object.entries).map(([name, value]) => [`gl_${name}`, value])),
    );
  });
}

/** The components of a limit, as a shader sees it. */
export function limitOf(name: `gl_${string}`, language: Language, limits: ResourceLimits): readonly number[] {
  // WEBGL_draw_buffers: an ES 1.00 shader has one colour output until it enables the extension.
  const hasOneBuffer = isWebGl(language) && language.version === 100 && !language.extensions.has('GL_EXT_draw_buffers');
  const value = name === 'gl_MaxDrawBuffers' && hasOneBuffer ? 1 : (limits[name] ?? defaultLimits(language)[name]);
  return typeof value === 'number' ? [value] : value;
}

export function declareLimits({ add }: VariableTable): void {
  for (const [availability, values] of groups()) {
    for (const [shortName, value] of Object.entries(values)) {
      const name = `gl_${shortName}` as const;
      const type = typeof value === 'number' ? INT : IVEC3;
      const plain = builtinVariable(name, 'global', type, availability, {
        precision: type === INT ? 'mediump' : 'highp',
      });
      add(shortName, {
        availability,
        create(language, limits) {
          const variable = plain.create(language, limits);
          variable.isConst = true;
          variable.initializer = createConstant(type, limitOf(name, language, limits), variable.precision);
          return variable;
        },
      });
    }
  }
}
