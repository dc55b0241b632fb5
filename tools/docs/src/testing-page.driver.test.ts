import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { useTepui } from '../../../apps/cli/src/testing/tepui';
import { bundlePlugin, installPackage, installPlugin } from '../../../apps/unplugin/src/testing/plugin';

const WORKSPACE = join(import.meta.dirname, '../../..');
const createProject = useTepui();
const plugin = bundlePlugin();

test("the page on testing works when its files are saved and its commands are run, in the page's order", () => {
  const project = createProject({ 'package.json': '{ "type": "module" }' });
  const vitest = join(WORKSPACE, 'node_modules/vitest');
  installPlugin(project, plugin);
  installPackage(project, 'vitest', WORKSPACE);
  const programs = { tepui: project.main, vitest: join(vitest, 'vitest.mjs') };
  const options = { cwd: project.root, env: { ...project.env, NO_COLOR: '1' }, encoding: 'utf8' } as const;
  const ran: string[] = [];
  for (const block of marked.lexer(readFileSync(join(WORKSPACE, 'docs/testing.md'), 'utf8'))) {
    if (block.type !== 'code') continue;
    const file = /^\/\/ (\S+)\n/.exec(block.text)?.[1];
    if (file) project.write(file, block.text);
    for (const session of block.lang === 'console' ? block.text.split(/^\$ npx /m).slice(1) : []) {
      const [command, ...printed] = session.trimEnd().split('\n');
      const [name, ...args] = command.split(' ');
      const { status, stdout, stderr } = spawnSync(process.execPath, [programs[name], ...args], options);
      expect(stdout + stderr).toContain(printed.join('\n'));
      expect(status, command).toBe(0);
      ran.push(`${name} ${args[0]}`);
    }
  }
  expect(new Set(ran)).toEqual(new Set(['vitest run', 'tepui render', 'tepui probe']));
  expect(project.read('shaders.d.ts')).toContain('e0 as rim');
  expect(project.run('types .').stdout).toBe(project.read('shaders.d.ts'));
});
