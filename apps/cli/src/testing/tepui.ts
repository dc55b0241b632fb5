import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { bundleApp } from '@tepui/shader-build/testing/bundle-app';
import { createProject } from '@tepui/shader-build/testing/project';
import { expect, onTestFinished } from 'vitest';
import { commandOptions } from '../../tsup.config';

export { fragment, VERTEX } from '@tepui/shader-build/testing/project';

/** What `check` gives when it finds nothing wrong. */
export const CHECKED = {
  status: 0,
  stdout: '',
  stderr: expect.stringMatching(/^checked \d+ programs? \(\d+ files?\)\n$/),
};

/** Bundles the command for this test file, and gives a way to make projects in which to run it. */
export function useTepui() {
  const main = join(bundleApp('cli', commandOptions), 'main.js');
  return (files?: Parameters<typeof createProject>[0]) => {
    const project = createProject(files);
    const env = { PATH: process.env.PATH, TEPUI_CACHE_DIR: project.path('.cache') };
    const argsOf = (line: string | string[]) => [main, ...(typeof line === 'string' ? line.split(' ') : line)];
    return {
      ...project,
      main,
      env,
      run(line: string | string[], { input, extraEnv }: { input?: string; extraEnv?: object } = {}) {
        const options = { cwd: project.root, env: { ...env, ...extraEnv }, input, encoding: 'utf8' } as const;
        const { status, stdout, stderr } = spawnSync(process.execPath, argsOf(line), options);
        return { status, stdout, stderr };
      },
      /** Leaves it running until the test ends, and gives a view of what it has printed. */
      start(line: string) {
        const child = spawn(process.execPath, argsOf(line), { cwd: project.root, env });
        onTestFinished(() => void child.kill());
        let printed = '';
        child.stderr.on('data', (chunk) => {
          printed += chunk;
        });
        return () => printed;
      },
    };
  };
}
