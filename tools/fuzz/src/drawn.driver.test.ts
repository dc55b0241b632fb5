import { childCount, childType } from '@tepui/glsl-ir';
import { programToNir } from '@tepui/nir';
import { afterAll, expect, test } from 'vitest';
import { interpret } from '../../../packages/nir/src/testing/interpret';
import { closeDrivers, runJobs } from '../../conformance/src/index';
import { generateProgram } from './generate/program';
import { randomValues } from './generate/uniforms';
import { build } from './pipeline';
import { Random } from './random';

/** Change them for a longer search. */
const FIRST = Number(process.env.DRAWN_FIRST ?? 0);
const SEEDS = Number(process.env.DRAWN_SEEDS ?? 20);

afterAll(closeDrivers);

/** Splits a uniform's flattened values among the names by which a host sets them. */
function byLeaf(name, type, values) {
  if (type.kind !== 'array' && type.kind !== 'struct') return [[name, values]];
  let at = 0;
  return Array.from({ length: childCount(type) }, (_, i) => {
    const child = childType(type, i);
    at += child.components;
    const path = type.kind === 'array' ? `${name}[${i}]` : `${name}.${type.fields[i].name}`;
    return byLeaf(path, child, values.slice(at - child.components, at));
  }).flat();
}

/** The bytes of the digest of all that the program did: as the interpreter has them, and as a driver draws them. */
async function digests(seed, route, optimize) {
  const random = new Random(seed);
  const shaders = generateProgram(seed, true);
  const fragment = programToNir(build({ shaders }, true).program).shaders[1];
  const uniforms = fragment.globals.filter(({ mode }) => mode === 'uniform');
  const inputs = random.repeat(3, 3, () => uniforms.map(({ name, type }) => [name, type, randomValues(random, type)]));
  const expected = inputs.map((input) => {
    const { discarded, outputs } = interpret(fragment, Object.fromEntries(input.map(([name, , data]) => [name, data])));
    return discarded ? [0, 0, 0, 0] : outputs.color;
  });
  const jobs = inputs.map((input) => ({
    quad: 'corner',
    targets: ['rgba32f'],
    uniforms: Object.fromEntries(input.flatMap((uniform) => byLeaf(...uniform))),
  }));
  const drawn = await runJobs(route, { api: 'gles', shaders }, jobs, { emit: { optimize } });
  return { expected, drawn: drawn.map(({ targets }) => targets[0]) };
}

test.each([
  ['wgsl', true, 0],
  ['wgsl', false, 1],
  ['spirv', true, 2],
  ['spirv', false, 3],
])(
  'random programs keep their results through %s, optimised: %s',
  { timeout: 10_000 * SEEDS },
  async (route, optimize, lane) => {
    for (let seed = FIRST + lane * SEEDS; seed < FIRST + (lane + 1) * SEEDS; seed++) {
      const { expected, drawn } = await digests(seed, route, optimize).catch((error) => ({ drawn: error.message }));
      expect.soft(drawn, `seed ${seed}`).toEqual(expected);
    }
  },
);
