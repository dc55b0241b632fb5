import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleApp, WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { createProject, type Project } from '@tepui/shader-build/testing/project';
import { pluginOptions } from '../../tsup.config';
import type tepui from '../index';

export const PACKAGE = join(WORKSPACE, 'apps/unplugin');

export function bundlePlugin(): string {
  return bundleApp('unplugin', (root, outDir) => ({ ...pluginOptions(root, outDir), external: ['unplugin'] }));
}

/** Bundles the plugin for this test file, and gives a way to load it. */
export function usePlugin(): () => Promise<typeof tepui> {
  const index = join(bundlePlugin(), 'index.js');
  return async () => (await import(/* @vite-ignore */ pathToFileURL(index).href)).default;
}

export function install(project: Project, name: string, directory: string): void {
  const link = project.path(`node_modules/${name}`);
  mkdirSync(join(link, '..'), { recursive: true });
  symlinkSync(directory, link, 'junction');
}

/** A copy of an example, with three.js installed. */
export function copyExample(name: string): Project {
  const project = createProject();
  cpSync(join(PACKAGE, 'examples', name), project.root, { recursive: true });
  install(project, 'three', join(PACKAGE, 'node_modules/three'));
  return project;
}
