import { bytesOfString, PRINTF } from '@tepui/glsl-ir';
import type { Module } from '../module';
import { withBytes } from '../section';
import { Op } from '../spec';
import { typeId } from '../types';
import { idsOf } from '../values';
import type { IntrinsicWriters } from './intrinsic';

const DEBUG_PRINTF = 1;

function formatId(m: Module, format: string): number {
  const bytes = bytesOfString(format) ?? [];
  const id = m.id();
  // As in C, a zero ends it.
  const length = bytes.includes(0) ? bytes.indexOf(0) : bytes.length;
  m.checkLimit('bytes in one string', length);
  m.strings.add(Op.String, withBytes([id], bytes.slice(0, length)));
  return id;
}

export const printfIntrinsics = (): IntrinsicWriters<Module> => ({
  [PRINTF]: {
    addNeeds: ({ extensions }) => void extensions.add('SPV_KHR_non_semantic_info'),
    write(m, { type, args, data: { format = '' } }) {
      m.checkLimit('parameters in one function', args.length);
      const operands = [m.importId('NonSemantic.DebugPrintf'), DEBUG_PRINTF, formatId(m, format), ...idsOf(m, args)];
      return m.emit(Op.ExtInst, typeId(m, type), operands);
    },
  },
});
