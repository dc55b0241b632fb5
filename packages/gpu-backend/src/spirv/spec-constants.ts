import { isNumeric, type NumericType, numericType, UINT, UNSET } from '@tepui/glsl-ir';
import {
  type Block,
  jumpOf,
  type NirShader,
  type NirVariable,
  type Rewrite,
  rewriteShader,
  type Value,
} from '@tepui/nir';
import { Cloner } from '@tepui/nir/internal';
import { WORKGROUP_SIZE } from './builtin-variables';
import { findFoldedValues } from './composites';
import { writeInstruction } from './instructions';
import type { Module } from './module';
import { Decoration, Op } from './spec';
import { scalarId, scalarWords, typeId } from './types';
import { idOf } from './values';

const derivationOf = ({ op, args: [place] }: Value): Block | null =>
  op === 'load' && place.op === 'variable' ? place.data.derivation : null;

/**
 * SPIR-V allows few operations on specialisation constants, and none on floats. So code computes a derived constant
 * where it reads it, which the driver folds, and only an array's length is derived among the declarations.
 */
export function inlineDerivedConstants(shader: NirShader): void {
  if (!shader.globals.some((variable) => variable.derivation)) return;
  const inline: Rewrite = (instruction, b) => {
    const derivation = derivationOf(instruction);
    if (derivation) {
      const copy = new Cloner().block(derivation);
      for (const step of copy.slice(0, -1)) b.block.push(step);
      return jumpOf(copy).args[0];
    }
    const [whole] = instruction.args;
    if (instruction.op !== 'element' && instruction.op !== 'field') return undefined;
    if (whole.op !== 'variable' || !whole.data.derivation) return undefined;
    const local = b.local(whole.data.name, whole.type).place;
    b.store(local, b.load(whole));
    return b.follow(local, instruction);
  };
  while (rewriteShader(shader, inline));
}

function declareOverridable(m: Module, type: NumericType, value: number, constantId: number): number {
  let id = m.specConstants.get(constantId);
  if (id === undefined) {
    const isBool = type.scalar === 'bool';
    id = m.declare(
      isBool ? (value ? Op.SpecConstantTrue : Op.SpecConstantFalse) : Op.SpecConstant,
      typeId(m, type),
      isBool ? [] : scalarWords(type, value),
    );
    m.decorate(id, -1, Decoration.SpecId, constantId);
    m.specConstants.set(constantId, id);
  }
  return id;
}

function writeDerivation(m: Module, block: Block): void {
  for (const instruction of block.slice(0, -1)) {
    if (instruction.op !== 'if') {
      writeInstruction(m, instruction);
      continue;
    }
    const arms = [instruction.data.whenTrue, instruction.data.whenFalse];
    for (const arm of arms) writeDerivation(m, arm);
    const [condition] = instruction.args;
    const choices =
      condition.op === 'not'
        ? [condition.args[0], ...arms.toReversed().map(resultOf)]
        : [condition, ...arms.map(resultOf)];
    for (const phi of instruction.data.results)
      phi.mark = m.emit(
        Op.Select,
        typeId(m, phi.type),
        choices.map((choice) => idOf(m, choice)),
      );
  }
}

const resultOf = (block: Block): Value => jumpOf(block).args[0];

function declareSpecConstant(m: Module, { type, derivation, initializer, qualifiers }: NirVariable): number {
  if (derivation) {
    const wasSpecializing = m.specializing;
    m.specializing = true;
    findFoldedValues(derivation);
    writeDerivation(m, derivation);
    m.specializing = wasSpecializing;
    return idOf(m, resultOf(derivation));
  }
  if (!initializer || !isNumeric(type)) throw new Error('a specialisation constant has no value');
  return qualifiers.constantId === UNSET
    ? idOf(m, initializer)
    : declareOverridable(m, type, initializer.data[0], qualifiers.constantId);
}

export function specConstantId(m: Module, variable: NirVariable): number {
  let id = m.specConstants.get(variable);
  if (id === undefined) {
    id = declareSpecConstant(m, variable);
    m.specConstants.set(variable, id);
    m.name(id, -1, variable.name);
  }
  return id;
}

/** This constant overrides the execution mode's fixed size. */
export function declareWorkgroupSize(m: Module, size: readonly number[], constantIds: readonly number[]): void {
  const parts = constantIds.map((constantId, i) =>
    constantId === UNSET ? scalarId(m, UINT, size[i]) : declareOverridable(m, UINT, size[i], constantId),
  );
  m.decorate(
    m.declare(Op.SpecConstantComposite, typeId(m, numericType('uint', 3)), parts),
    -1,
    Decoration.BuiltIn,
    WORKGROUP_SIZE,
  );
}
