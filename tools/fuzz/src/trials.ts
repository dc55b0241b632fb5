/** The kinds of input. A kind and a seed name one input, given the same seed programs. */

import { crc32 } from 'node:zlib';
import type { Program, Result } from '@tepui/compiler';
import { compileArb } from '@tepui/compiler/arb';
import { type NirProgram, optimizeProgram, printShader, programToNir } from '@tepui/nir';
import { parseShader } from '@tepui/nir/text';
import { loadProgram, saveProgram } from '@tepui/program-binary';
import { mutatedForDropIns } from './drop-in-trials';
import { generateProgram } from './generate/program';
import { mutateBytes, mutateTokens } from './mutate';
import { build, type EmitSettings, emitAll, type Output, type ProgramSource, type Trial, vet } from './pipeline';
import { Random } from './random';
import { ownPrograms, ownTexts } from './seeds';
import { mutatedDialect, mutatedForTools } from './tool-trials';

export type TrialMaker = (seed: number, programs: readonly ProgramSource[]) => Trial;

/** Where a binary's header has its length and its checksum, and where what the checksum covers starts. */
const [LENGTH_AT, CHECKSUM_AT, CHECKED_FROM] = [8, 12, 16];

function lazily<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

const linkedSeeds = lazily(() =>
  ownPrograms().flatMap((source) => {
    const result = build(source, true);
    return result.ok ? [result.program] : [];
  }),
);
const binarySeeds = lazily(() => linkedSeeds().map((program) => saveProgram(program)));
const arbSeeds = lazily(() => [...ownTexts('.arbvp'), ...ownTexts('.arbfp')]);
const nirSeeds = lazily(() =>
  linkedSeeds().flatMap((program) => {
    const [plain, optimized] = [programToNir(program), programToNir(program)];
    optimizeProgram(optimized);
    return [...plain.shaders, ...optimized.shaders].map((shader) => printShader(shader));
  }),
);

function settings(random: Random, mustPass: boolean): EmitSettings {
  return { optimize: !random.oneIn(3), minify: random.oneIn(2), mustPass };
}

function emitIfAccepted(result: Result<{ program: Program | NirProgram }>, emit: EmitSettings): Output[] | undefined {
  return result.ok ? emitAll(result.program, emit) : undefined;
}

function programTrial(source: ProgramSource, emit: EmitSettings): Trial {
  const header = `// ${JSON.stringify({ api: source.api, optimize: emit.optimize, minify: emit.minify })}\n`;
  return {
    input: header + source.shaders.map((shader) => `// ---- ${shader.stage}\n${shader.source}\n`).join(''),
    run: () => emitIfAccepted(build(source, emit.mustPass), emit),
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

function mutatedAssembly(seed: number): Trial {
  const random = new Random(seed);
  const input = mutateTokens(random, random.pick(arbSeeds()));
  const emit = settings(random, false);
  return { input, run: () => emitIfAccepted(vet('ARB', compileArb(input)), emit) };
}

/** NIR that is read must print to text that reads back as the same, and stay valid through the optimiser. */
function mutatedNir(seed: number): Trial {
  const random = new Random(seed);
  const input = mutateTokens(random, random.pick(nirSeeds()));
  const run = (): Output[] | undefined => {
    const result = vet('NIR', parseShader(input));
    if (!result.ok) return undefined;
    const printed = printShader(result.shader);
    const again = vet('printed NIR', parseShader(printed), true);
    if (again.ok && printShader(again.shader) !== printed) throw new Error('printed NIR reads back as something else');
    optimizeProgram({ kind: 'nir', shaders: [result.shader], separable: true });
    vet('optimised NIR', parseShader(printShader(result.shader)), true);
    return [];
  };
  return { input, run };
}

/** Most mutants get a true length and checksum, or none would reach the decoder. */
function mutatedBinary(seed: number): Trial {
  const random = new Random(seed);
  const input = mutateBytes(random, random.pick(binarySeeds()));
  if (input.length > CHECKED_FROM && !random.oneIn(10)) {
    const header = new DataView(input.buffer);
    header.setUint32(LENGTH_AT, input.length, true);
    header.setUint32(CHECKSUM_AT, crc32(input.subarray(CHECKED_FROM)), true);
  }
  const emit = settings(random, false);
  return { input, run: () => emitIfAccepted(vet('load', loadProgram(input)), emit) };
}

/** Each kind with its share of a run. */
export const KINDS: ReadonlyMap<string, { make: TrialMaker; share: number }> = new Map([
  ['glsl', { make: mutatedProgram, share: 69 }],
  ['dialect', { make: mutatedDialect, share: 4 }],
  ['tools', { make: mutatedForTools, share: 6 }],
  ['drop-in', { make: mutatedForDropIns, share: 1 }],
  ['generated', { make: generatedProgram, share: 1 }],
  ['arb', { make: mutatedAssembly, share: 6 }],
  ['nir', { make: mutatedNir, share: 3 }],
  ['binary', { make: mutatedBinary, share: 10 }],
]);
