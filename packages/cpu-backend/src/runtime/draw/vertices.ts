/** Feeds attributes to the vertex stage, and puts what it gives together as triangles. */
import { InputError } from '@tepui/base';
import { addressesOf } from '../builtin-inputs';
import { startInvocation } from '../invocations';
import { runAlone } from '../lanes';
import type { RunningStage } from '../machine';
import type { Port, ScalarName, StagePlan } from '../manifest';
import { describeValue, isList, isScalar, numericBase, refuseName, toCell } from '../values';
import type { AttributeData, DrawCall } from './draw-call';

/** A vertex is a row of cells, whose first four are its position. */
export type Vertex = Float64Array;

export interface Geometry {
  /** Where each varying lies in a vertex, by its link. */
  readonly varyings: ReadonlyMap<string, Port>;
  /** The last vertex is the provoking one. */
  forEachTriangle(visit: (vertices: readonly Vertex[], primitive: number) => void): void;
}

interface Stream extends Required<AttributeData> {
  readonly port: Port;
  readonly scalar: ScalarName;
  /** How many vertices or instances it holds. */
  readonly length: number;
}

const CORNERS = [
  [-1, -1, 0, 1],
  [1, -1, 0, 1],
  [-1, 1, 0, 1],
  [1, 1, 0, 1],
];

function streamsOf({ inputs, unusedInputs }: StagePlan, { attributes = {} }: DrawCall): Stream[] {
  return Object.entries(attributes).flatMap(([name, given]) => {
    if (given === undefined || unusedInputs.includes(name)) return [];
    const port = inputs.find((input) => input.name === name);
    const base = port && numericBase(port.shape);
    if (!port || !base)
      return refuseName(
        `attribute '${name}'`,
        name,
        inputs.map((input) => input.name),
      );
    const described: AttributeData =
      typeof given === 'number' ? { data: [given] } : isList(given) ? { data: given } : given;
    const { data, size = port.shape.size, divisor = 0 } = described;
    const subject = `attribute '${name}' has type ${port.shape.name}, so it`;
    if (data.length === 0 || data.length % size !== 0)
      throw new InputError(
        'invalid-input',
        `${subject} takes ${size} numbers for each vertex, not ${data.length} in all`,
      );
    for (let i = 0; i < data.length; i++)
      if (!isScalar(base.scalar, data[i]))
        throw new InputError('invalid-input', `${subject} cannot take ${describeValue(data[i])}`);
    return { port, scalar: base.scalar, data, size, divisor, length: data.length / size };
  });
}

function feed(stream: Stream, vertex: number, instance: number, memory: Float64Array, address: number): void {
  const { port, scalar, data, size, divisor, length } = stream;
  const index = length === 1 ? 0 : divisor > 0 ? Math.floor(instance / divisor) : vertex;
  if (index >= length)
    throw new InputError(
      'invalid-input',
      `attribute '${port.name}' has ${length} values, and so none at index ${index}`,
    );
  for (let i = 0; i < Math.min(size, port.shape.size); i++)
    memory[address + i] = toCell(scalar, data[index * size + i]);
}

/** An attribute's fourth component is 1 unless it is given. */
function setDefaults(ports: readonly Port[], memory: Float64Array): void {
  for (const { shape, address } of ports) {
    if (shape.kind === 'numeric' && shape.rows === 4) for (let i = 3; i < shape.size; i += 4) memory[address + i] = 1;
  }
}

/** Two triangles over the whole target, for a fragment shader alone. */
export function wholeTarget({ plan }: RunningStage, call: DrawCall): Geometry {
  const streams = streamsOf(plan, call);
  const corners = CORNERS.map((position, corner) => {
    const vertex = new Float64Array(4 + plan.laneSize);
    vertex.set(position);
    for (const stream of streams) feed(stream, corner, 0, vertex, 4 + stream.port.address);
    return vertex;
  });
  const given = plan.inputs.filter((input) => streams.some(({ port }) => port === input));
  return {
    varyings: new Map(given.map((port) => [port.link, { ...port, address: 4 + port.address }])),
    forEachTriangle(visit) {
      visit([corners[0], corners[1], corners[2]], 0);
      visit([corners[2], corners[1], corners[3]], 1);
    },
  };
}

function cornersOf(mode: DrawCall['mode'], triangle: number): number[] {
  if (mode === 'triangle-fan') return [0, triangle + 1, triangle + 2];
  if (mode === 'triangle-strip') return [triangle + (triangle & 1), triangle + 1 - (triangle & 1), triangle + 2];
  return [3 * triangle, 3 * triangle + 1, 3 * triangle + 2];
}

function countOf({ count, indices }: DrawCall, streams: readonly Stream[]): number {
  if (indices && (count ?? 0) > indices.length)
    throw new InputError('invalid-input', `option 'count' is ${count}, but there are ${indices.length} indices`);
  const lengths = streams.filter(({ divisor, length }) => divisor === 0 && length > 1).map(({ length }) => length);
  const found = count ?? indices?.length ?? Math.min(...lengths);
  if (found === Infinity)
    throw new InputError('invalid-input', "option 'count' is needed where no attribute has a value for each vertex");
  return found;
}

export function shadedVertices(stage: RunningStage, call: DrawCall): Geometry {
  const { memory, plan } = stage;
  const { mode = 'triangles', indices, instances = 1 } = call;
  const streams = streamsOf(plan, call);
  const count = countOf(call, streams);
  const [vertexAt, instanceAt] = [addressesOf(stage, 'vertex'), addressesOf(stage, 'instance')];
  const varyings = new Map<string, Port>();
  let size = 4;
  const addresses = plan.outputs.map((port) => {
    if (port.name === 'gl_Position') return 0;
    varyings.set(port.link, { ...port, address: size });
    size += port.shape.size;
    return size - port.shape.size;
  });

  const shade = (index: number, instance: number): Vertex => {
    if (!isScalar('uint', index))
      throw new InputError('invalid-input', `option 'indices' cannot hold ${describeValue(index)}`);
    startInvocation(stage, 0);
    setDefaults(plan.inputs, memory);
    for (const stream of streams) feed(stream, index, instance, memory, stream.port.address);
    for (const at of vertexAt) memory[at] = index;
    for (const at of instanceAt) memory[at] = instance;
    runAlone(stage);
    const vertex = new Float64Array(size);
    for (const [i, { address, shape }] of plan.outputs.entries())
      vertex.set(memory.subarray(address, address + shape.size), addresses[i]);
    return vertex;
  };
  const triangles = mode === 'triangles' ? Math.floor(count / 3) : count - 2;
  return {
    varyings,
    forEachTriangle(visit) {
      for (let instance = 0; instance < instances; instance++) {
        const shaded: Vertex[] = [];
        for (let triangle = 0; triangle < triangles; triangle++) {
          const vertices = cornersOf(mode, triangle).map((corner) => {
            const index = indices ? indices[corner] : corner;
            shaded[index] ??= shade(index, instance);
            return shaded[index];
          });
          visit(vertices, triangle);
        }
      }
    },
  };
}
