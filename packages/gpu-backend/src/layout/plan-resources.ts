/** Finds each buffer, texture and sampler of a program, merges those that stages share, and numbers them. */

import { getOrMake, times } from '@tepui/base';
import { arrayLength, baseKind, blockOf, isTexture, UNSET, withoutArrays } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import type { NirShader, NirVariable } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { assignBindingNumbers, type Claim } from './binding-numbers';
import { describeBlock, isReadOnlyBuffer } from './block-layout';
import { describeTexture } from './describe-texture';
import { findComparedResources, findSampledResources } from './find-texture-uses';
import { entryFor, refuseInterface } from './host-entries';
import type { BufferBinding } from './layout';
import type { LooseBlock } from './loose-uniforms';
import { placeResource } from './place-resources';
import { addStage, mergeContents, type NamedBinding, type Resource, type ResourceNames } from './resource';

interface Planner {
  readonly context: GpuContext;
  readonly claims: Map<NamedBinding, Claim>;
  readonly shared: Map<string, Resource>;
  /** Without combined samplers, the keys of the textures that some stage samples. */
  readonly sampled: ReadonlySet<string>;
}

function bindingsOf(resource: Resource): NamedBinding[] {
  if (resource.accelerationStructure) return [resource.accelerationStructure];
  return [...resource.buffers, ...resource.textures, ...resource.samplers];
}

function namesOf(context: GpuContext, variable: NirVariable): ResourceNames {
  const known = context.resourceNames.get(variable);
  if (known) return known;
  const name = interfaceName(variable);
  return { name, elements: times(arrayLength(variable.type), (index) => `${name}[${index}]`) };
}

/** One for the variable, or without binding arrays for each element, with the numbers that its qualifiers ask for. */
function startBindings(context: GpuContext, variable: NirVariable): NamedBinding[] {
  const { name, elements } = namesOf(context, variable);
  const group = variable.qualifiers.set === UNSET ? (context.options.group ?? 0) : variable.qualifiers.set;
  if (variable.type.kind !== 'array') return [{ name, group, binding: variable.binding, stages: [] }];
  if (context.capabilities.bindingArrays)
    return [
      { name, group, binding: variable.binding, stages: [], count: variable.type.length, elements: [...elements] },
    ];
  return elements.map((element, i) => ({
    name: element,
    group,
    binding: variable.binding === UNSET ? UNSET : variable.binding + i,
    stages: [],
  }));
}

function describeBuffers(variable: NirVariable, bindings: NamedBinding[]): BufferBinding[] {
  const kind = variable.mode === 'uniform' ? 'uniform' : isReadOnlyBuffer(variable) ? 'read-only-storage' : 'storage';
  const origin = variable.qualifiers.pushConstant ? 'push-constants' : 'block';
  const contents = describeBlock(variable);
  return bindings.map((binding) => ({ kind, ...binding, origin, ...contents }));
}

function describeResource(context: GpuContext, variable: NirVariable, compared: boolean, sampled: boolean): Resource {
  const resource: Resource = { buffers: [], textures: [], samplers: [] };
  const bindings = startBindings(context, variable);
  const type = withoutArrays(variable.type);
  if (type.kind === 'struct') return { ...resource, buffers: describeBuffers(variable, bindings) };
  if (type.kind === 'acceleration-structure') return { ...resource, accelerationStructure: bindings[0] };
  if (type.kind === 'sampler-state')
    return { ...resource, samplers: bindings.map((binding) => ({ comparison: compared || type.shadow, ...binding })) };
  if (!isTexture(type)) return resource;
  for (const binding of bindings) {
    const texture = describeTexture(binding, type, variable.qualifiers, compared || type.shadow);
    resource.textures.push(texture);
    if (context.capabilities.combinedSamplers || type.kind !== 'sampler') continue;
    texture.kind = 'texture';
    if (sampled) resource.samplers.push({ comparison: type.shadow, ...binding, binding: UNSET, stages: [] });
  }
  return resource;
}

/**
 * GL's storage blocks with one binding see one buffer. A host could bind it twice, but WebGPU does not allow that of a
 * buffer that is written.
 */
function isAliasedInGl(context: GpuContext, variable: NirVariable): boolean {
  if (context.capabilities.aliasedBindings || variable.mode !== 'buffer' || variable.binding === UNSET) return false;
  const views = context.program.shaders.flatMap((shader) =>
    shader.globals.filter(({ mode, binding }) => mode === 'buffer' && binding === variable.binding),
  );
  return !views.every(isReadOnlyBuffer);
}

/** Vulkan's stages share a resource by its numbers, and GL's by its name. */
function sharingKey(context: GpuContext, shader: NirShader, variable: NirVariable): string {
  if (variable.qualifiers.pushConstant) return 'push constants';
  const type = withoutArrays(variable.type);
  const kind = type.kind === 'struct' ? variable.mode : type.name;
  const length = variable.type.kind === 'array' ? variable.type.length : '';
  const byNumber =
    shader.language.api === 'vulkan' ? variable.qualifiers.binding !== UNSET : isAliasedInGl(context, variable);
  return `${kind}[${length}] ${byNumber ? `${Math.max(variable.qualifiers.set, 0)} ${variable.binding}` : namesOf(context, variable).name}`;
}

