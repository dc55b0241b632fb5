import type { NirProgram, NirShader } from './ir/nir';
import { promoteOutputs } from './passes/lower-outputs-to-temporaries';
import { optGlobals } from './passes/opt-globals';
import { type InlinePolicy, inlineSmall, optInline } from './passes/opt-inline';
import { optSelect } from './passes/opt-select';
import { optSplitVariables } from './passes/opt-split-variables';
import { optTidy } from './passes/opt-tidy';
import { optUnroll } from './passes/opt-unroll';
import { optVarsToSsa } from './passes/opt-vars-to-ssa';
import { propagateConstantVaryings, removeUnreadVaryings } from './passes/opt-varyings';
import { stagePairs } from './passes/varyings/interface';

/** Changes a shader in place, and says whether it did. */
export type Pass = ((shader: NirShader) => boolean) & {
  /** It leaves nothing for itself to do, so it runs again only after another has changed something. */
  settles?: boolean;
};

export interface OptimizeOptions {
  /** By default only a float's last bits may change. `false` forbids that, and `true` also lets NaN and infinities change. */
  inexact?: boolean;
  /** `small` (the default) inlines functions that are small or have one call; `single` only the latter. */
  inline?: 'all' | 'small' | 'single' | 'none' | InlinePolicy;
  /** Defaults to true. */
  unroll?: boolean;
  /** Turns small branches into `select`s. Defaults to true. */
  select?: boolean;
  /** Called after each pass that changed something: a place to validate or print. */
  afterPass?: (shader: NirShader, pass: Pass) => void;
}

/** Real shaders settle in three or four rounds. This bounds the time for those built not to. */
const MOST_ROUNDS = 24;

/** Runs the passes in turn until each has had a look without anything changing. */
export function runToFixedPoint(
  shader: NirShader,
  passes: readonly Pass[],
  afterPass?: OptimizeOptions['afterPass'],
): boolean {
  let changed = false;
  for (let run = 0, quiet = 0; quiet < passes.length && run < MOST_ROUNDS * passes.length; run++) {
    const pass = passes[run % passes.length];
    quiet++;
    if (!pass(shader)) continue;
    quiet = pass.settles ? 1 : 0;
    changed = true;
    afterPass?.(shader, pass);
  }
  return changed;
}

const POLICIES: Readonly<Record<string, InlinePolicy>> = {
  all: () => true,
  small: inlineSmall,
  single: (_, callCount) => callCount === 1,
  none: () => false,
};

function standardPasses({ inexact, inline = 'small', unroll = true }: OptimizeOptions, select?: Pass): Pass[] {
  const policy = typeof inline === 'function' ? inline : POLICIES[inline];
  const inlinePass: Pass = (shader) => optInline(shader, policy);
  const tidyPass: Pass = (shader) => optTidy(shader, inexact);
  tidyPass.settles = true;
  const passes = [inlinePass, optGlobals, optSplitVariables, optVarsToSsa, tidyPass];
  if (select) passes.push(select);
  if (unroll) passes.push(optUnroll);
  return passes;
}

function allPasses(options: OptimizeOptions): Pass[] {
  return standardPasses(options, options.select === false ? undefined : optSelect);
}

export function optimizeShader(shader: NirShader, options: OptimizeOptions = {}): boolean {
  const promoted = promoteOutputs(shader);
  return runToFixedPoint(shader, allPasses(options), options.afterPass) || promoted;
}

/**
 * Optimises all the shaders, and the varyings between them. The last goes first, so that what a stage does not read is
 * gone before the stage that feeds it is done.
 */
export function optimizeProgram(program: NirProgram, options: OptimizeOptions = {}): void {
  runOnProgram(program, allPasses(options), options);
}

/** `optimizeProgram` with `select: false`, which a bundle can have without that pass. */
export function optimizeKeepingBranches(program: NirProgram, options: Omit<OptimizeOptions, 'select'>): void {
  runOnProgram(program, standardPasses(options), options);
}

function runOnProgram(program: NirProgram, passes: readonly Pass[], { afterPass }: OptimizeOptions): void {
  const pairs = stagePairs(program).reverse();
  for (const shader of program.shaders.toReversed()) {
    promoteOutputs(shader);
    runToFixedPoint(shader, passes, afterPass);
    const producer = pairs.find(([, consumer]) => consumer === shader)?.[0];
    if (producer) removeUnreadVaryings(producer, shader);
  }
  while (pairs.length > 0 && propagateConstantVaryings(...pairs[0])) {
    runToFixedPoint(pairs[0][1], passes, afterPass);
    for (const pair of pairs) if (removeUnreadVaryings(...pair)) runToFixedPoint(pair[0], passes, afterPass);
  }
}
