import type { Position } from '@tepui/base';
import type { BuiltinSignature } from '@tepui/glsl-ir';
import type { NirShader, Value } from '@tepui/nir';
import type { StageNames } from '../names/stage-names';
import type { Target } from '../target';
import type { Precisions } from './precisions';

/** How tightly an expression binds (GLSL 4.60, 5.1). */
export enum Binding {
  Any,
  Conditional,
  Or,
  And,
  BitOr,
  BitXor,
  BitAnd,
  Equality,
  Relational,
  Shift,
  Additive,
  Multiplicative,
  Prefix,
  Postfix,
}

/** What the writers of one stage share. */
export interface Writer {
  readonly shader: NirShader;
  readonly target: Target;
  readonly names: StageNames;
  readonly precisions: Precisions;
  readonly minify: boolean;
  /** A space, and a comma with one after it, unless minifying. */
  readonly space: string;
  readonly comma: string;
  /** The hidden built-ins that were called through a forwarder. */
  readonly forwarded: Set<BuiltinSignature>;
  /** Of the code last written, for what has no position of its own. */
  pos: Position;
  /** In parentheses if it binds less tightly than `least`. */
  expression(value: Value, least?: Binding): string;
}
