import { isWebGlProgram, selectCases } from '../harness/cases';
import { execute, parseNumber } from '../harness/command';
import { type DrawingOptions, drawingCommand, forEachRequest } from '../harness/drawing-command';
import { randomFor } from '../inputs/random';
import { closeDrivers, emitFor } from '../routes';
import { placesOf, plantFaults } from './plant';
import { type Outcome, summarize } from './tally';

interface FaultOptions extends DrawingOptions {
  readonly faults: number;
  readonly seed: string;
  readonly verbose?: boolean;
}

/** A fault may make a loop endless. A mutant gets some seconds, and this many times what its program took. */
const [LEAST_SECONDS, SLOWDOWN] = [20, 4];

const command = drawingCommand(
  'conformance:faults',
  'Plants faults in the output, and counts those that the harness catches.',
)
  .option('--faults <count>', 'for each program, one at a time', parseNumber, 4)
  .option('--seed <text>', 'chooses the faults', '0')
  .option('--verbose', 'list the faults that are caught too')
  .setOptionValueWithSource('min', 80, 'default');

await execute<FaultOptions>(command, async (files, settings) => {
  const outcomes: Outcome[] = [];
  let broken = 0;
  await forEachRequest(selectCases(files, settings, isWebGlProgram), settings, async (request, judge) => {
    const { test, route, options } = request;
    if (route === 'cpu') throw new Error('faults are planted only in WGSL, SPIR-V and GLSL');
    const start = performance.now();
    const sound = await judge.judge(request);
    if (sound.status === 'failed' || sound.status === 'unsupported') {
      // Every fault would seem to be caught.
      console.log(`${sound.status.toUpperCase()} ${test.id}, with no fault: ${sound.reason}`);
      broken += Number(sound.status === 'failed');
      return;
    }
    const seconds = Math.ceil(LEAST_SECONDS + (SLOWDOWN * (performance.now() - start)) / 1000);
    const places = placesOf(emitFor(route, test, options));
    const faults = await plantFaults(places, settings.faults, randomFor(`${settings.seed} ${test.id}`));
    for (const { kind, stage, description, mutant } of faults) {
      const { status, reason } = await judge.judge({ ...request, mutant }, seconds);
      const isCaught = status === 'failed';
      outcomes.push({ kind, isCaught, weight: places.length / faults.length });
      if (!isCaught) console.log(`MISSED ${test.id}, ${stage}: ${description}`);
      else if (settings.verbose) console.log(`CAUGHT ${test.id}, ${stage}: ${description}\n  ${reason}`);
    }
  }).finally(closeDrivers);
  const { lines, succeeded } = summarize(outcomes, settings.min);
  console.log(lines.join('\n'));
  return succeeded && broken === 0 ? 0 : 1;
});
