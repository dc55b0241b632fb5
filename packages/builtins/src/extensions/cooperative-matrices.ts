import { MATRIX_CONSTANTS } from '@tepui/glsl-ir';
import { COOPERATIVE_MATRICES } from '@tepui/glsl-parser/conditions';
import type { VariableTable } from '../variables/variable-row';
import { declareConstant } from './named-constants';

/** The functions are generic in their matrices, so the checker makes their signatures. */
export function declareCooperativeMatrices(table: VariableTable): void {
  for (const [prefix, values] of Object.entries(MATRIX_CONSTANTS))
    for (const [suffix, value] of Object.entries(values))
      declareConstant(table, prefix + suffix, value, COOPERATIVE_MATRICES);
}
