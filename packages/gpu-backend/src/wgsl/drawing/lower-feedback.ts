/** WebGPU has no transform feedback. What is captured is gathered in one array, which a compute entry point stores. */

import { getOrMake } from '@tepui/base';
import { arrayOf, childCount, feedbackSize, holds, is64Bit, isScalarOrVector, UINT } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { type Builder, childPlace, createNirVariable, type NirShader, type NirVariable, type Value } from '@tepui/nir';
import { isLooseUniform } from '../../layout/block-layout';
import type { FeedbackBuffer } from '../../layout/drawing';
import type { GpuContext } from '../../legalize/context';
import { beforeOutput } from '../../legalize/stage-boundaries';
import { refuse } from '../module';

/** The varyings, tightly packed in the order of `layout.feedback`. */
export const FEEDBACK_WORDS = 'gl_Feedback';

function wordsOf(b: Builder, place: Value): Value[] {
  const { type } = place;
  if (!isScalarOrVector(type))
    return Array.from({ length: childCount(type) }, (_, i) => wordsOf(b, b.child(place, i))).flat();
  const value = b.load(place);
  const bits = type.scalar === 'float' ? b.op('floatBitsToUint', value) : b.convert(value, 'uint');
  return type.rows === 1 ? [bits] : Array.from({ length: type.rows }, (_, i) => b.extract(bits, i));
}

function describe(source: NirVariable, path: readonly number[]): { name: string; size: number } {
  let [name, type] = [interfaceName(source), source.type];
  for (const index of path) {
    if (type.kind === 'struct') [name, type] = [`${name}.${type.fields[index].name}`, type.fields[index].type];
    else if (type.kind === 'array') [name, type] = [`${name}[${index}]`, type.element];
  }
  return { name, size: feedbackSize(type) };
}

export function lowerFeedback(shader: NirShader, context: GpuContext): void {
  const sources = shader.globals.filter(({ feedback }) => feedback.length > 0);
  if (sources.length === 0) return;
  const captures = sources.flatMap((source) => source.feedback.map((capture) => ({ source, ...capture })));
  captures.sort((a, b) => a.buffer - b.buffer || a.offset - b.offset);
  const buffers = new Map<number, FeedbackBuffer>();
  let length = 0;
  for (const { source, path, buffer: index, offset, stride } of captures) {
    if (holds(source.type, is64Bit))
      refuse(context, 'unsupported-double', 'WGSL has no double-precision types', source.pos);
    const varying = { offset, ...describe(source, path) };
    getOrMake(buffers, index, () => ({ index, stride, varyings: [] })).varyings.push(varying);
    length += varying.size / 4;
    // Unless the fragment shader reads it, it need not be a varying any more.
    source.feedback = [];
  }
  // As a built-in output it has no location, and the optimiser keeps its stores.
  const words = createNirVariable(FEEDBACK_WORDS, arrayOf(UINT, length), 'out');
  words.builtin = true;
  shader.globals.push(words);
  beforeOutput(shader, (b) => {
    const all = captures.flatMap(({ source, path }) => wordsOf(b, childPlace(b, source, path)));
    for (const [i, word] of all.entries()) b.store(b.child(words.place, i), word);
  });
  const uniforms = shader.globals.filter(isLooseUniform).map(({ name }) => name);
  context.layout.feedback = {
    entryPoint: 'gl_capture',
    group: 0,
    locations: [],
    uniforms,
    buffers: [...buffers.values()],
  };
}
