import { numericType } from '@tepui/glsl-ir';
import { all } from '@tepui/glsl-parser';
import { DESKTOP, NOT_VULKAN } from '@tepui/glsl-parser/conditions';
import { gen, impure, T, type Table } from '../row';

/** GLSL 4.60 §8.15: they return 0, yet are not constant expressions. */
export function defineNoise({ define }: Table): void {
  const floats = [gen('float', all(DESKTOP, NOT_VULKAN))];
  for (const size of [1, 2, 3, 4])
    define(`noise${size}`, numericType('float', size), [T], floats, { ...impure, body: () => 0 });
}
