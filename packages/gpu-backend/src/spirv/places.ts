import { INT, numericType, UINT, withoutArrays } from '@tepui/glsl-ir';
import { type NirVariable, pathOf, rootVariable, type Store, type Value } from '@tepui/nir';
import { numericTypeOf } from '@tepui/nir/internal';
import type { Module } from './module';
import { descriptorTypeId } from './resources';
import { Decoration, Op } from './spec';
import { arrayLengthId, pointerId, scalarId, typeId } from './types';
import { idOf } from './values';
import { storageClassOf, variableId } from './variables';

const isDescriptor = ({ mode }: NirVariable): boolean => mode === 'uniform' || mode === 'buffer';

function hasDynamicDescriptor(place: Value): boolean {
  let step = place;
  while (step.op !== 'variable' && step.args[0].op !== 'variable') step = step.args[0];
  return step.op === 'element' && step.args[1].op !== 'const' && isDescriptor(rootVariable(step));
}

/** With GL_EXT_nonuniform_qualifier on, any dynamic index of a descriptor is taken to vary between invocations. */
export function markIfNonUniform(m: Module, id: number, place: Value): number {
  if (m.shader.language.extensions.has('GL_EXT_nonuniform_qualifier') && hasDynamicDescriptor(place))
    m.decorate(id, -1, Decoration.NonUniform);
  return id;
}

function requireDynamicIndexing(m: Module, { mode, type }: NirVariable): void {
  const { kind } = withoutArrays(type);
  const resource =
    mode === 'buffer'
      ? 'StorageBuffer'
      : kind === 'struct'
        ? 'UniformBuffer'
        : kind === 'image'
          ? 'StorageImage'
          : 'SampledImage';
  m.capabilities.add(`${resource}ArrayDynamicIndexing`);
  if (m.shader.language.extensions.has('GL_EXT_nonuniform_qualifier'))
    m.capabilities.add('ShaderNonUniform').add(`${resource}ArrayNonUniformIndexing`);
}

/** The type that a place holds: a descriptor's own, or a plain one. */
export function pointeeId(m: Module, place: Value): number {
  const variable = rootVariable(place);
  const isWholeDescriptor = isDescriptor(variable) && (place.type.hasOpaque || place.type.kind === 'struct');
  return isWholeDescriptor ? descriptorTypeId(m, variable) : typeId(m, place.type);
}

/** One access chain from the variable to the place, or on to one component of it. */
export function pointerTo(m: Module, place: Value, component = -1): number {
  const variable = rootVariable(place);
  const operands = [variableId(m, variable)];
  if (place.op === 'variable' && component < 0) return operands[0];
  for (const step of pathOf(place))
    operands.push(step.op === 'field' ? scalarId(m, INT, step.data) : idOf(m, step.args[1]));
  if (component >= 0) operands.push(scalarId(m, INT, component));
  const pointee = component < 0 ? pointeeId(m, place) : typeId(m, numericType(numericTypeOf(place).scalar));
  const id = m.emit(Op.AccessChain, pointerId(m, storageClassOf(variable), pointee), operands);
  if (variable.type.kind !== 'array' || !hasDynamicDescriptor(place)) return id;
  requireDynamicIndexing(m, variable);
  return markIfNonUniform(m, id, place);
}

export function writeLoad(m: Module, place: Value): number {
  return m.emit(Op.Load, pointeeId(m, place), [pointerTo(m, place)]);
}

export function writeStore(m: Module, { args: [place, value], data: components }: Store): void {
  const id = idOf(m, value);
  if (!components || components.length === 1) {
    m.code.add(Op.Store, [pointerTo(m, place, components?.[0]), id]);
    return;
  }
  const type = numericTypeOf(place);
  const { mode } = rootVariable(place);
  // Other invocations may be writing the other components.
  if (mode === 'buffer' || mode === 'shared' || (mode === 'out' && m.shader.stage === 'tess-control')) {
    const scalar = typeId(m, numericType(type.scalar));
    for (const [i, component] of components.entries())
      m.code.add(Op.Store, [pointerTo(m, place, component), m.emit(Op.CompositeExtract, scalar, [id, i])]);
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
  if (array.op !== 'field') throw new Error('only the last member of a block has a length at run time');
  return m.emit(Op.Bitcast, typeId(m, INT), [
    m.emit(Op.ArrayLength, typeId(m, UINT), [pointerTo(m, array.args[0]), array.data]),
  ]);
}
