import type { Locator, Position } from '@tepui/base';
import { NO_LOCATOR } from '@tepui/base';
import {
  type BuiltinSignature,
  type Constant,
  type IrFunction,
  type Qualifiers,
  type ReferenceType,
  type Scalar,
  UNSET,
  type Variable,
} from '@tepui/glsl-ir';
import { ByteWriter, zigzag } from '../bytes/byte-writer';
import { VALUE_FALSE, VALUE_INTEGER, VALUE_LIST, VALUE_STRING, VALUE_TRUE } from '../format/codes';

/** Things that are written out on first use, and by number after it. */
export type Table<Key> = Map<Key, number>;

/** The state of writing one program section. */
export class Encoder extends ByteWriter {
  readonly strings: Table<string> = new Map();
  /** Structs by identity; other types by a string that spells them. */
  readonly types: Table<object | string> = new Map();
  /** Those whose blocks are still to be written. */
  readonly openReferences: ReferenceType[] = [];
  readonly qualifiers: Table<Qualifiers | string> = new Map();
  qualifierCount = 0;
  readonly signatures: Table<BuiltinSignature> = new Map();
  /** By their values, which all the uses of a `const` array share. */
  readonly constants = new Map<readonly Scalar[], { constant: Constant; index: number }>();
  constantCount = 0;

  locator: Locator = NO_LOCATOR;
  globals: Table<Variable> = new Map();
  functions: Table<IrFunction> = new Map();
  locals: Table<Variable> = new Map();

  private path: string | undefined;
  private line = 0;

  string(text: string): void {
    const index = this.strings.get(text) ?? this.strings.size;
    this.strings.set(text, index);
    this.uint(index);
  }

  /** A number that may be `UNSET`. */
  optional(value: number): void {
    this.uint(value === UNSET ? 0 : value + 1);
  }

  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.uint(items.length);
    for (const item of items) write(item);
  }

  /** Most positions are near the last one, in the same file and within one line. */
  position(pos: Position): void {
    const location = this.locator.locate(pos);
    if (!location) {
      this.uint(0);
      return;
    }
    const { path, line, column, endLine, endColumn } = location;
    const isLong = path !== this.path || endLine !== line || endColumn < column;
    this.uint(1 + 2 * zigzag(line - this.line) + Number(isLong));
    this.uint(column);
    this.uint(isLong ? endColumn : endColumn - column);
    if (isLong) {
      this.uint(endLine - line);
      this.string(path);
    }
    this.path = path;
    this.line = line;
  }

  /** Named values, such as qualifiers. */
  record(entries: readonly (readonly [string, unknown])[]): void {
    this.list(entries, ([name, value]) => {
      this.string(name);
      this.value(value);
    });
  }

  private value(value: unknown): void {
    if (typeof value === 'number') {
      this.byte(VALUE_INTEGER);
      this.int(value);
    } else if (typeof value === 'string') {
      this.byte(VALUE_STRING);
      this.string(value);
    } else if (Array.isArray(value)) {
      this.byte(VALUE_LIST);
      this.list(value, (item) => this.value(item));
    } else this.byte(value ? VALUE_TRUE : VALUE_FALSE);
  }
}

export function indexIn<Key extends { name: string }>(table: Table<Key>, key: Key): number {
  const index = table.get(key);
  if (index === undefined) throw new Error(`'${key.name}' is used, but is not part of the program`);
  return index;
}
