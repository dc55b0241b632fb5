/** The passes from a program to NIR that its targets can say, but for what only statements show. */

import type { Reporter } from '@tepui/base';
import { blockOf, features, UNSET } from '@tepui/glsl-ir';
import { NEVER, since } from '@tepui/glsl-parser';
import type { LinkedStage, Program } from '@tepui/linker';
import {
  gatherInfo,
  lowerLibraryStart,
  type NirProgram,
  type NirShader,
  type NirVariable,
  programToNir,
} from '@tepui/nir';
import type { EmittableProgram } from '../emit-options';
import { guardFetches } from '../legalize/guard-fetches';
import { widenStoredScalars } from '../legalize/widen-stored-scalars';
import { openLibrary, type Prototype } from '../library/open-library';
import type { GlslOptions } from './options';
import { broadcastColor } from './passes/broadcast-color';
import { clampIndices } from './passes/clamp-indices';
import { fitInterfaces } from './passes/fit-interfaces';
import { capturesUnnamedVaryings, findIdleBlocks, keepStores, shareUniformLocations } from './passes/keep-interface';
import { keepPrecision } from './passes/keep-precision';
import { keepShadowVectors } from './passes/keep-shadow-vectors';
import { lowerFreeIndices } from './passes/lower-free-indices';
import { lowerDerivedConstants, lowerOpenArrays } from './passes/lower-specialization';
import { lowerUnavailable } from './passes/lower-unavailable';
import { optimizeForText } from './passes/optimize';
import { findPinned } from './passes/pinned-values';
import { prepare } from './passes/prepare';
import { settlePrecisions } from './passes/settle-precisions';
import { findSharedDeclarations } from './passes/shared-declarations';
import { shieldBuiltins } from './passes/shield-builtins';
import { tidyOperands } from './passes/tidy-operands';
import { Target } from './target';
import { findLowestPrecisions, type LowestPrecisions } from './tree/local-precisions';
import { initializeArraysInMain } from './tree/lower-array-values';
import { zeroGlobals, zeroOutputs } from './tree/undefined-values';

export interface WriteOptions extends GlslOptions {
  /** A stage keeps all that another could match it by, so that it also fits stages that are written apart. */
  readonly keepsInterface: boolean;
}

/** One shader on its way to GLSL, with what the passes have found out. */
export interface LoweredStage {
  readonly shader: NirShader;
  readonly target: Target;
  readonly linked: LinkedStage | undefined;
  /** Of the source, which the optimiser forgets. */
  readonly lowestPrecisions: LowestPrecisions;
  /** Of a library's exports. */
  prototypes: readonly Prototype[];
  /** Declared whether or not the code uses them. */
  idle: NirVariable[];
  pinned: ReturnType<typeof findPinned>;
}

interface Job {
  readonly linked: Program | undefined;
  readonly nir: NirProgram;
  readonly stages: readonly LoweredStage[];
  readonly targets: readonly Target[];
  readonly options: WriteOptions;
}

type Pass = (job: Job) => void;

/** A pass that runs `lower` on each stage whose target `needs` it. */
function eachStage(lower: (stage: LoweredStage, job: Job) => void, needs?: (target: Target) => boolean): Pass {
  return (job) => {
    for (const stage of job.stages) if (!needs || needs(stage.target)) lower(stage, job);
  };
}

const isRetargeted = (target: Target): boolean => target.retargeted;
const leavesWeb = (target: Target): boolean => target.leavesWeb;
const staysEs = ({ language, source }: Target): boolean => language.es && source.es;

/** Built-in variables are there for any function, but a new version may have to declare an output in place of one. */
function passGlobals(stage: LoweredStage, { options }: Job): void {
  const canPass = (variable: NirVariable): boolean => {
    if (blockOf(variable)) return false;
    if (variable.builtin) return variable.mode === 'out' && stage.target.retargeted;
    // An image's format and a counter's offset belong to its declaration.
    return !variable.qualifiers.format && variable.qualifiers.offset === UNSET;
  };
  if (stage.shader.exports) stage.prototypes = openLibrary(stage.shader, options, canPass);
}

