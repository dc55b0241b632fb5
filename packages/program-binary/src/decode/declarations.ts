import {
  arrayOf,
  builtinType,
  createVariable,
  type Field,
  holds,
  irRules,
  isCooperative,
  isUnsized,
  NO_QUALIFIERS,
  type ReferenceType,
  type Referent,
  referenceNamed,
  structOf,
  type Type,
  type Variable,
  type VariableMode,
} from '@tepui/glsl-ir';
import { invalid } from '../bytes/bad-binary';
import * as codes from '../format/codes';
import { readCooperativeMatrix } from './cooperative-matrices';
import type { Decoder, KnownType } from './decoder';
import { readQualifiers } from './records';

function readArray(reader: Decoder): KnownType {
  const element = readKnownType(reader);
  const length = reader.uint();
  if (element.type.kind === 'void' || isUnsized(element.type)) invalid(`there are no arrays of '${element.type.name}'`);
  const type = arrayOf(element.type, length, reader.name());
  return { type, depth: element.depth + 1, size: element.size * Math.max(length, 1) };
}

function readStruct(reader: Decoder, asBlock: boolean): KnownType {
  const name = reader.name() || invalid('a struct has no name');
  const pos = reader.position();
  const fields: Field[] = [];
  const names = new Set<string>();
  let depth = 0;
  let size = 0;
  for (let left = reader.count(); left > 0; left--) {
    const flags = reader.uint();
    const fieldName = reader.name();
    const known = readKnownType(reader);
    const { type } = known;
    const qualifiers = flags & codes.HAS_QUALIFIERS ? readQualifiers(reader) : NO_QUALIFIERS;
    const field = {
      name: fieldName,
      type,
      precision: reader.precisions[flags & 3],
      qualifiers,
      pos: reader.position(),
    };
    if (!irRules.canBeField(type, asBlock && left === 1) || fieldName === '' || names.has(fieldName))
      invalid(`'${name}' cannot have the field '${fieldName}'`);
    names.add(fieldName);
    fields.push(flags & codes.IS_IMPLICITLY_SIZED ? { ...field, implicitlySized: true } : field);
    depth = Math.max(depth, known.depth);
    size += known.size;
  }
  if (fields.length === 0) invalid(`'${name}' has no fields`);
  const type = structOf(name, fields, pos, asBlock);
  return { type, depth: depth + 1, size };
}

function readReference(reader: Decoder): KnownType {
  const type = referenceNamed(reader.name() || invalid('a reference has no name'), reader.position());
  reader.openReferences.push(type);
  return { type, depth: 0, size: 1 };
}

function readNewType(reader: Decoder): KnownType {
  const tag = reader.byte();
  if (tag === codes.TYPE_ARRAY) return readArray(reader);
  if (tag === codes.TYPE_STRUCT || tag === codes.TYPE_BLOCK) return readStruct(reader, tag === codes.TYPE_BLOCK);
  if (tag === codes.TYPE_REFERENCE) return readReference(reader);
  if (tag === codes.TYPE_COOPERATIVE_MATRIX) return readCooperativeMatrix(reader);
  const name = reader.name();
  const type: Type | undefined =
    tag === codes.TYPE_SUBROUTINE
      ? { kind: 'subroutine', name, components: 0, hasOpaque: true }
      : builtinType(tag === codes.TYPE_BUILTIN ? name : '');
  return type ? { type, depth: 0, size: Math.max(type.components, 1) } : invalid(`there is no type '${name}'`);
}

function readKnownType(reader: Decoder): KnownType {
  const reference = reader.uint();
  if (reference > 0) return reader.pick(reader.types, reference - 1, 'type');
  reader.enter();
  const known = readNewType(reader);
  reader.leave();
  if (known.depth > 2 * reader.limits.nestingDepth) invalid("a type is nested deeper than 'nestingDepth' allows");
  if (known.size > reader.limits.typeSize) invalid("a type is larger than 'typeSize' allows");
  reader.types.push(known);
  return known;
}

function readReferent(reader: Decoder, { name }: ReferenceType): Referent | null {
  const alignment = reader.uint();
  if (alignment === 0) return null;
  const packing = reader.name();
  const block = readKnownType(reader).type;
  const isPacking = packing === 'std140' || packing === 'std430' || packing === 'scalar';
  const isAlignment = Number.isInteger(Math.log2(alignment)) && alignment < 2 ** 32;
  if (
    !isPacking ||
    !isAlignment ||
    block.kind !== 'struct' ||
    !block.isBlock ||
    block.hasOpaque ||
    holds(block, isCooperative)
  )
    return invalid(`'${name}' refers to what it cannot`);
  return { block, packing, alignment };
}

export function readType(reader: Decoder): Type {
  const { type } = readKnownType(reader);
  for (let reference = reader.openReferences.pop(); reference; reference = reader.openReferences.pop())
    reference.referent = readReferent(reader, reference);
  return type;
}

export function readVariable(reader: Decoder, mode: VariableMode): Variable {
  const flags = reader.uint();
  const variable = createVariable(reader.name(), readType(reader), mode, reader.precisions[flags & 3]);
  if (flags & codes.HAS_QUALIFIERS) variable.qualifiers = readQualifiers(reader);
  variable.read = (flags & codes.IS_READ) !== 0;
  variable.written = (flags & codes.IS_WRITTEN) !== 0;
  variable.isConst = (flags & codes.IS_CONST) !== 0;
  variable.implicitlySized = (flags & codes.IS_IMPLICITLY_SIZED) !== 0;
  variable.builtin = (flags & codes.IS_BUILTIN) !== 0;
  variable.redeclared = (flags & codes.IS_REDECLARED) !== 0;
  return variable;
}

export function readLocal(reader: Decoder, mode: 'local' | 'parameter'): Variable {
  const variable = readVariable(reader, mode);
  irRules.checkLocal(variable);
  return variable;
}
