import { type ChildProcess, fork } from 'node:child_process';
import { MissingDriverError } from '../job/job';
import type { AnyRoute, Emitted, RouteOptions } from '../routes';
import type { Case } from './cases';
import type { Verdict } from './verdict';

export interface Request {
  readonly test: Case;
  readonly route: AnyRoute;
  readonly options: RouteOptions;
  /** Is judged in place of what the route emits. */
  readonly mutant?: Emitted;
  /** Where the pictures of a failure go. */
  readonly outDir: string;
}

export type Reply = { readonly verdict: Verdict } | { readonly fatal: string };

const STDERR_TAIL = 200;
const GRACE_MILLISECONDS = 3000;

/** Judges cases one at a time in a child process, and starts another when that one dies. */
export class IsolatedJudge<Sent extends object = Request> {
  private child: ChildProcess | undefined;
  private stderr = '';

  constructor(
    private readonly timeoutSeconds: number,
    private readonly worker = new URL('worker.ts', import.meta.url),
  ) {}

  private start(): ChildProcess {
    const child = fork(this.worker, {
      serialization: 'advanced',
      execArgv: ['--import', import.meta.resolve('tsx')],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    child.stderr?.on('data', (text) => {
      this.stderr = `${this.stderr}${text}`.slice(-STDERR_TAIL);
    });
    return child;
  }

  async judge(request: Sent, timeoutSeconds = this.timeoutSeconds): Promise<Verdict> {
    this.child ??= this.start();
    this.stderr = '';
    const { child } = this;
    const reply = await new Promise<Reply>((resolve) => {
      let timedOut = false;
      const timer = setTimeout(() => {
        timedOut = true;
        // The first lets the worker end its browser; the second is for a worker stuck inside a driver.
        child.kill('SIGTERM');
        setTimeout(() => child.kill('SIGKILL'), GRACE_MILLISECONDS).unref();
      }, timeoutSeconds * 1000);
      const settle = (result: Reply): void => {
        clearTimeout(timer);
        child.off('message', settle).off('exit', onExit);
        resolve(result);
      };
      const onExit = (code: number | null, signal: string | null): void => {
        this.child = undefined;
        const reason = timedOut
          ? `no result in ${timeoutSeconds} s`
          : `the driver's process ended with ${signal ?? code} ${this.stderr}`;
        settle({ verdict: { status: 'failed', reason: reason.trim() } });
      };
      child.on('message', settle).on('exit', onExit).send(request);
    });
    if ('fatal' in reply) throw new MissingDriverError(reply.fatal);
    return reply.verdict;
  }

  close(): void {
    this.child?.disconnect();
  }
}
