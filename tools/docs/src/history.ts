/** Reads the repository as it was at an earlier commit. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './pages';

export const LAST_RELEASE = readFileSync(join(ROOT, '.ci/last-release'), 'utf8').trim();

export function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' });
}

export function filesAt(commit: string, ...paths: string[]): string[] {
  return git('ls-tree', '-r', '--name-only', commit, '--', ...paths)
    .split('\n')
    .filter(Boolean);
}

export function textAt(commit: string, path: string): string {
  return git('show', `${commit}:${path}`);
}
