import {
  childCount,
  INT,
  isNumeric,
  isWorkgroupMemory,
  numericType,
  numericTypeOf,
  type Type,
  UINT,
} from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import {
  type ElementPlace,
  isDereference,
  type NirVariable,
  pathOf,
  rootVariable,
  type Store,
  type Value,
} from '@tepui/nir';
import { selectsDescriptor } from './device-features';
import { pointerAccess } from './memory-model';
import type { Module } from './module';
import { alignmentOf } from './references';
import { descriptorTypeId } from './resources';
import { Decoration, MemoryAccess, Op, StorageClass } from './spec';
import { arrayLengthId, pointerId, scalarId, typeId } from './types';
import { idOf } from './values';
import { storageClassOf, variableId } from './variables';

/** In GLSL.std.450. */
const [U_MIN, S_CLAMP] = [38, 45];

const isDescriptor = ({ mode }: NirVariable): boolean => mode === 'uniform' || mode === 'buffer';

/** A function cannot tell which descriptor it was passed. */
function mayVary(place: Value): boolean {
  return (place.type.hasOpaque && rootVariable(place).mode === 'parameter') || pathOf(place).some(selectsDescriptor);
}

export function markIfNonUniform(m: Module, id: number, operand: Value): number {
  if (m.capabilities.has('ShaderNonUniform') && (operand.op === 'combine' ? operand.args : [operand]).some(mayVary))
    m.decorate(id, -1, Decoration.NonUniform);
  return id;
}

/** Infinite where only the driver knows it. */
function lastIndexOf(type: Type): number {
  if (type.kind === 'cooperative-matrix') return Infinity;
  if (type.kind !== 'array') return isNumeric(type) ? childCount(type) - 1 : 0;
  return type.length > 0 && type.lengthConstant === '' ? type.length - 1 : Infinity;
}

/** Folding can put a constant out of range in code that never runs, and the module must be valid all the same. */
export function writeIndex(m: Module, { args: [whole, index] }: ElementPlace): number {
  const last = lastIndexOf(whole.type);
  const type = numericTypeOf(index);
  if (index.op === 'const') return scalarId(m, type, Math.max(0, Math.min(Number(index.data[0]), last)));
  if (!m.settings.clampIndices || last === Infinity) return idOf(m, index);
  const [instruction, bounds] = type === INT ? [S_CLAMP, [0, last]] : [U_MIN, [last]];
  const operands = [m.glslInstructions, instruction, idOf(m, index), ...bounds.map((at) => scalarId(m, type, at))];
  return m.emit(Op.ExtInst, typeId(m, type), operands);
}

/** The type that a place holds: a descriptor's own, or a plain one. */
function pointeeId(m: Module, place: Value): number {
  const variable = rootVariable(place);
  const isWholeDescriptor = isDescriptor(variable) && (place.type.hasOpaque || place.type.kind === 'struct');
  return isWholeDescriptor ? descriptorTypeId(m, variable) : typeId(m, place.type);
}

/** One access chain from the variable to the place, or on to one component of it. */
export function pointerTo(m: Module, place: Value, component = -1): number {
  const variable = rootVariable(place);
  const steps = pathOf(place);
  // A dereference has given a pointer to start from.
  const isPhysical = steps.length > 0 && isDereference(steps[0]);
  const operands = isPhysical ? [] : [variableId(m, variable)];
  if (place.op === 'variable' && component < 0) return operands[0];
  for (const step of steps) operands.push(step.op === 'field' ? scalarId(m, INT, step.data) : m.ids.get(step));
  if (component >= 0) operands.push(scalarId(m, INT, component));
  m.checkLimit('levels of structs and arrays', operands.length - 1);
  const pointee = component < 0 ? pointeeId(m, place) : typeId(m, numericType(numericTypeOf(place).scalar));
  const storage = isPhysical ? StorageClass.PhysicalStorageBuffer : storageClassOf(m, variable);
  const id = m.emit(Op.AccessChain, pointerId(m, storage, pointee), operands);
  return markIfNonUniform(m, id, place);
}

/** What follows the pointer and the value of a load or a store. */
export function memoryOperands(m: Module, place: Value, action: 'load' | 'store', component = -1): number[] {
  const alignment = alignmentOf(m, place, component);
  if (alignment === 0 && !m.hasVulkanModel) return [];
  const [mask, ...scope] = pointerAccess(m, place, action);
  if (alignment > 0) return [mask | MemoryAccess.Aligned, alignment, ...scope];
  return mask === 0 ? [] : [mask, ...scope];
}

export function writeLoad(m: Module, place: Value): number {
  return m.emit(Op.Load, pointeeId(m, place), [pointerTo(m, place), ...memoryOperands(m, place, 'load')]);
}

export function writeStore(m: Module, { args: [place, value], data: components }: Store): void {
  const id = idOf(m, value);
  if (!components || components.length === 1) {
    m.code.add(Op.Store, [
      pointerTo(m, place, components?.[0]),
      id,
      ...memoryOperands(m, place, 'store', components?.[0]),
    ]);
    return;
  }
  const type = numericTypeOf(place);
  const { mode } = rootVariable(place);
  // Other invocations may be writing the other components.
  if (mode === 'buffer' || isWorkgroupMemory(mode) || (mode === 'out' && STAGE_INFO[m.shader.stage].sharesOutputs)) {
    const scalar = typeId(m, numericType(type.scalar));
    for (const [i, component] of components.entries())
      m.code.add(Op.Store, [
        pointerTo(m, place, component),
        m.emit(Op.CompositeExtract, scalar, [id, i]),
        ...memoryOperands(m, place, 'store', component),
      ]);
    return;
  }
  const pointer = pointerTo(m, place);
  const operands = [m.emit(Op.Load, typeId(m, type), [pointer]), id];
  for (let i = 0; i < type.rows; i++) operands.push(components.includes(i) ? type.rows + components.indexOf(i) : i);
  m.code.add(Op.Store, [pointer, m.emit(Op.VectorShuffle, typeId(m, type), operands)]);
}

export function writeArrayLength(m: Module, array: Value): number {
  const { type } = array;
  if (type.kind === 'array' && type.length > 0)
    return m.emit(Op.IAdd, typeId(m, INT), [arrayLengthId(m, type), scalarId(m, INT, 0)]);
  if (type.kind === 'cooperative-matrix')
    return m.emit(Op.Bitcast, typeId(m, INT), [
      m.emit(Op.CooperativeMatrixLengthKHR, typeId(m, UINT), [typeId(m, type)]),
    ]);
  if (array.op !== 'field') throw new Error('only the last member of a block has a length at run time');
  return m.emit(Op.Bitcast, typeId(m, INT), [
    m.emit(Op.ArrayLength, typeId(m, UINT), [pointerTo(m, array.args[0]), array.data]),
  ]);
}
