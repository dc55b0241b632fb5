/** ARB assembly as written. */
import type { ast } from '@tepui/glsl-parser';

export type Span = ast.Span;

export interface Name extends Span {
  readonly text: string;
}

export type Atom =
  { readonly kind: 'name' | 'number'; readonly text: string } | { readonly kind: 'vector'; readonly values: number[] };

export type Step = Span &
  (
    | { readonly kind: 'member'; readonly name: string }
    /** `last` is null for a single index. */
    | { readonly kind: 'range'; readonly first: number; readonly last: number | null }
    | { readonly kind: 'relative'; readonly address: Name; readonly component: string; readonly offset: number }
  );

/** A register, a binding or a constant, with any suffixes. A texture target and a selector of `SWZ` are operands too. */
export interface Operand extends Span {
  readonly sign: string;
  readonly atom: Atom;
  readonly steps: readonly Step[];
}

export type Statement = Span &
  (
    | { readonly kind: 'option'; readonly name: Name }
    | { readonly kind: 'registers'; readonly keyword: string; readonly names: readonly Name[] }
    | { readonly kind: 'array'; readonly name: Name; readonly size: number | null; readonly items: readonly Operand[] }
    | { readonly kind: 'binding'; readonly keyword: string; readonly name: Name; readonly value: Operand }
    | { readonly kind: 'instruction'; readonly opcode: Name; readonly operands: readonly Operand[] }
  );
