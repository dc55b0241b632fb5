/** A bumpy sheet that faces a camera at the origin, with attributes guessed from their names. */
import type { InterfaceSlot } from '@tepui/gpu-backend';
import type { Job } from '../job/job';
import { numericShape } from '../job/numeric-type';
import { nearIdentity, type Random, randomFor, times } from './random';

const CELLS = 3;
const CELL_CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, 1],
  [0, 1],
];

/** An attribute's four components at a point of the unit square. */
type Field = (u: number, v: number, random: Random) => number[];

const position: Field = (u, v, random) => [1.8 * u - 0.9, 1.7 * v - 0.8, random(-0.6, -0.4), 1];

/** The first rule whose pattern is in the name applies. */
const FIELDS: readonly (readonly [RegExp, Field])[] = [
  [/index|indices|Id/, (_u, _v, random) => times(4, () => Math.floor(random(0, 3)))],
  [/weight/i, () => [0.4, 0.3, 0.2, 0.1]],
  [/normal/i, (u, v) => [0.6 * u - 0.3, 0.6 * v - 0.3, 0.9, 0]],
  [/tangent/i, (u, v) => [0.9, 0.2 * v, 0.3 - 0.6 * u, 1]],
  [/uv|texcoord/i, (u, v) => [0.05 + 0.9 * u, 0.05 + 0.9 * v, 0, 1]],
  [/position|vertex|^_?p(os)?$/i, position],
  [/^life$/, () => [2, 2, 2, 2]],
];

function attributeValues({ name, type, locationCount }: InterfaceSlot, seed: number): number[] {
  const { scalar, rows, columns } = numericShape(type);
  // An instance's matrix, whole or in numbered columns, is the same at every vertex.
  if (columns > 1) return nearIdentity(columns, rows, randomFor(`${seed} ${name}`));
  const column = type === 'vec4' ? /(?:world|attribute)([0-3])$/i.exec(name)?.[1] : undefined;
  if (column) return nearIdentity(4, 4, randomFor(`${seed} ${name}`)).slice(4 * Number(column), 4 * Number(column) + 4);

  const anything: Field = (_u, _v, random) =>
    times(4, () => (scalar === 'float' ? random(0.2, 0.9) : Math.floor(random(0, 3))));
  const field = FIELDS.find(([pattern]) => pattern.test(name))?.[1] ?? anything;
  return times(CELLS * CELLS, (cell) => cell).flatMap((cell) =>
    CELL_CORNERS.flatMap(([right, up]) => {
      const [x, y] = [(cell % CELLS) + right, Math.floor(cell / CELLS) + up];
      const values = field(x / CELLS, y / CELLS, randomFor(`${seed} ${name} ${x} ${y}`));
      return times(rows * locationCount, (i) => values[i % rows]);
    }),
  );
}

export function generateMesh(slots: readonly InterfaceSlot[], seed: number): Job {
  const attributes = Object.fromEntries(slots.map((slot) => [slot.name, attributeValues(slot, seed)]));
  return { attributes, topology: 'triangles', vertexCount: CELLS * CELLS * CELL_CORNERS.length };
}
