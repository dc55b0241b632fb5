import { isNumeric, type NumericType, numericType, UINT, UNSET } from '@tepui/glsl-ir';
import {
  Cloner,
  constantIndex,
  isFixedStep,
  isPlace,
  jumpOf,
  type NirShader,
  type NirVariable,
  pathOf,
  type Rewrite,
  rewriteShader,
  rootVariable,
} from '@tepui/nir';
import { followSteps } from '../legalize/rewrite-places';
import { WORKGROUP_SIZE } from './builtin-variables';
import type { Module } from './module';
import { Decoration, Op } from './spec';
import { declaredId } from './spec-expressions';
import { scalarId, scalarWords, typeId } from './types';
import { idOf } from './values';

/**
 * SPIR-V allows few operations on specialisation constants, and none on floats. So code computes a derived constant
 * where it reads it, which the driver folds, unless SPIR-V needs a constant there.
 */
export function inlineDerivedConstants(shader: NirShader): void {
  if (!shader.globals.some((variable) => variable.derivation)) return;
  const inline: Rewrite = (instruction, b) => {
    if (instruction.op !== 'load' && !isPlace(instruction)) return undefined;
    const [place] = instruction.args;
    const { name, type, derivation } = rootVariable(place);
    if (!derivation) return undefined;
    if (isPlace(instruction)) return null;
    const copy = new Cloner().block(derivation);
    for (const step of copy.slice(0, -1)) b.block.push(step);
    const [whole] = jumpOf(copy).args;
    const steps = pathOf(place);
    if (steps.every(isFixedStep)) return steps.reduce((part, step) => b.extract(part, constantIndex(step)), whole);
    const local = b.local(name, type).place;
    b.store(local, whole);
    return b.load(followSteps(b, local, steps));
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

function declareSpecConstant(m: Module, { type, derivation, initializer, qualifiers, place }: NirVariable): number {
  if (derivation) return declaredId(m, place);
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
    if (!variable.derivation) m.name(id, -1, variable.name);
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
