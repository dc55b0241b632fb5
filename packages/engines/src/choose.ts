/** Settles what recognition leaves open, by compiling: the reading that gets furthest is the one that the author meant. */
import type { Location } from '@tepui/base';
import { compileShader } from './compile-shader';
import type { Assumptions, AuthoredShader, DialectChoice, DialectName, EngineName } from './dialect';
import { dialectNamed } from './dialects';
import type { ExpandOptions } from './expand';
import { hasVersion, recognizeDialects, withRelatives } from './recognize';
import { codeOf, MAIN, textOf } from './source-text';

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

interface Trial {
  choice: DialectChoice;
  errors: number;
  /** The lines that come before the first error, over all stages. */
  progress: number;
  hasMain: boolean;
}

const WHOLE = 1e9;

/** Columns tell apart the readings of a shader that is all on one line. An error in the host's own text is before them all. */
function progressAt(at: Location | undefined, { path = '<source>' }: AuthoredShader): number {
  return at && (at.path === path || !at.path.startsWith('<')) ? at.line + 1 - 1 / at.column : 0;
}

function attempt(shaders: readonly AuthoredShader[], choice: DialectChoice, options: ExpandOptions): Trial {
  const trial = { choice, errors: 0, progress: 0, hasMain: true };
  for (const shader of shaders) {
    const result = compileShader(shader, choice, options);
    const errors = result.diagnostics.filter(({ severity }) => severity === 'error');
    trial.errors += errors.length;
    trial.progress += errors.length === 0 ? WHOLE : progressAt(errors[0].location, shader);
    trial.hasMain &&= result.ok && result.shader.functions.some(({ name }) => name === 'main');
  }
  return trial;
}

/** A syntax error hides all that follow it, so the number of errors only breaks a tie. */
function isBetter(one: Trial, other: Trial): boolean {
  return one.progress === other.progress ? one.errors < other.errors : one.progress > other.progress;
}

/** Keeps each of the dialect's guesses that helps. One may help only once another has cleared an earlier error. */
function bestOf(shaders: readonly AuthoredShader[], choice: DialectChoice, options: ExpandOptions): Trial {
  let best = attempt(shaders, choice, options);
  const open = new Set(best.errors > 0 ? guessesFor(shaders, choice) : []);
  for (let before = Infinity; open.size < before; ) {
    before = open.size;
    for (const guess of open) {
      const defines = { ...best.choice.defines, ...guess.defines };
      const trial = attempt(
        shaders,
        { ...choice, defines, options: { ...best.choice.options, ...guess.options } },
        options,
      );
      if (trial.errors === 0) return trial;
      if (!isBetter(trial, best)) continue;
      best = trial;
      open.delete(guess);
    }
  }
  return best;
}

function guessesFor(shaders: readonly AuthoredShader[], { name }: DialectChoice): Assumptions[] {
  return dialectNamed(name)?.guesses?.(shaders.map((shader) => codeOf(textOf(shader))).join('\n'), shaders) ?? [];
}

function candidatesFor(
  shaders: readonly AuthoredShader[],
  { dialect, dependencies, api }: ChooseOptions,
): DialectChoice[] {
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
