/**
 * What a shader needs that a Vulkan device may lack. It is found before the optimiser runs, so that the layout does not
 * depend on it. The writer adds the other capabilities, which every device has, as it meets them.
 */

import {
  blockOf,
  FLOAT,
  IMAGE_FORMATS,
  isNumeric,
  isTexture,
  type Qualifiers,
  type ScalarKind,
  type TextureType,
  type Type,
  withoutArrays,
} from '@tepui/glsl-ir';
import { STAGE_INFO, type Stage } from '@tepui/glsl-parser';
import {
  forEachInstruction,
  globalsAndReferents,
  type NirShader,
  type NirVariable,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { isReadOnlyBuffer } from '../layout/block-layout';
import { builtinCapability } from './builtin-variables';
import type { SpirvFamilies } from './module';
import type { Needs } from './needs';
import type { SpirvVersion } from './options';
import type { Capability } from './spec';
import { addForOffsets } from './texture-offsets';

type Capabilities = Set<Capability>;
/** As the capabilities for indexing name it. */
type DescriptorKind =
  `${'Uniform' | 'Storage'}${'' | 'Texel'}Buffer` | `${'Sampled' | 'Storage'}Image` | 'InputAttachment';

/** What a module declares before it uses a scalar of 64 bits. `narrow-scalars.ts` has those of 8 and 16. */
const SCALAR_CAPABILITIES: Readonly<Partial<Record<ScalarKind, Capability>>> = {
  double: 'Float64',
  int64_t: 'Int64',
  uint64_t: 'Int64',
};

function addForType(found: Capabilities, type: Type): void {
  const base = withoutArrays(type);
  if (base.kind === 'struct') for (const field of base.fields) addForType(found, field.type);
  const capability = isNumeric(base) && SCALAR_CAPABILITIES[base.scalar];
  if (capability) found.add(capability);
}

function addForTexture(found: Capabilities, type: TextureType, { format }: Qualifiers): void {
  const isStorage = type.kind === 'image';
  if (type.dimension === 'Cube' && type.arrayed) found.add(isStorage ? 'ImageCubeArray' : 'SampledCubeArray');
  if (isStorage && type.multisampled) found.add('StorageImageMultisample');
  if (isStorage && type.multisampled && type.arrayed) found.add('ImageMSArray');
  if (format !== '' && !IMAGE_FORMATS[format].isBasic) found.add('StorageImageExtendedFormats');
}

function addForGlobal(found: Capabilities, { stage }: NirShader, variable: NirVariable): void {
  const { mode, type, qualifiers } = variable;
  const base = withoutArrays(type);
  const builtin = variable.builtin && builtinCapability(variable, stage);
  if (builtin) found.add(builtin);
  if (isTexture(base)) addForTexture(found, base, qualifiers);
  if ((mode === 'uniform' || mode === 'buffer') && type.kind === 'array' && type.length === 0)
    found.add('RuntimeDescriptorArray');
  if (mode === 'out' && qualifiers.stream > 0) found.add('GeometryStreams');
  if (variable.feedback.length > 0) found.add('TransformFeedback');
  if (mode !== 'in' || stage !== 'fragment') return;
  const declarations = base.kind === 'struct' ? [variable, ...base.fields] : [variable];
  if (declarations.some((declaration) => declaration.qualifiers.sampling === 'sample')) found.add('SampleRateShading');
}

function descriptorKind(variable: NirVariable): DescriptorKind {
  const base = withoutArrays(variable.type);
  if (variable.mode === 'buffer') return 'StorageBuffer';
  if (base.kind === 'struct') return 'UniformBuffer';
  if (base.kind === 'subpass') return 'InputAttachment';
  if (isTexture(base) && base.dimension === 'Buffer')
    return base.kind === 'image' ? 'StorageTexelBuffer' : 'UniformTexelBuffer';
  return base.kind === 'image' ? 'StorageImage' : 'SampledImage';
}

/** Whether a step picks one of an array of descriptors at run time. Atomic counters are elements of one buffer. */
export function selectsDescriptor({ op, args: [array, index], type }: Value): boolean {
  if (op !== 'element' || index.op === 'const' || array.op !== 'variable' || index.type.kind === 'reference')
    return false;
  const { mode } = array.data;
  if (mode !== 'uniform' && mode !== 'buffer') return false;
  return type.hasOpaque ? type.kind !== 'atomic-counter' : blockOf(array.data) !== undefined;
}

/** With GL_EXT_nonuniform_qualifier on, any dynamic index of a descriptor is taken to vary between invocations. */
function addForIndexing(found: Capabilities, shader: NirShader, variable: NirVariable): void {
  const kind = descriptorKind(variable);
  const mayVary = shader.language.extensions.has('GL_EXT_nonuniform_qualifier');
  if (mayVary) found.add('ShaderNonUniform');
  // Any device that has these can index them.
  if (withoutArrays(variable.type).kind === 'acceleration-structure') return;
  found.add(`${kind}ArrayDynamicIndexing`);
  if (mayVary) found.add(`${kind}ArrayNonUniformIndexing`);
}

function setsLargePoint({ args: [place, value] }: Value): boolean {
  return rootVariable(place).name === 'gl_PointSize' && (value.op !== 'const' || value.data[0] > 1);
}

function addForInstruction(needs: Needs, shader: NirShader, instruction: Value): void {
  const { capabilities: found, features } = needs;
  switch (instruction.op) {
    case 'store':
      if (setsLargePoint(instruction)) features.add('largePoints');
      break;
    case 'element':
      if (selectsDescriptor(instruction)) addForIndexing(found, shader, rootVariable(instruction));
      break;
    case 'texture':
      addForOffsets(needs, shader, instruction.data, instruction.args);
      break;
    case 'imageLoad':
    case 'imageStore':
      if (rootVariable(instruction.args[0]).qualifiers.format === '')
        found.add(instruction.op === 'imageLoad' ? 'StorageImageReadWithoutFormat' : 'StorageImageWriteWithoutFormat');
      break;
    case 'imageAtomicExchange':
      if (instruction.type === FLOAT) features.add('shaderImageFloat32Atomics');
      break;
    case 'anyInvocation':
    case 'allInvocations':
    case 'allInvocationsEqual':
      found.add('GroupNonUniformVote');
      break;
    case 'interpolateAtCentroid':
    case 'interpolateAtSample':
    case 'interpolateAtOffset':
      found.add('InterpolationFunction');
      break;
    case 'EmitStreamVertex':
    case 'EndStreamPrimitive':
      found.add('GeometryStreams');
      break;
    case 'demote':
    case 'helperInvocationEXT':
      found.add('DemoteToHelperInvocation');
      break;
  }
}

function addForScalars(found: Capabilities, { language, globals, functions }: NirShader): void {
  if (language.es && language.version < 310) return;
  const types = new Set(globals.map(({ type }) => type));
  for (const { params, locals, body } of functions) {
    for (const { type } of [...params, ...locals]) types.add(type);
    forEachInstruction(body, ({ type, args }) => {
      types.add(type);
      for (let i = 0; i < args.length; i++) if (args[i].op === 'const') types.add(args[i].type);
    });
  }
  for (const type of types) addForType(found, type);
}

/** Vulkan goes by the declaration, not by what the code does with it. */
function isWritable(variable: NirVariable): boolean {
  const { kind } = withoutArrays(variable.type);
  if (variable.mode === 'buffer') return !isReadOnlyBuffer(variable);
  return kind === 'atomic-counter' || (kind === 'image' && !variable.qualifiers.readonly);
}

const STAGE_CAPABILITIES: Readonly<Record<Stage, Capability>> = {
  vertex: 'Shader',
  'tess-control': 'Tessellation',
  'tess-evaluation': 'Tessellation',
  geometry: 'Geometry',
  fragment: 'Shader',
  compute: 'Shader',
  task: 'MeshShadingEXT',
  mesh: 'MeshShadingEXT',
  'ray-generation': 'RayTracingKHR',
  intersection: 'RayTracingKHR',
  'any-hit': 'RayTracingKHR',
  'closest-hit': 'RayTracingKHR',
  miss: 'RayTracingKHR',
  callable: 'RayTracingKHR',
};

/** `stated` is the version that the user has asked for, if any. */
export function findNeeds(shader: NirShader, stated: SpirvVersion | undefined, families: SpirvFamilies): Needs {
  const { stage, globals } = shader;
  const needs: Needs = {
    capabilities: new Set(['Shader']),
    features: new Set(),
    extensions: new Set(),
    version: stated ?? '1.0',
  };
  const { capabilities, features } = needs;
  capabilities.add(STAGE_CAPABILITIES[stage]);
  addForScalars(capabilities, shader);
  for (const variable of globals) addForGlobal(capabilities, shader, variable);
  families.memory?.addMemoryNeeds(needs, shader, stated !== undefined);
  families.matrices?.addMatrixNeeds(needs, shader, stated !== undefined);
  families.rasterization?.addForRasterization(needs, shader);
  for (const fn of shader.functions)
    forEachInstruction(fn.body, (instruction) => {
      if (instruction.op !== 'intrinsic') addForInstruction(needs, shader, instruction);
      else families.intrinsics?.()[instruction.data.operation]?.addNeeds?.(needs, instruction, shader);
    });

  families.raysAndMeshes?.addStageNeeds(needs, shader, stated !== undefined);
  const mayLackStores = stage === 'fragment' || STAGE_INFO[stage].primitivesFrom === 'vertices';
  if (mayLackStores && globalsAndReferents(shader).some(isWritable))
    features.add(stage === 'fragment' ? 'fragmentStoresAndAtomics' : 'vertexPipelineStoresAndAtomics');
  if (globals.some(({ index }) => index > 0)) features.add('dualSrcBlend');
  // The extension for votes is deprecated and some devices lack it, so it is only for those who ask for an old version.
  if (capabilities.has('GroupNonUniformVote') && !stated && needs.version < '1.3') needs.version = '1.3';
  families.narrowScalars?.addForNarrowScalars(needs, shader, stated !== undefined);
  if (needs.version < '1.3' && capabilities.delete('GroupNonUniformVote')) capabilities.add('SubgroupVoteKHR');
  return needs;
}
