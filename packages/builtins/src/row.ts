/** A row is one line of the specification's tables, such as `genFType clamp(genFType, float, float)`. */
import type {
  BuiltinParameter,
  BuiltinSignature,
  Expression,
  IrBuilder,
  Operand,
  ScalarInfo,
  ScalarKind,
  Type,
} from '@tepui/glsl-ir';
import { arithmeticOf, isNumeric, isSizedScalar, numericType, scalarsOf } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { all, always } from '@tepui/glsl-parser';
import { DOUBLES } from './predicates';

/** A type, or how to get it from the type that the row is generic in. */
export type Pattern = Type | ((generic: Type) => Type);

export interface ParameterPattern extends Partial<Omit<BuiltinParameter, 'type'>> {
  readonly pattern: Pattern;
}

/** Types that a row is generic in, and when it has those overloads. */
export interface Family {
  readonly types: readonly Type[];
  readonly availability: Availability;
  /** More of the same for scalars of other widths, which are made only for a call that has such an argument. */
  readonly sized?: () => Family[];
}

/** Gives what the function returns. */
export type Body = (b: IrBuilder, ...parameters: Expression[]) => Operand | undefined;

export interface Traits
  extends Partial<
    Pick<BuiltinSignature, 'operation' | 'precision' | 'foldable' | 'texture' | 'imageAccess' | 'intrinsic'>
  > {
  readonly body?: Body;
}

export interface Row extends Traits {
  readonly returns: Pattern;
  readonly parameters: readonly (Pattern | ParameterPattern)[];
  readonly families: readonly Family[];
}

/** Where the rows are written. */
export interface Table {
  /** Gives a row to each of `names`, which are separated by spaces. */
  define(
    names: string,
    returns: Pattern,
    parameters: Row['parameters'],
    families: readonly Family[],
    traits?: Body | Traits,
  ): void;
  /** For a name with so many rows that they are only made if it is used. */
  defer(name: string, makeRows: () => Row[]): void;
}

/** The generic type itself. */
export const T: Pattern = (generic) => generic;

/** The generic type, with the size and the kind of scalar that are given. */
export function like(scalar?: ScalarKind, size?: number): Pattern {
  return (generic) => (isNumeric(generic) ? numericType(scalar ?? generic.scalar, size ?? generic.rows) : generic);
}

/** The generic type's scalar. */
export const S: Pattern = like(undefined, 1);

export function out(name: string, pattern: Pattern): ParameterPattern {
  return { name, pattern, direction: 'out' };
}

/** A scalar and its vectors, or those of the given sizes. */
export function gen(scalar: ScalarKind, availability: Availability = always, sizes = [1, 2, 3, 4]): Family {
  return { types: sizes.map((size) => numericType(scalar, size)), availability };
}

/** Adds the same shapes of each sized scalar of these kinds, wherever `also` holds and a shader can compute with it. */
export function withSized({ types, availability }: Family, kinds: ScalarInfo['kind'][], also = always): Family {
  const sized = (): Family[] =>
    scalarsOf(...kinds)
      .filter(isSizedScalar)
      .map((scalar) => ({
        types: types.filter(isNumeric).map(({ rows, columns }) => numericType(scalar, rows, columns)),
        availability: all(arithmeticOf(scalar), also),
      }));
  return { types, availability, sized };
}

/** For a row that the sized scalars of these kinds have to themselves. */
export function genSized(kinds: ScalarInfo['kind'][], also?: Availability): Family[] {
  return [{ types: [], availability: always, sized: withSized(gen('float'), kinds, also).sized }];
}

/** The specification's `genFType`, and `genF16Type`. */
export function genFloat(availability: Availability = always, sizes?: number[]): Family {
  return withSized(gen('float', availability, sizes), ['float']);
}

/** Those, and `genDType`. */
export function genReal(availability: Availability = always, sizes?: number[]): Family[] {
  return [genFloat(availability, sizes), gen('double', DOUBLES, sizes)];
}

/** The specification's `genIType` and `genUType`. */
export function genInteger(availability: Availability): Family[] {
  return [gen('int', availability), gen('uint', availability)];
}

/** For a row that is not generic. */
export function when(...conditions: Availability[]): Family[] {
  return [gen('float', conditions.length === 1 ? conditions[0] : all(...conditions), [1])];
}

/** For a function with an effect, or with a result that its arguments alone do not decide. */
export const impure: Traits = { foldable: false };
