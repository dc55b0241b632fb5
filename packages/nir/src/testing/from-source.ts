import { formatDiagnostics } from '@tepui/base';
import type { Stage } from '@tepui/glsl-parser';
import { type LinkOptions, link } from '@tepui/linker';
import { expect } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { programToNir } from '../from-glsl/program';
import type { NirProgram, NirShader } from '../ir/nir';
import { validateShader } from '../ir/validate';
import { type OptimizeOptions, optimizeProgram } from '../optimize';
import { interpret } from './interpret';

/** Sources without `#version` are GLSL 4.50. One stage alone is linked as separable. */
export function programOf(sources: Partial<Record<Stage, string>>, options: LinkOptions = {}): NirProgram {
  const shaders = Object.entries(sources).map(([stage, source]) => {
    const result = compile(source.startsWith('#version') ? source : `#version 450\n${source}`, {
      stage: stage as Stage,
      path: `test.${stage}`,
    });
    if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
    return result.shader;
  });
  const linked = link(shaders, { separable: shaders.length === 1, ...options });
  if (!linked.ok) throw new Error(formatDiagnostics(linked.diagnostics));
  const program = programToNir(linked.program);
  for (const shader of program.shaders) expect(validateShader(shader)).toEqual([]);
  return program;
}

/** Optimises, validating after every pass. */
export function optimized(program: NirProgram, options: OptimizeOptions = {}): readonly NirShader[] {
  optimizeProgram(program, { ...options, afterPass: (shader) => expect(validateShader(shader)).toEqual([]) });
  return program.shaders;
}

/** Checks `out float o` for each value of `uniform int n`, from 0 up, with and without optimisation. */
export function expectResults(code: string, expected: readonly number[]): void {
  const fragment = `uniform int n; out float o;\n${code.includes('void main') ? code : `void main() { ${code} }`}`;
  const forms = [
    programOf({ fragment }).shaders[0],
    optimized(programOf({ fragment }))[0],
    optimized(programOf({ fragment }), { inline: 'all' })[0],
  ];
  for (const shader of forms)
    expect(expected.map((_, n) => interpret(shader, { n: [n] }).outputs.o?.[0])).toEqual(expected);
}
