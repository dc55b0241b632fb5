import { expect } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { link } from '../link';

const HEADERS = {
  webgl1: ['webgl1', 'precision mediump float;'],
  webgl2: ['webgl2', '#version 300 es\nprecision mediump float;'],
  vulkan: ['vulkan', '#version 450'],
};
const SHORT_NAMES = {
  vert: 'vertex',
  tesc: 'tess-control',
  tese: 'tess-evaluation',
  geom: 'geometry',
  frag: 'fragment',
  comp: 'compute',
};

function headerOf(dialect, stage) {
  const es = String(dialect).endsWith('es');
  const [api, header] = HEADERS[dialect] ?? [es ? 'gles' : 'gl', `#version ${dialect === '100 es' ? 100 : dialect}`];
  const precision = 'precision mediump float;';
  const bare = header.replace(precision, '');
  return {
    api,
    header: (es || api.startsWith('webgl')) && stage === 'fragment' ? `${bare}\n${precision}\n` : `${bare}\n`,
  };
}

/**
 * Compiles `{ vert, frag, ... }`, each a source or a list of them. A lone source with no `main` gets an empty one.
 * The marks ① and ② are taken out, and their places are returned.
 */
export function compileSources(dialect, sources) {
  const marks = {};
  const shaders = Object.entries(sources).flatMap(([suffix, given]) =>
    [given].flat().map((body, i) => {
      const stage = SHORT_NAMES[suffix];
      const path = `${'abc'[i]}.${suffix}`;
      const { api, header } = headerOf(dialect, stage);
      const main = Array.isArray(given) || body.includes('main') ? '' : '\nvoid main() {}';
      const marked = (body.startsWith('#version') ? '' : header) + body + main;
      for (const [line, text] of marked.split('\n').entries()) {
        for (const { 0: mark, index } of text.matchAll(/[①②]/g))
          marks[mark] = `${path}:${line + 1}:${text.slice(0, index).replace(/[①②]/g, '').length + 1}`;
      }
      const result = compile(marked.replace(/[①②]/g, ''), {
        stage,
        path,
        api: body.startsWith('#version') ? undefined : api,
      });
      expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      return result.shader;
    }),
  );
  return { shaders, marks };
}

export function linkSources(dialect, sources, options?) {
  return link(compileSources(dialect, sources).shaders, options);
}

export function programOf(dialect, sources, options?) {
  const result = linkSources(dialect, sources, options);
  expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return result.program;
}

export function reflectionOf(dialect, sources, options?) {
  return programOf(dialect, sources, options).reflection;
}

const where = (location) => location && `${location.path}:${location.line}:${location.column}`;

function expectOne(severity, dialect, sources, expected, options) {
  const { shaders, marks } = compileSources(dialect, sources);
  const { ok, diagnostics } = link(shaders, options);
  const found = diagnostics.filter((diagnostic) => diagnostic.severity === severity);
  expect(found.map(({ code, message }) => `${code}: ${message}`)).toEqual([expected]);
  expect(ok).toBe(severity === 'warning');
  const [{ location, notes }] = found;
  expect([where(location), where(notes.find((note) => note.location)?.location)]).toEqual([marks['①'], marks['②']]);
  return found[0];
}

/** The link fails with this one error, which is at ① and has its other end at ②. */
export function expectError(dialect, sources, expected, options?) {
  return expectOne('error', dialect, sources, expected, options);
}

export function expectWarning(dialect, sources, expected, options?) {
  return expectOne('warning', dialect, sources, expected, options);
}
