/** The arithmetic on the masks of a subgroup, which WGSL leaves to the shader. A mask is a `uvec4`. */

import { BOOL, IVEC4, type Type, UVEC4 } from '@tepui/glsl-ir';
import { type Builder, createConst, filledConst, type NirShader, type OperatorOpcode, type Value } from '@tepui/nir';
import { loadSystemValue } from '../../legalize/lower-invocation-groups';

const FIRST_BITS = [0, 32, 64, 96];

/** Builds code for one invocation of a subgroup. */
export class Lanes {
  constructor(
    private readonly shader: NirShader,
    readonly b: Builder,
  ) {}

  get own(): Value {
    return loadSystemValue(this.shader, this.b, 'gl_SubgroupInvocationID');
  }

  get next(): Value {
    return this.b.op('add', this.own, this.b.uint(1));
  }

  get size(): Value {
    return loadSystemValue(this.shader, this.b, 'gl_SubgroupSize');
  }

  /** A call of one of WGSL's subgroup functions. */
  across(name: string, type: Type, ...args: Value[]): Value {
    return this.b.target(name, type, args, { effect: 'read', convergent: true, subgroup: true });
  }

  ballot(predicate: Value): Value {
    return this.across('subgroupBallot', UVEC4, predicate);
  }

  /** The mask of the lanes before `end`. */
  below(end: Value): Value {
    const { b } = this;
    const counts = b.op('max', b.op('sub', b.convert(end, 'int'), createConst(IVEC4, FIRST_BITS)), b.int(0));
    const ones = filledConst(UVEC4, 0xffffffff);
    return b.select(b.op('lt', counts, filledConst(IVEC4, 32)), b.op('bitNot', b.op('shl', ones, counts)), ones);
  }

  between(start: Value, end: Value): Value {
    return this.b.op('bitAnd', this.below(end), this.b.op('bitNot', this.below(start)));
  }

  /** Puts a mask in a variable, since only a place has a dynamic index. */
  hold(mask: Value): Value {
    const words = this.b.local('mask', UVEC4).place;
    this.b.store(words, mask);
    return words;
  }

  /** Whether a held mask has any of `count` bits from `start` on. They lie in one word. */
  hasBits(words: Value, start: Value, count = 1): Value {
    const { b } = this;
    const word = b.load(b.element(words, b.op('shr', start, b.uint(5))));
    const bits = b.op('bitAnd', b.op('shr', word, b.op('bitAnd', start, b.uint(31))), b.uint(2 ** count - 1));
    return b.typed('ne', BOOL, [bits, b.uint(0)]);
  }

  private fold(op: OperatorOpcode | 'min' | 'max', words: Value): Value {
    const { b } = this;
    return b.convert(
      [0, 1, 2, 3].map((i) => b.extract(words, i)).reduce((all, word) => b.op(op, all, word)),
      'uint',
    );
  }

  countBelow(mask: Value, end: Value): Value {
    return this.fold('add', this.b.op('bitCount', this.b.op('bitAnd', mask, this.below(end))));
  }

  /** An empty word gives -1, which stays so when its place is added, and is last whether signed or not. */
  find(op: 'findLSB' | 'findMSB', mask: Value): Value {
    const { b } = this;
    const inWords = b.op(op, b.op('bitAnd', mask, this.below(this.size)));
    const found = b.op('bitOr', inWords, createConst(IVEC4, FIRST_BITS));
    return op === 'findMSB' ? this.fold('max', found) : this.fold('min', b.convert(found, 'uint'));
  }
}

export const MASKS: Readonly<Record<string, ((lanes: Lanes) => Value) | undefined>> = {
  gl_SubgroupEqMask: (lanes) => lanes.between(lanes.own, lanes.next),
  gl_SubgroupGeMask: (lanes) => lanes.between(lanes.own, lanes.size),
  gl_SubgroupGtMask: (lanes) => lanes.between(lanes.next, lanes.size),
  gl_SubgroupLeMask: (lanes) => lanes.below(lanes.next),
  gl_SubgroupLtMask: (lanes) => lanes.below(lanes.own),
};
