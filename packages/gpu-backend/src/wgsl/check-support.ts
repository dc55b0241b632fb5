import type { Position } from '@tepui/base';
import {
  blockOf,
  coreName,
  holds,
  isNumeric,
  isReference,
  isSharedBlock,
  STAGE_ATTRIBUTES,
  stageAttributesOf,
  type Type,
  withoutArrays,
} from '@tepui/glsl-ir';
import { isAvailable, type Stage } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import { interfaceName } from '@tepui/linker';
import {
  findCooperativeMatrices,
  forEachAccess,
  forEachInShader,
  mainOf,
  type NirShader,
  type NirVariable,
  type Opcode,
  type Value,
} from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { makePrivate } from '../legalize/stage-boundaries';
import { type Module, refuse, refuseScalar } from './module';

const IN_WEBGPU: readonly Stage[] = ['vertex', 'fragment', 'compute'];

export function checkStage(shader: NirShader, context: GpuContext): void {
  const { pos } = mainOf(shader);
  if (!IN_WEBGPU.includes(shader.stage))
    refuse(context, 'unsupported-stage', `WebGPU has no ${shader.stage} shaders`, pos);
}

/** What the stages that WebGPU has can take from ray tracing and mesh shaders. */
export function checkRaysAndMeshes(shader: NirShader, context: GpuContext): void {
  if (shader.language.extensions.size === 0) return;
  for (const variable of [...shader.globals, ...shader.functions.flatMap(({ locals }) => locals)]) {
    const { kind, name } = withoutArrays(variable.type);
    if (kind === 'ray-query' || kind === 'acceleration-structure')
      refuse(context, 'unsupported-function', `WGSL has no ray queries, and so no '${name}'`, variable.pos);
    if ([variable, ...(blockOf(variable)?.fields ?? [])].some(({ qualifiers }) => qualifiers.perPrimitive))
      refuse(
        context,
        'unsupported-stage',
        "WebGPU has no mesh shaders to feed a 'perprimitiveEXT' input",
        variable.pos,
      );
  }
}

export function checkCooperativeMatrices(shader: NirShader, context: GpuContext): void {
  const [first] = findCooperativeMatrices(shader);
  if (first) refuse(context, 'unsupported-type', 'WGSL has no cooperative matrices', first.pos);
}

/** The orders of stores that GLSL can ask for, and WGSL cannot. */
export function checkStoreOrder(shader: NirShader, context: GpuContext): void {
  if (shader.layout.earlyFragmentTests) checkEarlyTests(shader, context);
  checkMemoryOrder(shader, context);
}

/** One is an ordinary struct. */
export function checkSharedBlocks({ globals }: NirShader, context: GpuContext): void {
  const [, second] = globals.filter(isSharedBlock);
  if (second)
    refuse(context, 'unsupported-shared-blocks', "WGSL cannot lay two blocks over a workgroup's memory", second.pos);
}

export function checkReferences(shader: NirShader, context: GpuContext): void {
  if (!isAvailable(conditions.BUFFER_REFERENCES, shader.language)) return;
  const check = ({ type, pos }: { type: Type; pos: Position }): void => {
    if (holds(type, isReference)) refuse(context, 'unsupported-reference', 'WGSL has no addresses of buffers', pos);
  };
  forEachInShader(shader, ({ type, args, pos }) => {
    for (const used of [type, ...args.map((arg) => arg.type)]) check({ type: used, pos });
  });
  for (const { params, locals, returnType, pos } of shader.functions)
    for (const { type } of [...params, ...locals, { type: returnType }]) check({ type, pos });
  shader.globals.forEach(check);
}

export function checkStageAttributes(shader: NirShader, context: GpuContext): void {
  for (const key of stageAttributesOf(shader.layout)) {
    const message = `WGSL cannot promise that invocations come together again as '${STAGE_ATTRIBUTES[key].name}' asks`;
    refuse(context, 'unsupported-reconvergence', message, mainOf(shader).pos);
  }
}

function isMemory({ mode, type }: NirVariable): boolean {
  const { kind } = withoutArrays(type);
  return mode === 'buffer' || kind === 'image' || kind === 'atomic-counter';
}

