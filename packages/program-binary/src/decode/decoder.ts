import type { Limits, Position } from '@tepui/base';
import { lazy, NO_POSITION } from '@tepui/base';
import {
  type BuiltinSignature,
  type Constant,
  type IrFunction,
  type Precision,
  type Qualifiers,
  type ReferenceType,
  type Type,
  UNSET,
  type Variable,
  VOID,
} from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import type { LinkedVariable } from '@tepui/linker';
import { invalid } from '../bytes/bad-binary';
import { ByteReader, unzigzag } from '../bytes/byte-reader';
import * as codes from '../format/codes';
import { PositionTable } from './position-table';

export type RecordValue = boolean | number | string | RecordValue[];

/** A type, with what the limits need to know of it. */
export interface KnownType {
  readonly type: Type;
  readonly depth: number;
  /** Scalars and opaque values. */
  readonly size: number;
}

/** What a stage's code can refer to. */
export interface StageScope {
  readonly language: Language;
  readonly globals: readonly LinkedVariable[];
  /** The declarations of subroutine types, and then the functions with bodies. */
  readonly functions: readonly IrFunction[];
  readonly firstDefined: number;
}

const NO_SCOPE: StageScope = {
  language: { api: 'gl', stage: 'vertex', version: 110, es: false, compatibility: true, extensions: new Map() },
  globals: [],
  functions: [],
  firstDefined: 0,
};

const IDENTIFIER = /^(?:[A-Za-z_]\w*)?$/;

const tables = /* @__PURE__ */ lazy(() => ({
  precisions: codes.byCode(codes.PRECISIONS).map((name): Precision => name ?? 'none'),
  operators: codes.byCode(codes.BINARY_OPERATORS),
  modes: codes.byCode(codes.GLOBAL_MODES),
  directions: codes.byCode(codes.DIRECTIONS),
  statements: codes.byCode(codes.STATEMENTS),
}));

/** The state of reading one program section. */
export class Decoder extends ByteReader {
  readonly positions = new PositionTable();
  readonly types: KnownType[] = [];
  /** Those whose blocks are still to be read. */
  readonly openReferences: ReferenceType[] = [];
  readonly qualifiers: Qualifiers[] = [];
  readonly signatures: BuiltinSignature[] = [];
  readonly constants: Constant[] = [];
  readonly precisions = tables().precisions;
  readonly operators = tables().operators;
  readonly modes = tables().modes;
  readonly directions = tables().directions;
  readonly statements = tables().statements;

  scope = NO_SCOPE;
  /** Only functions before this one can be called, which rules out recursion. */
  callable = 0;
  callees = new Set<IrFunction>();
  locals: Variable[] = [];
  returnType: Type = VOID;
  private depth = 0;

  private readonly strings: string[] = [];
  private readonly isIdentifier: Uint8Array;
  private path = '';
  private line = 0;

  constructor(
    section: Uint8Array,
    readonly limits: Limits,
  ) {
    super(section);
    const text = this.text();
    let start = 0;
    for (let count = this.count(); count > 0; count--) {
      const end = start + this.uint();
      this.strings.push(text.slice(start, end));
      start = end;
    }
    if (start !== text.length) invalid('the lengths of the strings do not add up');
    this.isIdentifier = new Uint8Array(this.strings.length);
  }

  pick<T>(table: readonly (T | undefined)[], index: number, what: string): T {
    return (index < table.length ? table[index] : undefined) ?? invalid(`there is no ${what} ${index}`);
  }

  string(): string {
    return this.pick(this.strings, this.uint(), 'string');
  }

  /** An identifier, or nothing. Names are printed into emitted code, so they must not be able to hold any. */
  name(): string {
    const index = this.uint();
    const name = this.pick(this.strings, index, 'string');
    if (this.isIdentifier[index] === 0) {
      if (!IDENTIFIER.test(name)) invalid('a name is not an identifier');
      this.isIdentifier[index] = 1;
    }
    return name;
  }

  flag(): boolean {
    const byte = this.byte();
    if (byte > 1) invalid('a flag is neither 0 nor 1');
    return byte === 1;
  }

  /** A number that may be `UNSET`. */
  optional(): number {
    const stored = this.uint();
    return stored === 0 ? UNSET : stored - 1;
  }

  list<T>(read: (reader: this) => T): T[] {
    const items: T[] = [];
    for (let count = this.count(); count > 0; count--) items.push(read(this));
    return items;
  }

  position(): Position {
    const head = this.uint() - 1;
    if (head < 0) return NO_POSITION;
    this.line += unzigzag(head >>> 1);
    const column = this.uint();
    const end = this.uint();
    if (this.line < 1 || column < 1) invalid('a position is before the start of its file');
    if (head % 2 === 0) return this.positions.add(this.path, this.line, column, this.line, column + end);
    const endLine = this.line + this.uint();
    this.path = this.string();
    return this.positions.add(this.path, this.line, column, endLine, end);
  }

  record(): [string, RecordValue][] {
    return this.list(() => [this.name(), this.value(true)]);
  }

  /** Brackets each level of a tree. A conversion can double the height that the parser allowed. */
  enter(): void {
    if (++this.depth > 2 * this.limits.treeDepth) invalid("it is nested deeper than 'treeDepth' allows");
  }

  leave(): void {
    this.depth--;
  }

  private value(mayBeList: boolean): RecordValue {
    const tag = this.byte();
    if (tag === codes.VALUE_FALSE || tag === codes.VALUE_TRUE) return tag === codes.VALUE_TRUE;
    if (tag === codes.VALUE_INTEGER) return this.int();
    if (tag === codes.VALUE_STRING) return this.name();
    return tag === codes.VALUE_LIST && mayBeList
      ? this.list(() => this.value(false))
      : invalid('a value has a bad tag');
  }
}
