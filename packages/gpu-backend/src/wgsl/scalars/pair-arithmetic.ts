/** Arithmetic on 64-bit integers, each a `uvec2` with the low word first. What takes several steps is a function. */

import { getOrMake } from '@tepui/base';
import { UINT, UVEC2, UVEC4, VOID } from '@tepui/glsl-ir';
import {
  Builder,
  createNirFunction,
  createParam,
  filledConst,
  holdInLocal,
  jumpOf,
  type NirFunction,
  type Value,
} from '@tepui/nir';
import { slice } from '../code/build';

type Body = (p: Pairs, ...args: Value[]) => Value;

const TWO_TO_32 = 2 ** 32;

export class Pairs {
  constructor(
    readonly b: Builder,
    /** By name, each after those that it calls. */
    private readonly functions: Map<string, NirFunction>,
  ) {}

  get zero(): Value {
    return filledConst(UVEC2, 0);
  }

  low(pair: Value): Value {
    return slice(this.b, pair, 0, 1);
  }

  high(pair: Value): Value {
    return slice(this.b, pair, 1, 1);
  }

  join(low: Value, high: Value): Value {
    return this.b.construct(UVEC2, [this.b.convert(low, 'uint'), this.b.convert(high, 'uint')]);
  }

  private call(name: string, args: Value[], body: Body): Value {
    const callee = getOrMake(this.functions, name, () => {
      const params = args.map(({ type }, i) => createParam('xy'[i], type));
      const fn = createNirFunction(name, VOID, params);
      const b = new Builder(fn);
      fn.body = b.nested('return', () => body(new Pairs(b, this.functions), ...params));
      fn.returnType = jumpOf(fn.body).args[0].type;
      return fn;
    });
    return this.b.call(callee, args);
  }

  /** The high word of a number whose word this is, if it is signed. */
  private signOf(word: Value): Value {
    return this.b.op('shr', this.b.convert(word, 'int'), this.b.uint(31));
  }

  extend(word: Value, isSigned: boolean): Value {
    return this.join(word, isSigned ? this.signOf(word) : this.b.uint(0));
  }

  isNegative(x: Value): Value {
    return this.b.op('lt', this.b.convert(this.high(x), 'int'), this.b.int(0));
  }

  negateIf(condition: Value, x: Value): Value {
    return this.b.select(condition, this.subtract(this.zero, x), x);
  }

  abs(x: Value): Value {
    return this.negateIf(this.isNegative(x), x);
  }

  add(left: Value, right: Value): Value {
    return this.call('add_64', [left, right], (p, x, y) => {
      const sum = p.b.op('add', x, y);
      return p.b.op('add', sum, p.join(p.b.uint(0), p.b.op('lt', p.low(sum), p.low(x))));
    });
  }

  subtract(left: Value, right: Value): Value {
    return this.call('subtract_64', [left, right], (p, x, y) =>
      p.b.op('sub', p.b.op('sub', x, y), p.join(p.b.uint(0), p.b.op('lt', p.low(x), p.low(y)))),
    );
  }

  multiply(left: Value, right: Value): Value {
    return this.call('multiply_64', [left, right], (p, x, y) => {
      const { b } = p;
      const [high, low] = [b.local('high', UINT).place, b.local('low', UINT).place];
      b.typed('umulExtended', VOID, [p.low(x), p.low(y), high, low]);
      const crossed = b.op('add', b.op('mul', p.low(x), p.high(y)), b.op('mul', p.high(x), p.low(y)));
      return p.join(b.load(low), b.op('add', b.load(high), crossed));
    });
  }

  isLess(left: Value, right: Value, isSigned: boolean): Value {
    return this.call(isSigned ? 'less_i64' : 'less_u64', [left, right], (p, x, y) => {
      const { b } = p;
      const [ours, theirs] = [x, y].map((pair) => b.convert(p.high(pair), isSigned ? 'int' : 'uint'));
      return b.select(b.op('eq', ours, theirs), b.op('lt', p.low(x), p.low(y)), b.op('lt', ours, theirs));
    });
  }

  /** A constant count folds most of the body away. */
  private shift(name: string, pair: Value, count: Value, body: Body): Value {
    const bits = count.op === 'const' ? this.b.uint(Number(count.data[0])) : this.b.convert(count, 'uint');
    return count.op === 'const' ? body(this, pair, bits) : this.call(name, [pair, bits], body);
  }

  /** The bits of a word that a shift by `count`, which may be 0, moves into the other word. */
  private spilled(op: 'shl' | 'shr', word: Value, count: Value): Value {
    const { b } = this;
    return b.op(op, b.op(op, word, b.uint(1)), b.op('sub', b.uint(31), count));
  }

