/** Brings a JavaScript number to what a scalar holds. */
import { f16round } from '@petamoriken/float16';
import { isNumeric, type Precision, type Type } from '@tepui/glsl-ir';
import type { ScalarName } from '../runtime/manifest';
import { type Atom, type Context, define } from './context';
import { scalarName } from './shapes';

export interface Arithmetic {
  readonly scalar: ScalarName;
  readonly isFloat: boolean;
  /** Names the rounded or wrapped value of an expression. */
  round(expression: string): Atom;
  /** Names the value of one that needs neither. */
  exact(expression: string): Atom;
}

/** What goes before and after an expression, at full precision and in 16 bits. */
const WRAPPERS: Readonly<Record<ScalarName, readonly (readonly [string, string])[]>> = {
  float: [
    ['F(', ')'],
    ['half(', ')'],
  ],
  double: [['', '']],
  int: [
    ['(', ')|0'],
    ['(', ')<<16>>16'],
  ],
  uint: [
    ['(', ')>>>0'],
    ['(', ')&65535'],
  ],
  bool: [['(', ')?1:0']],
};

/** Whether a phone would hold this in 16 bits. The bodies of built-in functions count on 32. */
export function isNarrow(cx: Context, type: Type, precision: Precision): boolean {
  if (!cx.program.isMobile || cx.frame.isBuiltin || !isNumeric(type)) return false;
  return (precision === 'mediump' || precision === 'lowp') && WRAPPERS[scalarName(type)].length > 1;
}

export function arithmeticFor(cx: Context, type: Type, precision: Precision): Arithmetic {
  const scalar = scalarName(type);
  const [before, after] = WRAPPERS[scalar][Number(isNarrow(cx, type, precision))];
  return {
    scalar,
    isFloat: scalar === 'float' || scalar === 'double',
    round: (expression) => define(cx, before + expression + after),
    exact: (expression) => define(cx, expression),
  };
}

export function narrowed(cx: Context, atoms: readonly Atom[], type: Type, precision: Precision): readonly Atom[] {
  return isNarrow(cx, type, precision) ? atoms.map(arithmeticFor(cx, type, precision).round) : atoms;
}

export function narrowedNumber(scalar: ScalarName, value: number): number {
  return scalar === 'float' ? f16round(value) : scalar === 'int' ? (value << 16) >> 16 : value & 0xffff;
}
