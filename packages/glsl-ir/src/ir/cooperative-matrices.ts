/** The types and functions of GL_KHR_cooperative_matrix. The functions are generic, so each call has its own signature. */

import { COOPERATIVE_MATRICES } from '@tepui/glsl-parser/conditions';
import { INT, UINT, VOID } from '../types/builtin-types';
import { isScalarOrVector } from '../types/queries';
import { arrayOf, type CooperativeMatrixType, isCooperative, type MatrixParameter, type Type } from '../types/type';
import type { BuiltinParameter, BuiltinSignature } from './ir';
import { SCOPES } from './synchronization';

/** The values of the built-in constants, by the start and the rest of their names. SPIR-V has the same numbers. */
export const MATRIX_CONSTANTS = {
  MatrixUse: { A: 0, B: 1, Accumulator: 2 },
  MatrixOperands: { SaturatingAccumulation: 0x10 },
  CooperativeMatrixLayout: {
    RowMajor: 0,
    ColumnMajor: 1,
    RowBlockedInterleavedARM: 4202,
    ColumnBlockedInterleavedARM: 4203,
  },
} as const;

/** Gives the reason instead, if there can be no such type. */
export function cooperativeMatrixOf(
  component: Type,
  given: readonly MatrixParameter[],
): CooperativeMatrixType | string {
  if (given.length !== 4) return "'coopmat' takes a type, a scope, a number of rows, a number of columns and a use";
  if (component.kind !== 'scalar' || component.scalar === 'bool')
    return `the components of a cooperative matrix must be numbers, not '${component.name}'`;
  const [scope, rows, columns, use] = given;
  if (typeof scope === 'number' && scope !== SCOPES.Subgroup && scope !== SCOPES.Workgroup)
    return "the scope of a cooperative matrix must be 'gl_ScopeSubgroup' or 'gl_ScopeWorkgroup'";
  if (!Object.values<MatrixParameter>(MATRIX_CONSTANTS.MatrixUse).includes(use))
    return "the use of a cooperative matrix must be 'gl_MatrixUseA', 'gl_MatrixUseB' or 'gl_MatrixUseAccumulator'";
  return {
    kind: 'cooperative-matrix',
    name: `coopmat<${[component.name, ...given].join(', ')}>`,
    components: 1,
    hasOpaque: false,
    component,
    parameters: [scope, rows, columns, use],
  };
}

/** The result's type and the parameters for these arguments, or why they do not fit. */
type Resolver = (types: readonly Type[]) => [Type, BuiltinParameter[]] | string;

function parameter(name: string, type: Type, demand: BuiltinParameter['demand'] = 'none'): BuiltinParameter {
  return { name, type, direction: 'in', demand };
}

/** The array is passed by reference, and the function takes one of any length. */
function transfer(direction: 'in' | 'out'): Resolver {
  return ([matrix, array, ...rest]) => {
    if (rest.length !== 3 || !isCooperative(matrix) || array.kind !== 'array')
      return 'takes a cooperative matrix, an array, an index, a stride and a layout';
    const { element } = array;
    if (!isScalarOrVector(element) || element.scalar === 'bool' || element.rows === 3)
      return `takes an array of numbers, or of vectors of 2 or 4, not of '${element.name}'`;
    return [
      VOID,
      [
        { ...parameter('m', matrix), direction },
        parameter('buf', arrayOf(element, 0), 'memory'),
        parameter('element', UINT),
        parameter('stride', UINT),
        parameter('matrixLayout', INT, 'constant'),
      ],
    ];
  };
}

const multiplyAdd: Resolver = (types) => {
  const [a, b, c] = types;
  if (types.length < 3 || types.length > 4 || !isCooperative(a) || !isCooperative(b) || !isCooperative(c))
    return 'takes three cooperative matrices, and then optionally a constant';
  const factors = [a, b, c];
  if (factors.some(({ parameters: [, , , use] }, i) => use !== i))
    return "takes matrices for 'gl_MatrixUseA', 'gl_MatrixUseB' and 'gl_MatrixUseAccumulator', in that order";
  const [[scopeA, rowsA, columnsA], [scopeB, rowsB, columnsB], [scope, rows, columns]] = factors.map(
    ({ parameters }) => parameters,
  );
  // Specialisation constants may come to agree.
  const differ = (x: MatrixParameter, y: MatrixParameter): boolean =>
    typeof x === 'number' && typeof y === 'number' && x !== y;
  if (differ(scopeA, scopeB) || differ(scopeA, scope) || differ(scopeB, scope)) return 'takes matrices of one scope';
  if (differ(rowsA, rows) || differ(columnsA, rowsB) || differ(columnsB, columns))
    return `cannot multiply ${rowsA} × ${columnsA} by ${rowsB} × ${columnsB} to give ${rows} × ${columns}`;
  const operands = types.length === 4 ? [parameter('matrixOperands', INT, 'constant')] : [];
  return [c, [...factors.map((type, i) => parameter('ABC'[i], type)), ...operands]];
};

function resolverOf(name: string): Resolver | undefined {
  if (name === 'coopMatMulAdd') return multiplyAdd;
  return name === 'coopMatLoad' ? transfer('out') : name === 'coopMatStore' ? transfer('in') : undefined;
}

export function isMatrixFunction(name: string): boolean {
  return resolverOf(name) !== undefined;
}

/** Gives the reason instead, if the function does not take such arguments. */
export function matrixSignature(name: string, types: readonly Type[]): BuiltinSignature | string {
  const resolved = resolverOf(name)?.(types) ?? 'is no function of cooperative matrices';
  if (typeof resolved === 'string') return `'${name}' ${resolved}`;
  const [returnType, parameters] = resolved;
  return {
    name,
    operation: name,
    returnType,
    parameters,
    availability: COOPERATIVE_MATRICES,
    precision: 'none',
    foldable: false,
    texture: null,
    imageAccess: null,
    intrinsic: { effect: returnType === VOID ? 'write' : 'read', convergent: true },
    forTypes(changed) {
      const signature = matrixSignature(name, changed);
      return typeof signature === 'string' ? undefined : signature;
    },
    body: null,
  };
}
