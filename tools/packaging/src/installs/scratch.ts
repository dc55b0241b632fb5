/** Projects outside the checkout, in which commands run as they would in a user's shell. */
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'tepui-install-'));

/** What pnpm and npx tell their scripts about this run and this workspace, which a user's shell would not have. */
const OF_THIS_RUN =
  /^(npm_(config_(call|package|local_prefix|user_agent|verify_deps_before_run)|package_|lifecycle_|command)|NODE_PATH)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THIS_RUN.test(name)));

export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

export function runModule(cwd: string, code: string, ...flags: string[]): Promise<string> {
  return run(cwd, process.execPath, ...flags, '--input-type=module', '-e', code);
}

export function createProject(files: Readonly<Record<string, string>> = {}): string {
  const directory = mkdtempSync(join(SCRATCH, 'project-'));
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    mkdirSync(join(directory, name, '..'), { recursive: true });
    writeFileSync(join(directory, name), text);
  }
  return directory;
}