  shiftLeft(pair: Value, count: Value): Value {
    return this.shift('shiftLeft_64', pair, count, (p, x, y) => {
      const { b } = p;
      const within = b.op('bitAnd', y, b.uint(31));
      const low = b.op('shl', p.low(x), within);
      const high = b.op('bitOr', b.op('shl', p.high(x), within), p.spilled('shr', p.low(x), within));
      return b.select(b.op('lt', y, b.uint(32)), p.join(low, high), p.join(b.uint(0), low));
    });
  }

  shiftRight(pair: Value, count: Value, isSigned: boolean): Value {
    return this.shift(isSigned ? 'shiftRight_i64' : 'shiftRight_u64', pair, count, (p, x, y) => {
      const { b } = p;
      const within = b.op('bitAnd', y, b.uint(31));
      const high = b.op('shr', b.convert(p.high(x), isSigned ? 'int' : 'uint'), within);
      const low = b.op('bitOr', b.op('shr', p.low(x), within), p.spilled('shl', p.high(x), within));
      return b.select(b.op('lt', y, b.uint(32)), p.join(low, high), p.extend(high, isSigned));
    });
  }

  /** Long division, a bit at a time. The dividend moves out at the top as the quotient moves in. */
  private divideByBits(x: Value, y: Value): Value {
    const { b } = this;
    const [quotient, rest] = [holdInLocal(b, x, 'quotient'), holdInLocal(b, this.zero, 'rest')];
    const round = holdInLocal(b, b.int(0), 'i');
    const shiftIn = (place: Value, bit: Value): Value =>
      b.op('bitOr', this.shiftLeft(b.load(place), b.uint(1)), this.extend(bit, false));
    b.loop(
      () => b.op('lt', b.load(round), b.int(64)),
      () => {
        const next = shiftIn(rest, b.op('shr', this.high(b.load(quotient)), b.uint(31)));
        const fits = b.op('not', this.isLess(next, y, false));
        b.store(rest, b.select(fits, this.subtract(next, y), next));
        b.store(quotient, shiftIn(quotient, fits));
      },
      () => b.store(round, b.op('add', b.load(round), b.int(1))),
    );
    return b.construct(UVEC4, [b.load(quotient), b.load(rest)]);
  }

  /** A `uvec4` of the quotient and the remainder, which has the dividend's sign. */
  divide(left: Value, right: Value, isSigned: boolean): Value {
    if (isSigned)
      return this.call('divide_i64', [left, right], (p, x, y) => {
        const { b } = p;
        const both = p.divide(p.abs(x), p.abs(y), false);
        const quotient = p.negateIf(p.isNegative(b.op('bitXor', x, y)), slice(b, both, 0, 2));
        return b.construct(UVEC4, [quotient, p.negateIf(p.isNegative(x), slice(b, both, 2, 2))]);
      });
    return this.call('divide_u64', [left, right], (p, x, y) => {
      const { b } = p;
      const ofWords = (op: 'div' | 'rem'): Value => p.extend(b.op(op, p.low(x), p.low(y)), false);
      return b.choose(
        b.op('eq', b.op('bitOr', p.high(x), p.high(y)), b.uint(0)),
        () => b.construct(UVEC4, [ofWords('div'), ofWords('rem')]),
        () => p.divideByBits(x, y),
      );
    });
  }

  toFloat(pair: Value, isSigned: boolean): Value {
    if (isSigned)
      return this.call('float_i64', [pair], (p, x) => {
        const magnitude = p.toFloat(p.abs(x), false);
        return p.b.select(p.isNegative(x), p.b.op('neg', magnitude), magnitude);
      });
    return this.call('float_u64', [pair], (p, x) => {
      const { b } = p;
      // So as to round only once, it converts the top 32 bits, whose last says whether any below them is set.
      const dropped = b.op('add', b.op('findMSB', p.high(x)), b.int(1));
      const top = p.shiftRight(x, dropped, false);
      const isInexact = b.op('anyNotEqual', p.shiftLeft(top, dropped), x);
      return b.op('ldexp', b.convert(b.op('bitOr', p.low(top), b.convert(isInexact, 'uint')), 'float'), dropped);
    });
  }

  fromFloat(value: Value): Value {
    return this.call('integer_64', [value], (p, x) => {
      const { b } = p;
      const magnitude = b.op('abs', x);
      const high = b.op('floor', b.op('mul', magnitude, b.float(1 / TWO_TO_32)));
      const low = b.op('sub', magnitude, b.op('mul', high, b.float(TWO_TO_32)));
      return p.negateIf(b.op('lt', x, b.float(0)), p.join(low, high));
    });
  }
}
