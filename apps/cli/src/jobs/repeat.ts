import { emptyFootprint, type Footprint } from '@tepui/shader-build/files/footprint';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { Flags } from '../flags';
import { Report } from '../report';
import type { Status } from '../status';

/** One run of a command. It fills the footprint, even when it fails, and may give a summary of what it did. */
export type Run = (report: Report, footprint: Footprint | undefined) => Promise<string | undefined>;

export async function runOnce(flags: Flags, run: Run, footprint?: Footprint): Promise<Status> {
  const report = new Report(flags);
  try {
    return report.finish(await run(report, footprint));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report.add([error.toDiagnostic()]);
    return report.finish();
  }
}

/** Runs once or, with `--watch`, until the process is stopped. */
export async function runOrWatch(inputs: readonly string[], flags: Flags, run: Run): Promise<Status> {
  if (!flags.watch) return runOnce(flags, run);
  if (inputs.includes('-')) throw new InputError('standard input cannot be watched');
  const { waitForChange } = await import('./watch');
  for (;;) {
    const footprint = emptyFootprint();
    const status = await runOnce(flags, run, footprint);
    if (footprint.files.size === 0) return status;
    await waitForChange(footprint);
  }
}
