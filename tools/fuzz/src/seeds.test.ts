import { chooseDialect, compileShader, DIALECT_NAMES } from '@tepui/engines';
import { STAGES } from '@tepui/glsl-parser';
import { expect, test } from 'vitest';
import { build } from './pipeline';
import { dialectSeeds, ownPrograms } from './seeds';

test('the seeds are valid, and have every stage', () => {
  const programs = ownPrograms();
  for (const program of programs) expect(build(program, true).ok).toBe(true);
  expect(new Set(programs.flatMap(({ shaders }) => shaders.map(({ stage }) => stage)))).toEqual(new Set(STAGES));
});

test.each(DIALECT_NAMES.filter((name) => name !== 'none'))('%s has a valid seed', (dialect) => {
  const shader = { stage: 'fragment', source: dialectSeeds().find((seed) => seed.dialect === dialect).source };
  const { ok, diagnostics } = compileShader(shader, chooseDialect([shader], { dialect }));
  expect(ok ? [] : diagnostics).toEqual([]);
});
