/** Checks a hosted program. An error is reported only if it stands whatever the running program turns out to do. */
import { DEFAULT_LIMITS, getOrMake, isError } from '@tepui/base';
import type { Diagnostic } from '@tepui/compiler';
import type { Values } from '@tepui/engines';
import { type HostedProgram, type HostedShader, UNKNOWN_NAME } from '../hosted-program';
import { type Attempt, attempt, type CheckContext, type Compiled } from './attempt';
import { guardsAt, testedMacros } from './conditionals';
import { offsetIn, UNDECLARED } from './excuses';
import { withImportedFiles } from './imported-files';
import { nameIn, nearMissOf } from './near-miss';
import { slipsInOtherBranches } from './other-branches';

export type { CheckContext };

/** How many shaders could be checked only in part, or not at all. */
export interface Shortfall {
  partly: number;
  unchecked: number;
}

export interface HostedResult extends Shortfall {
  ok: boolean;
  diagnostics: Diagnostic[];
  dialect: string | undefined;
  compiled: Compiled;
}

const MOST_GUESSES = 24;

/** A name is reported at its first use, which another branch may move. */
function identityOf(diagnostic: Diagnostic): string {
  const { code, location } = diagnostic;
  return JSON.stringify(UNDECLARED.has(code) ? [code, nameIn(diagnostic)] : [code, location]);
}

/** What an attempt says of a stage, or of the link if there is no such stage. Undefined if it did not get that far. */
function verdictOf({ stages, linked }: Attempt, part: number): Diagnostic[] | undefined {
  if (part === stages.length) return linked;
  return stages[part].isParsed ? stages[part].diagnostics : undefined;
}

function lacks(diagnostics: readonly Diagnostic[] | undefined, error: Diagnostic): boolean {
  return diagnostics?.every((each) => identityOf(each) !== identityOf(error)) ?? false;
}

/** A branch that was chosen by a guess may be one that is never compiled, so only a slip counts there. */
function isInGuessedBranch(
  error: Diagnostic,
  [{ laterMacros, holder }]: readonly HostedShader[],
  { stages, guessed }: Attempt,
): boolean {
  const isUnsure = (name: string): boolean =>
    guessed.includes(name) || laterMacros.includes(name) || String(holder?.defines?.[name]).startsWith(UNKNOWN_NAME);
  return stages.some(({ text }) => {
    const guards = guardsAt(text.text, offsetIn(text, error.location) ?? 0);
    return guards.some(isUnsure) && !(UNDECLARED.has(error.code) && nearMissOf(error, text.text, []));
  });
}

/** The other macros that the host may define, and that leave the error's own code compiled. */
function guessesFor(error: Diagnostic, shaders: readonly HostedShader[], { stages }: Attempt): Values[] {
  if (shaders.every(({ unseen }) => unseen === 'nothing') && stages.every(({ isWhole }) => isWhole)) return [];
  const guards = stages.flatMap(({ text }) => guardsAt(text.text, offsetIn(text, error.location) ?? 0));
  const [{ holder, laterMacros }] = shaders;
  const defines = holder?.defines ?? {};
  const mayChange = (name: string): boolean =>
    !Object.hasOwn(defines, name) || laterMacros.includes(name) || String(defines[name]).startsWith(UNKNOWN_NAME);
  const isFree = (name: string): boolean => mayChange(name) && !guards.includes(name);
  const tested = [...testedMacros(stages.map(({ text }) => text.text).join('\n'))].filter(([name]) => isFree(name));
  const changed = Object.keys(defines).filter(isFree);
  const each = tested.flatMap(([name, numbers]) => [...new Set([1, ...numbers])].map((value) => ({ [name]: value })));
  const all = tested.length > 1 ? [Object.fromEntries(tested.map(([name]) => [name, 1]))] : [];
  const unset = changed.flatMap((name) => [{ [name]: UNKNOWN_NAME + name }, { [name]: false }]);
  return [...all, ...unset, ...each].slice(0, MOST_GUESSES);
}

export function checkHosted({ variants }: HostedProgram, context: CheckContext): HostedResult {
  const loaded = variants.map((shaders) => shaders.map((shader) => withImportedFiles(shader, context)));
  const tried = loaded.map((shaders) => ({ shaders, ...attempt(shaders, {}, context) }));
  // A condition often picks a chunk's name by the engine's release, and the installed one has only one of them.
  const attempts = tried.every(({ lacksInclude }) => lacksInclude)
    ? tried
    : tried.filter(({ lacksInclude }) => !lacksInclude);
  const main = attempts.find(({ stages }) => stages.every(({ isParsed }) => isParsed)) ?? attempts[0];
  const { shaders } = main;
  const guessed = new Map<string, Attempt>();
  const isRefuted = (error: Diagnostic, part: number): boolean => {
    if (isInGuessedBranch(error, shaders, main)) return true;
    const isStopped = verdictOf(main, part) === undefined;
    if (attempts.some((other) => lacks(isStopped ? other.stages[part].diagnostics : verdictOf(other, part), error)))
      return true;
    return guessesFor(error, shaders, main).some((macros) => {
      const other = getOrMake(guessed, JSON.stringify(macros), () => attempt(shaders, macros, context));
      return lacks(verdictOf(other, part), error);
    });
  };
  const parts = [...main.stages.map(({ diagnostics }) => diagnostics), main.linked ?? []];
  const most = context.settings.limits?.diagnostics ?? DEFAULT_LIMITS.diagnostics;
  const kept = parts.map((all, part) =>
    all.slice(0, most).filter((each) => each.severity !== 'error' || !isRefuted(each, part)),
  );
  const result = { partly: 0, unchecked: 0 };
  for (const [part, { isParsed, isWhole }] of main.stages.entries()) {
    if (!isParsed && !kept[part].some(isError)) result.unchecked++;
    else if (!isWhole || kept[part].length < parts[part].length) result.partly++;
  }
  const diagnostics = [
    ...kept.flat(),
    ...shaders.flatMap((_, part) => slipsInOtherBranches(shaders, main, part, context)),
  ];
  return {
    ok: !diagnostics.some(isError),
    diagnostics,
    dialect: main.dialect,
    compiled: main.compiled,
    ...result,
  };
}
