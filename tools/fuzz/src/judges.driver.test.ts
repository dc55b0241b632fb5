import { expect, test } from 'vitest';
import { runCampaign } from './campaign';
import { openJudges } from './judges';
import { examplePrograms, ownPrograms } from './seeds';
import { KINDS } from './trials';

const judge = await openJudges();

test('the judges refuse bad output', async () => {
  expect(
    await judge([
      'fn f() { return 1; }',
      { code: new Uint32Array([0x07230203, 0, 0, 0, 0]), features: [] },
      'fn f() {}',
    ]),
  ).toEqual([expect.stringContaining('Dawn'), expect.stringContaining('spirv-val'), undefined]);
});

test('the judges accept all that a short run emits', async () => {
  const faults = [];
  const programs = [...ownPrograms(), ...examplePrograms()];
  const onFault = ({ kind, seed, report }) => faults.push(`${kind} ${seed}: ${report}`);
  await runCampaign({ firstSeed: 0, count: 3000, kinds: [...KINDS.keys()], programs, judge, onFault });
  expect(faults).toEqual([]);
});