/** WGSL cannot ask for early tests, but only a store, or a fragment that is dropped, can tell when they were made. */
function checkEarlyTests(shader: NirShader, context: GpuContext): void {
  const refuseAt = (pos: Position, effect: string): never =>
    refuse(context, 'unsupported-fragment-tests', `WGSL cannot ask for early fragment tests, so ${effect}`, pos);
  const dropped = 'a fragment that is dropped here would not write its depth or stencil';
  forEachAccess(shader, (variable, user) => {
    if (user.info.effect !== 'write' || user.op === 'call') return;
    if (isMemory(variable)) refuseAt(user.pos, 'hidden fragments would write here too');
    if (variable.builtin && variable.name === 'gl_SampleMask') refuseAt(user.pos, dropped);
  });
  forEachInShader(shader, ({ op, pos }) => (op === 'discard' || op === 'demote') && refuseAt(pos, dropped));
  // Early tests ignore it.
  const depth = shader.globals.find((variable) => coreName(variable.name) === 'gl_FragDepth');
  if (depth) makePrivate(depth);
}

const DEVICE_BARRIERS: readonly Opcode[] = ['memoryBarrier', 'memoryBarrierBuffer', 'memoryBarrierImage'];

function isCoherent(variable: NirVariable): boolean {
  const all = [variable, ...(blockOf(variable)?.fields ?? [])];
  return all.some(
    ({ qualifiers }) =>
      qualifiers.coherent || qualifiers.devicecoherent || qualifiers.queuefamilycoherent || qualifiers.volatile,
  );
}

/**
 * Storing to coherent memory, then a memory barrier, then an atomic function that tells others to load it, is how GLSL
 * hands data to another workgroup. WGSL orders memory only within one.
 */
function checkMemoryOrder(shader: NirShader, context: GpuContext): void {
  if (!shader.globals.some(isCoherent)) return;
  const [stored, loaded] = [new Set<NirVariable>(), new Set<NirVariable>()];
  const signals = new Set<Value>();
  forEachAccess(shader, (variable, user) => {
    if (!isMemory(variable)) return;
    if (user.op === 'store' || user.op === 'imageStore') stored.add(variable);
    else if (user.op === 'load' || user.op === 'imageLoad') loaded.add(variable);
    else if (user.op !== 'call' && user.info.effect === 'write') signals.add(user);
  });
  const passed = [...stored].find((variable) => loaded.has(variable) && isCoherent(variable));
  if (!passed) return;
  let barrier: Value | undefined;
  let isSignalRead = false;
  forEachInShader(shader, (value) => {
    if (DEVICE_BARRIERS.includes(value.op)) barrier ??= value;
    isSignalRead ||= value.args.some((arg) => signals.has(arg));
  });
  if (!barrier || !isSignalRead) return;
  const message = `WGSL cannot make stores to '${interfaceName(passed)}' visible to other workgroups; read them in a later dispatch`;
  refuse(context, 'unsupported-memory-order', message, barrier.pos);
}

/** Reports the first double that the optimiser has left. */
export function checkDoubles(module: Module): void {
  const { shader } = module;
  if (shader.language.es && shader.language.version < 310) return;
  const check = (type: Type, pos: Position): void => {
    const base = withoutArrays(type);
    if (isNumeric(base) && base.scalar === 'double') refuseScalar(module, base.scalar, pos);
    // The block of loose uniforms has no position, but its members have.
    if (base.kind === 'struct') for (const field of base.fields) check(field.type, base.isBlock ? field.pos : pos);
  };
  for (const { type, pos } of shader.globals) check(type, pos);
  forEachInShader(shader, ({ type, args, pos }) => {
    if (isNumeric(type)) check(type, pos);
    for (const arg of args) if (arg.op === 'const') check(arg.type, pos);
  });
}

/** Reports the first function of an extension that no pass has lowered. */
export function checkIntrinsics({ shader, context }: Module): void {
  if (shader.language.extensions.size === 0) return;
  forEachInShader(shader, (value) => {
    if (value.op === 'intrinsic')
      refuse(context, 'unsupported-function', `WGSL has no '${value.data.name}'`, value.pos);
  });
}
