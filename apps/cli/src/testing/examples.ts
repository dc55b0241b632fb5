import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { expect } from 'vitest';
import { useTepui } from './tepui';

/** Gives a way to copy an example, and to run other tools in it that find `tepui` on PATH. */
export function useExamples() {
  const createProject = useTepui();
  return (name: string) => {
    const project = createProject();
    cpSync(join(WORKSPACE, 'apps/cli/examples', name), project.root, { recursive: true });
    project.write('.tools/tepui', `#!/bin/sh\nexec '${process.execPath}' '${project.main}' "$@"\n`);
    chmodSync(project.path('.tools/tepui'), 0o755);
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
