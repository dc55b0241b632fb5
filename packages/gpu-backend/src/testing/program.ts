import { formatDiagnostics } from '@tepui/base';
import { link } from '@tepui/linker';
import { compile } from '../../../builtins/src/testing/compile';

export function succeeded(result) {
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result;
}

/**
 * Compiles and links the sources, given by stage beside an optional `api` and link options. A source without a
 * `#version` is GLSL 4.50, unless its API is WebGL 1.
 */
export function programOf({ api, linking, ...sources }: Record<string, unknown>) {
  const shaders = Object.entries(sources).map(([stage, text]) => {
    const source = /^#version/.test(text) || api === 'webgl1' ? text : `#version 450\n${text}`;
    return succeeded(compile(source, { stage, api, path: `test.${stage}` })).shader;
  });
  return succeeded(link(shaders, { separable: shaders.length === 1, ...linking })).program;
}

/** A fragment shader with an output `o`. */
export const fragment = (declarations: string, body: string, api = 'gl') => ({
  api,
  fragment: `${declarations}\nlayout(location = 0) out highp vec4 o;\nvoid main() { ${body} }`,
});
