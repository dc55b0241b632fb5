import { declaredName, isNumeric, type NumericType, numericType, type Scalar, UINT, UNSET } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import { workgroupAxes } from '../constants/dependencies';
import { WORKGROUP_SIZE } from './builtin-variables';
import type { Module } from './module';
import { Decoration, Op } from './spec';
import { declaredId } from './spec-expressions';
import { scalarId, scalarWords, typeId } from './types';
import { idOf } from './values';

/** Each declaration of an id is a constant of its own, with its own type and default. */
function declareOverridable(m: Module, type: NumericType, value: Scalar, constantId: number): number {
  const isBool = type.scalar === 'bool';
  const id = m.declare(
    isBool ? (value ? Op.SpecConstantTrue : Op.SpecConstantFalse) : Op.SpecConstant,
    typeId(m, type),
    isBool ? [] : scalarWords(type, value),
  );
  m.decorate(id, -1, Decoration.SpecId, constantId);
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
    if (!variable.derivation) m.name(id, -1, declaredName(variable));
  }
  return id;
}

/** This constant overrides the execution mode's fixed size. */
export function declareWorkgroupSize(m: Module, size: readonly number[], constantIds: readonly number[]): void {
  // They are there only if the shader reads `gl_WorkGroupSize`.
  const read = [...workgroupAxes(m.shader)];
  const parts = constantIds.map((constantId, i) => {
    if (constantId === UNSET) return scalarId(m, UINT, size[i]);
    const axis = read.find(
      ({ qualifiers, initializer }) => qualifiers.constantId === constantId && initializer?.data[0] === size[i],
    );
    return axis ? specConstantId(m, axis) : declareOverridable(m, UINT, size[i], constantId);
  });
  m.decorate(
    m.declare(Op.SpecConstantComposite, typeId(m, numericType('uint', 3)), parts),
    -1,
    Decoration.BuiltIn,
    WORKGROUP_SIZE,
  );
}
