/** Takes a program through every layer, and says what went wrong on the way. */
import { type Api, compile, emitGlsl, emitSpirv, emitWgsl, link, type Result, type Stage } from '@tepui/compiler';

export interface ShaderSource {
  stage: Stage;
  source: string;
}

export interface ProgramSource {
  shaders: readonly ShaderSource[];
  api?: Api;
}

/** What a judge is given: a SPIR-V module, or WGSL text. */
export type Output = SpirvModule | string;

export interface SpirvModule {
  readonly code: Uint32Array;
  /** Those that its layout asks of the device. */
  readonly features: readonly string[];
}

export interface Trial {
  /** What to save in order to show the input. */
  readonly input: string | Uint8Array;
  /** Throws on a fault. Returns what is left for the judges, or undefined if the input was refused. */
  run(): Output[] | undefined;
}

type Emittable = Parameters<typeof emitSpirv>[0];

/** Throws if the compiler failed in itself, or if it refused what is known to be valid. */
export function vet<T>(step: string, result: Result<T>, mustPass = false): Result<T> {
  const errors = result.diagnostics.filter(({ severity }) => severity === 'error');
  const fault = errors.find(({ code }) => mustPass || code.startsWith('internal'));
  if (fault)
    throw new Error(
      [`${step}: ${fault.code}: ${fault.message}`, ...fault.notes.map((note) => note.message)].join('\n'),
    );
  if (result.ok === errors.length > 0) throw new Error(`${step}: 'ok' is ${result.ok} with ${errors.length} errors`);
  return result;
}

/** A mutant shares all its shaders but one with its seed. Linking must leave them fit to be linked again. */
const compiledShaders = new WeakMap<ShaderSource, ReturnType<typeof compile>>();

export function build({ shaders, api }: ProgramSource, mustPass = false, step = ''): ReturnType<typeof link> {
  const compiled = [];
  for (const shader of shaders) {
    const result = compiledShaders.get(shader) ?? compile(shader.source, { stage: shader.stage, api });
    compiledShaders.set(shader, result);
    vet(`${step}compile`, result, mustPass);
    if (!result.ok) return result;
    compiled.push(result.shader);
  }
  return vet(`${step}link`, link(compiled, { separable: shaders.length === 1 }), mustPass);
}

export interface EmitSettings {
  optimize: boolean;
  minify: boolean;
  mustPass: boolean;
}

/** Emits every target. The GLSL is judged here, by building it again; the rest is returned. */
export function emitAll(program: Emittable, { optimize, minify, mustPass }: EmitSettings): Output[] {
  const outputs: Output[] = [];
  const spirv = vet('SPIR-V', emitSpirv(program, { optimize }), mustPass);
  if (spirv.ok)
    outputs.push(...Object.values(spirv.stages).map(({ code }) => ({ code, features: spirv.layout.requiredFeatures })));
  const wgsl = vet('WGSL', emitWgsl(program, { optimize }), mustPass);
  if (wgsl.ok) outputs.push(...Object.values(wgsl.stages).map(({ code }) => code));
  const glsl = vet('GLSL', emitGlsl(program, { optimize, minify }), mustPass);
  if (glsl.ok) {
    // `Object.entries` forgets that the keys are stages.
    const shaders = Object.entries(glsl.stages).map(([stage, { code }]) => ({ stage: stage as Stage, source: code }));
    const api = program.kind === 'linked' ? program.stages[0].language.api : undefined;
    build({ shaders, api }, true, 'GLSL output, ');
  }
  return outputs;
}
