import { formatDiagnostics } from '@tepui/base';
import { link } from '@tepui/linker';
import { compile } from '../../../../builtins/src/testing/compile';
import { emitGlsl } from '../emit';

function succeeded(result) {
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result;
}

/** Compiles and links the sources, given by stage beside an optional `api` and link options, and emits them. */
export function emit({ api, linking, ...sources }: Record<string, unknown>, options = {}) {
  const shaders = Object.entries(sources).map(([stage, source]) => succeeded(compile(source, { stage, api })).shader);
  return emitGlsl(succeeded(link(shaders, { separable: shaders.length === 1, ...linking })).program, options);
}

/** The code of each stage, once it has been seen to compile again. */
export function codeOf(sources: Record<string, unknown>, options: { version?: unknown } = {}): string[] {
  return Object.entries(succeeded(emit(sources, options)).stages).map(([stage, { code }]) => {
    succeeded(compile(code, { stage, api: options.version ? undefined : sources.api }));
    return code;
  });
}

const ES3 = '#version 300 es\nprecision highp float; precision highp int;';
const INTERFACE = 'uniform float a, b, c; uniform int n; uniform vec4 v; uniform mat4 m; uniform highp sampler2D s;';

/** A whole ES 3.00 fragment shader round a body, with uniforms `a`, `b`, `c`, `n`, `v`, `m`, `s` and an output `o`. */
export function fragment(body: string, functions = ''): Record<string, unknown> {
  return { api: 'webgl2', fragment: `${ES3} ${INTERFACE} out vec4 o; ${functions} void main() { ${body} }` };
}

/** What stands between the braces of `main`. */
function mainOf(code: string): string {
  return code.slice(code.indexOf('{', code.lastIndexOf('void main')) + 1, code.lastIndexOf('}'));
}

export const minified = (body: string, functions = '', options = {}): string =>
  mainOf(codeOf(fragment(body, functions), { minify: true, ...options })[0]);

/** On one line. */
export const readable = (body: string, functions = '', options = {}): string =>
  mainOf(codeOf(fragment(body, functions), options)[0])
    .replace(/\s+/g, ' ')
    .trim();

/** The code, message and line of each diagnostic. */
export function complaints(sources: Record<string, unknown>, options = {}): string[] {
  return emit(sources, options).diagnostics.map(
    ({ code, message, location }) => `${location?.line} ${code}: ${message}`,
  );
}
