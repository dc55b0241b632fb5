import { expect, test } from 'vitest';
import { runCampaign } from './campaign';
import { examplePrograms, ownPrograms } from './seeds';

async function faultsOf(kind, count, judge) {
  const faults = [];
  const programs = [...ownPrograms(), ...examplePrograms()];
  const onFault = ({ seed, report }) => faults.push(`${seed}: ${report}`);
  const [tally] = await runCampaign({ firstSeed: 0, count, kinds: [kind], programs, judge, onFault });
  return { faults, tally };
}

test.each([
  ['glsl', 1500],
  ['generated', 25],
  ['dialect', 100],
  ['tools', 60],
  ['drop-in', 8],
  ['arb', 200],
  ['nir', 60],
  ['binary', 400],
])('a short run of %s inputs finds no fault', async (kind, count) => {
  const { faults, tally } = await faultsOf(kind, count);
  expect(faults).toEqual([]);
  expect(tally.inputs).toBe(count);
  expect(tally.accepted).toBeGreaterThan(0);
});

test('output that a judge refuses is a fault', async () => {
  const { faults } = await faultsOf('generated', 1, async (outputs) => outputs.map(() => 'refused'));
  expect(faults).toContain('0: refused');
});
