/**
 * A buffer reference is a `uvec2` in the module, and becomes a pointer only where it is followed. So it has constants
 * and phis, starts as zero, and needs neither recursive types nor 64-bit integers.
 */

import { getOrMake } from '@tepui/base';
import { blockLayout, holds, isNumeric, type MemoryLayout, SCALARS, type Type } from '@tepui/glsl-ir';
import { constantIndex, isDereference, pathOf, rootVariable, type Value } from '@tepui/nir';
import type { Module } from './module';
import { descriptorTypeId } from './resources';
import { Op, StorageClass } from './spec';
import { pointerId, typeId } from './types';
import { idOf } from './values';

export function writeReinterpret(m: Module, { type, args: [source] }: Value): number {
  const id = idOf(m, source);
  return typeId(m, type) === typeId(m, source.type) ? id : m.emit(Op.Bitcast, typeId(m, type), [id]);
}

/** Gives the pointer to the block. */
export function writeDereference(m: Module, step: Value): number {
  // The validator takes a cast to any other pointer for a cast of the narrow scalars behind it, which storage forbids.
  const isDeclaredAhead = holds(step.type, (part) => scalarSize(part) < 4);
  const block = descriptorTypeId(m, rootVariable(step));
  const pointer = pointerId(m, StorageClass.PhysicalStorageBuffer, block, isDeclaredAhead);
  return m.emit(Op.Bitcast, pointer, [idOf(m, step.args[1])]);
}

const scalarSize = (type: Type): number => (isNumeric(type) ? SCALARS[type.scalar].width / 8 : 4);

/** From one part of an array, a matrix or a vector to the next. */
function strideIn(type: Type, layout: MemoryLayout): number {
  if (type.kind === 'array') return layout.arrayStride;
  return type.kind === 'matrix' && !layout.rowMajor ? layout.matrixStride : scalarSize(type);
}

/** What is known of the address of a place, or of one component of it. 0 if it is not behind a reference. */
export function alignmentOf(m: Module, place: Value, component: number): number {
  const [first, ...steps] = m.shader.referents ? pathOf(place) : [];
  const reference = first && isDereference(first) ? first.args[1].type : undefined;
  if (reference?.kind !== 'reference' || !reference.referent) return 0;
  const variable = rootVariable(place);
  let layout = getOrMake(m.referentLayouts, variable, () => blockLayout(variable));
  // The lowest bit of any of the terms bounds the alignment of their sum.
  let bits = reference.referent.alignment;
  let offset = 0;
  for (const step of steps) {
    if (step.op === 'field') {
      offset += layout.fields[step.data].offset;
      layout = layout.fields[step.data].layout;
      continue;
    }
    const { type } = step.args[0];
    if (type.kind === 'array' && constantIndex(step) >= 0 && (type.length === 0 || constantIndex(step) < type.length))
      offset += constantIndex(step) * layout.arrayStride;
    else bits |= strideIn(type, layout);
    layout = layout.element ?? layout;
  }
  bits |= offset | (component < 0 ? 0 : scalarSize(place.type));
  // Vulkan demands this much of any access, whatever the shader declares.
  return Math.max((bits & -bits) >>> 0, scalarSize(place.type));
}
