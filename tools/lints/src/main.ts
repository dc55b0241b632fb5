import { parseArgs } from 'node:util';
import { LINT_RULES, lint, type PlacedDiagnostic } from '@tepui/language-service';
import { Random } from '../../fuzz/src/random';
import { type Sample, samplesOf } from './programs';

const USAGE = `Usage: pnpm conformance:lint [--rule CODE]... [--show N] [--context N] [--seed N] INPUT...

Counts each rule's findings in corpus files (.jsonl.gz) and in directories of library files, and shows N of them, picked
at random, with some lines of context. Findings with the same message on the same text count once.`;

interface Found {
  readonly finding: PlacedDiagnostic;
  readonly sample: Sample;
}

function show({ finding: { message, location, notes }, sample }: Found, context: number): void {
  if (!location) return;
  const lines = sample.readFile(location.path)?.split(/\r?\n/) ?? [];
  console.log(`\n${location.path}:${location.line}: ${message}`);
  for (const line of lines.slice(Math.max(0, location.line - 1 - context), location.line - 1))
    if (line.trim()) console.log(`    ${line.trim()}`);
  console.log(`  > ${lines[location.line - 1].trim()}`);
  for (const { location: at } of notes) if (at) console.log(`  ${at.line}: ${at.lineText?.trim()}`);
}

function survey(inputs: readonly string[], codes: readonly string[]): Map<string, Map<string, Found>> {
  const lintLevels = Object.fromEntries(LINT_RULES.map(({ code }) => [code, codes.includes(code) ? 'warning' : 'off']));
  const byRule = new Map(codes.map((code) => [code, new Map<string, Found>()]));
  const samples = inputs.flatMap(samplesOf);
  let failed = 0;
  for (const sample of samples) {
    const all = lint(sample.setup, { readFile: sample.readFile, isDependency: () => false, lintLevels });
    if (all.some(({ severity }) => severity === 'error')) failed++;
    for (const finding of all)
      byRule.get(finding.code)?.set(`${finding.message} ${finding.location?.lineText?.trim()}`, { finding, sample });
  }
  console.log(`${samples.length} programs, of which ${failed} have errors`);
  return byRule;
}

const number = { type: 'string', default: '0' } as const;
const { values, positionals } = parseArgs({
  options: {
    rule: { type: 'string', multiple: true },
    show: number,
    context: number,
    seed: { ...number, default: '1' },
  },
  allowPositionals: true,
});
if (positionals.length === 0) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  for (const [code, found] of survey(positionals, values.rule ?? LINT_RULES.map((rule) => rule.code))) {
    console.log(`\n== ${code}: ${found.size}`);
    const random = new Random(Number(values.seed));
    const left = [...found.values()];
    for (let shown = 0; shown < Number(values.show) && left.length > 0; shown++)
      show(left.splice(random.below(left.length), 1)[0], Number(values.context));
  }
}
