/** Gives each variable and value the type that holds it, and each operation the same result in that form. */

import { isNumeric, type NumericType, numericTypeOf, type Type } from '@tepui/glsl-ir';
import {
  type Builder,
  forEachInShader,
  isControl,
  isPlace,
  type NirFunction,
  type NirVariable,
  type Opcode,
  phisOf,
  retypeVariable,
  rewriteShader,
  type Value,
} from '@tepui/nir';
import type { Module } from '../module';
import { type HeldTypes, isLong } from './held-types';
import { lowerLongs, storeLongs } from './lower-longs';
import { bringIntoRange, mayLeaveRange } from './narrow-results';
import { Pairs } from './pair-arithmetic';

/** They treat a value as a whole, whatever it is made of. */
const ON_WHOLES: readonly Opcode[] = ['load', 'extract', 'call', 'allEqual', 'anyNotEqual'];

function worksOnLongs(instruction: Value, operands: readonly Type[]): boolean {
  const { op, type } = instruction;
  return isNumeric(type) && !isPlace(instruction) && !ON_WHOLES.includes(op) && [type, ...operands].some(isLong);
}

function retypeDeclarations({ shader, overrides }: Module, held: HeldTypes): void {
  const retype = (variable: NirVariable): void => {
    retypeVariable(variable, held.of(variable.type));
    variable.initializer &&= held.constant(variable.initializer);
  };
  [...shader.globals, ...overrides].forEach(retype);
  for (const fn of shader.functions) {
    fn.returnType = held.of(fn.returnType);
    fn.locals.forEach(retype);
    for (const param of fn.params) {
      if (param.op === 'variable') retype(param.data);
      else param.type = held.of(param.type);
    }
  }
}

function withType(b: Builder, instruction: Value, type: Type): Value {
  if (instruction.op === 'convert') return b.convert(instruction.args[0], numericTypeOf({ type }).scalar);
  const copy = b.copy(instruction);
  copy.type = type;
  copy.name = '';
  return copy;
}

/** Says whether there was any such value. */
export function holdInWords(module: Module, held: HeldTypes): boolean {
  const { shader } = module;
  /** Taken first, since the operands have changed by the time that their user is reached. */
  const operandTypes = new Map<Value, Type[]>();
  const phis: Value[] = [];
  forEachInShader(shader, (instruction) => {
    if (isControl(instruction)) phis.push(...phisOf(instruction));
    if (held.changes(instruction.type) || instruction.args.some(({ type }) => held.changes(type)))
      operandTypes.set(
        instruction,
        instruction.args.map(({ type }) => type),
      );
  });
  retypeDeclarations(module, held);
  if (operandTypes.size === 0) return false;
  for (const phi of phis) phi.type = held.of(phi.type);

  const helpers = new Map<string, NirFunction>();
  rewriteShader(shader, (instruction, b) => {
    const operands = operandTypes.get(instruction);
    if (!operands) return undefined;
    instruction.args = instruction.args.map((arg) => (arg.op === 'const' ? held.constant(arg) : arg));
    if (instruction.op === 'store' && instruction.data && isLong(operands[0]))
      return storeLongs(b, instruction.args, instruction.data);
    const { op, type } = instruction;
    const isNarrow = isNumeric(type) && held.changes(type) && !isLong(type);
    const needsRange = isNarrow && mayLeaveRange(instruction, operands[0]);
    const isOnLongs = worksOnLongs(instruction, operands);
    if (!isOnLongs && !needsRange && op !== 'convert') {
      instruction.type = held.of(type);
      return instruction;
    }
    const numeric = (): NumericType[] => operands.map((operand) => numericTypeOf({ type: operand }));
    const result = isOnLongs
      ? lowerLongs(new Pairs(b, helpers), instruction, numeric(), held.of(type))
      : withType(b, instruction, held.of(type));
    return needsRange ? bringIntoRange(b, result, type) : result;
  });
  shader.functions = [...helpers.values(), ...shader.functions];
  return true;
}
