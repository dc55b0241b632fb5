import { numericTypeOf, SCALARS } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';
import type { Module } from '../module';
import { type Capability, Op } from '../spec';
import { typeId } from '../types';
import { idsOf } from '../values';
import type { IntrinsicWriter, IntrinsicWriters } from './intrinsic';

const FOUR_BYTES = 0;

const isSigned = (value: Value): boolean => SCALARS[numericTypeOf(value).scalar].kind === 'sint';

function inputCapability(operand: Value): Capability {
  const { scalar, rows } = numericTypeOf(operand);
  if (rows === 1) return 'DotProductInput4x8BitPacked';
  return rows === 4 && SCALARS[scalar].width === 8 ? 'DotProductInput4x8Bit' : 'DotProductInputAll';
}

/** The opcodes go by how many operands are signed. */
function writer(opcodes: readonly number[]): IntrinsicWriter<Module> {
  return {
    addNeeds: ({ capabilities }, { args }) => void capabilities.add('DotProduct').add(inputCapability(args[0])),
    write(m, { type, args: [left, right, ...accumulator] }) {
      // Of mixed operands, the signed one comes first.
      const operands = idsOf(m, [
        ...(isSigned(right) && !isSigned(left) ? [right, left] : [left, right]),
        ...accumulator,
      ]);
      if (left.type.kind === 'scalar') operands.push(FOUR_BYTES);
      return m.emit(opcodes[[left, right].filter(isSigned).length], typeId(m, type), operands);
    },
  };
}

export function dotProductWriters(): IntrinsicWriters<Module> {
  const plain = writer([Op.UDot, Op.SUDot, Op.SDot]);
  const saturating = writer([Op.UDotAccSat, Op.SUDotAccSat, Op.SDotAccSat]);
  return { dotEXT: plain, dotPacked4x8EXT: plain, dotAccSatEXT: saturating, dotPacked4x8AccSatEXT: saturating };
}
