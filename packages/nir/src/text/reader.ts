import type { Reporter } from '@tepui/base';
import { arrayOf, builtinType, NO_QUALIFIERS, type Qualifiers, type StructType, type Type } from '@tepui/glsl-ir';
import type { Node } from 'ohm-js';
import type { NirFunction, Value } from '../ir/nir';

export type Facts = [key: string, value: unknown, at: Node][];

/** What the text has defined so far, and the way to report what is wrong with it. */
export class Reader {
  readonly structs = new Map<string, StructType>();
  readonly functions = new Map<string, NirFunction>();
  /** Values and variables, each under its name with its sigil. */
  readonly operands = new Map<string, Value>();

  constructor(
    private readonly reporter: Reporter,
    private readonly largestType: number,
  ) {}

  fail(at: Node, message: string): never {
    return this.reporter.abandon('invalid-nir', message, at.source.startIdx, at.source.endIdx);
  }

  find<T>(table: ReadonlyMap<string, T>, at: Node, name = at.sourceString): T {
    return table.get(name) ?? this.fail(at, `'${name}' is not defined`);
  }

  oneOf<T extends string>(choices: readonly T[], at: Node, word = at.sourceString): T {
    return choices.find((choice) => choice === word) ?? this.fail(at, `'${word}' is not one of ${choices.join(', ')}`);
  }

  type(name: Node, sizes: readonly Node[]): Type {
    let type =
      this.structs.get(name.sourceString) ??
      builtinType(name.sourceString) ??
      this.fail(name, `'${name.sourceString}' is not a type`);
    for (const size of sizes.toReversed()) {
      const text = size.sourceString.slice(1, -1);
      if (!/^(\d*|[A-Za-z_]\w*)$/.test(text)) this.fail(size, `'${text}' is not an array length`);
      type = /^\d*$/.test(text) ? arrayOf(type, Number(text)) : arrayOf(type, 1, text);
    }
    return this.sized(type, name);
  }

  sized<T extends Type>(type: T, at: Node): T {
    return type.components <= this.largestType ? type : this.fail(at, `'${type.name}' is too large`);
  }

  /** Sets facts on an object, each of which must be among `keys` and of the kind that is there already. */
  assign(target: object, keys: readonly string[], facts: Facts): void {
    for (const [key, value, at] of facts) {
      const usual: unknown = Reflect.get(target, this.oneOf(keys, at, key));
      if (typeof usual !== typeof value || Array.isArray(usual) !== Array.isArray(value))
        this.fail(at, `'${key}' cannot have this value`);
      Reflect.set(target, key, value);
    }
  }

  /** Applies the facts that start with `declared.`, and gives back the others. */
  qualifiers(facts: Facts): [Qualifiers, Facts] {
    const prefix = 'declared.';
    const declared = facts.filter(([key]) => key.startsWith(prefix));
    if (declared.length === 0) return [NO_QUALIFIERS, facts];
    const qualifiers = { ...NO_QUALIFIERS };
    this.assign(
      qualifiers,
      Object.keys(qualifiers),
      declared.map(([key, value, at]) => [key.slice(prefix.length), value, at]),
    );
    return [qualifiers, facts.filter((fact) => !declared.includes(fact))];
  }
}

/** `%color.1` is named `color`, and `%3` has no name. */
export function nameOf(label: Node): string {
  return label.sourceString.replace(/^[%$@]|\.\d+$/g, '').replace(/^\d+$/, '');
}
