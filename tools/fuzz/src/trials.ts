/** The kinds of input. A kind and a seed name one input, given the same seed programs. */
import { generateProgram } from './generate/program';
import { mutateTokens } from './mutate';
import { build, type EmitSettings, emitAll, type Output, type ProgramSource } from './pipeline';
import { Random } from './random';

export interface Trial {
  /** What to save in order to show the input. */
  readonly input: string | Uint8Array;
  /** Throws on a fault. Returns what is left for the judges, which is nothing if the input was refused. */
  run(): Output[];
}

export type TrialMaker = (seed: number, programs: readonly ProgramSource[]) => Trial;

function settings(random: Random, mustPass: boolean): EmitSettings {
  return { optimize: !random.oneIn(3), minify: random.oneIn(2), mustPass };
}

function programTrial(source: ProgramSource, emit: EmitSettings): Trial {
  const header = `// ${JSON.stringify({ api: source.api, optimize: emit.optimize, minify: emit.minify })}\n`;
  return {
    input: header + source.shaders.map((shader) => `// ---- ${shader.stage}\n${shader.source}\n`).join(''),
    run() {
      const result = build(source, emit.mustPass);
      return result.ok ? emitAll(result.program, { ...emit, api: source.api }) : [];
    },
  };
}

function mutatedProgram(seed: number, programs: readonly ProgramSource[]): Trial {
  const random = new Random(seed);
  const { shaders, api } = random.pick(programs);
  const victim = random.pick(shaders);
  const mutant = { ...victim, source: mutateTokens(random, victim.source) };
  const mutated = shaders.map((shader) => (shader === victim ? mutant : shader));
  return programTrial({ shaders: mutated, api }, settings(random, false));
}

function generatedProgram(seed: number): Trial {
  return programTrial({ shaders: generateProgram(seed, false) }, settings(new Random(seed), true));
}

/** Each kind with its share of a run. */
export const KINDS: ReadonlyMap<string, { make: TrialMaker; share: number }> = new Map([
  ['glsl', { make: mutatedProgram, share: 78 }],
  ['generated', { make: generatedProgram, share: 1 }],
]);
