import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { defaultCacheDir } from '@tepui/shader-build/files/cache-dir';
import { pathsOf } from '@tepui/shader-build/files/find-programs';
import { InputError } from '@tepui/shader-build/files/input-error';
import { isDirectory } from '@tepui/shader-build/files/list';
import { portablePath, STANDARD_INPUT } from '@tepui/shader-build/files/read';
import { writeTogether } from '@tepui/shader-build/files/write';
import { reportUnknownConstants } from '@tepui/shader-build/program/constants';
import type { Config } from '../config/schema';
import { type Flags, TARGETS, type Target } from '../flags';
import { type PlannedOutput, refuseCollisions, refuseToOverwrite } from '../jobs/collisions';
import { formatDepfile, type Rule } from '../jobs/depfile';
import type { BuildTask, Outcome } from '../jobs/job';
import { FILE_EXTENSIONS } from '../jobs/output-paths';
import { inputsOf, type Plan, planJobs } from '../jobs/plan';
import { plannedIncludes, plannedOutputs } from '../jobs/planned-files';
import { runOrWatch } from '../jobs/repeat';
import { runJobs, summarize } from '../jobs/run-jobs';
import { reportSkipped } from '../jobs/skipped';
import { STANDARD_OUTPUT } from '../output';
import { Status } from '../status';

const DEFAULT_OUT_DIR = 'out';

function chooseTargets({ target, output }: Flags, config: Config): Target[] {
  const implied = TARGETS.find((each) => `.${FILE_EXTENSIONS[each]}` === extname(output ?? '').toLowerCase());
  const targets = target ?? (implied ? [implied] : config.targets);
  if (!targets) throw new InputError(`say what to build with '--target': ${TARGETS.join(', ')}`);
  return [...new Set(targets)];
}

function chooseDestination({ output, outDir, depfile, types }: Flags, config: Config): BuildTask['destination'] {
  if (output === STANDARD_OUTPUT && depfile) throw new InputError("'--depfile' needs an output that is a file");
  if (output !== undefined && types) throw new InputError("'--types' needs '--out-dir'");
  if (output !== undefined) return { file: output };
  return { directory: outDir ?? config.outDir ?? DEFAULT_OUT_DIR };
}

/** Those that some program must have. The config's may be for programs other than the named inputs. */
function constantsToFind(inputs: readonly string[], flags: Flags, { jobs }: Plan): string[] {
  const keys =
    inputs.length > 0
      ? (flags.constant ?? []).map(([key]) => key)
      : jobs.flatMap(({ emit }) => Object.keys(emit.constants ?? {}));
  return [...new Set(keys)];
}

function makeTask(flags: Flags, { config, jobs }: Plan, constants: string[]): BuildTask {
  const targets = chooseTargets(flags, config);
  if ((flags.minify || flags.mangle || flags.glslVersion) && !targets.includes('glsl'))
    throw new InputError("'--minify', '--mangle' and '--glsl-version' are for '--target glsl'");
  return {
    kind: 'build',
    targets,
    destination: chooseDestination(flags, config),
    types: flags.types ?? config.types ?? false,
    cacheDir: flags.cache === false ? undefined : (flags.cacheDir ?? defaultCacheDir()),
    keepsUnchanged: flags.watch === true,
    requiredConstants: jobs.length === 1 ? constants : [],
  };
}

async function refuseClashes(task: BuildTask, plan: Plan, depfile: string | undefined): Promise<void> {
  const { jobs } = plan;
  if ('file' in task.destination && (jobs.length > 1 || task.targets.length > 1))
    throw new InputError("'-o' takes one program and one target; use '--out-dir' for more");
  const outputs: PlannedOutput[] = depfile ? [{ path: depfile, origin: 'the depfile' }] : [];
  for (const job of jobs) outputs.push(...(await plannedOutputs(task, job)));
  refuseCollisions(outputs);
  const paths = outputs.map(({ path }) => path);
  refuseToOverwrite(paths, inputsOf(plan));
  // Only a file that is there already can be an include. A lone job looks out for its own.
  if ((jobs.length > 1 || depfile) && paths.some((path) => existsSync(path)))
    refuseToOverwrite(paths, plannedIncludes(jobs));
}

function writeDepfile(path: string, { jobs, configPath }: Plan, outcomes: readonly Outcome[]): void {
  const rules = jobs.map(({ input, includes }, i): Rule => {
    const settings = [configPath, includes.preludePath].filter((each) => each !== undefined).map(portablePath);
    const sources = pathsOf(input).filter((each) => each !== STANDARD_INPUT);
    return { outputs: outcomes[i].written, inputs: [...sources, ...outcomes[i].included, ...settings] };
  });
  refuseToOverwrite([path], new Set(rules.flatMap(({ inputs }) => inputs)));
  writeTogether([{ path, content: formatDepfile(rules) }]);
}

/** As with `cp`, an output that is a directory, or ends in a slash, is where the files go. */
function settleOutput(flags: Flags): Flags {
  const { output } = flags;
  if (output === undefined) return { ...flags, fallbackOutDir: DEFAULT_OUT_DIR };
  const isFolder = /[/\\]$/.test(output) || isDirectory(output);
  return isFolder ? { ...flags, output: undefined, outDir: output } : flags;
}

export function run(inputs: string[], given: Flags): Promise<Status> {
  const flags = settleOutput(given);
  return runOrWatch(inputs, flags, async (report, footprint) => {
    const plan = await planJobs(inputs, flags, report, footprint);
    const constants = constantsToFind(inputs, flags, plan);
    const task = makeTask(flags, plan, constants);
    await refuseClashes(task, plan, flags.depfile);
    const outcomes = await runJobs(task, plan.jobs, flags.jobs, report, footprint);
    if (outcomes.every(({ ok }) => ok))
      report.add(
        reportUnknownConstants(
          constants,
          outcomes.flatMap((outcome) => outcome.constants),
        ),
      );
    const skipped = reportSkipped(report, plan, outcomes);
    if (flags.depfile && report.status === Status.Fine) writeDepfile(flags.depfile, plan, outcomes);
    const hasRecognised = outcomes.some(({ dialect }, index) => dialect && !plan.jobs[index].settings.dialect);
    return report.isFollowed || hasRecognised ? summarize('built', plan.jobs, outcomes, skipped) : undefined;
  });
}
