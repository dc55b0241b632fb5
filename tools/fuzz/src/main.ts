import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readCases } from '@tepui/corpus';
import { type Fault, runCampaign } from './campaign';
import { openJudges } from './judges';
import { examplePrograms, ownPrograms } from './seeds';
import { KINDS } from './trials';

const USAGE = `Usage: pnpm fuzz [options]

  --count N        inputs to try (default 10000)
  --seed N         the first seed; input i has the seed N + i (default 0)
  --kind NAME      only this kind, repeatable: ${[...KINDS.keys()].join(', ')}
  --programs FILE  more programs to mutate, repeatable: gzipped JSON Lines of { shaders, api, expect: 'pass' }
  --no-judges      skip spirv-val ($SPIRV_VAL, or on PATH) and Dawn
  --out DIR        where to save one input for each distinct fault (default fuzz-finds)`;

const { values: options } = parseArgs({
  options: {
    count: { type: 'string', default: '10000' },
    seed: { type: 'string', default: '0' },
    kind: { type: 'string', multiple: true, default: [...KINDS.keys()] },
    programs: { type: 'string', multiple: true, default: [] },
    'no-judges': { type: 'boolean' },
    out: { type: 'string', default: 'fuzz-finds' },
    help: { type: 'boolean' },
  },
});
const [count, firstSeed] = [Number(options.count), Number(options.seed)];
if (options.help || !options.kind.every((kind) => KINDS.has(kind)) || ![count, firstSeed].every(Number.isInteger)) {
  console.log(USAGE);
  process.exit(options.help ? 0 : 2);
}

const seen = new Set<string>();

/** Faults that differ only in names and numbers are taken to be one. */
function saveIfNew({ kind, seed, input, report }: Fault): void {
  const [summary] = report.split('\n');
  const signature = summary.replace(/'[^']*'|\S*\d\S*/g, '_');
  if (seen.has(signature)) return;
  seen.add(signature);
  const path = join(options.out, `${kind}-${seed}`);
  mkdirSync(options.out, { recursive: true });
  writeFileSync(`${path}.input`, input);
  writeFileSync(`${path}.log`, `${report}\n`);
  console.log(`${path}: ${JSON.stringify(summary)}`);
}

// A program that is not valid to begin with has hardly any valid mutants.
const given = options.programs
  .flatMap((file) => readCases(file))
  .filter((test) => test.shaders && test.expect === 'pass');
const tallies = await runCampaign({
  firstSeed,
  count,
  kinds: options.kind,
  programs: [...ownPrograms(), ...examplePrograms(), ...given],
  judge: options['no-judges'] ? undefined : await openJudges(),
  onFault: saveIfNew,
});
console.table(tallies);
console.log(`${count} inputs, ${seen.size} distinct faults`);
// Dawn would keep the process alive.
process.exit(seen.size > 0 ? 1 : 0);
