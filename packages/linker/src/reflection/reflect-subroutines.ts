import { baseKind, elementCount, type IrFunction, implementationsOf, UNSET, withoutArrays } from '@tepui/glsl-ir';
import { LocationAllocator } from '../locations/allocator';
import type { LinkedStage } from '../program';
import { describeLeaf, forEachLeaf } from './leaves';
import type { Reflection } from './reflection';

/** OpenGL 4.6 section 7.10. Each stage numbers its own subroutines and subroutine uniforms. */
export function subroutineIndices({ functions }: LinkedStage): Map<IrFunction, number> {
  const subroutines = functions.filter(({ subroutineTypes }) => subroutineTypes.length > 0);
  const indices = new LocationAllocator(
    subroutines.flatMap(({ subroutineIndex: start }) => (start === UNSET ? [] : { start, count: 1 })),
  );
  return new Map(subroutines.map((fn) => [fn, fn.subroutineIndex === UNSET ? indices.take(1) : fn.subroutineIndex]));
}

export function reflectSubroutines(reflection: Reflection, linked: LinkedStage): void {
  const { stage, globals } = linked;
  const indices = subroutineIndices(linked);
  if (indices.size === 0) return;
  const subroutines = [...indices.keys()];
  for (const [{ name, subroutineTypes }, index] of indices)
    reflection.subroutines.push({ name, stage, index, types: [...subroutineTypes] });
  const uniforms = globals.filter(({ variable }) => baseKind(variable) === 'subroutine');
  const locations = new LocationAllocator(
    uniforms.flatMap(({ variable: { qualifiers, type } }) =>
      qualifiers.location === UNSET ? [] : { start: qualifiers.location, count: elementCount(type) },
    ),
  );
  for (const { variable, active } of uniforms) {
    if (!active) continue;
    const written = variable.qualifiers.location;
    let location = written === UNSET ? locations.take(elementCount(variable.type)) : written;
    const compatible = implementationsOf(subroutines, withoutArrays(variable.type).name).map(({ name }) => name);
    forEachLeaf(variable, (leaf) => {
      reflection.subroutineUniforms.push({ ...describeLeaf(leaf), stage, location, compatible });
      location += elementCount(leaf.type);
    });
  }
}
