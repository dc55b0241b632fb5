/** Which files are the plugin's. */
import { resolve } from 'node:path';
import { withSlashes } from '@tepui/shader-build/files/read';
import picomatch from 'picomatch';
import type { Options } from './options';
import { SHADER_IMPORT } from './request';
import type { Patterns } from './text-options';

function slashed(path: string): string {
  return withSlashes(resolve(path));
}

export function listOf(patterns: Patterns = []): (string | RegExp)[] {
  return [patterns].flat();
}

function expressionOf(pattern: string | RegExp): RegExp {
  if (typeof pattern !== 'string') return pattern;
  return picomatch.makeRe(pattern.startsWith('**') ? pattern : slashed(pattern), { dot: true });
}

/** For the files that do not come through a bundler's own filter. */
export function isExcluded(path: string, { exclude }: Options): boolean {
  return listOf(exclude).some((pattern) => slashed(path).search(expressionOf(pattern)) >= 0);
}

/** What the id of a shader import matches, with or without a query. */
export function shaderImports({ include }: Options): RegExp[] {
  if (include === undefined) return [SHADER_IMPORT];
  return listOf(include)
    .map(expressionOf)
    .map(({ source, flags }) => new RegExp(source.replace(/(?<!\\)\$$/, '(?:\\?.*)?$'), flags.replace(/[gy]/g, '')));
}
