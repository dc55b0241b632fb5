/**
 * A stage cannot run by itself, so each target has a way to give it a partner that the harness wrote. The stage's own
 * code stays as it was emitted.
 */
import type { Job, Output } from '../job/job';
import type { Leaf, Port } from './ports';

/** Gives, for one scalar of a varying, an expression over the vectors `fed_0` and on. It is valid in GLSL and WGSL. */
export type Feed = (leaf: Leaf, row: number) => string;

export interface Partners {
  /** The varyings that the code has. */
  readonly ports: readonly Port[];
  /** What the target does to GL's clip coordinates, with the default orientation. */
  readonly clipSpace: { readonly flipsY: boolean; readonly halvesZ: boolean };
  /** Each output is a row of pixels: `gl_Position`, and then each leaf of the ports. */
  runVertexStage(jobs: readonly (Job & { readonly vertexCount: number })[]): Promise<Output[]>;
  runFragmentStage(feed: Feed, jobs: readonly Job[]): Promise<Output[]>;
}

/** The attributes of a fragment stage's jobs, which all have the same. */
export function attributeNames([job]: readonly Job[]): string[] {
  return Object.keys(job.attributes ?? {});
}

export function asRow(job: Job, cells: number): Job {
  return { ...job, topology: 'points', size: [cells, 1], targets: ['rgba32f'] };
}
