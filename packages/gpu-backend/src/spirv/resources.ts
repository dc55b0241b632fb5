import type { MemoryLayout } from '@tepui/glsl-ir';
import { baseKind, blockLayout, type Qualifiers, type Type, UNSET, withoutArrays } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import { COHERENCE } from './memory-model';
import type { Module } from './module';
import { Decoration, Op } from './spec';
import { arrayLengthId, arrayTypeId, declareStruct, imageTypeId, typeId } from './types';

/** Without it, a storage buffer is a uniform whose block has a decoration of its own. SPIR-V 1.4 drops that form. */
export const hasStorageBufferClass = (m: Module): boolean => m.settings.version >= '1.3';

function decorateAccess(m: Module, id: number, member: number, qualifiers: Qualifiers): void {
  if (qualifiers.readonly) m.decorate(id, member, Decoration.NonWritable);
  if (qualifiers.writeonly) m.decorate(id, member, Decoration.NonReadable);
  // The older model has one scope, and orders only what is coherent in it.
  if (!m.hasVulkanModel && (qualifiers.nonprivate || COHERENCE.some(([name]) => qualifiers[name])))
    m.decorate(id, member, Decoration.Coherent);
  if (!m.hasVulkanModel && qualifiers.volatile) m.decorate(id, member, Decoration.Volatile);
  if (qualifiers.restrict) m.decorate(id, member, Decoration.Restrict);
}

/** Structs and arrays in buffers get types of their own, with offsets and strides. Only their leaves are ever loaded. */
function laidOutTypeId(m: Module, type: Type, layout: MemoryLayout): number {
  if (type.kind === 'array' && layout.element) {
    const element = laidOutTypeId(m, type.element, layout.element);
    const id =
      type.length === 0
        ? m.declareType(Op.TypeRuntimeArray, [element])
        : m.declareType(Op.TypeArray, [element, arrayLengthId(m, type)]);
    m.decorate(id, -1, Decoration.ArrayStride, layout.arrayStride);
    return id;
  }
  if (type.kind !== 'struct') return typeId(m, type);
  const id = declareStruct(
    m,
    type,
    type.fields.map((field, i) => laidOutTypeId(m, field.type, layout.fields[i].layout)),
  );
  for (const [i, field] of type.fields.entries()) {
    m.decorate(id, i, Decoration.Offset, layout.fields[i].offset);
    if (baseKind(field) !== 'matrix') continue;
    let matrix = layout.fields[i].layout;
    while (matrix.element && matrix.arrayStride > 0) matrix = matrix.element;
    m.decorate(id, i, matrix.rowMajor ? Decoration.RowMajor : Decoration.ColMajor);
    m.decorate(id, i, Decoration.MatrixStride, matrix.matrixStride);
  }
  return id;
}

/** The type of one descriptor. An image's format is a qualifier in GLSL, and a part of the type here. */
export function descriptorTypeId(m: Module, variable: NirVariable): number {
  const base = withoutArrays(variable.type);
  if (base.kind === 'image') return imageTypeId(m, base, variable.qualifiers.format);
  if (base.kind !== 'struct') return typeId(m, base);
  let id = m.blockTypes.get(variable);
  if (id === undefined) {
    id = laidOutTypeId(m, base, blockLayout(variable));
    m.blockTypes.set(variable, id);
    const isStorage = variable.mode === 'buffer';
    const isOldStorage = isStorage && !hasStorageBufferClass(m) && !m.shader.referents?.includes(variable);
    m.decorate(id, -1, isOldStorage ? Decoration.BufferBlock : Decoration.Block);
    if (isStorage) for (const [i, field] of base.fields.entries()) decorateAccess(m, id, i, field.qualifiers);
  }
  return id;
}

export function resourceTypeId(m: Module, variable: NirVariable): number {
  const { type } = variable;
  if (type.kind !== 'array') return descriptorTypeId(m, variable);
  return arrayTypeId(m, type, descriptorTypeId(m, variable));
}

export function decorateResource(m: Module, id: number, variable: NirVariable): void {
  const { qualifiers } = variable;
  if (qualifiers.pushConstant || qualifiers.shaderRecord) return;
  const resource = m.context.resources.get(variable);
  const binding =
    resource?.buffers[0] ?? resource?.textures[0] ?? resource?.samplers[0] ?? resource?.accelerationStructure;
  if (!binding) throw new Error(`'${variable.name}' has no binding`);
  m.decorate(id, -1, Decoration.DescriptorSet, binding.group);
  m.decorate(id, -1, Decoration.Binding, binding.binding);
  if (qualifiers.inputAttachmentIndex !== UNSET)
    m.decorate(id, -1, Decoration.InputAttachmentIndex, qualifiers.inputAttachmentIndex);
  if (baseKind(variable) === 'image') decorateAccess(m, id, -1, qualifiers);
}
