import type { Module } from '../module';
import { Op } from '../spec';
import { typeId } from '../types';
import { idsOf } from '../values';
import type { IntrinsicWriters } from './intrinsic';

/** `pack32`, `float16BitsToInt16` and their like. Their types say what capabilities they need. */
export const BIT_CASTS: IntrinsicWriters<Module> = {
  bitCast: { write: (m, { type, args }) => m.emit(Op.Bitcast, typeId(m, type), idsOf(m, args)) },
};
