import type { Binding, Layout } from '../layout/layout';

type Separable = Pick<Layout, 'buffers' | 'textures' | 'samplers' | 'varyings'>;

interface Occupant {
  readonly name: string;
  /** Equal for two that one resource can serve. */
  readonly contents: string;
}

function occupants({ buffers, textures, samplers }: Separable): Map<string, Occupant> {
  const entry = ({ group, binding, name }: Binding & { name: string }, contents: unknown): [string, Occupant] => [
    `binding ${binding} of group ${group}`,
    { name, contents: JSON.stringify([name, contents]) },
  ];
  return new Map([
    // Each program lays out the loose uniforms that it uses, under one name.
    ...buffers.map((buffer) => entry(buffer, buffer.origin === 'loose' ? buffer.members : buffer.origin)),
    ...textures.map((texture) => entry(texture, texture.type)),
    ...samplers.map((sampler) => entry(sampler, sampler.comparison)),
  ]);
}

/** Throws if two separable programs, which were laid out apart, would not work together as they do in GL. */
export function checkSeparable(vertex: Separable, fragment: Separable): void {
  const taken = occupants(vertex);
  for (const [place, { name, contents }] of occupants(fragment)) {
    const other = taken.get(place);
    if (!other || other.contents === contents) continue;
    const clash = `the vertex program's '${other.name}' and the fragment program's '${name}' are both at ${place}`;
    throw new TypeError(`${clash}; emit one of them with another 'group' or 'firstBinding'`);
  }
  for (const { name, location, component } of fragment.varyings) {
    const output = vertex.varyings.find((slot) => slot.name === name);
    if (!output || (output.location === location && output.component === component)) continue;
    const clash = `'${name}' leaves the vertex program at location ${output.location}, and is read at ${location}`;
    throw new TypeError(`${clash}; link the two together, or give it one 'location' in both`);
  }
}
