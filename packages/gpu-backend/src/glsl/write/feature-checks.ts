/** Gets from a new version what an operation or a declaration needs, or reports that it lacks it. */

import {
  DOUBLE_VERTEX_INPUTS,
  INTEGER_INTERFACES,
  INTEGER_OPERATORS,
  isNumeric,
  STRUCT_VARYINGS,
  VARIABLE_BUFFER_BLOCK_INDEX,
  VARIABLE_COUNTER_INDEX,
  VARIABLE_IMAGE_INDEX,
  VARIABLE_SAMPLER_INDEX,
  VARIABLE_UNIFORM_BLOCK_INDEX,
  VERTEX_INPUT_ARRAYS,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { type NirVariable, rootVariable, type Value } from '@tepui/nir';
import type { Writer } from './context';

export function checkOperator({ target }: Writer, { info, pos }: Value): void {
  if (target.retargeted && /^(?:[%~&|^]|<<|>>)$/.test(info.operator))
    target.require(INTEGER_OPERATORS, `the operator '${info.operator}'`, pos);
}

function variableIndexFeature(element: Value): Availability | undefined {
  const base = withoutArrays(element.type);
  if (base.kind === 'sampler') return VARIABLE_SAMPLER_INDEX;
  if (base.kind === 'image') return VARIABLE_IMAGE_INDEX;
  if (base.kind === 'atomic-counter') return VARIABLE_COUNTER_INDEX;
  if (base.kind !== 'struct' || !base.isBlock) return undefined;
  const { mode } = rootVariable(element);
  if (mode === 'buffer') return VARIABLE_BUFFER_BLOCK_INDEX;
  return mode === 'uniform' ? VARIABLE_UNIFORM_BLOCK_INDEX : undefined;
}

export function checkIndex({ target }: Writer, element: Value): void {
  const needs = target.retargeted && element.args[1].op !== 'const' ? variableIndexFeature(element) : undefined;
  if (needs) target.require(needs, `a variable index into '${element.args[0].type.name}'`, element.pos);
}

export function checkInterfaceType(cx: Writer, { mode, type, pos }: NirVariable): void {
  if (!cx.target.retargeted || (mode !== 'in' && mode !== 'out')) return;
  const base = withoutArrays(type);
  const what = `an ${mode}put of type '${type.name}'`;
  if (base.kind === 'struct') cx.target.require(STRUCT_VARYINGS, what, pos);
  else if (isNumeric(base) && (base.scalar === 'int' || base.scalar === 'uint'))
    cx.target.require(INTEGER_INTERFACES, what, pos);
  if (mode !== 'in' || cx.shader.stage !== 'vertex') return;
  if (isNumeric(base) && base.scalar === 'double') cx.target.require(DOUBLE_VERTEX_INPUTS, what, pos);
  if (type.kind === 'array') cx.target.require(VERTEX_INPUT_ARRAYS, what, pos);
}
