/** Runs a job on the CPU back end. */
import type { Program } from '@tepui/compiler';
import type { AttributeData, Input, Instance, Texture } from '@tepui/cpu-backend';
import type { BufferMember } from '@tepui/gpu-backend';
import { assignments, type Block, blockData, recordBlock } from '../job/buffer-data';
import { decodeTexels, encodeTexels, FORMATS } from '../job/formats';
import { drawState, emptyOutput, type Job, named, type Output } from '../job/job';
import { numericShape } from '../job/numeric-type';
import { textureData } from '../job/texture-data';
import { attributeValues } from '../job/vertex-data';
import { textureKind } from './gl/textures';

type Reflection = Program['reflection'];
type Reflected = Reflection['uniforms'][number];

const isOpaque = ({ type }: Reflected): boolean => /sampler|image/.test(type);
const isArray = ({ name }: { readonly name: string }): boolean => name.endsWith('[0]');
const withoutIndex = (name: string): string => name.replace(/\[0\]$/, '');

/** What GL would make of a number that is given for this type. */
function scalarsFor(type: string, values: readonly number[]): number[] {
  const { scalar } = numericShape(type);
  if (scalar === 'bool') return values.map((value) => Number(value !== 0));
  return values.map((value) => (scalar === 'int' ? value | 0 : scalar === 'uint' ? value >>> 0 : value));
}

/** Values run on through an array, and here each element is set by itself. */
function uniformValues({ uniforms, uniformBlocks }: Reflection, job: Job): Record<string, Input> {
  const given: [string, Input][] = [];
  const loose = { name: '', members: uniforms.filter((uniform) => !isOpaque(uniform)) };
  for (const block of [loose, ...uniformBlocks]) {
    const members = block.members.map((member) => ({
      ...member,
      isArray: isArray(member),
      name: withoutIndex(member.name),
    }));
    for (const { member, element, values } of assignments(job, members, block.name)) {
      const { rows, columns } = numericShape(member.type);
      const size = rows * columns;
      const name = block.name.endsWith(']') ? member.name.replace(/^\w+/, block.name) : member.name;
      for (let i = 0; element + i < member.size && (i + 1) * size <= values.length; i++) {
        const scalars = scalarsFor(member.type, values.slice(i * size, (i + 1) * size));
        given.push([member.isArray ? `${name}[${element + i}]` : name, size === 1 ? scalars[0] : scalars]);
      }
    }
  }
  return Object.fromEntries(given);
}

function bindTextures(instance: Instance, { uniforms }: Reflection, job: Job, output: Output): (() => void)[] {
  return uniforms.filter(isOpaque).flatMap((uniform) =>
    Array.from({ length: uniform.size }, (_, i) => {
      const name = isArray(uniform) ? `${withoutIndex(uniform.name)}[${i}]` : uniform.name;
      const { format, levels, filter, wrap } = textureData(name, textureKind(uniform.type), job);
      const [[width, height, depth], data] = [levels[0].extent, levels[0].texels];
      const mipmaps = levels.slice(1).map(({ texels }) => texels);
      const texture: Texture = { width, height, depth, data, mipmaps, filter, wrap };
      instance.setUniforms({ [name]: texture });
      return () => {
        if (uniform.type.includes('image')) output.images[name] = decodeTexels(format, data.buffer);
      };
    }),
  );
}

function bindBuffers(instance: Instance, { storageBlocks }: Reflection, job: Job, output: Output): (() => void)[] {
  return storageBlocks.map(({ name, size, members }) => {
    const described = members.map(
      (member): BufferMember => ({
        ...member,
        name: withoutIndex(member.name),
        ...(isArray(member) && { arrayLength: member.size }),
      }),
    );
    const block: Block = { name, size, members: described };
    const bytes = blockData(block, job);
    instance.setBuffers({ [name]: bytes });
    return () => recordBlock(output, block, bytes);
  });
}

function attributesOf({ inputs }: Reflection, job: Job): Record<string, AttributeData> {
  const fed = inputs.flatMap(({ name: listed, type, size: elements }): [string, AttributeData][] => {
    const name = withoutIndex(listed);
    const perInstance = named(job.instanceAttributes, name) !== undefined;
    const data = scalarsFor(type, attributeValues({ name, type }, job, perInstance));
    const { rows, columns } = numericShape(type);
    const size = Math.min(data.length, rows * columns * elements);
    return size > 0 ? [[name, { data, size, divisor: Number(perInstance) }]] : [];
  });
  return Object.fromEntries(fed);
}

function draw(instance: Instance, reflection: Reflection, job: Job, output: Output): void {
  const { topology, vertexCount, instanceCount, size, targets } = drawState(job);
  if (topology !== 'triangles' && topology !== 'triangle-strip') throw new Error(`the CPU draws no ${topology}`);
  const [width, height] = size;
  const picture = instance.draw({
    width,
    height,
    format: 'float',
    mode: topology,
    count: vertexCount,
    instances: instanceCount,
    attributes: attributesOf(reflection, job),
    cull: job.cullBack ? 'back' : 'none',
    depthTest: job.depth,
  });
  output.targets = targets.map((format, i) => {
    const channels = [...(picture.targets[i] ?? [])].filter((_, k) => k % 4 < FORMATS[format].channels);
    return decodeTexels(format, encodeTexels(format, width * height, channels).buffer);
  });
  if (picture.depth) output.depth = [...picture.depth];
}

/** `instance` is a new one of `program`. */
export function runOnCpu({ reflection }: Program, instance: Instance, job: Job): Output {
  const output = emptyOutput();
  instance.setUniforms(uniformValues(reflection, job));
  const reads = [...bindTextures(instance, reflection, job, output), ...bindBuffers(instance, reflection, job, output)];
  if (job.dispatch) instance.dispatch(...job.dispatch);
  else draw(instance, reflection, job, output);
  for (const read of reads) read();
  return output;
}