function sampledKeys(context: GpuContext): string[] {
  if (context.capabilities.combinedSamplers) return [];
  return context.program.shaders.flatMap((shader) =>
    [...findSampledResources(shader, context.options)]
      .filter((variable) => variable.mode === 'uniform')
      .map((variable) => sharingKey(context, shader, variable)),
  );
}

function mergeResource(into: Resource, other: Resource): void {
  into.buffers.forEach((buffer, index) => {
    const { name, kind } = other.buffers[index];
    mergeContents(buffer, other.buffers[index]);
    if (kind === 'storage') buffer.kind = kind;
    if (name !== buffer.name && !buffer.aliases?.includes(name)) buffer.aliases = [...(buffer.aliases ?? []), name];
  });
  into.textures.forEach((texture, index) => {
    if (texture.access !== other.textures[index].access) texture.access = 'read-write';
  });
}

function addResource({ context: { layout }, claims }: Planner, resource: Resource, fixed: boolean): void {
  for (const buffer of resource.buffers) layout.buffers.push(buffer);
  for (const texture of resource.textures) layout.textures.push(texture);
  for (const sampler of resource.samplers) layout.samplers.push(sampler);
  if (resource.accelerationStructure)
    layout.accelerationStructures = [...(layout.accelerationStructures ?? []), resource.accelerationStructure];
  bindingsOf(resource).forEach((binding, index) => {
    claims.set(binding, fixed ? 'fixed' : index === 0 ? 'declared' : 'implied');
  });
}

function planVariable(planner: Planner, shader: NirShader, variable: NirVariable, compared: boolean): void {
  const { aliasedBindings } = planner.context.capabilities;
  const key = sharingKey(planner.context, shader, variable);
  let resource = describeResource(planner.context, variable, compared, planner.sampled.has(key));
  const earlier = planner.shared.get(key);
  // Two variables of one stage that alias a binding each get a record, but for blocks that must become one.
  const canAlias = !aliasedBindings && resource.buffers.length > 0;
  if (earlier && (canAlias || !bindingsOf(earlier)[0]?.stages.includes(shader.stage))) {
    mergeResource(earlier, resource);
    resource = earlier;
  } else {
    planner.shared.set(key, resource);
    addResource(planner, resource, aliasedBindings && shader.language.api === 'vulkan');
  }
  if (planner.context.options.bindings)
    placeResource(planner.context, planner.claims, resource, namesOf(planner.context, variable));
  for (const binding of bindingsOf(resource)) addStage(binding, shader.stage);
  planner.context.resources.set(variable, resource);
}

function addBuffer(planner: Planner, buffer: Omit<BufferBinding, 'group'>): Resource {
  const resource = { buffers: [{ group: planner.context.options.group ?? 0, ...buffer }], textures: [], samplers: [] };
  addResource(planner, resource, false);
  placeResource(planner.context, planner.claims, resource, { name: buffer.name, elements: [] });
  return resource;
}

function planLooseBlock(planner: Planner, { name, uniforms, stages, size, members }: LooseBlock): void {
  const { program, options, resources } = planner.context;
  const hasBlock = (wanted: string): boolean =>
    program.shaders.some(({ globals }) => globals.some((variable) => blockOf(variable)?.name === wanted));
  if (name !== undefined && hasBlock(name)) refuseInterface(`'${name}' is both a block and one of 'uniformBuffers'`);
  const isTaken = hasBlock('Uniforms') || entryFor(options.uniformBuffers, 'Uniforms');
  const resource = addBuffer(planner, {
    name: name ?? (isTaken ? 'gl_Uniforms' : 'Uniforms'),
    binding: UNSET,
    stages,
    kind: 'uniform',
    origin: name === undefined ? 'loose' : 'host',
    size,
    members,
  });
  for (const { declarations } of uniforms) for (const variable of declarations) resources.set(variable, resource);
}

/** Fills in the layout's bindings and `context.resources`, where each loose uniform has the resource of its block. */
export function planResources(context: GpuContext): void {
  const planner: Planner = { context, claims: new Map(), shared: new Map(), sampled: new Set(sampledKeys(context)) };
  for (const block of context.looseBlocks) planLooseBlock(planner, block);
  for (const shader of context.program.shaders) {
    const compared = findComparedResources(shader);
    for (const variable of shader.globals) {
      if (variable.mode !== 'uniform' && variable.mode !== 'buffer') continue;
      if (variable.qualifiers.pushConstant && context.capabilities.pushConstants) continue;
      if (variable.qualifiers.shaderRecord) continue;
      if (baseKind(variable) === 'atomic-counter')
        context.families.storage?.planAtomicCounter(variable, shader.stage, context.resources, (buffer) =>
          getOrMake(planner.shared, buffer.name, () => addBuffer(planner, buffer)),
        );
      else if (blockOf(variable) || variable.type.hasOpaque)
        planVariable(planner, shader, variable, compared.has(variable));
    }
  }
  assignBindingNumbers(planner.claims, context.options);
}
