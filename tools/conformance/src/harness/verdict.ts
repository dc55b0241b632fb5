import { MissingDriverError } from '../job/job';
import { BuildError } from '../routes';

export interface Verdict {
  /** `blank`: the pictures agree, but show nothing. `unsupported`: the compiler says that the target cannot do it. */
  readonly status: 'passed' | 'failed' | 'blank' | 'unsupported';
  readonly reason?: string;
}

/** `check` gives what is wrong, if anything. What it throws is a verdict too, unless a driver is missing. */
export async function verdictOf(check: () => Promise<Verdict | string | undefined>): Promise<Verdict> {
  try {
    const result = await check();
    return typeof result === 'string' ? { status: 'failed', reason: result } : (result ?? { status: 'passed' });
  } catch (error) {
    if (error instanceof MissingDriverError) throw error;
    const reason = error instanceof Error ? error.message : String(error);
    return { status: error instanceof BuildError && error.unsupported ? 'unsupported' : 'failed', reason };
  }
}
