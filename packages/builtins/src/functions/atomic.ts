import { ATOMIC_UINT, UINT } from '@tepui/glsl-ir';
import { NEVER, since, withExtension } from '@tepui/glsl-parser';
import { ATOMIC_COUNTERS } from '@tepui/glsl-parser/conditions';
import { gen, impure, type ParameterPattern, T, type Table, type Traits, when } from '../row';

/** What counters, buffers and images can all do atomically. All but `CompSwap` take one operand. */
export const ATOMIC_OPERATIONS = ['Add', 'Min', 'Max', 'And', 'Or', 'Xor', 'Exchange', 'CompSwap'];

/** GLSL 4.60 §8.10 and §8.11. */
export function defineAtomic({ define }: Table): void {
  const traits: Traits = { ...impure, precision: 'highp' };
  define(
    'atomicCounter atomicCounterIncrement atomicCounterDecrement',
    UINT,
    [ATOMIC_UINT],
    when(ATOMIC_COUNTERS),
    traits,
  );
  for (const suffix of [...ATOMIC_OPERATIONS, 'Subtract']) {
    const operation = `atomicCounter${suffix}`;
    const parameters = suffix === 'CompSwap' ? [ATOMIC_UINT, UINT, UINT] : [ATOMIC_UINT, UINT];
    define(operation, UINT, parameters, when(since(460, NEVER)), traits);
    define(`${operation}ARB`, UINT, parameters, when(withExtension('GL_ARB_shader_atomic_counter_ops')), {
      ...traits,
      operation,
    });
  }

  const available = since(430, 310, 'GL_ARB_shader_storage_buffer_object', 'GL_ARB_compute_shader');
  const integers = [gen('uint', available, [1]), gen('int', available, [1])];
  const memory: ParameterPattern = { name: 'mem', pattern: T, direction: 'inout', demand: 'memory' };
  for (const suffix of ATOMIC_OPERATIONS) {
    define(`atomic${suffix}`, T, suffix === 'CompSwap' ? [memory, T, T] : [memory, T], integers, traits);
  }
}
