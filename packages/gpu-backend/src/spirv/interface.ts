import {
  blockOf,
  builtinFacts,
  is64Bit,
  isInteger,
  isPerVertexKeyword,
  type Qualifiers,
  type Type,
  UNSET,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { FeedbackCapture } from '@tepui/linker';
import type { NirVariable } from '@tepui/nir';
import { decorateBuiltin, isPrimitiveIndices, isVolatileInput } from './builtin-variables';
import type { Module } from './module';
import { Decoration } from './spec';
import { arrayTypeId, declareStruct, typeId } from './types';

function cannotInterpolate(type: Type): boolean {
  const base = withoutArrays(type);
  if (base.kind === 'struct') return base.fields.some((field) => cannotInterpolate(field.type));
  return isInteger(base) || is64Bit(base);
}

function decorateQualifiers(
  m: Module,
  id: number,
  member: number,
  variable: NirVariable,
  qualifiers: Qualifiers,
  type: Type,
): void {
  const { stage } = m.shader;
  const isOutput = variable.mode === 'out';
  if (qualifiers.invariant && isOutput) m.decorate(id, member, Decoration.Invariant);
  // Interpolation is decided by the fragment shader alone.
  if (stage !== 'fragment' || isOutput) return;
  if (isPerVertexKeyword(variable.qualifiers.interpolation)) return;
  if (qualifiers.interpolation === 'flat' || cannotInterpolate(type)) m.decorate(id, member, Decoration.Flat);
  else if (qualifiers.interpolation === 'noperspective') m.decorate(id, member, Decoration.NoPerspective);
  if (qualifiers.sampling === 'centroid') m.decorate(id, member, Decoration.Centroid);
  if (qualifiers.sampling === 'sample') m.decorate(id, member, Decoration.Sample);
}

/** An input or output block has a struct type of its own, whose members carry the decorations. */
export function interfaceTypeId(m: Module, variable: NirVariable, type = variable.type): number {
  const base = withoutArrays(type);
  if (base.kind !== 'struct' || !base.isBlock) return typeId(m, type);
  if (type.kind === 'array') return arrayTypeId(m, type, interfaceTypeId(m, variable, type.element));
  const id = declareStruct(
    m,
    base,
    base.fields.map((field) => typeId(m, field.type)),
  );
  m.decorate(id, -1, Decoration.Block);
  for (const [i, { name, qualifiers, type: member }] of base.fields.entries()) {
    if (variable.builtin) decorateBuiltin(m, id, name, i);
    if (locatesMembers(variable)) m.decorate(id, i, Decoration.Location, variable.memberLocations[i]);
    if (qualifiers.component !== UNSET) m.decorate(id, i, Decoration.Component, qualifiers.component);
    if (qualifiers.patch) m.decorate(id, i, Decoration.Patch);
    if (qualifiers.perPrimitive) m.decorate(id, i, Decoration.PerPrimitiveEXT);
    decorateQualifiers(m, id, i, variable, qualifiers, member);
  }
  return id;
}

function locatesMembers({ type, memberLocations }: NirVariable): boolean {
  const base = withoutArrays(type);
  return (
    memberLocations.length > 0 &&
    base.kind === 'struct' &&
    base.fields.some((field) => field.qualifiers.location !== UNSET)
  );
}

function decorateFeedback(m: Module, id: number, { buffer, offset, stride }: FeedbackCapture): void {
  m.decorate(id, -1, Decoration.XfbBuffer, buffer);
  m.decorate(id, -1, Decoration.XfbStride, stride);
  m.decorate(id, -1, Decoration.Offset, offset);
}

export function decorateInterface(m: Module, id: number, variable: NirVariable): void {
  const { qualifiers, type, location, component, index } = variable;
  const base = withoutArrays(type);
  if (variable.builtin && !blockOf(variable)) decorateBuiltin(m, id, variable.name);
  if (!variable.builtin && !locatesMembers(variable)) m.decorate(id, -1, Decoration.Location, location);
  if (isPerVertexKeyword(qualifiers.interpolation)) m.decorate(id, -1, Decoration.PerVertexKHR);
  if (variable.builtin && isVolatileInput(m, variable) && !m.hasVulkanModel) m.decorate(id, -1, Decoration.Volatile);
  if (component > 0) m.decorate(id, -1, Decoration.Component, component);
  if (index > 0) m.decorate(id, -1, Decoration.Index, index);
  if (qualifiers.patch || builtinFacts(variable.name).isPerPatch) m.decorate(id, -1, Decoration.Patch);
  if (qualifiers.perPrimitive && !blockOf(variable) && !isPrimitiveIndices(variable))
    m.decorate(id, -1, Decoration.PerPrimitiveEXT);
  if (base.kind !== 'struct' || !base.isBlock) decorateQualifiers(m, id, -1, variable, qualifiers, type);
  if (qualifiers.stream > 0) m.decorate(id, -1, Decoration.Stream, qualifiers.stream);
  for (const capture of variable.feedback) decorateFeedback(m, id, capture);
}
