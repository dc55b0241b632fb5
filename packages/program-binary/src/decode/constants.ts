import { NO_POSITION } from '@tepui/base';
import {
  type Constant,
  createConstant,
  isNumeric,
  isValueType,
  normalizeScalar,
  type Precision,
  SCALARS,
  type Scalar,
  type ScalarKind,
  type Type,
} from '@tepui/glsl-ir';
import { invalid } from '../bytes/bad-binary';
import { readType } from './declarations';
import type { Decoder } from './decoder';

function readScalar(reader: Decoder, scalar: ScalarKind): Scalar {
  const { kind, width } = SCALARS[scalar];
  if (kind === 'bool') return Number(reader.flag());
  let value: number;
  if (kind === 'float') {
    value = reader.byte();
    if (value === 0xff) value = width > 32 ? reader.float64() : reader.float32();
  } else if (width > 32) return normalizeScalar(scalar, reader.uint64());
  else value = kind === 'sint' ? reader.int() : reader.uint();
  if (Object.is(value, normalizeScalar(scalar, value))) return value;
  return invalid(`${kind === 'float' ? 'a float' : 'an integer'} has over ${width} bits`);
}

function readValues(reader: Decoder, type: Type, values: Scalar[]): void {
  if (isNumeric(type)) for (let i = 0; i < type.components; i++) values.push(readScalar(reader, type.scalar));
  else if (type.kind === 'cooperative-matrix') readValues(reader, type.component, values);
  else if (type.kind === 'reference') values.push(readScalar(reader, 'uint64_t'));
  else if (type.kind === 'array') for (let i = 0; i < type.length; i++) readValues(reader, type.element, values);
  else if (type.kind === 'struct') for (const field of type.fields) readValues(reader, field.type, values);
}

export function readConstant(reader: Decoder, precision: Precision): Constant {
  const type = readType(reader);
  const name = reader.name();
  let values: Scalar[];
  if (type.kind === 'scalar') values = [readScalar(reader, type.scalar)];
  else {
    if (!isValueType(type)) invalid(`there are no constants of type '${type.name}'`);
    values = [];
    readValues(reader, type, values);
  }
  const constant = createConstant(type, values, precision, NO_POSITION, name);
  if (name !== '' || values.length > 1) reader.constants.push(constant);
  return constant;
}

export function readKnownConstant(reader: Decoder, precision: Precision): Constant {
  const { type, values, name } = reader.pick(reader.constants, reader.uint(), 'constant');
  return createConstant(type, values, precision, NO_POSITION, name);
}
