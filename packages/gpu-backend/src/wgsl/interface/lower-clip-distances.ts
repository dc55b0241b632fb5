/** Core WGSL has no clip or cull distances. They go to the fragment shader as varyings, and it discards by them. */

import { times } from '@tepui/base';
import { numericType } from '@tepui/glsl-ir';
import {
  type Builder,
  createNirVariable,
  mainOf,
  type NirShader,
  type NirVariable,
  prependTo,
  type Value,
} from '@tepui/nir';
import { endOfSlots, interfaceSlots } from '../../layout/interface-slots';
import { beforeOutput, makePrivate } from '../../legalize/stage-boundaries';
import type { Module } from '../module';

/** One float on its way from the vertex shader to the fragment shader. */
interface Channel {
  readonly send: (b: Builder) => Value;
  readonly receive: (b: Builder, value: Value) => void;
}

export function isDistance({ builtin, name }: NirVariable): boolean {
  return builtin && (name === 'gl_ClipDistance' || name === 'gl_CullDistance');
}

function discardIfNegative(b: Builder, value: Value): void {
  b.if(b.op('lt', value, b.float(0)), () => b.demote());
}

function channelsOf(output: NirVariable, input: NirVariable | undefined): Channel[] {
  const channels: Channel[] = [];
  for (let i = 0; i < output.type.components; i++) {
    const distance = (b: Builder): Value => b.load(b.child(output.place, i));
    // A primitive is culled only if all its vertices are outside: any that is inside outweighs the others.
    const weight = (b: Builder): Value => b.select(b.op('lt', distance(b), b.float(0)), b.float(-1e-12), b.float(1));
    channels.push({ send: output.name === 'gl_ClipDistance' ? distance : weight, receive: discardIfNegative });
    if (input && i < input.type.components)
      channels.push({ send: distance, receive: (b, value) => b.store(b.child(input.place, i), value) });
  }
  return channels;
}

export function lowerClipDistances(vertex: NirShader, fragment: NirShader): void {
  const inputs = fragment.globals.filter(isDistance);
  const channels = vertex.globals.filter(isDistance).flatMap((output) =>
    channelsOf(
      output,
      inputs.find(({ name }) => name === output.name),
    ),
  );
  inputs.forEach(makePrivate);
  if (channels.length === 0) return;
  const first = endOfSlots([...interfaceSlots(vertex, 'out'), ...interfaceSlots(fragment, 'in')]);
  const declare = (shader: NirShader, mode: 'in' | 'out'): Value[] =>
    times(Math.ceil(channels.length / 4), (i) => {
      const type = numericType('float', Math.min(channels.length - 4 * i, 4));
      const varying = createNirVariable(`clipDistances${i}`, type, mode);
      varying.location = first + i;
      shader.globals.push(varying);
      return varying.place;
    });
  const [sent, received] = [declare(vertex, 'out'), declare(fragment, 'in')];
  beforeOutput(vertex, (b) => {
    for (const [i, place] of sent.entries()) {
      const parts = channels.slice(4 * i, 4 * i + 4).map(({ send }) => send(b));
      b.store(place, b.construct(place.type, parts));
    }
  });
  prependTo(mainOf(fragment), (b) => {
    for (const [i, { receive }] of channels.entries()) receive(b, b.extract(b.load(received[i >> 2]), i & 3));
  });
}

/** A fragment shader does the clipping. A vertex shader alone needs WebGPU's optional feature for that. */
export function hasFragmentShader({ context }: Module): boolean {
  return context.program.shaders.some(({ stage }) => stage === 'fragment');
}
