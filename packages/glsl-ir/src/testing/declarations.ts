import type { Diagnostic } from '@tepui/base';
import type { Stage } from '@tepui/glsl-parser';
import { APIS, STAGES } from '@tepui/glsl-parser';
import { expect, test } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import type { Variable } from '../ir/ir';
import type { Shader } from '../ir/shader';

/**
 * A dialect is words in any order: a version, `es` or `compatibility`, a stage (by default `vertex`), an API and
 * extensions without their `GL_`. Positions in `source` start at line 1.
 */
function compileIn(dialect: string, source: string): ReturnType<typeof compile> {
  const words = dialect.split(' ');
  const stage: Stage = STAGES.find((name) => words.includes(name)) ?? 'vertex';
  const api = APIS.find((name) => words.includes(name));
  const version = words.filter((word) => /^(\d+|es|compatibility)$/.test(word)).join(' ');
  const extensions = words.filter((word) => /^[A-Z]+_/.test(word)).map((name) => `#extension GL_${name} : enable\n`);
  return compile(source, { stage, api, prelude: `#version ${version}\n${extensions.join('')}` });
}

export function errorsOf(dialect: string, source: string): Diagnostic[] {
  return compileIn(dialect, source).diagnostics.filter(({ severity }) => severity === 'error');
}

export function shaderOf(dialect: string, source: string): Shader {
  const result = compileIn(dialect, source);
  if (!result.ok) throw new Error(result.diagnostics.map(({ message }) => message).join('\n'));
  return result.shader;
}

export function globalOf(dialect: string, source: string, name: string): Variable {
  const variable = shaderOf(dialect, source).globals.find((global) => global.name === name);
  if (!variable) throw new Error(`no global named '${name}'`);
  return variable;
}

export function accepts(dialect: string, source: string): void {
  test(`${dialect} accepts ${source}`, () => {
    expect(errorsOf(dialect, source).map(({ message }) => message)).toEqual([]);
  });
}

/** There must be exactly one error, so each case also shows that nothing cascades. */
export function refuses(dialect: string, source: string, message: string): void {
  test(`${dialect} refuses ${source}`, () => {
    expect(errorsOf(dialect, source).map((error) => error.message)).toEqual([expect.stringContaining(message)]);
  });
}
