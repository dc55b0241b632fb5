import { baseKind, elementCount, type IrFunction, implementationsOf, UNSET, withoutArrays } from '@tepui/glsl-ir';
import { LocationAllocator } from '../locations/allocator';
import type { LinkedStage } from '../program';
import { describeLeaf, forEachLeaf } from './leaves';
import type { Reflection } from './reflection';

/** OpenGL 4.6 section 7.10. Each stage numbers its own subroutines and subroutine uniforms. */
export function subroutineIndices(linked: LinkedStage): Map<IrFunction, number> {
  const subroutines = linked.functions.filter((fn) => fn.subroutineTypes.length > 0);
  const indices = new LocationAllocator(
    subroutines.flatMap((fn) => (fn.subroutineIndex === UNSET ? [] : { start: fn.subroutineIndex, count: 1 })),
  );
  return new Map(subroutines.map((fn) => [fn, fn.subroutineIndex === UNSET ? indices.take(1) : fn.subroutineIndex]));
}

export function reflectSubroutines(reflection: Reflection, linked: LinkedStage): void {
  const indices = subroutineIndices(linked);
  if (indices.size === 0) return;
  const subroutines = [...indices.keys()];
  for (const [{ name, subroutineTypes }, index] of indices)
    reflection.subroutines.push({ name, stage: linked.stage, index, types: [...subroutineTypes] });
  const uniforms = linked.globals.filter((global) => baseKind(global.variable) === 'subroutine');
  const locations = new LocationAllocator(
    uniforms.flatMap(({ variable: { qualifiers, type } }) =>
      qualifiers.location === UNSET ? [] : { start: qualifiers.location, count: elementCount(type) },
    ),
  );
  for (const global of uniforms) {
    if (!global.active) continue;
    const written = global.variable.qualifiers.location;
    let location = written === UNSET ? locations.take(elementCount(global.variable.type)) : written;
    const compatible = implementationsOf(subroutines, withoutArrays(global.variable.type).name).map((fn) => fn.name);
    forEachLeaf(global.variable, (leaf) => {
      reflection.subroutineUniforms.push({ ...describeLeaf(leaf), stage: linked.stage, location, compatible });
      location += elementCount(leaf.type);
    });
  }
}
