/** Settles what recognition leaves open, by compiling: the reading that gets furthest is the one that the author meant. */

import { blankComments } from '@tepui/base';
import type { AuthoredShader, DialectChoice, DialectName, EngineName, Guess } from './dialect';
import { dialectNamed } from './dialects';
import type { ExpandOptions } from './expand';
import { hasOtherStage, hasVersion, recognizeDialects, withRelatives } from './recognize';
import { MAIN, textOf } from './source-text';
import { attempt, isBetter, type Trial } from './trial';

export interface ChooseOptions extends ExpandOptions {
  /** Overrides recognition. */
  dialect?: DialectName;
  /** The npm packages that the project depends on. */
  dependencies?: readonly string[];
  /** The installed release of an engine: 165 for three.js r165, or 8 for PixiJS 8. */
  releaseOf?: (engine: EngineName) => number | undefined;
  /** Finds Shadertoy's Common tab, and gives the name by which `include` knows it. */
  findCommon?: () => string | undefined;
}

function assuming(choice: DialectChoice, { defines, options, isSpelling }: Guess): DialectChoice {
  const named = isSpelling
    ? []
    : Object.entries({ ...defines, ...options }).map(([name, value]) => (value === true ? name : `${name} = ${value}`));
  return {
    ...choice,
    defines: { ...choice.defines, ...defines },
    options: { ...choice.options, ...options },
    assumed: [...new Set([...(choice.assumed ?? []), ...named])],
  };
}

/** Keeps each of the dialect's guesses that helps. One may help only once another has cleared an earlier error. */
function bestOf(shaders: readonly AuthoredShader[], choice: DialectChoice, options: ExpandOptions): Trial {
  let best = attempt(shaders, choice, options);
  const open = new Set(best.errors > 0 ? guessesFor(shaders, choice) : []);
  for (let before = Infinity; open.size < before; ) {
    before = open.size;
    for (const guess of open) {
      const trial = attempt(shaders, assuming(best.choice, guess), options);
      if (trial.errors === 0) return trial;
      if (guess.mustCure || !isBetter(trial, best)) continue;
      best = trial;
      open.delete(guess);
    }
  }
  return best;
}

function guessesFor(shaders: readonly AuthoredShader[], { name }: DialectChoice): Guess[] {
  return (
    dialectNamed(name)?.guesses?.(shaders.map((shader) => blankComments(textOf(shader))).join('\n'), shaders) ?? []
  );
}

function candidatesFor(
  shaders: readonly AuthoredShader[],
  { dialect, dependencies, api }: ChooseOptions,
): DialectChoice[] {
  // No host takes any other stage, so a dialect that is named for a whole project is not meant for it.
  if (hasOtherStage(shaders)) return [{ name: 'none' }];
  if (dialect === undefined) {
    const isForWeb = api !== 'gl' && api !== 'vulkan';
    return isForWeb ? recognizeDialects(shaders, dependencies) : [{ name: 'none' }];
  }
  const asked = { name: dialect, reason: 'it was asked for' };
  if (dialect !== 'three') return [asked];
  // In a three.js project, the call or the entry point still says what kind of shader each is.
  const [first, ...others] = recognizeDialects(shaders);
  const isRelative =
    dialectNamed(first.name)?.engine === 'three' && (first.name === 'postprocessing' || others.length === 0);
  if (isRelative) return [first];
  return hasVersion(shaders) ? [{ name: 'none' }] : withRelatives(asked);
}

function completed(shaders: readonly AuthoredShader[], choice: DialectChoice, options: ChooseOptions): DialectChoice {
  const dialect = dialectNamed(choice.name);
  if (!dialect) return choice;
  const common = choice.name === 'shadertoy' && options.findCommon?.();
  const release = dialect.engine && options.releaseOf?.(dialect.engine);
  return { release, options: { ...dialect.optionsOf?.(shaders), ...(common && { common }) }, ...choice };
}

/** The dialect of the stages of one program, with what must be assumed of its host. Where all fail, it is the one that fits best. */
export function chooseDialect(shaders: readonly AuthoredShader[], options: ChooseOptions = {}): DialectChoice {
  const { dialect, dependencies, releaseOf, findCommon, ...expanding } = options;
  const candidates = candidatesFor(shaders, options);
  if (candidates.length === 1 && guessesFor(shaders, candidates[0]).length === 0)
    return completed(shaders, candidates[0], options);
  let best: Trial | undefined;
  for (const candidate of candidates) {
    const trial = bestOf(shaders, completed(shaders, candidate, options), expanding);
    // Plain GLSL takes over from a likelier dialect only as a whole shader, or if the user's prelude does the host's work.
    if (best && candidate.name === 'none' && !trial.hasMain && !shaders.some(({ prelude = '' }) => MAIN.test(prelude)))
      continue;
    if (trial.errors === 0) return trial.choice;
    if (!best || isBetter(trial, best)) best = trial;
  }
  return best?.choice ?? candidates[0];
}