function findIdleDeclarations({ linked, nir, stages, options }: Job): void {
  if (!linked || linked.stages[0].exports) return;
  const blocks = findIdleBlocks(linked, nir);
  const shared = options.keepsInterface ? findSharedDeclarations(linked) : [];
  for (const [i, stage] of stages.entries())
    stage.idle = [...(stage.target.has(features.UNIFORM_BLOCKS) ? blocks[i] : []), ...(shared[i] ?? [])];
}

function pinValues(stage: LoweredStage): void {
  stage.pinned = findPinned(stage.shader, stage.target);
}

const listPasses = (): Pass[] => [
  // What it passes is no longer a part of the interface, which the passes below keep or change.
  eachStage(passGlobals),
  // These two match NIR with the linked program, so nothing may have been removed yet.
  ({ linked, nir, targets }) => linked && shareUniformLocations(linked, nir, targets),
  eachStage(({ shader, linked, target }) => linked && !target.retargeted && keepShadowVectors(shader, linked)),

  // The optimiser tidies up after these.
  eachStage(({ shader }) => lowerDerivedConstants(shader)),
  eachStage(({ shader }, { options }) => prepare(shader, options.optimize !== false && options.inexact === true)),
  eachStage(
    ({ shader, target }, { options }) => broadcastColor(shader, target, options.fragColorTargets),
    isRetargeted,
  ),
  eachStage(({ shader, target }) => lowerUnavailable(shader, target), isRetargeted),
  // It records what the optimiser would lose, in the code of those lowerings too.
  eachStage(({ shader, target }) => settlePrecisions(shader, target), staysEs),
  ({ nir, options }) => options.optimize !== false && optimizeForText(nir, options),

  // These make up for what the optimiser has folded or removed.
  eachStage(({ shader }) => lowerOpenArrays(shader)),
  ({ stages: [{ shader, target }] }) => !shader.exports && keepStores(shader, target.language),
  // `info` is about the author's code, and not about the guards below.
  eachStage(({ shader }) => gatherInfo(shader)),
  ({ nir, targets }) => fitInterfaces(nir, targets),
  findIdleDeclarations,

  // The optimiser would take all these out again. The first adds globals, which may need zeros.
  eachStage(({ shader, target }) => shieldBuiltins(shader, target), isRetargeted),
  eachStage(({ shader }) => zeroGlobals(shader), leavesWeb),
  eachStage(({ shader }) => zeroOutputs(shader), leavesWeb),
  eachStage(({ shader, target }) => clampIndices(shader, target), leavesWeb),
  eachStage(({ shader, target }) => guardFetches(shader, target.has(since(430, NEVER))), leavesWeb),
  eachStage(({ shader, target }) => !target.has(features.ARRAY_VALUES) && initializeArraysInMain(shader)),
  // After the last pass that adds to `main`.
  eachStage(({ shader }) => lowerLibraryStart(shader)),

  eachStage(
    ({ shader, target }) => widenStoredScalars(shader, target.storedScalars),
    (target) => target.storedScalars.length > 0,
  ),

  // The operands must be final before any is pinned, and lowering an index makes more of them.
  eachStage(({ shader }) => tidyOperands(shader)),
  eachStage(pinValues),
  eachStage(
    (stage) => stage.target.isEs100 && lowerFreeIndices(stage.shader, stage.pinned) && pinValues(stage),
    isRetargeted,
  ),
  // Last, since any new operation could be less precise than the source's.
  eachStage(({ shader, pinned }) => keepPrecision(shader, pinned), staysEs),
];

/** `keepsVaryings` says whether something other than the next stage may read them. */
export function lowerProgram(
  program: EmittableProgram,
  options: WriteOptions,
  reporter: Reporter,
): { stages: readonly LoweredStage[]; keepsVaryings: boolean } {
  const linked = program.kind === 'linked' ? program : undefined;
  const translated = programToNir(program);
  const separable = translated.separable || options.keepsInterface || capturesUnnamedVaryings(translated);
  const stages = translated.shaders.map(
    (shader, i): LoweredStage => ({
      shader,
      target: new Target(shader.language, options, reporter, linked?.loaded),
      linked: linked?.stages[i],
      lowestPrecisions: findLowestPrecisions(shader),
      prototypes: [],
      idle: [],
      pinned: new Set(),
    }),
  );
  const targets = stages.map(({ target }) => target);
  const job = { linked, nir: { ...translated, separable }, stages, targets, options };
  for (const pass of listPasses()) pass(job);
  return { stages, keepsVaryings: separable };
}
