/** Numbers the parts of variables, so that a set of parts is the bits of one integer. */
import { sumOf } from '@tepui/base';
import type { Expression, Type, Variable } from '@tepui/glsl-ir';

/** A struct can double in size with each line, so past this it is one part, as an array or a matrix always is. */
const MOST_COMPONENTS = 256;

function countOf(type: Type): number {
  if (type.kind === 'vector') return type.rows;
  const isSplit = type.kind === 'struct' && type.components > 0 && type.components <= MOST_COMPONENTS;
  return isSplit ? sumOf(type.fields, (field) => countOf(field.type)) : 1;
}

export interface Access {
  readonly variable: Variable;
  readonly slots: readonly number[];
  /** It is some unknown part of these slots. */
  readonly isVague: boolean;
}

export function bitsOf(slots: readonly number[]): bigint {
  return slots.reduce((bits, slot) => bits | (1n << BigInt(slot)), 0n);
}

export class Slots {
  private readonly own = new Map<Variable, number[]>();
  private count: number;

  constructor(private readonly outer?: Slots) {
    this.count = outer?.count ?? 0;
  }

  /** All that have been added so far. */
  get bits(): bigint {
    return (1n << BigInt(this.count)) - 1n;
  }

  add(variable: Variable): void {
    this.own.set(
      variable,
      Array.from({ length: countOf(variable.type) }, () => this.count++),
    );
  }

  of(variable: Variable): readonly number[] | undefined {
    return this.own.get(variable) ?? this.outer?.of(variable);
  }

  /** What a variable, or a chain of members, subscripts and swizzles, stands for. */
  accessOf(expression: Expression): Access | undefined {
    if (expression.kind === 'variable') {
      const slots = this.of(expression.variable);
      return slots && { variable: expression.variable, slots, isVague: false };
    }
    if (expression.kind !== 'field' && expression.kind !== 'index' && expression.kind !== 'swizzle') return undefined;
    const whole = this.accessOf(expression.object);
    if (!whole || whole.slots.length === 1) return whole;
    const { type } = expression.object;
    if (whole.isVague) return whole;
    if (expression.kind === 'swizzle') return { ...whole, slots: expression.components.map((at) => whole.slots[at]) };
    if (expression.kind === 'field' && type.kind === 'struct') {
      const start = sumOf(type.fields.slice(0, expression.field), (field) => countOf(field.type));
      return { ...whole, slots: whole.slots.slice(start, start + countOf(expression.type)) };
    }
    const index = expression.kind === 'index' && expression.index.kind === 'constant' && expression.index.values[0];
    return index === false ? { ...whole, isVague: true } : { ...whole, slots: [whole.slots[Number(index)]] };
  }
}

/** `.zw`, for those components of a vector that are among the bits, unless all are. */
export function swizzleOf({ type }: Variable, slots: readonly number[], bits: bigint): string {
  const letters = slots.map((slot, at) => (bits & bitsOf([slot]) ? 'xyzw'[at] : '')).join('');
  return type.kind === 'vector' && letters.length < type.rows ? `.${letters}` : '';
}
