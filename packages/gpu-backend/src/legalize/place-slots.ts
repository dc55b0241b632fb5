/** Applies the locations of the `attributes` and `varyings` options. What is in their way moves to the lowest free ones. */

import { appendTo, times } from '@tepui/base';
import { exchangedType, locationCount, UNSET } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import type { NirShader, NirVariable } from '@tepui/nir';
import type { SlotPlace } from '../host-options';
import { entryFor, refuseInterface } from '../layout/host-entries';
import type { GpuContext } from './context';

type Places = Readonly<Record<string, SlotPlace>>;

/** An attribute, or the two ends of a varying, which Vulkan GLSL can name differently. */
type Ends = { readonly variable: NirVariable; readonly locations: number[] }[];

function locationsOf(shader: NirShader, variable: NirVariable): number[] {
  const type = exchangedType(shader.stage, variable);
  const starts = variable.memberLocations.length > 0 ? variable.memberLocations : [variable.location];
  return starts.flatMap((start, i) => {
    const part = type.kind === 'struct' && starts === variable.memberLocations ? type.fields[i].type : type;
    return times(locationCount(part), (offset) => start + offset);
  });
}

function findEnds(producer: NirShader | undefined, consumer: NirShader | undefined): Ends[] {
  const bySlot = new Map<string, Ends>();
  for (const shader of [producer, consumer]) {
    for (const variable of shader?.globals ?? []) {
      if (!shader || variable.mode !== (shader === producer ? 'out' : 'in') || variable.builtin) continue;
      const locations = locationsOf(shader, variable);
      const key = `${locations[0]} ${Math.max(variable.component, 0)} ${variable.qualifiers.patch}`;
      if (locations[0] !== UNSET) appendTo(bySlot, key, { variable, locations });
    }
  }
  return [...bySlot.values()];
}

function placeInterface(all: readonly Ends[], places: Places): void {
  const owners = new Map<number, string>();
  const locationsFrom = (ends: Ends, start: number): number[] => {
    const old = ends.flatMap(({ locations }) => locations);
    const shift = start - Math.min(...old);
    return [...new Set(old)].map((location) => location + shift);
  };
  const move = (ends: Ends, start: number): void => {
    const name = interfaceName(ends[0].variable);
    const locations = locationsFrom(ends, start);
    for (const location of locations) {
      if (owners.has(location))
        refuseInterface(`'${owners.get(location)}' and '${name}' are both at location ${location}`);
      owners.set(location, name);
    }
    const shift = locations[0] - ends[0].locations[0];
    for (const { variable } of ends) {
      if (variable.location !== UNSET) variable.location += shift;
      variable.memberLocations = variable.memberLocations.map((location) => location + shift);
      variable.component = 0;
      variable.numPackedComponents = UNSET;
    }
  };
  const others = all.filter((ends) => {
    const given = ends.map(({ variable }) => entryFor(places, interfaceName(variable))?.location);
    const start = given.find((location) => location !== undefined);
    if (start !== undefined) move(ends, start);
    return start === undefined;
  });

  // A stage that was compiled apart may use what this one does not.
  const taken = new Set([...owners.keys(), ...Object.values(places).map((place) => place?.location)]);
  // Only what has a location to itself can have a name there.
  const isPackedAndNamed = (variable: NirVariable): boolean =>
    entryFor(places, variable.name) !== undefined &&
    all.filter(([other]) => other.locations.includes(variable.location)).length > 1;
  const evicted = others.filter((ends) =>
    ends.some(({ variable, locations }) => isPackedAndNamed(variable) || locations.some((item) => taken.has(item))),
  );
  for (const ends of others)
    if (!evicted.includes(ends)) for (const location of ends.flatMap(({ locations }) => locations)) taken.add(location);
  for (const ends of evicted) {
    let start = 0;
    while (locationsFrom(ends, start).some((location) => taken.has(location) || owners.has(location))) start++;
    move(ends, start);
  }
}

export function placeSlots({ program: { shaders }, options: { attributes, varyings } }: GpuContext): void {
  if (attributes && shaders[0].stage === 'vertex') placeInterface(findEnds(undefined, shaders[0]), attributes);
  if (!varyings) return;
  if (shaders[0].stage !== 'vertex') placeInterface(findEnds(undefined, shaders[0]), varyings);
  for (const [i, shader] of shaders.entries())
    if (shader.stage !== 'fragment') placeInterface(findEnds(shader, shaders.at(i + 1)), varyings);
}

/** Packing would take from the host the varyings that it has placed or named. */
export function mayPackVaryings({ program, options: { varyings } }: GpuContext): boolean {
  const isListed = (variable: NirVariable): boolean =>
    (variable.mode === 'in' || variable.mode === 'out') && entryFor(varyings, interfaceName(variable)) !== undefined;
  return !varyings || !program.shaders.some(({ globals }) => globals.some(isListed));
}
