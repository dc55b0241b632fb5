import type { InterfaceSlot } from '@tepui/gpu-backend';
import { drawState, type Job, named } from './job';
import { numericShape, type Scalar, writeScalar } from './numeric-type';

/** Interleaved attributes. Each location is a whole vector of four, which also suits inputs that share one. */
export interface VertexStream {
  readonly perInstance: boolean;
  readonly stride: number;
  readonly locations: readonly { readonly location: number; readonly offset: number; readonly scalar: Scalar }[];
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** WebGL's limit, which sixteen vectors exceed. */
const MAX_STRIDE = 255;

const QUAD = [
  [-1, -1, 0, 1],
  [1, -1, 0, 1],
  [-1, 1, 0, 1],
  [1, 1, 0, 1],
];

export function attributeValues(
  slot: Pick<InterfaceSlot, 'name' | 'type'>,
  job: Job,
  perInstance: boolean,
): readonly number[] {
  const given = named(perInstance ? job.instanceAttributes : job.attributes, slot.name);
  if (given !== undefined) return typeof given === 'number' ? [given] : given;
  return slot.name === (job.quad ?? 'position')
    ? QUAD.flatMap((corner) => corner.slice(0, numericShape(slot.type).rows))
    : [];
}

function makeStream(slots: readonly InterfaceSlot[], job: Job, perInstance: boolean): VertexStream {
  const scalars = new Map<number, Scalar>();
  for (const { name, type, location, locationCount } of slots) {
    const { scalar } = numericShape(type);
    if (scalar === 'double') throw new Error(`cannot feed '${name}': attributes of doubles are not supported`);
    for (let i = 0; i < locationCount; i++) scalars.set(location + i, scalar);
  }
  const order = [...scalars.keys()];
  const stride = order.length * 16;
  const { vertexCount, instanceCount } = drawState(job);
  const count = perInstance ? instanceCount : vertexCount;
  const view = new DataView(new ArrayBuffer(stride * count));
  for (const slot of slots) {
    const { scalar, rows } = numericShape(slot.type);
    const values = attributeValues(slot, job, perInstance);
    const components = rows * slot.locationCount;
    for (let vertex = 0; vertex < count; vertex++) {
      const first = values.length > components ? vertex * components : 0;
      for (let i = 0; i < components; i++) {
        const component = slot.component + (i % rows);
        const offset = vertex * stride + order.indexOf(slot.location + Math.floor(i / rows)) * 16 + component * 4;
        writeScalar(view, offset, scalar, values[first + i] ?? Number(component === 3));
      }
    }
  }
  const locations = [...scalars].map(([location, scalar], i) => ({ location, offset: i * 16, scalar }));
  return { perInstance, stride, locations, bytes: new Uint8Array(view.buffer) };
}

/** Streams that step by vertex, and then those that step by instance. */
export function vertexStreams(slots: readonly InterfaceSlot[], job: Job): VertexStream[] {
  return [false, true].flatMap((perInstance) => {
    const members = slots.filter(({ name }) => (named(job.instanceAttributes, name) !== undefined) === perInstance);
    const fits = members.reduce((sum, { locationCount }) => sum + 16 * locationCount, 0) <= MAX_STRIDE;
    const groups = [true, false].map((isLow) => members.filter(({ location }) => (fits || location < 8) === isLow));
    return groups.flatMap((group) => (group.length > 0 ? [makeStream(group, job, perInstance)] : []));
  });
}
