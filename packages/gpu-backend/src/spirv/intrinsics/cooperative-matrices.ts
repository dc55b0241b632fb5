/** SPV_KHR_cooperative_matrix. */

import {
  type CooperativeMatrixType,
  childType,
  isFloat,
  MATRIX_CONSTANTS,
  type NumericType,
  numericType,
  numericTypeOf,
  SCALARS,
} from '@tepui/glsl-ir';
import { createNode, findCooperativeMatrices, type Intrinsic, type NirShader, type Value } from '@tepui/nir';
import type { Module } from '../module';
import { addForArithmetic } from '../narrow-scalars';
import type { Needs } from '../needs';
import { COMPONENT_WISE, convertNumbers, forKind } from '../operators';
import { memoryOperands, pointerTo } from '../places';
import { Decoration, Op } from '../spec';
import { declaredId } from '../spec-expressions';
import { typeId } from '../types';
import { idOf, idsOf } from '../values';
import type { IntrinsicWriters } from './intrinsic';

const componentOf = ({ type }: Value): NumericType => numericTypeOf({ type: childType(type, 0) });

export function addMatrixNeeds(needs: Needs, shader: NirShader, isVersionStated: boolean): void {
  for (const { type } of findCooperativeMatrices(shader)) {
    // With an older module, Vulkan demands that the pipeline ask for full subgroups.
    if (!isVersionStated) needs.version = '1.6';
    needs.capabilities.add('CooperativeMatrixKHR').add('VulkanMemoryModel');
    addForArithmetic(needs, type.component);
    if (SCALARS[type.component.scalar].width === 64)
      needs.capabilities.add(isFloat(type.component) ? 'Float64' : 'Int64');
  }
}

/** An operator or a conversion. */
export function writeMatrixOperation(m: Module, { op, args, exact }: Value, type: CooperativeMatrixType): number {
  const choices = COMPONENT_WISE[op];
  if (!choices)
    return convertNumbers(m, idOf(m, args[0]), componentOf(args[0]), type.component, (scalar) =>
      typeId(m, { ...type, component: numericType(scalar) }),
    );
  const scalar = args.findIndex((arg) => arg.type.kind === 'scalar');
  const id =
    scalar < 0
      ? m.emit(forKind(choices, type.component.scalar), typeId(m, type), idsOf(m, args))
      : m.emit(Op.MatrixTimesScalar, typeId(m, type), idsOf(m, [args[1 - scalar], args[scalar]]));
  if (exact && isFloat(type.component)) m.decorate(id, -1, Decoration.NoContraction);
  return id;
}

/** The pointer to the first element, and the operands that end the instruction. */
function memoryOf(
  m: Module,
  { args: [, array, index, stride, layout] }: Intrinsic,
  action: 'load' | 'store',
): number[] {
  const first = createNode('element', childType(array.type, 0), [array, index], null);
  m.ids.set(first, idOf(m, index));
  return [pointerTo(m, first), declaredId(m, layout), idOf(m, stride), ...memoryOperands(m, first, action)];
}

function addForLayout({ capabilities }: Needs, { args: [, , , , layout] }: Intrinsic): void {
  if (layout.op === 'const' && layout.data[0] >= MATRIX_CONSTANTS.CooperativeMatrixLayout.RowBlockedInterleavedARM)
    capabilities.add('CooperativeMatrixLayoutsARM');
}

function writeMultiplyAdd(m: Module, call: Intrinsic): number {
  const [a, b, c, stated] = call.args;
  let operands =
    stated?.op === 'const' ? Number(stated.data[0]) & MATRIX_CONSTANTS.MatrixOperands.SaturatingAccumulation : 0;
  // The instruction ignores the signs of its types, and has a bit for each.
  for (const [bit, matrix] of [a, b, c, call].entries())
    if (SCALARS[componentOf(matrix).scalar].kind === 'sint') operands |= 1 << bit;
  const ids = idsOf(m, [a, b, c]);
  return m.emit(Op.CooperativeMatrixMulAddKHR, typeId(m, call.type), operands === 0 ? ids : [...ids, operands]);
}

export function matrixWriters(): IntrinsicWriters<Module> {
  return {
    coopMatLoad: {
      addNeeds: addForLayout,
      write(m, call) {
        const [matrix] = call.args;
        const loaded = m.emit(Op.CooperativeMatrixLoadKHR, typeId(m, matrix.type), memoryOf(m, call, 'load'));
        m.code.add(Op.Store, [pointerTo(m, matrix), loaded]);
        return 0;
      },
    },
    coopMatStore: {
      addNeeds: addForLayout,
      write(m, call) {
        const [pointer, ...rest] = memoryOf(m, call, 'store');
        m.code.add(Op.CooperativeMatrixStoreKHR, [pointer, idOf(m, call.args[0]), ...rest]);
        return 0;
      },
    },
    coopMatMulAdd: { write: writeMultiplyAdd },
  };
}
