import { NO_POSITION } from '@tepui/base';
import {
  type Constant,
  createConstant,
  isNumeric,
  isValueType,
  type Precision,
  type ScalarKind,
  type Type,
} from '@tepui/glsl-ir';
import { invalid } from '../bytes/bad-binary';
import { readType } from './declarations';
import type { Decoder } from './decoder';

function readScalar(reader: Decoder, scalar: ScalarKind): number {
  switch (scalar) {
    case 'float':
    case 'double': {
      const small = reader.byte();
      return small < 0xff ? small : scalar === 'float' ? reader.float32() : reader.float64();
    }
    case 'bool':
      return Number(reader.flag());
    case 'int':
    case 'uint': {
      const value = scalar === 'int' ? reader.int() : reader.uint();
      return value === (scalar === 'int' ? value | 0 : value >>> 0) ? value : invalid('an integer has over 32 bits');
    }
  }
}

function readValues(reader: Decoder, type: Type, values: number[]): void {
  if (isNumeric(type)) for (let i = 0; i < type.components; i++) values.push(readScalar(reader, type.scalar));
  else if (type.kind === 'array') for (let i = 0; i < type.length; i++) readValues(reader, type.element, values);
  else if (type.kind === 'struct') for (const field of type.fields) readValues(reader, field.type, values);
}

export function readConstant(reader: Decoder, precision: Precision): Constant {
  const type = readType(reader);
  const name = reader.name();
  let values: number[];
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
