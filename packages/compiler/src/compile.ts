import type { Result } from '@tepui/base';
import { createReporter } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import type { BuiltinLibrary, CheckerFamilies, ResourceLimits, Shader } from '@tepui/glsl-ir';
import { CHECKER_FAMILIES, checkWith } from '@tepui/glsl-ir';
import type { ParseOptions, ParseSetting, Vocabulary } from '@tepui/glsl-parser';
import { LIBRARY_PRELUDES, parseIn, WHOLE_VOCABULARY } from '@tepui/glsl-parser';

export interface CompileOptions extends ParseOptions {
  /** Replaces defaults such as `gl_MaxDrawBuffers`. */
  resourceLimits?: Partial<ResourceLimits>;
  /** The source is a file of functions: it needs no `main`, and what it gives no precision is `highp`. */
  library?: boolean;
}

/** For a file of functions, which `link` takes with `exports`. */
export interface LibraryCompileOptions extends Omit<CompileOptions, 'stage'> {
  library: true;
  /** Defaults to `fragment`, which has derivatives and `discard`. */
  stage?: CompileOptions['stage'];
}

/** What an entry point hands to the compiler: its words, built-ins and rules, and the check that a language needs no others. */
interface Entry extends Pick<ParseSetting, 'checkLanguage'> {
  readonly vocabulary: Vocabulary;
  readonly builtins: BuiltinLibrary;
  readonly families: CheckerFamilies;
}

function compileAs(source: string, options: CompileOptions, entry: Entry): Result<{ shader: Shader }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    const parsed = parseIn(entry.vocabulary, source, options, reporter, entry);
    if (!parsed) return undefined;
    const { path, limits, resourceLimits, library } = options;
    return {
      shader: checkWith(
        parsed,
        { builtins: entry.builtins, path, limits, resourceLimits, library },
        reporter,
        entry.families,
      ),
    };
  });
}

function countErrors({ diagnostics }: Result<object>): number {
  return diagnostics.filter(({ severity }) => severity === 'error').length;
}

/** Under the prelude that gives it the fewest errors, and with none if that is as good. */
function compileLibrary(source: string, options: CompileOptions, entry: Entry): Result<{ shader: Shader }> {
  let best = compileAs(source, options, entry);
  for (const prelude of options.prelude === undefined ? LIBRARY_PRELUDES : []) {
    if (best.ok) break;
    const other = compileAs(source, { ...options, prelude }, entry);
    // An API that lacks the version gives just one error.
    if (other.ok || (!options.api && countErrors(other) < countErrors(best))) best = other;
  }
  return best;
}

export function compileWith(
  source: string,
  options: CompileOptions | LibraryCompileOptions,
  entry: Entry,
): Result<{ shader: Shader }> {
  // Only a library can lack its stage, and the parser says so of any other.
  if (options?.library !== true) return compileAs(source, options as CompileOptions, entry);
  return compileLibrary(source, { ...options, stage: options.stage ?? 'fragment' }, entry);
}

/** Preprocesses, parses and checks one shader. */
export function compile(source: string, options: CompileOptions | LibraryCompileOptions): Result<{ shader: Shader }> {
  return compileWith(source, options, {
    vocabulary: WHOLE_VOCABULARY,
    builtins: builtinLibrary,
    families: CHECKER_FAMILIES,
  });
}
