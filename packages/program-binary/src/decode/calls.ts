import { findSignature } from '@tepui/builtins';
import {
  type BuiltinSignature,
  bytesOfString,
  holds,
  type IrFunction,
  isCooperative,
  isMatrixFunction,
  isValueType,
  matrixSignature,
  PRINTF,
  printfSignature,
  sameType,
  type Type,
} from '@tepui/glsl-ir';
import { invalid } from '../bytes/bad-binary';
import { readType } from './declarations';
import type { Decoder } from './decoder';

function readPrintf(reader: Decoder, types: readonly Type[]): BuiltinSignature | undefined {
  const format = reader.string();
  if (!bytesOfString(format)) invalid('a string is malformed');
  return types.every((type) => isValueType(type) && !holds(type, isCooperative))
    ? printfSignature(format, types)
    : undefined;
}

export function readSignature(reader: Decoder): BuiltinSignature {
  const reference = reader.uint();
  if (reference > 0) return reader.pick(reader.signatures, reference - 1, 'built-in');
  const name = reader.name();
  const types = reader.list(readType);
  const signature =
    name === PRINTF
      ? readPrintf(reader, types)
      : isMatrixFunction(name)
        ? matrixSignature(name, types)
        : findSignature(name, types);
  if (typeof signature === 'string') invalid(signature);
  if (!signature) invalid(`there is no built-in '${name}(${types.map((type) => type.name).join(', ')})'`);
  reader.signatures.push(signature);
  return signature;
}

export function readCallee(reader: Decoder): IrFunction {
  const index = reader.uint();
  if (index < reader.scope.firstDefined || index >= reader.callable) invalid(`function ${index} cannot be called here`);
  const callee = reader.scope.functions[index];
  reader.callees.add(callee);
  return callee;
}

function sameInterface(a: IrFunction, b: IrFunction): boolean {
  if (!sameType(a.returnType, b.returnType) || a.parameters.length !== b.parameters.length) return false;
  return a.parameters.every(
    ({ type, direction }, i) => sameType(type, b.parameters[i].type) && direction === b.parameters[i].direction,
  );
}

export function readSubroutineType(reader: Decoder): IrFunction {
  const { functions, firstDefined } = reader.scope;
  const index = reader.uint();
  if (index >= firstDefined) invalid(`there is no subroutine type ${index}`);
  const prototype = functions[index];
  const implementations = functions.flatMap((other, i) => (other.subroutineTypes.includes(prototype.name) ? [i] : []));
  const isCallable = (i: number): boolean =>
    i >= firstDefined && i < reader.callable && sameInterface(prototype, functions[i]);
  if (implementations.length === 0 || !implementations.every(isCallable))
    invalid(`the subroutines of type '${prototype.name}' cannot be called here`);
  return prototype;
}
