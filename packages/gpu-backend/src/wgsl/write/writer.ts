import type { Position } from '@tepui/base';
import type { StructType } from '@tepui/glsl-ir';
import type { NirFunction, NirVariable, Value } from '@tepui/nir';
import type { Namer } from '../../text/namer';
import { markOf } from '../../text/source-map';
import type { Module } from '../module';
import { Scope } from './scope';

export interface NamedStruct {
  readonly name: string;
  readonly members: readonly string[];
}

/** The state of printing one module. */
export class Writer {
  /** Of variables, value parameters and functions. An output's is a member of the output struct: `out.color`. */
  readonly names = new Map<NirVariable | Value | NirFunction, string>();
  readonly structs = new Map<StructType, NamedStruct>();
  /** Structs and support functions, each declared when it is first met. */
  readonly declarations: string[] = [];
  private readonly fixedNames: ReadonlyMap<object, string>;
  readonly namer: Namer;
  /** The integer that each `let` of a literal holds. */
  readonly literals = new Map<Value, number>();
  /** The function that makes an infinity or a NaN, once one is needed. */
  fromBits = '';
  /** What a bare `return` gives in the function being printed: the output struct in `main`, and otherwise nothing. */
  implicitResult = '';

  constructor(
    readonly module: Module,
    private readonly prefix = '',
    readonly scope = new Scope([module]),
  ) {
    this.fixedNames = module.fixedNames;
    this.namer = scope.namer;
  }

  /** Nothing, unless a source map is wanted. */
  mark(pos: Position): string {
    return this.module.options.sourceMap ? markOf(pos) : '';
  }

  /** A module-scope name, claimed while a function's scope may be open. */
  claimLate(wanted: string): string {
    const name = this.namer.claim(this.prefix + wanted);
    this.scope.lateNames.add(name);
    return name;
  }

  declare(item: NirVariable | Value | NirFunction, wanted = item.name): string {
    const name = this.fixedNames.get(item) ?? this.namer.claim(wanted);
    this.names.set(item, name);
    return name;
  }

  declareGlobal(item: NirVariable | NirFunction, wanted = item.name): void {
    this.declare(item, this.prefix + wanted);
  }

  nameOf(item: NirVariable | Value | NirFunction): string {
    const name = this.names.get(item);
    if (name === undefined) throw new Error(`'${item.name}' is used but not declared`);
    return name;
  }
}
