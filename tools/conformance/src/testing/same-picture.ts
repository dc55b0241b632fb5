/** Holds every back end's output, with the optimiser on and off, to what a GL driver draws from the source. */
import { expect } from 'vitest';
import { type EmitOptions, type Job, type Output, run, type Shaders, type Target } from '../index';

export interface Comparison {
  /** Defaults to all three. */
  readonly targets?: readonly Target[];
  readonly emit?: EmitOptions;
  /** Other shaders that mean the same, for a feature that the GL drivers lack or a result that GLSL leaves open. */
  readonly reference?: Shaders;
  /** What to call the pixels of a column in a failure. */
  readonly nameColumn?: (x: number) => string;
}

const TOLERANCE = 0.01;

function differences(expected: number[], actual: number[], channels: number, name: (pixel: number) => string) {
  const found = new Map<string, string>();
  for (let start = 0; start < expected.length; start += channels) {
    const [wanted, drawn] = [expected, actual].map((values) => values.slice(start, start + channels));
    const place = name(start / channels);
    if (!found.has(place) && !wanted.every((value, i) => Math.abs(value - drawn[i]) <= TOLERANCE))
      found.set(place, `${place}: (${drawn.join(', ')}), not (${wanted.join(', ')})`);
  }
  return [...found.values()].slice(0, 8);
}

function bottomRowFirst(values: number[], height: number): number[] {
  const size = values.length / height;
  return Array.from({ length: height }, (_, y) => values.slice(y * size, (y + 1) * size))
    .reverse()
    .flat();
}

/** The target is 4 by 4 floats unless the job says otherwise. Gives what the source drew. */
export async function expectSamePicture(shaders: Shaders, given: Job = {}, comparison: Comparison = {}) {
  const { targets = ['wgsl', 'spirv', 'glsl'], emit, reference = shaders, nameColumn } = comparison;
  const job = { size: [4, 4], targets: [shaders.api === 'webgl1' ? 'rgba8' : 'rgba32f'], ...given } as const;
  const [width, height] = job.size;
  const expected = await run('source', reference, job);
  const shown = [...expected.targets.flat(), ...(expected.depth ?? [])];
  expect(new Set(shown).size, 'the source draws too little to compare').toBeGreaterThan(2);

  const name = (pixel: number) => nameColumn?.(pixel % width) ?? `pixel ${pixel % width}, ${Math.floor(pixel / width)}`;
  const compare = (route: Target, drawn: Output) => {
    const isUpright = route !== 'glsl' && (emit?.orientation === 'canvas' || job.uniforms?.gl_DrawsToCanvas === 1);
    const rows = (values: number[]) => (isUpright ? bottomRowFirst(values, height) : values);
    return [
      ...expected.targets.flatMap((values, i) => differences(values, rows(drawn.targets[i]), 4, name)),
      ...(expected.depth ? differences(expected.depth, rows(drawn.depth ?? []), 1, name) : []),
      ...Object.entries(expected.values).flatMap(([member, values]) =>
        differences(values, drawn.values[member], values.length, () => member),
      ),
    ];
  };
  const faults: string[] = [];
  for (const route of targets) {
    for (const optimize of [true, false]) {
      const options = { emit: { optimize, minify: route === 'glsl' && optimize, ...emit } };
      const found = await run(route, shaders, job, options).then(
        (drawn) => compare(route, drawn),
        (error) => [error],
      );
      faults.push(...found.map((fault) => `${route}${optimize ? '' : ', not optimised'}: ${fault}`));
    }
  }
  expect(faults.join('\n')).toBe('');
  return expected;
}
