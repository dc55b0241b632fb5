import { expect, test } from 'vitest';
import { readsWellAsConditional as conditional } from '../glsl/dialect';
import { rotateLoop } from './rotate-loop';
import { structureShader } from './structure';
import { randomShader } from './testing/random-nir';
import { runNir, runStatements } from './testing/run';

const DIALECTS = {
  'like WGSL': {
    keepNames: true,
    reusesNames: true,
    longestChain: 1,
    maxDepth: 24,
  },
  'like GLSL': { conditional, rotateLoop, keepNames: false, maxDepth: 24 },
  shallow: { conditional, rotateLoop, keepNames: true, maxDepth: 3, needsName: ({ op }) => op === 'mul' },
  repetitive: { conditional, keepNames: false, maxDepth: 6, repeats: (_, uses) => uses < 4 },
};

test.each(Object.entries(DIALECTS))('random programs keep their meaning in a dialect that is %s', (_, dialect) => {
  let logged = 0;
  for (let seed = 0; seed < 200; seed++) {
    const shader = randomShader(seed);
    const expected = runNir(shader);
    const bodies = structureShader(shader, dialect);
    for (const order of ['forward', 'backward'] as const)
      expect(runStatements(shader, bodies, order), `seed ${seed}`).toEqual(expected);
    logged += expected.length;
  }
  expect(logged).toBeGreaterThan(1000);
});
