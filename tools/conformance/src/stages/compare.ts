/** Holds each stage of the output, run alone, to what the same stage of the source computes. */
import type { GlSource } from '../drivers/gl/context';
import { ULP } from '../model/arithmetic';
import { type Emitted, type RouteOptions, runJobs } from '../routes';
import { glslPartners } from './glsl-partners';
import type { Partners } from './partners';
import { keysOf, leavesOf, type Port } from './ports';
import {
  type Expected,
  feedFrom,
  POSITION_KEYS,
  type StageReferences,
  scalarsOfPixel,
  scalarsOfRow,
  sourcePortsOf,
  unreadVaryingsOf,
} from './reference';
import { spirvPartners } from './spirv-partners';
import { wgslPartners } from './wgsl-partners';

function partnersOf(emitted: Emitted, ports: readonly Port[], options: RouteOptions): Partners {
  switch (emitted.target) {
    case 'wgsl':
      return wgslPartners(emitted.program, ports);
    case 'spirv':
      return spirvPartners(emitted.program, ports, options.vulkan);
    case 'glsl':
      return glslPartners(emitted.program, ports, emitted.varyingNames, (pair, jobs) =>
        runJobs('source', pair, jobs, options),
      );
  }
}

function agrees(actual: number, { value, tolerance }: Expected): boolean {
  return tolerance === Infinity || Math.abs(actual - value) <= tolerance || Object.is(actual, value);
}

function describe(what: string, run: number, actual: number, { value, tolerance }: Expected): string {
  return `in run ${run + 1}, ${what} is ${actual.toPrecision(7)}, not ${value.toPrecision(7)} ± ${tolerance.toPrecision(2)}`;
}

function inClipSpace([x, y, z, w, ...varyings]: readonly Expected[], { clipSpace }: Partners): Expected[] {
  const halved = {
    value: (z.value + w.value) / 2,
    tolerance: (z.tolerance + w.tolerance) / 2 + 2 * ULP * (Math.abs(z.value) + Math.abs(w.value)),
  };
  return [x, clipSpace.flipsY ? { ...y, value: -y.value } : y, clipSpace.halvesZ ? halved : z, w, ...varyings];
}

/** Gives what is wrong, if anything. */
export async function compareStages(
  { vertices, keys, fragments, feeds }: StageReferences,
  source: GlSource,
  emitted: Emitted,
  options: RouteOptions,
): Promise<string | undefined> {
  const partners = partnersOf(emitted, sourcePortsOf(source), options);
  const leaves = leavesOf(partners.ports);
  const outputs = vertices.length > 0 ? await partners.runVertexStage(vertices.map(({ job }) => job)) : [];
  const rows = outputs.map((output) => scalarsOfRow(output, leaves));
  const expected = vertices.map((vertex) => inClipSpace(vertex.expected, partners));

  // `layout` does not say what lies where in a packed varying, so each scalar is taken for the one that it matches
  // best. If the two stages disagree about that, the fragment stage is fed wrongly, and fails.
  const likeliest = (column: number): number => {
    const matches = keys.map((_, k) =>
      k < 4
        ? -1
        : rows.filter((row, i) => expected[i][k].tolerance < Infinity && agrees(row[column], expected[i][k])).length,
    );
    return matches.indexOf(Math.max(...matches));
  };
  const unread = unreadVaryingsOf(source);
  const unreadKeys = leaves.filter(({ port }) => unread.has(port.name)).flatMap(keysOf);
  const sourceKeys = new Map<string, string>();
  for (const [column, key] of [...POSITION_KEYS, ...leaves.flatMap(keysOf)].entries()) {
    const isPadding = !keys.includes(key) && rows.every((row) => row[column] === 0);
    if (isPadding || unreadKeys.includes(key)) continue;
    const k = keys.includes(key) ? keys.indexOf(key) : likeliest(column);
    sourceKeys.set(key, keys[k]);
    const run = rows.findIndex((row, i) => !agrees(row[column], expected[i][k]));
    if (run >= 0) return `vertex stage: ${describe(key, run, rows[run][column], expected[run][k])}`;
  }

  if (fragments.length === 0) return undefined;
  const feed = feedFrom(feeds, (key) => sourceKeys.get(key) ?? key);
  const quads = await partners.runFragmentStage(
    feed,
    fragments.map(({ job }) => job),
  );
  for (const [run, { pixel, expected: wanted }] of fragments.entries()) {
    const actual = scalarsOfPixel(quads[run], pixel);
    const i = wanted.findIndex((each, k) => !agrees(actual[k], each));
    if (i >= 0) return `fragment stage: ${describe(`${'rgba'[i & 3]} of target ${i >> 2}`, run, actual[i], wanted[i])}`;
  }
  return undefined;
}
