import {
  type BuiltinParameter,
  type BuiltinSignature,
  IrBuilder,
  type IrFunction,
  isNumeric,
  type SignatureFinder,
  type Type,
} from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import type { Pattern, Row } from './row';

function resolve(pattern: Pattern, generic: Type): Type {
  return typeof pattern === 'function' ? pattern(generic) : pattern;
}

function instantiateParameters(row: Row, generic: Type): BuiltinParameter[] {
  return row.parameters.map((parameter, i) => {
    const {
      pattern,
      name = 'xyzw'.charAt(i) || `p${i}`,
      direction = 'in',
      demand = 'none',
    } = 'pattern' in parameter ? parameter : { pattern: parameter };
    return { name, type: resolve(pattern, generic), direction, demand };
  });
}

function instantiate(
  name: string,
  row: Row,
  generic: Type,
  availability: Availability,
  find: SignatureFinder,
): BuiltinSignature {
  const returnType = resolve(row.returns, generic);
  const parameters = instantiateParameters(row, generic);
  const hasPrecision = isNumeric(returnType) && returnType.scalar !== 'bool';
  const { body } = row;
  let built: IrFunction | undefined;
  return {
    name,
    operation: row.operation ?? name,
    returnType,
    parameters,
    availability,
    precision: hasPrecision ? (row.precision ?? 'highest') : 'none',
    foldable: row.foldable ?? (!row.intrinsic && parameters.every((parameter) => parameter.direction === 'in')),
    texture: row.texture ?? null,
    imageAccess: row.imageAccess ?? null,
    intrinsic: row.intrinsic ?? null,
    body: body ? () => (built ??= new IrBuilder(find).function({ name, returnType, parameters }, body)) : null,
  };
}

/** Every overload that the rows stand for. `find` is how their bodies call other built-ins. */
export function makeSignatures(name: string, rows: readonly Row[], find: SignatureFinder): BuiltinSignature[] {
  return rows.flatMap((row) =>
    row.families.flatMap(({ types, availability }) =>
      types.map((type) => instantiate(name, row, type, availability, find)),
    ),
  );
}
