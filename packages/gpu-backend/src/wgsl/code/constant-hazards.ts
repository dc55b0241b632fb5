/**
 * WGSL evaluates constant expressions when it compiles, and those of overrides when it makes a pipeline. It fails if one
 * overflows, is out of a function's domain, or is an operand that cannot be right, even in code that never runs. A `let`
 * makes it a run-time value.
 */
import { numericTypeOf } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';

/** Operations that only compare scalars or move them about. */
function cannotFail({ op, info }: Value): boolean {
  if (info.typing === 'comparison' || op === 'not' || op === 'and' || op === 'or') return true;
  return op === 'construct' || op === 'swizzle' || op === 'extract' || op === 'select';
}

/** Other operations on constants are not looked into, because their own first operand gets a `let`. */
function isConstant(value: Value, depth = 0): boolean {
  if (value.op === 'const') return true;
  if (value.op === 'variable') return value.data.isConst || value.data.mode === 'spec-constant';
  const isAccess = value.op === 'load' || value.op === 'field' || value.op === 'element';
  if (!isAccess && !cannotFail(value)) return false;
  return depth > 8 || value.args.every((arg) => isConstant(arg, depth + 1));
}

/** Whether it is a constant with a scalar that fails the test, or one whose scalars are not at hand. */
function mayFail(value: Value, isSafe: (scalar: number) => boolean): boolean {
  return value.op === 'const' ? !value.data.map(Number).every(isSafe) : isConstant(value);
}

export function isConstantHazard(user: Value, index: number): boolean {
  const { args } = user;
  const value = args[index];
  if (index === 0) {
    if (user.info.effect !== 'none' || cannotFail(user) || user.op === 'texture') return false;
    return isConstant(value) && args.every((arg) => isConstant(arg));
  }
  switch (user.op) {
    case 'div':
    case 'rem':
      return mayFail(value, (divisor) => divisor !== 0);
    case 'shl':
    case 'shr':
      return mayFail(value, (count) => count < 32);
    case 'ldexp':
      return mayFail(value, (exponent) => exponent <= (numericTypeOf(user).scalar === 'float' ? 128 : 16));
    case 'clamp':
      return (
        index === 1 && (value.op !== 'const' || args[2].op !== 'const') && isConstant(value) && isConstant(args[2])
      );
    case 'element':
      // The writer keeps a literal in range.
      return value.op !== 'const' && isConstant(value);
    case 'target': {
      if ((user.data !== 'extractBits' && user.data !== 'insertBits') || index !== args.length - 1) return false;
      const offset = args[index - 1];
      return (
        isConstant(offset) && mayFail(value, (count) => offset.op === 'const' && Number(offset.data[0]) + count <= 32)
      );
    }
    default:
      return false;
  }
}
