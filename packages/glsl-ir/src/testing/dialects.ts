import type { Api, Stage } from '@tepui/glsl-parser';
import { expect, it } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';

interface DialectOptions {
  stage?: Stage;
  api?: Api;
  extension?: string;
}

/**
 * One-line tests of code in one version. A snippet is the body of `main`, with any global declarations before a `|||`.
 */
export function dialect(version: string, { stage = 'fragment', api, extension }: DialectOptions = {}) {
  const label = [version, api, extension].filter(Boolean).join(' ');
  const isEs = version === '100' || version.endsWith('es');
  const header = [
    `#version ${version}`,
    extension ? `#extension ${extension} : require` : '',
    isEs ? 'precision mediump float;' : '',
  ].join('\n');
  const run = (snippet: string) => {
    const [body, globals = ''] = snippet.split('|||').reverse();
    return compile(`${header}\n${globals}\nvoid main() {${body}}\n`, { stage, api });
  };
  const errors = (snippet: string) => run(snippet).diagnostics.filter(({ severity }) => severity === 'error');
  const shader = (snippet: string) => {
    const result = run(snippet);
    if (!result.ok) throw new Error(result.diagnostics[0].message);
    return result.shader;
  };
  /** The IR of the snippet's last statement, which is an expression. */
  const expression = (snippet: string) => {
    const last = shader(`${snippet};`)
      .functions.find(({ name }) => name === 'main')
      ?.body?.at(-1);
    if (last?.kind !== 'evaluate') throw new Error('the snippet does not end in an expression');
    return last.expression;
  };
  return {
    shader,
    expression,
    accepts(snippet: string) {
      it(`${label} accepts ${snippet}`, () => expect(errors(snippet)).toEqual([]));
    },
    /** Exactly one error, so that each case also shows that there is no cascade. */
    refuses(snippet: string, code: string, text = '') {
      it(`${label} refuses ${snippet}`, () => {
        const found = errors(snippet);
        expect(found.map((error) => error.code)).toEqual([code]);
        expect([found[0], ...found[0].notes].map(({ message }) => message).join('\n')).toContain(text);
      });
    },
    types(snippet: string, type: string) {
      it(`${label} types ${snippet} as ${type}`, () => {
        const { precision, type: found } = expression(snippet);
        expect(type.includes(' ') ? `${precision} ${found.name}` : found.name).toBe(type);
      });
    },
    folds(snippet: string, ...values: number[]) {
      it(`${label} folds ${snippet}`, () => expect(expression(snippet)).toMatchObject({ kind: 'constant', values }));
    },
  };
}

export const es100 = dialect('100');
export const es300 = dialect('300 es');
export const es310 = dialect('310 es');
export const es320 = dialect('320 es');
export const gl110 = dialect('110');
export const gl120 = dialect('120');
export const gl130 = dialect('130');
export const gl330 = dialect('330');
export const gl400 = dialect('400');
export const gl460 = dialect('460');
export const vulkan = dialect('460', { api: 'vulkan' });
export const webgl1 = dialect('100', { api: 'webgl1' });
export const webgl2 = dialect('300 es', { api: 'webgl2' });
