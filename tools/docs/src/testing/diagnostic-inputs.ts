/** Ways to make a row of `diagnostic-examples.ts`: a function that makes a public call, and gives its result. */
import { compile, formatDiagnostics, link } from '@tepui/compiler';
import { compileArb } from '@tepui/compiler/arb';
import { saveProgram } from '@tepui/program-binary';
import { createProject } from '@tepui/shader-build/testing/project';
import { createImporter } from '../../../../apps/unplugin/src/importer';
import { reseal } from '../../../../packages/program-binary/src/testing/reseal';

export const repeat = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join(' ');

/** So that an example cannot get its code from an earlier step than the one that it is about. */
function succeeded(result) {
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result;
}

/** Compiles a shader, by default a fragment one. */
export const shader = (version, source, options?) => () =>
  compile(`#version ${version}\n${source}\n`, { stage: 'fragment', ...options });

/** Links sources, given by stage. One that is not in a list gets an empty `main` if it has none. */
export const linked =
  ({ version = '450', api, resourceLimits, ...stages }, options?) =>
  () => {
    const shaders = Object.entries(stages).flatMap(([stage, given]) => {
      const sources = Array.isArray(given) ? given : [given.includes('main') ? given : `${given} void main() {}`];
      return sources.map((source) => {
        const text = source.startsWith('#version') ? source : `#version ${version}\n${source}`;
        return succeeded(compile(text, { stage, api, resourceLimits })).shader;
      });
    });
    return link(shaders, { separable: Object.keys(stages).length === 1, ...options });
  };

export const emitted = (emit, sources, options?) => () => emit(succeeded(linked(sources)()).program, options);

export const arb =
  (stage, code, header = `!!ARB${stage[0]}p1.0`) =>
  () =>
    compileArb(`${header}\n${code}\nEND`, { stage });

export const binary = () => saveProgram(succeeded(linked({ vertex: '' })()).program);

/** A binary that has been changed, and given the length and the checksum that hide it. */
export const resealed = (change) => reseal(change(binary()));

/** Imports a fragment shader as the bundler plugin does. */
export const imported = (source, options) => () =>
  createImporter({ cache: false, check: true, ...options })(createProject({ 'a.frag': source }).path('a.frag'));
