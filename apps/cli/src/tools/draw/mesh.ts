/** The triangles that are drawn, and the attributes that they have. */
import { times } from '@tepui/base';
import type { Reflection } from '@tepui/compiler';
import type { AttributeData, DrawCall } from '@tepui/cpu-backend';
import { builtinType, isFloat, isNumeric } from '@tepui/glsl-ir';
import { InputError } from '@tepui/shader-build/files/input-error';
import { type AttributeMeaning, attributeMeaning } from '@tepui/shader-build/names/attribute-meaning';
import type { DrawFlags } from '../draw-flags';
import { identity } from './camera';
import type { Conventions } from './conventions';

type Vertex = Record<AttributeMeaning, number[]>;

export interface Mesh {
  call: Omit<DrawCall, 'width' | 'height' | 'region' | 'format'>;
  /** The inputs that it has nothing for. */
  unset: string[];
}

/** Enough for a vertex shader that moves its vertices to show it. */
const SEGMENTS = 32;

function onPlane(u: number, v: number, { hasScreenPositions }: Conventions): Vertex {
  const position = hasScreenPositions ? [u, v, 0, 1] : [2 * u - 1, 2 * v - 1, 0, 1];
  return { position, normal: [0, 0, 1, 0], tangent: [1, 0, 0, 1], uv: [u, v, 0, 1], color: [1, 1, 1, 1] };
}

/** The seam is at the back. */
function onSphere(u: number, v: number): Vertex {
  const [around, up] = [2 * Math.PI * (u - 0.5), Math.PI * (v - 0.5)];
  const out = [Math.sin(around) * Math.cos(up), Math.sin(up), Math.cos(around) * Math.cos(up)];
  const tangent = [Math.cos(around), 0, -Math.sin(around), 1];
  return { position: [...out, 1], normal: [...out, 0], tangent, uv: [u, v, 0, 1], color: [1, 1, 1, 1] };
}

function gridIndices(segments: number): number[] {
  const row = segments + 1;
  return times(segments * segments, (cell) => {
    const corner = cell + Math.floor(cell / segments);
    return [corner, corner + 1, corner + row, corner + row, corner + 1, corner + row + 1];
  }).flat();
}

function attributesOf(
  inputs: Reflection['inputs'],
  vertices: readonly Vertex[],
  hasVertexShader: boolean,
): { attributes: Record<string, AttributeData>; unset: string[] } {
  const roles = inputs.map(({ name }) => attributeMeaning(name));
  // Whatever it is called, a vertex has a position.
  if (hasVertexShader && !roles.includes('position')) roles[roles.indexOf(undefined)] = 'position';
  const given: [string, AttributeData][] = [];
  const unset: string[] = [];
  for (const [i, { name, type: typeName }] of inputs.entries()) {
    const type = builtinType(typeName);
    if (!type || !isNumeric(type) || !isFloat(type) || name.endsWith(']') || name.includes('.')) unset.push(name);
    else if (type.kind === 'matrix') given.push([name, { data: identity(type.columns, type.rows) }]);
    else {
      const role = roles[i] ?? (type.rows === 2 ? 'uv' : undefined);
      if (role) given.push([name, { data: vertices.flatMap((vertex) => vertex[role].slice(0, type.rows)) }]);
      else unset.push(name);
    }
  }
  return { attributes: Object.fromEntries(given), unset };
}

/** `isOwn` says that the vertex shader is the user's. One that a host supplies needs only corners. */
export function meshFor(reflection: Reflection, isOwn: boolean, conventions: Conventions, flags: DrawFlags): Mesh {
  const hasVertexShader = reflection.stages[0].stage === 'vertex';
  const inputs = reflection.inputs.filter(
    ({ name }) => !name.startsWith('gl_') || (hasVertexShader && attributeMeaning(name)),
  );
  const makesVertices = hasVertexShader && inputs.length === 0;
  const isSphere = flags.mesh === 'sphere';
  if (isSphere && (!isOwn || makesVertices))
    throw new InputError("'--mesh sphere' needs a vertex shader with attributes; name one beside the fragment shader");
  if (flags.vertices !== undefined && !makesVertices)
    throw new InputError("'--vertices' is for a vertex shader with no attributes");
  if (makesVertices) {
    const count = flags.vertices ?? 3;
    return { call: { count, mode: count === 4 ? 'triangle-strip' : 'triangles' }, unset: [] };
  }
  const segments = isOwn ? SEGMENTS : 1;
  const vertices = times((segments + 1) ** 2, (i) => {
    const [u, v] = [(i % (segments + 1)) / segments, Math.floor(i / (segments + 1)) / segments];
    // With no vertex shader, no matrix turns a screen's rows upside down.
    const row = conventions.hasScreenPositions && !hasVertexShader ? 1 - v : v;
    return isSphere ? onSphere(u, v) : onPlane(u, row, conventions);
  });
  const { attributes, unset } = attributesOf(inputs, vertices, hasVertexShader);
  return { call: { attributes, indices: gridIndices(segments), depthTest: isSphere }, unset };
}
