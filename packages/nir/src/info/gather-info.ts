import { getOrMake } from '@tepui/base';
import {
  blockLayout,
  blockOf,
  childType,
  coreName,
  elementCount,
  isSharedBlock,
  isUnsized,
  layOut,
  roundUp,
  sumLeaves,
  type Type,
  UNSET,
  withoutArrays,
} from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { NirShader, NirVariable, Value } from '../ir/nir';
import { constantIndex, forEachInShader, isPlace, pathOf, rootVariable } from '../ir/query';
import { locationsOf } from '../passes/varyings/interface';
import { emptyInfo, type ShaderInfo } from './shader-info';

interface Usage {
  /** For each variable, the members used if it is a built-in block such as `gl_in`. */
  read: Map<NirVariable, Set<string>>;
  written: Map<NirVariable, Set<string>>;
  /** For each array of textures, its elements up to the last that can be read. */
  textureSpans: Map<NirVariable, number>;
  gathers: boolean;
  discards: boolean;
}

function record(uses: Usage['read'], place: Value): void {
  const variable = rootVariable(place);
  if (variable.mode === 'local') return;
  const members = getOrMake(uses, variable, () => new Set());
  const base = withoutArrays(variable.type);
  if (!variable.builtin || base.kind !== 'struct') return;
  const step = pathOf(place).find((item) => item.op === 'field');
  for (const field of step ? [base.fields[step.data]] : base.fields) members.add(field.name);
}

function recordSpan(spans: Usage['textureSpans'], place: Value): void {
  const variable = rootVariable(place);
  const isOneElement = place.op === 'element' && place.args[0] === variable.place && isTextureType(place.type);
  const span = isOneElement && constantIndex(place) >= 0 ? constantIndex(place) + 1 : Infinity;
  spans.set(variable, Math.max(span, spans.get(variable) ?? 0));
}

function findUsage(shader: NirShader): Usage {
  const usage: Usage = {
    read: new Map(),
    written: new Map(),
    textureSpans: new Map(),
    gathers: false,
    discards: false,
  };
  const visit = (instruction: Value): void => {
    if (isPlace(instruction)) return;
    const uses = instruction.op === 'store' ? usage.written : usage.read;
    for (const arg of instruction.args) {
      if (!isPlace(arg)) continue;
      record(uses, arg);
      if (arg.type.hasOpaque) recordSpan(usage.textureSpans, arg);
    }
    const form =
      instruction.op === 'texture' ? instruction.data : instruction.op === 'intrinsic' && instruction.data.texture;
    if (form && form.action === 'gather') usage.gathers = true;
    if (instruction.op === 'discard' || instruction.op === 'demote') usage.discards = true;
  };
  forEachInShader(shader, visit);
  return usage;
}

function slotsOf(shader: NirShader, variable: NirVariable, members: Set<string>): string[] {
  if (!variable.builtin) return locationsOf(shader, variable);
  return members.size > 0 ? [...members] : [variable.name];
}

function namedSlots(shader: NirShader, uses: Usage['read'], mode: NirVariable['mode']): string[] {
  const slots = new Set(
    [...uses].flatMap(([variable, members]) => (variable.mode === mode ? slotsOf(shader, variable, members) : [])),
  );
  // Shorter first, which puts `location2` before `location10`.
  return [...slots].sort(
    (a, b) => Number(b.startsWith('gl_')) - Number(a.startsWith('gl_')) || a.length - b.length || (a < b ? -1 : 1),
  );
}

const isTextureType = (type: Type): boolean => type.kind === 'sampler' || type.kind === 'texture';

