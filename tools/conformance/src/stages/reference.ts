/** What each stage of a program's source computes on a driver, and how closely GLSL fixes it. */
import type { GlSource } from '../drivers/gl/context';
import type { Job, Output } from '../job/job';
import type { Scalar } from '../model/arithmetic';
import { toleranceOf } from '../model/coverage';
import { StageModel } from '../model/stage-model';
import { buildProgram, runJobs } from '../routes';
import { type Feeds, planFragmentStage } from './fragment-plan';
import { glslPartners } from './glsl-partners';
import type { Feed } from './partners';
import { keysOf, type Leaf, leavesOf, type Port, portOf, varyingsOf } from './ports';
import { planVertexStage } from './vertex-plan';

export interface Expected {
  readonly value: number;
  /** By the model. It judges nothing, but a test holds the model's bounds to it. */
  readonly predicted?: number;
  /** Infinite where the result is undefined, or where rounding decides it. */
  readonly tolerance: number;
}

export interface StageReferences {
  /** Each has `gl_Position` and then the scalars of the varyings, which `keys` names. */
  readonly vertices: readonly { readonly job: Job & { readonly vertexCount: number }; readonly expected: Expected[] }[];
  readonly keys: readonly string[];
  readonly fragments: readonly { readonly job: Job; readonly pixel: number; readonly expected: Expected[] }[];
  readonly feeds: Feeds;
}

export const POSITION_KEYS = [...'xyzw'].map((axis) => `gl_Position.${axis}`);

/** The varyings that the fragment stage reads. */
export function sourcePortsOf(source: GlSource): Port[] {
  return varyingsOf(buildProgram(source).stages[1]).map(portOf);
}

/** Those that the fragment stage does not read, which only the optimiser removes. No value is expected of them. */
export function unreadVaryingsOf(source: GlSource): Set<string> {
  const [vertex, fragment] = buildProgram(source).stages;
  const read = varyingsOf(fragment).map(({ name }) => name);
  const written = vertex.globals.filter(({ variable }) => variable.mode === 'out').map(({ variable }) => variable.name);
  return new Set(written.filter((name) => !read.includes(name)));
}

/** The scalars in a row that a vertex stage drew. */
export function scalarsOfRow({ targets: [row] }: Output, leaves: readonly Leaf[]): number[] {
  return [...row.slice(0, 4), ...leaves.flatMap(({ type }, i) => row.slice(4 * i + 4, 4 * i + 4 + type.rows))];
}

export function scalarsOfPixel({ targets }: Output, pixel: number): number[] {
  return targets.flatMap((target) => target.slice(4 * pixel, 4 * pixel + 4));
}

/** `sourceKey` tells which scalar of the source a scalar of the code stands for. */
export function feedFrom(feeds: Feeds, sourceKey = (key: string): string => key): Feed {
  return (leaf, row) => {
    const feed = feeds.get(sourceKey(keysOf(leaf)[row])) ?? { constant: 0 };
    return 'channel' in feed ? `fed_${feed.channel >> 2}[${feed.channel & 3}]` : feed.constant.toExponential();
  };
}

function expectations(values: readonly number[], results: readonly Scalar[]): Expected[] {
  return values.map((value, i) => ({ value, tolerance: toleranceOf(results[i]), predicted: results[i].value }));
}

export async function runStageReferences(source: GlSource, mesa?: boolean): Promise<StageReferences> {
  const [vertex, fragment] = buildProgram(source).stages.map((stage) => new StageModel(stage));
  const sourcePorts = varyingsOf(fragment.stage).map(portOf);
  const leaves = leavesOf(sourcePorts);
  const partners = glslPartners(source, sourcePorts, undefined, (pair, jobs) =>
    runJobs('source', pair, jobs, { mesa }),
  );
  const vertices = planVertexStage(vertex, sourcePorts);
  const { feeds, cases } = planFragmentStage(fragment, sourcePorts, vertices);
  const rows = vertices.length > 0 ? await partners.runVertexStage(vertices.map(({ job }) => job)) : [];
  const quads =
    cases.length > 0
      ? await partners.runFragmentStage(
          feedFrom(feeds),
          cases.map(({ job }) => job),
        )
      : [];
  return {
    vertices: vertices.map(({ job, results }, i) => ({
      job,
      expected: expectations(scalarsOfRow(rows[i], leaves), results),
    })),
    keys: [...POSITION_KEYS, ...leaves.flatMap(keysOf)],
    fragments: cases.map(({ job, pixel, results }, i) => ({
      job,
      pixel,
      expected: expectations(scalarsOfPixel(quads[i], pixel), results),
    })),
    feeds,
  };
}
