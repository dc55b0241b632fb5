import { highestOf } from '@tepui/base';
import { exchangedType, locationCount, type Type, UNSET } from '@tepui/glsl-ir';
import type { NirProgram, NirShader } from '@tepui/nir';
import type { EmittableProgram } from '../emit-options';
import type { InterfaceSlot, Layout } from './layout';

function slotOf(name: string, type: Type, location: number, component: number): InterfaceSlot {
  // Both targets give a `dvec3` or a `dvec4` two locations, even as a vertex input.
  return {
    name,
    type: type.name,
    location,
    locationCount: locationCount(type),
    component: Math.max(component, 0),
  };
}

/** A shader's inputs or outputs that have locations, in order of location. A block has a slot for each member. */
export function interfaceSlots(shader: NirShader, mode: 'in' | 'out'): InterfaceSlot[] {
  const slots: InterfaceSlot[] = [];
  for (const variable of shader.globals) {
    if (variable.mode !== mode || variable.builtin) continue;
    const type = exchangedType(shader.stage, variable);
    if (type.kind === 'struct' && variable.memberLocations.length > 0) {
      type.fields.forEach((field, index) => {
        const location = variable.memberLocations[index];
        slots.push(slotOf(`${type.name}.${field.name}`, field.type, location, field.qualifiers.component));
      });
    } else if (variable.location !== UNSET) {
      const slot = slotOf(variable.name, type, variable.location, variable.component);
      if (variable.index > 0) slot.index = variable.index;
      slots.push(slot);
    }
  }
  return slots.sort((a, b) => a.location - b.location || a.component - b.component);
}

/** NIR has none of these, so they come from the linked program. */
export function listUnusedAttributes(program: EmittableProgram, layout: Layout): void {
  if (program.kind !== 'linked' || program.stages[0]?.stage !== 'vertex') return;
  for (const { variable, active } of program.stages[0].globals) {
    if (active || variable.mode !== 'in' || variable.builtin) continue;
    const { name, type } = variable;
    layout.unusedAttributes ??= [];
    layout.unusedAttributes.push({ name, type: type.name, locationCount: locationCount(type) });
  }
}

/** The first location above all of these. */
export function endOfSlots(slots: readonly InterfaceSlot[]): number {
  return highestOf(slots, (slot) => slot.location + slot.locationCount);
}

/** What each stage hands to the next, after what the first takes from a stage that is not in the program. */
export function varyingSlots({ shaders }: NirProgram): InterfaceSlot[] {
  const taken = shaders.length > 0 && shaders[0].stage !== 'vertex' ? interfaceSlots(shaders[0], 'in') : [];
  return taken.concat(shaders.flatMap((shader) => (shader.stage === 'fragment' ? [] : interfaceSlots(shader, 'out'))));
}
