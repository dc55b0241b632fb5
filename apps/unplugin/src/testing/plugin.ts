import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { bundleApp, WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { createProject, type Project } from '@tepui/shader-build/testing/project';
import { pluginOptions } from '../../tsup.config';

export const PACKAGE = join(WORKSPACE, 'apps/unplugin');

export function bundlePlugin(): string {
  return bundleApp('unplugin', (root, outDir) => ({ ...pluginOptions(root, outDir), external: ['unplugin', 'vite'] }));
}

function install(project: Project, name: string, directory: string): void {
  const link = project.path(`node_modules/${name}`);
  mkdirSync(join(link, '..'), { recursive: true });
  symlinkSync(directory, link, 'junction');
}

export function installPlugin(project: Project, bundle: string): void {
  project.write(
    'node_modules/@tepui/unplugin/package.json',
    '{ "type": "module", "exports": { "./*": "./dist/*.js" } }',
  );
  install(project, '@tepui/unplugin/dist', bundle);
}

/** One of the dependencies of this package, or of another. */
export function installPackage(project: Project, name: string, owner = PACKAGE): void {
  install(project, name, join(owner, 'node_modules', name));
}

/** A copy of an example, with three.js installed. */
export function copyExample(name: string): Project {
  const project = createProject();
  cpSync(join(PACKAGE, 'examples', name), project.root, { recursive: true });
  installPackage(project, 'three');
  return project;
}
