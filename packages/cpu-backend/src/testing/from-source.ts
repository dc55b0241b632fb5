import { formatDiagnostics } from '@tepui/base';
import { link } from '@tepui/linker';
import { compile } from '../../../builtins/src/testing/compile';
import { instantiate } from '../instantiate';

export function succeeded(result) {
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result;
}

export const ES = '#version 300 es\nprecision highp float; precision highp int;';

/** A source with no `#version` is GLSL 4.50, and starts on line 2. */
function shaderOf(source, stage, options?) {
  const text = source.startsWith('#version') ? source : `#version 450\n${source}`;
  return succeeded(compile(text, { stage, path: `test.${stage}`, ...options })).shader;
}

export function libraryOf(source) {
  return succeeded(link([shaderOf(source, 'fragment', { library: true })], { exports: true })).program;
}

export function programOf({ api = undefined, ...sources }) {
  const shaders = Object.entries(sources).map(([stage, source]) => shaderOf(source, stage, { api }));
  return succeeded(link(shaders, { separable: shaders.length === 1 })).program;
}

export const library = (source, options?) => succeeded(instantiate(libraryOf(source), options));
export const program = (sources, options?) => succeeded(instantiate(programOf(sources), options));

/** One channel of each pixel, bottom row first. */
export const channel = ({ targets }, which = 0, target = 0) => [...targets[target]].filter((_, i) => i % 4 === which);
