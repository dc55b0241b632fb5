import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { expect } from 'vitest';
import { bin } from '../../package.json';
import { useTepui } from './tepui';

/** Gives a way to copy an example, and to run other tools in it that find the commands on PATH. */
export function useExamples() {
  const createProject = useTepui();
  return (name: string) => {
    const project = createProject();
    cpSync(join(WORKSPACE, 'apps/cli/examples', name), project.root, { recursive: true });
    for (const [command, built] of Object.entries(bin)) {
      const script = join(dirname(project.main), basename(built));
      project.write(`.tools/${command}`, `#!/bin/sh\nexec '${process.execPath}' '${script}' "$@"\n`);
      chmodSync(project.path(`.tools/${command}`), 0o755);
    }
    const PATH = [project.path('.tools'), join(WORKSPACE, 'node_modules/.bin'), process.env.PATH].join(delimiter);
    const env = {
      PATH,
      HOME: project.path('.tools'),
      NO_COLOR: '1',
      TURBO_TELEMETRY_DISABLED: '1',
      TURBO_NO_UPDATE_NOTIFIER: '1',
    };
    const tool = (command: string, ...args: string[]) => {
      const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: project.root, env, encoding: 'utf8' });
      expect(status, `${error ?? ''}${stdout}${stderr}`).toBe(0);
      return stdout;
    };
    return { ...project, tool };
  };
}
