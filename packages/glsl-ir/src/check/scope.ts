import type { Position } from '@tepui/base';
import type { IrFunction, Variable } from '../ir/ir';
import type { Precision } from '../types/qualifiers';
import type { PlainType, ReferenceType, StructType } from '../types/type';

/** What a name stands for. `pos` is where it was first declared. */
export type NameSymbol = { readonly pos: Position } & (
  | { readonly kind: 'variable'; readonly variable: Variable }
  /** A member of a block that has no instance name; `variable` is the block's. */
  | { readonly kind: 'member'; readonly variable: Variable; readonly field: number }
  | { readonly kind: 'struct'; readonly type: StructType | ReferenceType }
  | { readonly kind: 'functions'; readonly overloads: IrFunction[] }
  | { readonly kind: 'subroutine-type'; readonly type: PlainType; readonly prototype: IrFunction }
  /** The name of an interface block, which is taken but stands for nothing. */
  | { readonly kind: 'block' }
);

export interface DefaultPrecision {
  readonly precision: Precision;
  readonly pos: Position;
}

interface Binding<T> {
  readonly name: string;
  readonly value: T;
  readonly depth: number;
  readonly hidden: Binding<T> | undefined;
}

/** One map for all depths, so that a look-up is one probe and entering a scope allocates nothing. */
class Bindings<T> {
  readonly innermost = new Map<string, Binding<T> | undefined>();
  private readonly nested: Binding<T>[] = [];

  bind(name: string, value: T, depth: number): void {
    const binding = { name, value, depth, hidden: this.innermost.get(name) };
    this.innermost.set(name, binding);
    if (depth > 0) this.nested.push(binding);
  }

  unbind(depth: number): void {
    const { nested } = this;
    while (nested.length > 0 && nested[nested.length - 1].depth === depth) {
      const { name, hidden } = nested[nested.length - 1];
      this.innermost.set(name, hidden);
      nested.pop();
    }
  }
}

/** The names and the default precisions in force at one point of a shader. */
export class Scope {
  /** 0 at global scope. */
  depth = 0;
  private readonly symbols = new Bindings<NameSymbol>();
  private readonly precisions = new Bindings<DefaultPrecision>();

  enter(): void {
    this.depth++;
  }

  leave(): void {
    this.symbols.unbind(this.depth);
    this.precisions.unbind(this.depth);
    this.depth--;
  }

  /** Hides any earlier meaning of the name, unchecked. `declareSymbol` reports redefinitions. */
  add(name: string, symbol: NameSymbol): void {
    this.symbols.bind(name, symbol, this.depth);
  }

  find(name: string): NameSymbol | undefined {
    return this.symbols.innermost.get(name)?.value;
  }

  /** Only if the innermost scope declares it. */
  findHere(name: string): NameSymbol | undefined {
    const binding = this.symbols.innermost.get(name);
    return binding?.depth === this.depth ? binding.value : undefined;
  }

  /** The innermost symbol of one kind, even if another kind hides it. */
  findKind<K extends NameSymbol['kind']>(name: string, kind: K): (NameSymbol & { kind: K }) | undefined {
    const isWanted = (symbol: NameSymbol): symbol is NameSymbol & { kind: K } => symbol.kind === kind;
    for (let binding = this.symbols.innermost.get(name); binding; binding = binding.hidden)
      if (isWanted(binding.value)) return binding.value;
    return undefined;
  }

  /** The visible names of these kinds, for suggestions. */
  names(...kinds: NameSymbol['kind'][]): string[] {
    const names: string[] = [];
    for (const [name, binding] of this.symbols.innermost)
      if (binding && kinds.includes(binding.value.kind)) names.push(name);
    return names;
  }

  setDefaultPrecision(typeName: string, precision: DefaultPrecision): void {
    this.precisions.bind(typeName, precision, this.depth);
  }

  defaultPrecision(typeName: string): DefaultPrecision | undefined {
    return this.precisions.innermost.get(typeName)?.value;
  }
}
