import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createContext, Script } from 'node:vm';
import { readCases } from '@tepui/corpus';
import { openJudges } from './judges';
import type { Output } from './pipeline';
import { examplePrograms, ownPrograms } from './seeds';
import { KINDS, type Trial } from './trials';

const USAGE = `Usage: pnpm fuzz [options]

  --count N        inputs to try (default 10000)
  --seed N         the first seed; input i has the seed N + i (default 0)
  --kind NAME      only this kind, repeatable: ${[...KINDS.keys()].join(', ')}
  --programs FILE  more programs to mutate, repeatable: gzipped JSON Lines of { shaders, api }
  --no-judges      skip spirv-val ($SPIRV_VAL, or on PATH) and Dawn
  --out DIR        where to save one input for each distinct fault (default fuzz-finds)`;

const HANG_MILLISECONDS = 20_000;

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

/** Only a script's timeout can interrupt synchronous code, so each trial is called from one. */
const watchdog = { script: new Script('trial.run()'), context: createContext({}) };
function runWatched(trial: Trial): Output[] | undefined {
  watchdog.context.trial = trial;
  return watchdog.script.runInContext(watchdog.context, { timeout: HANG_MILLISECONDS, displayErrors: false });
}

/** Faults that differ only in names and numbers are taken to be one. */
function signatureOf(message: string): string {
  return message.split('\n')[0].replace(/'[^']*'|\S*\d\S*/g, '_');
}

const programs = [...ownPrograms(), ...examplePrograms(), ...options.programs.flatMap((file) => readCases(file))];
const judge = options['no-judges'] ? undefined : await openJudges();
const rota = [...KINDS]
  .filter(([kind]) => options.kind.includes(kind))
  .flatMap(([kind, { make, share }]) => {
    const tally = { kind, make, inputs: 0, accepted: 0, faults: 0 };
    return Array.from({ length: share }, () => tally);
  });
const seen = new Set<string>();

for (let seed = firstSeed; seed < firstSeed + count; seed++) {
  const tally = rota[seed % rota.length];
  const trial = tally.make(seed, programs);
  tally.inputs++;
  try {
    const outputs = runWatched(trial);
    if (outputs) tally.accepted++;
    for (const output of outputs ?? []) await judge?.(output);
  } catch (error) {
    tally.faults++;
    const message = error instanceof Error ? error.message : String(error);
    if (seen.has(signatureOf(message))) continue;
    seen.add(signatureOf(message));
    const path = join(options.out, `${tally.kind}-${seed}`);
    mkdirSync(options.out, { recursive: true });
    writeFileSync(`${path}.input`, trial.input);
    writeFileSync(`${path}.log`, `${error instanceof Error ? error.stack : message}\n`);
    console.log(`${path}: ${JSON.stringify(message.split('\n')[0])}`);
  }
}

const tallies = [...new Set(rota)];
console.table(tallies, ['kind', 'inputs', 'accepted', 'faults']);
console.log(`${count} inputs, ${seen.size} distinct faults`);
process.exit(seen.size > 0 ? 1 : 0);
