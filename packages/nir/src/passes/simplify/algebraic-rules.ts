import type { ScalarKind } from '@tepui/glsl-ir';
import { scalarsOf } from '@tepui/glsl-ir';
import type { BuiltinOpcode, OperatorOpcode } from '../../ir/opcodes';

/** A letter is any scalar or vector, a number is a constant with that in every component, and a list is an operation. */
export type Pattern = 'a' | 'b' | 'c' | number | readonly [OperatorOpcode | BuiltinOpcode | 'select', ...Pattern[]];

/**
 * What a rule can change. `rounding` is a float's last bits, or whether a zero is negative, which GLSL leaves to the
 * driver. `non-finite` is also where a NaN or an infinity arises, or what becomes of one.
 */
export type Change = 'nothing' | 'rounding' | 'non-finite';

export interface Rule {
  readonly from: Pattern;
  readonly to: Pattern;
  /** Of the last operand of `from`. */
  readonly kinds: readonly ScalarKind[];
  readonly changes: Change;
  readonly scalarsOnly: boolean;
}

/**
 * Floats are never reassociated, even inexactly: shaders round with `(x + big) - big` and hash with
 * `fract(sin(x) * big)`, where a last bit changes the picture.
 */
export function algebraicRules(): Rule[] {
  const floats = scalarsOf('float');
  const integers = scalarsOf('sint', 'uint');
  const signed = scalarsOf('float', 'sint');
  const numbers = [...floats, ...integers];
  const exact = (kinds: ScalarKind[], from: Pattern, to: Pattern): Rule => ({
    from,
    to,
    kinds,
    changes: 'nothing',
    scalarsOnly: false,
  });
  const rounding = (from: Pattern, to: Pattern): Rule => ({ ...exact(floats, from, to), changes: 'rounding' });
  const ifFinite = (from: Pattern, to: Pattern): Rule => ({ ...exact(floats, from, to), changes: 'non-finite' });
  const logic = (from: Pattern, to: Pattern): Rule => ({ ...exact(['bool'], from, to), scalarsOnly: true });
  return [
    exact(integers, ['add', 'a', 0], 'a'),
    rounding(['add', 'a', 0], 'a'),
    exact(numbers, ['add', 'a', ['neg', 'b']], ['sub', 'a', 'b']),
    exact(integers, ['add', ['sub', 'a', 'b'], 'b'], 'a'),
    exact(numbers, ['sub', 'a', 0], 'a'),
    exact(scalarsOf('sint'), ['sub', 0, 'a'], ['neg', 'a']),
    // This and `-(a - b)` make a negative zero from an ordinary one, and so turn `1.0 / x` to the other infinity.
    ifFinite(['sub', 0, 'a'], ['neg', 'a']),
    exact(integers, ['sub', 'a', 'a'], 0),
    exact(numbers, ['sub', 'a', ['neg', 'b']], ['add', 'a', 'b']),
    exact(integers, ['sub', ['add', 'a', 'b'], 'b'], 'a'),
    exact(numbers, ['mul', 'a', 1], 'a'),
    exact(integers, ['mul', 'a', 0], 0),
    ifFinite(['mul', 'a', 0], 0),
    exact(signed, ['mul', 'a', -1], ['neg', 'a']),
    exact(numbers, ['mul', ['neg', 'a'], ['neg', 'b']], ['mul', 'a', 'b']),
    exact(numbers, ['div', 'a', 1], 'a'),
    exact(floats, ['div', 'a', -1], ['neg', 'a']),
    rounding(['div', 1, ['sqrt', 'a']], ['inversesqrt', 'a']),
    exact(integers, ['rem', 'a', 1], 0),
    exact(numbers, ['neg', ['neg', 'a']], 'a'),
    ifFinite(['neg', ['sub', 'a', 'b']], ['sub', 'b', 'a']),
    exact(integers, ['bitNot', ['bitNot', 'a']], 'a'),
    exact(integers, ['bitAnd', 'a', 0], 0),
    exact(integers, ['bitAnd', 'a', 'a'], 'a'),
    exact(integers, ['bitOr', 'a', 0], 'a'),
    exact(integers, ['bitOr', 'a', 'a'], 'a'),
    exact(integers, ['bitXor', 'a', 0], 'a'),
    exact(integers, ['bitXor', 'a', 'a'], 0),
    exact(integers, ['shl', 'a', 0], 'a'),
    exact(integers, ['shr', 'a', 0], 'a'),
    exact(integers, ['eq', 'a', 'a'], 1),
    exact(integers, ['ne', 'a', 'a'], 0),
    exact(['bool'], ['eq', 'a', 1], 'a'),
    exact(['bool'], ['eq', 'a', 0], ['not', 'a']),
    exact(['bool'], ['ne', 'a', 0], 'a'),
    exact(['bool'], ['not', ['not', 'a']], 'a'),
    logic(['and', 'a', 1], 'a'),
    logic(['and', 'a', 0], 0),
    logic(['and', 'a', 'a'], 'a'),
    logic(['or', 'a', 0], 'a'),
    logic(['or', 'a', 1], 1),
    logic(['or', 'a', 'a'], 'a'),
    logic(['select', 'c', 'a', 0], ['and', 'c', 'a']),
    logic(['select', 'c', 1, 'a'], ['or', 'c', 'a']),
    logic(['select', 'c', 0, 1], ['not', 'c']),
    exact([...numbers, 'bool'], ['select', 1, 'a', 'b'], 'a'),
    exact([...numbers, 'bool'], ['select', 0, 'a', 'b'], 'b'),
    exact([...numbers, 'bool'], ['select', 'c', 'a', 'a'], 'a'),
    exact([...numbers, 'bool'], ['select', ['not', 'c'], 'a', 'b'], ['select', 'c', 'b', 'a']),
    exact(signed, ['abs', ['abs', 'a']], ['abs', 'a']),
    exact(signed, ['abs', ['neg', 'a']], ['abs', 'a']),
    exact(floats, ['floor', ['floor', 'a']], ['floor', 'a']),
    exact(numbers, ['min', 'a', 'a'], 'a'),
    exact(numbers, ['max', 'a', 'a'], 'a'),
    ifFinite(['min', ['max', 'a', 0], 1], ['clamp', 'a', 0, 1]),
    ifFinite(['max', ['min', 'a', 1], 0], ['clamp', 'a', 0, 1]),
    exact(floats, ['clamp', ['clamp', 'a', 0, 1], 0, 1], ['clamp', 'a', 0, 1]),
    ifFinite(['mix', 'a', 'b', 0], 'a'),
    ifFinite(['mix', 'a', 'b', 1], 'b'),
    // In halves the two products can be far from adding up to `a`.
    { ...ifFinite(['mix', 'a', 'a', 'c'], 'a'), kinds: ['float', 'double'] },
    { ...ifFinite(['pow', 'a', 1], 'a'), kinds: ['float'] },
    ifFinite(['normalize', ['normalize', 'a']], ['normalize', 'a']),
  ];
}
