/** Runs every stage of the compiler, and keeps what each made and how long it took. */
import {
  compile,
  type Diagnostic,
  emitGlsl,
  emitSpirv,
  emitWgsl,
  type Layout,
  link,
  type Program,
  type Reflection,
  type Result,
} from '@tepui/compiler';
import { type NirProgram, optimizeProgram, printShader, programToNir } from '@tepui/nir';
import { saveProgram } from '@tepui/program-binary';
import { EDITED_STAGES, type EditedStage, type Sources } from '../sources';

export const OUTPUT_NAMES = ['WGSL', 'Minified GLSL', 'NIR', 'Optimised NIR', 'Reflection', 'Shader info'] as const;
export type OutputName = (typeof OUTPUT_NAMES)[number];

export interface Output {
  text: string;
  /** Of the code alone, without the headings that `text` has. */
  bytes: number;
  /** Absent where the output is a by-product of another step. */
  milliseconds?: number;
}

export interface Artifacts {
  outputs: Record<OutputName, Output>;
  downloads: { name: string; bytes: Uint8Array<ArrayBuffer> }[];
  reflection: Reflection;
  wgsl?: { code: Record<EditedStage, string>; layout: Layout };
}

export interface Build {
  sources: Sources;
  diagnostics: Diagnostic[];
  /** To compile and link. */
  milliseconds: number;
  /** The first build runs code that the engine has never run, and takes many times as long as later ones. */
  isCold: boolean;
  /** Absent if the program did not link. */
  artifacts?: Artifacts;
}

function timed<T>(step: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [step(), performance.now() - start];
}

function sizeOf(text: string): number {
  return new TextEncoder().encode(text).length;
}

function listing(code: readonly string[], milliseconds: number): Output {
  const text = code.map((part, i) => `// ${EDITED_STAGES[i]}\n${part.trimEnd()}\n`).join('\n');
  return { text, bytes: sizeOf(code.join('')), milliseconds };
}

function json(value: unknown): Output {
  return { text: JSON.stringify(value, null, 2), bytes: sizeOf(JSON.stringify(value)) };
}

type TextResult = Result<{ stages: Partial<Record<EditedStage, { code: string }>> }>;

function codeOf(result: TextResult): string[] {
  return EDITED_STAGES.map((stage) => (result.ok ? (result.stages[stage]?.code ?? '') : '// See the problems.'));
}

function nirOutputs(program: Program): [before: Output, after: Output] {
  const print = ({ shaders }: NirProgram): string[] => shaders.map(printShader);
  const [nir, translating] = timed(() => programToNir(program));
  const before = listing(print(nir), translating);
  const [, optimizing] = timed(() => optimizeProgram(nir));
  return [before, listing(print(nir), optimizing)];
}

function emitAll(program: Program, diagnostics: Diagnostic[]): Artifacts {
  const [wgsl, wgslTime] = timed(() => emitWgsl(program, { orientation: 'canvas' }));
  const [glsl, glslTime] = timed(() => emitGlsl(program, { minify: true }));
  const spirv = emitSpirv(program);
  diagnostics.push(...wgsl.diagnostics, ...glsl.diagnostics, ...spirv.diagnostics);
  const [nir, optimizedNir] = nirOutputs(program);
  const [vertex, fragment] = codeOf(wgsl);
  const modules = EDITED_STAGES.flatMap((stage) => {
    const words = spirv.ok ? spirv.stages[stage]?.code : undefined;
    return words ? { name: `${stage}.spv`, bytes: new Uint8Array(words.slice().buffer) } : [];
  });
  const stages = (wgsl.ok && wgsl.stages) || (spirv.ok && spirv.stages) || {};
  return {
    outputs: {
      WGSL: listing([vertex, fragment], wgslTime),
      'Minified GLSL': listing(codeOf(glsl), glslTime),
      NIR: nir,
      'Optimised NIR': optimizedNir,
      Reflection: json(program.reflection),
      'Shader info': json(Object.fromEntries(EDITED_STAGES.map((stage) => [stage, stages[stage]?.info]))),
    },
    downloads: [...modules, { name: 'program.tepui', bytes: saveProgram(program) }],
    reflection: program.reflection,
    wgsl: wgsl.ok ? { code: { vertex, fragment }, layout: wgsl.layout } : undefined,
  };
}

export function build(sources: Sources, isCold: boolean): Build {
  const diagnostics: Diagnostic[] = [];
  const [program, milliseconds] = timed(() => {
    const shaders = EDITED_STAGES.flatMap((stage) => {
      const compiled = compile(sources[stage], { stage, api: sources.api, path: stage });
      diagnostics.push(...compiled.diagnostics);
      return compiled.ok ? compiled.shader : [];
    });
    if (shaders.length < EDITED_STAGES.length) return undefined;
    const linked = link(shaders);
    diagnostics.push(...linked.diagnostics);
    return linked.ok ? linked.program : undefined;
  });
  const artifacts = program && emitAll(program, diagnostics);
  // Several targets may say the same thing.
  const distinct = new Map(diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic]));
  return { sources, diagnostics: [...distinct.values()], milliseconds, isCold, artifacts };
}
