import { formatDiagnostics } from '@tepui/base';
import { link } from '@tepui/linker';
import { compile } from '../../../../builtins/src/testing/compile';
import { emitWgsl } from '../emit-wgsl';

type Sources = Record<string, unknown>;

function succeeded(result) {
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result;
}

/** Compiles and links the sources, given by stage beside an optional `api` and link options, and emits them. */
export function emit({ api, linking, ...sources }: Sources, options = {}) {
  const shaders = Object.entries(sources).map(([stage, source]) => succeeded(compile(source, { stage, api })).shader);
  const program = succeeded(link(shaders, { separable: shaders.length === 1, ...linking })).program;
  return emitWgsl(program, options);
}

export const layoutOf = (sources: Sources, options = {}) => succeeded(emit(sources, options)).layout;

/** The modules of all stages, one after another. */
export function codeOf(sources: Sources, options = {}): string {
  return Object.values(succeeded(emit(sources, options)).stages)
    .map(({ code }) => code)
    .join('\n')
    .trimEnd();
}

/** The statements of the last stage's entry point, with the loose uniforms' block left out of their names. */
export function bodyOf(sources: Sources, options = {}): string {
  const code = codeOf(sources, options);
  return code.slice(code.indexOf('{\n', code.lastIndexOf('fn main')) + 2, -2).replace(/^ {2}|uniforms\./gm, '');
}

/** The line, code and message of each diagnostic. */
export function complaints(sources: Sources, options = {}): string[] {
  return emit(sources, options).diagnostics.map(
    ({ code, message, location }) => `${location?.line} ${code}: ${message}`,
  );
}

const UNIFORMS = 'uniform float a, b, c; uniform int n; uniform uint u; uniform vec4 v; uniform mat2 m;';

/** A fragment shader with the uniforms above and an output `o`. `globals` are on line 2, and `body` on line 3. */
export function fragment(body: string, globals = ''): Sources {
  return { fragment: `#version 460\n${UNIFORMS} out vec4 o; ${globals}\nvoid main() { ${body} }` };
}

/** A compute shader with a buffer that holds `data[]`, on the same lines. */
export function compute(body: string, globals = ''): Sources {
  const head = 'layout(local_size_x = 8) in; layout(std430) buffer Data { int data[]; };';
  return { compute: `#version 460\n${head} ${globals}\nvoid main() { ${body} }` };
}

/** Shaders of one version by stage, each starting on line 2. */
export function versioned(version: string, sources: Record<string, string>): Sources {
  return Object.fromEntries(Object.entries(sources).map(([stage, code]) => [stage, `#version ${version}\n${code}`]));
}

export const vulkan = (sources: Record<string, string>): Sources => ({ api: 'vulkan', ...versioned('450', sources) });
