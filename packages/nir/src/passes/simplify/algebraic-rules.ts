import type { ScalarKind } from '@tepui/glsl-ir';
import type { BuiltinOpcode, OperatorOpcode } from '../../ir/opcodes';

/** A letter is any scalar or vector, a number is a constant with that in every component, and a list is an operation. */
export type Pattern = 'a' | 'b' | 'c' | number | readonly [OperatorOpcode | BuiltinOpcode | 'select', ...Pattern[]];

export interface Rule {
  readonly from: Pattern;
  readonly to: Pattern;
  /** Of the last operand of `from`. */
  readonly kinds: readonly ScalarKind[];
  /** May change a float's last bits, the sign of a zero, or what becomes of an infinity or a NaN. */
  readonly inexact: boolean;
  readonly scalarsOnly: boolean;
}

/**
 * Floats are never reassociated, even inexactly: shaders round with `(x + big) - big` and hash with
 * `fract(sin(x) * big)`, where a last bit changes the picture.
 */
export function algebraicRules(): Rule[] {
  const floats: ScalarKind[] = ['float', 'double'];
  const integers: ScalarKind[] = ['int', 'uint'];
  const signed: ScalarKind[] = [...floats, 'int'];
  const numbers = [...floats, ...integers];
  const exact = (kinds: ScalarKind[], from: Pattern, to: Pattern): Rule => ({
    from,
    to,
    kinds,
    inexact: false,
    scalarsOnly: false,
  });
  const inexact = (kinds: ScalarKind[], from: Pattern, to: Pattern): Rule => ({
    ...exact(kinds, from, to),
    inexact: true,
  });
  const logic = (from: Pattern, to: Pattern): Rule => ({ ...exact(['bool'], from, to), scalarsOnly: true });
  return [
    exact(integers, ['add', 'a', 0], 'a'),
    inexact(floats, ['add', 'a', 0], 'a'),
    exact(numbers, ['add', 'a', ['neg', 'b']], ['sub', 'a', 'b']),
    exact(integers, ['add', ['sub', 'a', 'b'], 'b'], 'a'),
    exact(integers, ['sub', 'a', 0], 'a'),
    inexact(floats, ['sub', 'a', 0], 'a'),
    exact(['int'], ['sub', 0, 'a'], ['neg', 'a']),
    inexact(floats, ['sub', 0, 'a'], ['neg', 'a']),
    exact(integers, ['sub', 'a', 'a'], 0),
    exact(numbers, ['sub', 'a', ['neg', 'b']], ['add', 'a', 'b']),
    exact(integers, ['sub', ['add', 'a', 'b'], 'b'], 'a'),
    exact(numbers, ['mul', 'a', 1], 'a'),
    exact(integers, ['mul', 'a', 0], 0),
    inexact(floats, ['mul', 'a', 0], 0),
    exact(signed, ['mul', 'a', -1], ['neg', 'a']),
    exact(numbers, ['mul', ['neg', 'a'], ['neg', 'b']], ['mul', 'a', 'b']),
    exact(numbers, ['div', 'a', 1], 'a'),
    exact(floats, ['div', 'a', -1], ['neg', 'a']),
    inexact(floats, ['div', 1, ['sqrt', 'a']], ['inversesqrt', 'a']),
    exact(integers, ['rem', 'a', 1], 0),
    exact(numbers, ['neg', ['neg', 'a']], 'a'),
    inexact(floats, ['neg', ['sub', 'a', 'b']], ['sub', 'b', 'a']),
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
    inexact(floats, ['min', ['max', 'a', 0], 1], ['clamp', 'a', 0, 1]),
    inexact(floats, ['max', ['min', 'a', 1], 0], ['clamp', 'a', 0, 1]),
    exact(floats, ['clamp', ['clamp', 'a', 0, 1], 0, 1], ['clamp', 'a', 0, 1]),
    inexact(floats, ['mix', 'a', 'b', 0], 'a'),
    inexact(floats, ['mix', 'a', 'b', 1], 'b'),
    inexact(floats, ['mix', 'a', 'a', 'c'], 'a'),
    inexact(['float'], ['pow', 'a', 1], 'a'),
    inexact(floats, ['normalize', ['normalize', 'a']], ['normalize', 'a']),
  ];
}
