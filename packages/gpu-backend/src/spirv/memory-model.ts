/**
 * Under Vulkan's memory model, each access says how far it must be seen, and declarations say nothing. A module has
 * that model if and only if it has its capability, so whatever needs it only adds that.
 */

import { orderOf, type Qualifiers, SCOPES, SEMANTICS, STORAGE_SEMANTICS, UINT } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { pathOf, rootVariable, type Value } from '@tepui/nir';
import { type Ordering, storageOf } from '../legalize/stated-ordering';
import { isVolatileInput } from './builtin-variables';
import type { Module } from './module';
import { ImageOperand, MemoryAccess } from './spec';
import { scalarId } from './types';

/** The scope of GLSL's `coherent`, and of the atomics and barriers that name none. */
export const usualScope = (m: Module): number => (m.hasVulkanModel ? SCOPES.QueueFamily : SCOPES.Device);

/** The widest first. */
export const COHERENCE: readonly (readonly [keyof Qualifiers, scope: number])[] = [
  ['devicecoherent', SCOPES.Device],
  ['queuefamilycoherent', SCOPES.QueueFamily],
  ['coherent', SCOPES.QueueFamily],
  ['workgroupcoherent', SCOPES.Workgroup],
  ['shadercallcoherent', SCOPES.ShaderCallEXT],
  ['subgroupcoherent', SCOPES.Subgroup],
  ['volatile', SCOPES.QueueFamily],
];

/** A scope that the stage or the model lacks becomes the usual one, which is wider. */
function allowedScope(m: Module, scope: number): number {
  const { hasWorkgroups, sharesOutputs, pipeline } = STAGE_INFO[m.shader.stage];
  const isLacking =
    scope === SCOPES.QueueFamily ||
    (scope === SCOPES.Workgroup && !hasWorkgroups && !(sharesOutputs && m.hasVulkanModel)) ||
    (scope === SCOPES.ShaderCallEXT && pipeline !== 'ray-tracing');
  return isLacking ? usualScope(m) : scope;
}

/** The same ordering as Vulkan lets it be said. It refuses, as GLSL does not, semantics that order nothing. */
export function allowedOrdering(m: Module, ordering: Ordering): Ordering {
  const absent = STAGE_INFO[m.shader.stage].hasWorkgroups ? 0 : STORAGE_SEMANTICS.Shared;
  const semantics = ordering.semantics.map((stated) => {
    const bits = stated & ~absent;
    const ordersSomething = ordering.scope !== SCOPES.Invocation && orderOf(bits) !== 0 && storageOf(bits) !== 0;
    return ordersSomething ? bits : bits & SEMANTICS.Volatile;
  });
  // A compare-and-swap must order at least as much when it stores as when it does not.
  const [equal, unequal = 0] = semantics;
  if (orderOf(unequal) !== 0) {
    const order = orderOf(equal) & ~SEMANTICS.Acquire ? SEMANTICS.AcquireRelease : SEMANTICS.Acquire;
    const both = equal | unequal;
    semantics[0] = (both & ~orderOf(both)) | order;
  }
  return { ...ordering, scope: allowedScope(m, ordering.scope), semantics };
}

/** Whether the variable has a memory qualifier, or a member on the way to the place has. */
export function isQualified(place: Value, qualifier: keyof Qualifiers): boolean {
  const hasIt = ({ op, args: [{ type }], data }: Value): boolean =>
    op === 'field' && type.kind === 'struct' && type.fields[data].qualifiers[qualifier] === true;
  return rootVariable(place).qualifiers[qualifier] === true || pathOf(place).some(hasIt);
}

interface AccessBits {
  readonly load: number;
  readonly store: number;
  readonly nonPrivate: number;
  readonly volatile: number;
}

/** A mask of optional operands, and the operands that it brings. */
export type Access = readonly [mask: number, ...operands: number[]];

function describeAccess(m: Module, place: Value, action: 'load' | 'store', bits: AccessBits): Access {
  const { mode, qualifiers } = rootVariable(place);
  // Nothing writes these while a shader runs.
  if (qualifiers.pushConstant || qualifiers.shaderRecord) return [0];
  const scope = mode === 'shared' ? SCOPES.Workgroup : COHERENCE.find(([name]) => isQualified(place, name))?.[1];
  if (scope === undefined) return [isQualified(place, 'nonprivate') ? bits.nonPrivate : 0];
  const mask = bits[action] | bits.nonPrivate | (isQualified(place, 'volatile') ? bits.volatile : 0);
  return [mask, scalarId(m, UINT, allowedScope(m, scope))];
}

/** Of a load or a store. */
export function pointerAccess(m: Module, place: Value, action: 'load' | 'store'): Access {
  if (!m.hasVulkanModel || place.type.hasOpaque) return [0];
  const variable = rootVariable(place);
  if (variable.builtin) return [isVolatileInput(m, variable) ? MemoryAccess.Volatile : 0];
  // On a local reference, a qualifier is about what it points to.
  if (variable.mode !== 'buffer' && variable.mode !== 'uniform' && variable.mode !== 'shared') return [0];
  return describeAccess(m, place, action, {
    load: MemoryAccess.MakePointerVisible,
    store: MemoryAccess.MakePointerAvailable,
    nonPrivate: MemoryAccess.NonPrivatePointer,
    volatile: MemoryAccess.Volatile,
  });
}

/** Adds to the optional operands of a read or a write of an image, of which these are the last. */
export function withTexelAccess(m: Module, image: Value, action: 'load' | 'store', optional: number[]): number[] {
  if (!m.hasVulkanModel) return optional;
  const [mask, ...added] = describeAccess(m, image.op === 'combine' ? image.args[0] : image, action, {
    load: ImageOperand.MakeTexelVisible,
    store: ImageOperand.MakeTexelAvailable,
    nonPrivate: ImageOperand.NonPrivateTexel,
    volatile: ImageOperand.VolatileTexel,
  });
  const [earlierMask = 0, ...earlier] = optional;
  return mask === 0 ? optional : [earlierMask | mask, ...earlier, ...added];
}
