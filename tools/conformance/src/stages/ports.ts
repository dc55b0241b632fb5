/** The varyings between the two stages, taken apart into vectors. */
import { childCount, childType, isScalarOrVector, type NumericType, type Type, type Variable } from '@tepui/glsl-ir';
import { times } from '../inputs/random';
import type { LinkedStage } from '../model/stage-model';

export interface Port {
  /** In the source. The output may have varyings of its own, when it packs them. */
  readonly name: string;
  readonly type: Type;
  readonly isFlat: boolean;
  /** In the code that runs: GLSL goes by the name, and the other targets by the location. */
  readonly identifier: string;
  readonly location: number;
}

/** A scalar or a vector in a port. Each has a location to itself. */
export interface Leaf {
  readonly port: Port;
  /** Such as `[1].color`. */
  readonly path: string;
  readonly type: NumericType;
  readonly location: number;
}

export function varyingsOf({ stage, globals }: LinkedStage): Variable[] {
  const mode = stage === 'vertex' ? 'out' : 'in';
  return globals.flatMap(({ variable, active }) =>
    active && variable.mode === mode && !variable.builtin ? [variable] : [],
  );
}

export function portOf({ name, type, qualifiers }: Variable): Port {
  return { name, type, isFlat: qualifiers.interpolation === 'flat', identifier: name, location: 0 };
}

function pathsOf(type: Type, path: string): { path: string; type: NumericType }[] {
  if (isScalarOrVector(type)) return [{ path, type }];
  return times(childCount(type), (i) =>
    pathsOf(childType(type, i), type.kind === 'struct' ? `${path}.${type.fields[i].name}` : `${path}[${i}]`),
  ).flat();
}

export function leavesOf(ports: readonly Port[]): Leaf[] {
  return ports.flatMap((port) =>
    pathsOf(port.type, '').map((leaf, i) => ({ port, location: port.location + i, ...leaf })),
  );
}

/** Names each scalar of a leaf, alike in the source and in the output. */
export function keysOf({ port, path, type }: Leaf): string[] {
  return times(type.rows, (row) => `${port.name}${path}${type.rows > 1 ? `.${'xyzw'[row]}` : ''}`);
}
