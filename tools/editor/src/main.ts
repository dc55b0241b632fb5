import { parseArgs } from 'node:util';
import { readCases } from '@tepui/corpus';
import { Random } from '../../fuzz/src/random';
import { checkCuts } from './cuts';
import { checkRenames } from './renames';

const USAGE = `Usage: pnpm conformance:editor [--renames N] [--cuts N] [--seed N] [--verbose] FILE.jsonl.gz...

Renames a random name in N shaders, and completes the next name in shaders cut at N random places.
It fails if a program changes, a request throws, or the offers are not good enough. --verbose lists each bad offer.`;

const number = { type: 'string', default: '0' } as const;
const { values, positionals } = parseArgs({
  options: { renames: number, cuts: number, seed: { ...number, default: '1' }, verbose: { type: 'boolean' } },
  allowPositionals: true,
});
const [renames, cuts, seed] = [values.renames, values.cuts, values.seed].map(Number);
if (positionals.length === 0 || !(renames > 0 || cuts > 0)) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  const cases = positionals.flatMap((path) => readCases(path)).filter(({ shaders }) => shaders);
  const results = [
    renames === 0 || checkRenames(cases, renames, new Random(seed)),
    cuts === 0 || checkCuts(cases, cuts, new Random(seed), values.verbose === true),
  ];
  process.exitCode = results.every(Boolean) ? 0 : 1;
}
