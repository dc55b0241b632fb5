/** A folder with a file for each shader that a page had to compile on the dev server, named by its key. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { FinalShader } from '@tepui/engines/precompiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import { type Reading, readSource } from '@tepui/shader-build/files/read';
import { isUnchanged, writeTogether } from '@tepui/shader-build/files/write';

/** The event by which a page tells Vite's server of one. */
export const RECORDED = 'tepui:recorded';

const TEXTS = {
  glslang: ['source', 'stage'],
  pixi: ['vertex', 'fragment'],
  three: ['vertex', 'fragment', 'featureLevel'],
};
const KEY = /^(glslang|pixi|three)-[\da-f]{32}$/;

/** It comes from a page or from a file, and its key becomes the name of one. */
function isShader(shader: FinalShader | undefined): shader is FinalShader {
  const adapter = typeof shader?.key === 'string' && KEY.exec(shader.key)?.[1];
  if (!adapter || adapter !== shader.request?.adapter) return false;
  return TEXTS[shader.request.adapter].every((field) => typeof Reflect.get(shader.request, field) === 'string');
}

export function record(folder: string, shader: FinalShader | undefined): void {
  if (!isShader(shader)) return;
  const file = { path: join(folder, `${shader.key}.json`), content: `${JSON.stringify(shader.request, null, 2)}\n` };
  if (!isUnchanged(file)) writeTogether([file]);
}

function parsed(json: string): FinalShader['request'] | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function readRecorded(path: string, reading: Reading): FinalShader {
  const request = parsed(readSource(path, reading).source);
  const shader = request && { key: basename(path, '.json'), request };
  if (isShader(shader)) return shader;
  throw new InputError(`'${path}' is not a recorded shader; remove it, and draw the shader again`);
}

export function readRecording(folder: string, adapters: readonly string[], reading: Reading): FinalShader[] {
  return (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap((name) => {
    const adapter = KEY.exec(basename(name, '.json'))?.[1];
    return adapter && adapters.includes(adapter) ? [readRecorded(join(folder, name), reading)] : [];
  });
}
