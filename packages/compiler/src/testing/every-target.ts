import { loadProgram, saveProgram } from '@tepui/program-binary';
import { expect } from 'vitest';
import { compile, emitGlsl, emitSpirv, emitWgsl, formatDiagnostics, link } from '../index';

/** `#version` and an `#extension` line for each name, which leaves out `GL_`. */
export function header(version, ...extensions) {
  return `#version ${version}\n${extensions.map((name) => `#extension GL_${name} : require\n`).join('')}`;
}

/** `sources` are by stage. A stage can have a list of them. */
export function build(sources, api?) {
  const results = Object.entries(sources).flatMap(([stage, texts]) =>
    [texts].flat().map((text) => compile(text, { stage, api })),
  );
  const shaders = results.map(({ shader }) => shader);
  return results.find(({ ok }) => !ok) ?? link(shaders, { separable: Object.keys(sources).length === 1 });
}

export function firstError(sources, api?) {
  return build(sources, api).diagnostics.find(({ severity }) => severity === 'error')?.message;
}

function succeeded(result) {
  expect(formatDiagnostics(result.diagnostics.filter(({ severity }) => severity === 'error'))).toBe('');
  return result;
}

const codeOf = ({ stages }) => Object.fromEntries(Object.entries(stages).map(([stage, { code }]) => [stage, code]));

/** Writes a program for each target, and checks that its GLSL compiles again and that its binary gives the same. */
export function emitAll(sources, api?) {
  const { program } = succeeded(build(sources, api));
  const loaded = succeeded(loadProgram(saveProgram(program))).program;
  expect(loaded.reflection).toEqual(program.reflection);
  const [glsl, minified] = [false, true].map((minify) => {
    const code = codeOf(succeeded(emitGlsl(program, { minify })));
    succeeded(build(code, api));
    expect(codeOf(succeeded(emitGlsl(loaded, { minify })))).toEqual(code);
    return Object.values(code).join('\n');
  });
  const [spirv, wgsl] = [emitSpirv(program), emitWgsl(program)];
  const verdict = ({ ok, diagnostics }) => (ok ? 'ok' : diagnostics.find(({ severity }) => severity === 'error').code);
  return { program, glsl, minified, spirv, wgsl, verdicts: [verdict(spirv), verdict(wgsl)] };
}