function countResources(shader: NirShader, usage: Usage, info: ShaderInfo): void {
  const counterBuffers = new Set<number>();
  let nextTexture = 0;
  for (const variable of shader.globals) {
    const { mode, binding } = variable;
    if (mode !== 'buffer' && mode !== 'uniform') continue;
    // An array with no size counts as one element.
    const type = isUnsized(variable.type) ? childType(variable.type, 0) : variable.type;
    const blocks = blockOf(variable) ? elementCount(type) : 0;
    const used = usage.read.has(variable) || usage.written.has(variable);
    const textures = sumLeaves(type, (leaf) => Number(isTextureType(leaf)));
    // Vulkan's binding numbers are not texture units: buffers take them too, and each set starts again.
    const hasUnit = binding !== UNSET && shader.language.api !== 'vulkan';
    const firstTexture = hasUnit ? binding : nextTexture;
    if (!hasUnit) nextTexture += textures;
    if (!used) continue;
    const span = Math.min(textures, usage.textureSpans.get(variable) ?? 0);
    if (span > 0) info.numTextures = Math.max(info.numTextures, firstTexture + span);
    info.numImages += sumLeaves(type, (leaf) => Number(leaf.kind === 'image'));
    if (withoutArrays(type).kind === 'atomic-counter') counterBuffers.add(binding);
    if (variable.qualifiers.shaderRecord) continue;
    if (mode === 'buffer') info.numSsbos += blocks;
    else if (!variable.qualifiers.pushConstant) info.numUbos += blocks;
  }
  info.numAbos = counterBuffers.size;
}

function sharedMemorySize(shader: NirShader, usage: Usage): number {
  let total = 0;
  for (const variable of shader.globals) {
    if (variable.mode !== 'shared' || !(usage.read.has(variable) || usage.written.has(variable))) continue;
    const { size, alignment } = layOut(variable.type, 'std430');
    total = isSharedBlock(variable) ? Math.max(total, blockLayout(variable).size) : roundUp(total, alignment) + size;
  }
  return total;
}

function describeLaterStage(shader: NirShader, usage: Usage, info: ShaderInfo): void {
  const {
    verticesOut = 0,
    invocations = 1,
    inputPrimitive = 'triangles',
    outputPrimitive = 'triangle_strip',
  } = shader.layout;
  const { stage } = shader;
  switch (stage) {
    case 'geometry':
      info.geometry = { verticesOut, invocations, inputPrimitive, outputPrimitive };
      break;
    case 'tess-control':
      info.tessellation = { verticesOut };
      break;
    case 'tess-evaluation': {
      const { spacing = 'equal_spacing', winding = 'ccw', pointMode = false } = shader.layout;
      info.tessellation = { primitive: inputPrimitive, spacing, winding, pointMode };
      break;
    }
    case 'mesh':
      info.mesh = { verticesOut, primitivesOut: shader.layout.primitivesOut ?? 0, outputPrimitive };
      break;
  }
  if (STAGE_INFO[stage].hasWorkgroups)
    info.compute = {
      workgroupSize: [...(shader.layout.workgroupSize ?? [1, 1, 1])],
      sharedMemorySize: sharedMemorySize(shader, usage),
    };
}

function describeUsage(shader: NirShader, usage: Usage): ShaderInfo {
  const info = emptyInfo(shader.info.name, shader.stage, shader.info.separateShader);
  countResources(shader, usage, info);
  info.inputsRead = namedSlots(shader, usage.read, 'in');
  info.outputsWritten = namedSlots(shader, usage.written, 'out');
  info.systemValuesRead = namedSlots(shader, usage.read, 'system-value');
  info.usesTextureGather = usage.gathers;
  info.usesClipDistanceOut = info.outputsWritten.includes('gl_ClipDistance');
  if (shader.stage === 'fragment')
    info.fragment = {
      usesDiscard: usage.discards,
      writesDepth: info.outputsWritten.some((slot) => coreName(slot) === 'gl_FragDepth'),
      earlyFragmentTests: shader.layout.earlyFragmentTests ?? false,
      depthLayout: shader.layout.depth ?? 'depth_any',
    };
  shader.info = info;
  return info;
}

/** `gatherInfo`, for a vertex or a fragment shader. */
export function gatherDrawingInfo(shader: NirShader): ShaderInfo {
  return describeUsage(shader, findUsage(shader));
}

/** Refreshes `shader.info` from the code as it stands. Run it before lowering adds blocks or splits samplers. */
export function gatherInfo(shader: NirShader): ShaderInfo {
  const usage = findUsage(shader);
  const info = describeUsage(shader, usage);
  describeLaterStage(shader, usage, info);
  return info;
}
