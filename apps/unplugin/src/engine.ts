/** What the engine that will run a shader adds to it: a prelude, and chunks. */
import { resolve } from 'node:path';
import { createIncludes, type Includes } from '@tepui/shader-build/files/includes';
import type { Reading } from '@tepui/shader-build/files/read';
import type { ShaderFile } from '@tepui/shader-build/files/shader-file';
import { THREE } from '@tepui/shader-build/program/settings';
import type { Options } from './options';

export function withPrelude(file: ShaderFile, { prelude }: Options): ShaderFile {
  return { ...file, prelude: typeof prelude === 'function' ? prelude({ ...file, path: resolve(file.path) }) : prelude };
}

/** Searching the working directory also serves vite-plugin-glsl's `#include /from/the/root`. */
export function includesFor(path: string, { chunks, root, defaultExtension }: Options, reading: Reading): Includes {
  return createIncludes({ ...reading, root, defaultExtension, defaultDirs: ['.'], chunks: chunks ?? THREE }, path);
}
