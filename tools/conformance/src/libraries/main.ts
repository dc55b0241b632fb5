import { Command } from 'commander';
import { parseNumber } from '../harness/command';
import { randomFor, shuffled } from '../inputs/random';
import { validateWithNaga } from '../naga/naga';
import { closeDrivers } from '../routes';
import { compareValues, isComparable } from './compare-values';
import { dawnErrors } from './dawn-errors';
import { type Exported, findFunctions } from './find-functions';

const LEAST_EXPORTED_PERCENT = 97;

const command = new Command('conformance:libraries')
  .description('Exports each function of some GLSL libraries to WGSL, and compares the values of a sample with WebGL')
  .argument('<folders...>', 'installed packages, such as node_modules/glsl-noise')
  .option('--match <regex>', 'only the files whose path matches', (text) => new RegExp(text))
  .option('--sample <count>', 'how many functions to run', parseNumber, 100)
  .option('--seed <text>', 'chooses the sample', '1')
  .parse();
const { match, sample, seed } = command.opts<{ match?: RegExp; sample: number; seed: string }>();

/** Prints the faults, and gives the number of functions that have none. */
function countPassed(
  functions: readonly Exported[],
  faults: readonly (string | null | undefined)[],
  judge: string,
): number {
  for (const [i, fault] of faults.entries()) if (fault) console.log(`${judge}: ${functions[i].id}: ${fault}`);
  const passed = faults.filter((fault) => !fault).length;
  console.log(`${judge}: ${passed} of ${functions.length} pass`);
  return passed;
}

const { exported, refused, incomplete } = findFunctions(command.args, match);
for (const { id, code, message } of refused) console.log(`${code}: ${id}: ${message}`);
const total = exported.length + refused.length;
console.log(`${exported.length} of ${total} functions export`);
console.log(
  `not counted: ${incomplete.files.length} files that do not compile alone, and ${incomplete.functions.length} functions that call one of their user's`,
);

const modules = exported.map(({ library }) => [...library.directives, library.code].join('\n'));
const dawn: (string | undefined)[] = [];
for (const code of modules) dawn.push((await dawnErrors(code))[0]?.message);
const isValid =
  countPassed(exported, dawn, 'Dawn') + countPassed(exported, validateWithNaga(modules), 'naga') ===
  2 * exported.length;

const comparable = exported.filter(isComparable);
const chosen = shuffled(comparable, randomFor(seed)).slice(0, sample);
const differences: (string | undefined)[] = [];
for (const each of chosen) differences.push(await compareValues(each).catch(String));
console.log(`the sample is drawn from ${comparable.length} functions`);
const areEqual = countPassed(chosen, differences, 'values') === chosen.length;
await closeDrivers();

const mostExport = total > 0 && exported.length * 100 >= total * LEAST_EXPORTED_PERCENT;
const areExplained = refused.every(({ code }) => code.startsWith('unsupported-'));
process.exitCode = mostExport && areExplained && isValid && areEqual ? 0 : 1;
