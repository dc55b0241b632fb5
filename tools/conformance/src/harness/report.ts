import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Verdict } from './verdict';

const REASON_LENGTH = 300;

/** Prints each case that did not simply pass as it comes, and the totals at the end. */
export class Report {
  private readonly ids: Record<Verdict['status'], string[]> = { passed: [], failed: [], blank: [], unsupported: [] };

  add(id: string, { status, reason }: Verdict, target?: string): void {
    this.ids[status].push(id);
    if (status === 'passed' && !reason) return;
    console.log(
      `${status.toUpperCase()} ${id}${target ? ` (${target})` : ''}${reason ? `: ${reason.replace(/\s+/g, ' ').slice(0, REASON_LENGTH)}` : ''}`,
    );
  }

  /**
   * Saves the ids that failed, and gives the exit status: 0 if at least `minimum` percent of the judged cases passed,
   * and at most `maxBlank` percent of all were blank.
   */
  finish(failedIdsFile: string, minimum: number, maxBlank = 100): number {
    const { passed, failed, blank, unsupported } = this.ids;
    mkdirSync(dirname(failedIdsFile), { recursive: true });
    writeFileSync(failedIdsFile, failed.map((id) => `${id}\n`).join(''));
    if (failed.length > 0) console.log(`To run the failures again: --ids ${failedIdsFile}`);
    if (blank.length > 0) console.log(`${blank.length} drew nothing that could be compared`);
    if (unsupported.length > 0) console.log(`${unsupported.length} need what the target lacks`);
    console.log(`${passed.length} passed, ${failed.length} failed`);
    if (100 * blank.length > maxBlank * Object.values(this.ids).flat().length) return 1;
    return passed.length > 0 && 100 * passed.length >= minimum * (passed.length + failed.length) ? 0 : 1;
  }
}
