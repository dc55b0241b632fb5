/** Runs every stage of the compiler, and keeps what each made and how long it took. */
import {
  type Diagnostic,
  emitGlsl,
  emitSpirv,
  emitWgsl,
  type GlslLayout,
  type Layout,
  type Program,
  type Reflection,
} from '@tepui/compiler';
import { describeDialect } from '@tepui/engines';
import { optimizeProgram, printShader, programToNir } from '@tepui/nir';
import { saveProgram } from '@tepui/program-binary';
import { uniformsOf } from '../inputs/shape';
import { EDITED_STAGES, type EditedStage, type Sources } from '../sources';
import { type Output, timed, whole } from './output';
import { type Reading, type ReadProgram, readProgram } from './read-program';
import { readStartValues } from './start-values';

export type OutputName = 'WGSL' | 'Minified GLSL' | 'NIR' | 'Optimised NIR' | 'Reflection' | 'Shader info';

/** What WebGL is given. With `names` it is Tepui's GLSL, and without them the source as it was typed. */
export interface WebGlCode {
  code: Record<EditedStage, string>;
  names?: GlslLayout['names'];
}

export interface Artifacts {
  /** One that has failed is absent. */
  outputs: Partial<Record<OutputName, Output>>;
  downloads: { name: string; bytes: Uint8Array<ArrayBuffer> }[];
  reflection: Reflection;
  startValues: Map<string, number[]>;
  /** Or why WebGL cannot draw the program. */
  webgl: WebGlCode | string;
  wgsl?: { code: string; layout: Layout };
}

export interface Build {
  sources: Sources;
  reading: Reading;
  dialectName: string | undefined;
  diagnostics: Diagnostic[];
  /** It is a file of functions. */
  lacksMain: boolean;
  /** To compile and link. */
  milliseconds: number;
  /** The first build runs code that the engine has never run, and takes many times as long as later ones. */
  isCold: boolean;
  /** Absent if the program did not link. */
  artifacts?: Artifacts;
}

let builds = 0;

function byStage(texts: readonly (string | undefined)[], milliseconds: number): Output {
  return { parts: EDITED_STAGES.map((name, i) => ({ name, text: texts[i] ?? '' })), milliseconds };
}

function nirOutputs(program: Program): Artifacts['outputs'] {
  const [nir, translating] = timed(() => programToNir(program));
  const before = byStage(nir.shaders.map(printShader), translating);
  const [, optimizing] = timed(() => optimizeProgram(nir));
  return { NIR: before, 'Optimised NIR': byStage(nir.shaders.map(printShader), optimizing) };
}

function codeForWebGl(program: Program, sources: Sources, { dialect, usesVertex }: Reading): Artifacts['webgl'] {
  const isForWeb = program.stages.every(({ language }) => language.es && language.version <= 300);
  if (isForWeb && usesVertex && dialect.name === 'none' && sources.api !== 'gles') return { code: sources };
  const glsl = emitGlsl(program, { version: '300 es', api: 'webgl2' });
  if (!glsl.ok)
    return `WebGL 2 cannot draw this: ${glsl.diagnostics.find(({ severity }) => severity === 'error')?.message}.`;
  const [vertex, fragment] = EDITED_STAGES.map((stage) => glsl.stages[stage]?.code ?? '');
  return { code: { vertex, fragment }, names: glsl.layout.names };
}

function emitAll(program: Program, sources: Sources, { reading, diagnostics }: ReadProgram): Artifacts {
  const [wgsl, wgslTime] = timed(() => emitWgsl(program, { orientation: 'canvas', singleModule: true }));
  const [glsl, glslTime] = timed(() => emitGlsl(program, { minify: true }));
  const spirv = emitSpirv(program);
  diagnostics.push(...wgsl.diagnostics, ...glsl.diagnostics, ...spirv.diagnostics);
  const modules = EDITED_STAGES.flatMap((stage) => {
    const words = spirv.ok ? spirv.stages[stage]?.code : undefined;
    return words ? { name: `${stage}.spv`, bytes: new Uint8Array(words.slice().buffer) } : [];
  });
  const stages = (wgsl.ok && wgsl.stages) || (spirv.ok && spirv.stages) || {};
  const module = wgsl.ok ? { code: wgsl.stages.fragment?.code ?? '', layout: wgsl.layout } : undefined;
  const json = (value: unknown): Output => whole(JSON.stringify(value, null, 2));
  return {
    outputs: {
      WGSL: module && whole(module.code, wgslTime),
      'Minified GLSL': glsl.ok
        ? byStage(
            EDITED_STAGES.map((stage) => glsl.stages[stage]?.code),
            glslTime,
          )
        : undefined,
      ...nirOutputs(program),
      Reflection: json(program.reflection),
      'Shader info': json(Object.fromEntries(EDITED_STAGES.map((stage) => [stage, stages[stage]?.info]))),
    },
    downloads: [...modules, { name: 'program.tepui', bytes: saveProgram(program) }],
    reflection: program.reflection,
    startValues: readStartValues(sources, uniformsOf(program.reflection)),
    webgl: codeForWebGl(program, sources, reading),
    wgsl: module,
  };
}

export function build(sources: Sources): Build {
  const [read, milliseconds] = timed(() => readProgram(sources));
  const { reading, program } = read;
  const artifacts = program && emitAll(program, sources, read);
  const isMissing = ({ code, location }: Diagnostic): boolean => code === 'missing-main' && location?.path !== 'vertex';
  const lacksMain = read.diagnostics.some(isMissing) && /\{/.test(sources.fragment);
  // Several targets may say the same thing.
  const distinct = new Map(read.diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic]));
  const dialectName = reading.dialect.name === 'none' ? undefined : describeDialect(reading.dialect);
  const diagnostics = [...distinct.values()];
  return { sources, reading, dialectName, diagnostics, lacksMain, milliseconds, isCold: builds++ === 0, artifacts };
}
