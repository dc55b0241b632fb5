import type { Diagnostic } from '@tepui/compiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import { shortfallOf } from '../../commands/check';
import type { Flags } from '../../flags';
import { planJobs } from '../../jobs/plan';
import { renamePaths } from '../../jobs/rename-paths';
import { runOnce } from '../../jobs/repeat';
import { runJobs, summarize } from '../../jobs/run-jobs';
import { reportSkipped } from '../../jobs/skipped';
import { writeOutput } from '../../output';
import { plural, type Report, toJson } from '../../report';
import { Status } from '../../status';
import { applySafeFixes, safeFixOf } from './apply-fixes';
import { type Finding, findAll, shownPath } from './findings';
import type { LintFlags } from './flags';
import { parseRules } from './parse-rules';
import { sarifOf } from './sarif';

/** In the form that all commands print. */
function plainOf(finding: Finding, flags: Flags): Diagnostic {
  const { severity, code, message, location, notes } = finding;
  const plain = {
    severity: flags.W ?? severity,
    code,
    message,
    location,
    notes: notes.map(({ place, ...note }) => note),
  };
  return renamePaths([plain], (path) => shownPath(finding, path))[0];
}

function describeFindings(findings: readonly Finding[], fixed: number | undefined): string[] {
  const fixable = findings.filter(safeFixOf).length;
  return [
    ...(fixed === undefined ? [] : [`fixed ${fixed}`]),
    `${plural(findings.length, 'finding')}${fixable > 0 ? `, ${fixable} of which '--fix' can mend` : ''}`,
  ];
}

export async function run(inputs: string[], flags: Flags & LintFlags): Promise<Status> {
  let warnings = 0;
  const lintOnce = async (report: Report): Promise<string> => {
    if (flags.fix && inputs.includes('-')) throw new InputError("'--fix' needs files, and not standard input");
    const levels = parseRules(flags.rule ?? []);
    let plan = await planJobs(inputs, flags, report, undefined, true);
    let all = findAll(plan, levels);
    const fixed = flags.fix ? applySafeFixes(all, report) : undefined;
    if (fixed) {
      plan = await planJobs(inputs, flags, report, undefined, true);
      all = findAll(plan, levels);
    }
    const outcomes = await runJobs({ kind: 'check', link: true }, plan.jobs, 1, report, undefined);
    const summary = summarize('linted', plan.jobs, outcomes, reportSkipped(report, plan, outcomes));
    const isShown = ({ severity }: Diagnostic): boolean =>
      flags.warnings !== false || (flags.W ?? severity) === 'error';
    const findings = all.filter(isShown);
    const plain = findings.map((finding) => plainOf(finding, flags));
    report.add(plain);
    const compiled = outcomes.flatMap(({ diagnostics }) => diagnostics).filter(isShown);
    warnings = new Set([...compiled, ...plain].map((each) => JSON.stringify(each))).size;
    if (flags.sarif) {
      const entries = [...compiled, ...plain.map((each, index) => ({ ...each, fixes: findings[index].fixes }))];
      writeOutput(flags.sarif, toJson(sarifOf(entries, report.status !== Status.BadInput)));
    }
    return [summary, ...shortfallOf(plan, outcomes), ...describeFindings(findings, fixed)].join('; ');
  };
  const status = await runOnce({ ...flags, output: flags.sarif }, lintOnce);
  return status === Status.Fine && warnings > (flags.maxWarnings ?? 0) ? Status.ShaderErrors : status;
}
