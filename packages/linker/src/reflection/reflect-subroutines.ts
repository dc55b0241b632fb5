import { UNSET, withoutArrays } from '@tepui/glsl-ir';
import { LocationAllocator } from '../locations/allocator';
import type { LinkedStage } from '../program';
import { implementationsOf } from '../stage/call-graph';
import { elementCount } from '../variables';
import { describeLeaf, forEachLeaf } from './leaves';
import type { Reflection } from './reflection';

/** OpenGL 4.6 section 7.10. Each stage numbers its own subroutines and subroutine uniforms. */
export function reflectSubroutines(reflection: Reflection, { stage, functions, globals }: LinkedStage): void {
  const subroutines = functions.filter(({ subroutineTypes }) => subroutineTypes.length > 0);
  if (subroutines.length === 0) return;
  const indices = new LocationAllocator(
    subroutines.flatMap(({ subroutineIndex: start }) => (start === UNSET ? [] : { start, count: 1 })),
  );
  for (const { name, subroutineIndex, subroutineTypes } of subroutines) {
    const index = subroutineIndex === UNSET ? indices.take(1) : subroutineIndex;
    reflection.subroutines.push({ name, stage, index, types: [...subroutineTypes] });
  }
  const uniforms = globals.filter(({ variable }) => withoutArrays(variable.type).kind === 'subroutine');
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
    forEachLeaf(variable.name, variable.type, 'none', (name, type) => {
      reflection.subroutineUniforms.push({ ...describeLeaf(name, type, 'none'), stage, location, compatible });
      location += elementCount(type);
    });
  }
}
