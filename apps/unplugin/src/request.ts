import { basename } from 'node:path';
import { InputError } from '@tepui/shader-build/files/input-error';
import { readFileName } from '@tepui/shader-build/files/stage';
import { CODE_TARGETS, type CodeTarget, parseDefine } from '@tepui/shader-build/program/settings';
import type { Options } from './options';

/** One import of a shader: its file, and the plugin's options as its query changes them. */
export interface Request {
  path: string;
  /** Undefined for a plain import. */
  target: CodeTarget | undefined;
  options: Options;
}

export function splitQuery(id: string): [path: string, query: string] {
  const mark = id.indexOf('?');
  return mark < 0 ? [id, ''] : [id.slice(0, mark), id.slice(mark)];
}

/** `?raw` and `?url` are the bundler's own, and an id that starts with NUL is another plugin's. */
export function isShaderImport(id: string): boolean {
  const [path, query] = splitQuery(id);
  return readFileName(basename(path))?.format === 'glsl' && !id.startsWith('\0') && !/[?&](raw|url)\b/.test(query);
}

export function readRequest(id: string, options: Options): Request {
  const [path, search] = splitQuery(id);
  // In a macro's value, `+` is a plus and not a space.
  const query = new URLSearchParams(search.replaceAll('+', '%2B'));
  const target = CODE_TARGETS.find((name) => name === query.get('target'));
  if (query.has('target') && !target)
    throw new InputError(`'${query.get('target')}' is not a target; the targets are ${CODE_TARGETS.join(', ')}`);
  const defines = { ...options.defines, ...Object.fromEntries(query.getAll('define').map(parseDefine)) };
  const minify = query.has('minify') || options.minify;
  return {
    path,
    target,
    options: { ...options, defines, minify, check: options.check !== false && !query.has('unchecked') },
  };
}
