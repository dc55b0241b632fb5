/** Takes one shader through its dialect, the parser and the checker, as far as it will go. */
import {
  DEFAULT_LIMITS,
  type Diagnostic,
  type DiagnosticCode,
  NO_LOCATOR,
  type Position,
  Reporter,
  type SourceMap,
} from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import type { IncludeResolver } from '@tepui/compiler';
import {
  type AuthoredShader,
  type DialectChoice,
  type ExpandOptions,
  type Expansion,
  expandShader,
  relocateLocator,
  relocateResult,
} from '@tepui/engines';
import { type BuiltinLibrary, CHECKER_FAMILIES, checkWith, type Shader } from '@tepui/glsl-ir';
import { parseTolerantly, type TolerantParse } from '@tepui/glsl-parser';
import { Facts } from './facts';
import { TextMap } from './text-map';

/** All that decides how a shader is read. */
export interface Job {
  readonly shader: AuthoredShader & { path: string };
  readonly dialect: DialectChoice;
  readonly options: ExpandOptions;
  readonly isDependency: (path: string) => boolean;
}

export interface Inclusion {
  readonly from: string;
  readonly name: string;
  readonly path: string;
}

export interface Reading {
  readonly job: Job;
  readonly texts: TextMap;
  readonly inclusions: readonly Inclusion[];
  /** Absent if the dialect or the preprocessor could not go on. */
  readonly parsed: TolerantParse | undefined;
  readonly facts: Facts;
  /** Of use to the linker only if there are no errors. Its locator points at the author's lines. */
  readonly shader: Shader | undefined;
  readonly diagnostics: readonly Diagnostic[];
  readonly errorCount: number;
}

export interface Manner {
  /** Reads every branch of the user's own conditionals. */
  readonly allBranches?: boolean;
  /** The shader ends with this name. */
  readonly endMark?: string;
  readonly facts?: Facts;
}

/** Past the errors that are shown, the checker goes on for the sake of the names, up to this many. */
const MOST_ERRORS = 1000;

/** A repair may have lost the `return`. */
const FOLLOW_FROM_REPAIRS: readonly DiagnosticCode[] = ['missing-return'];

/** Suggestions are the slow part of an error, and of no use where no error is shown. */
const BUILTINS_WITHOUT_SUGGESTIONS: BuiltinLibrary = { ...builtinLibrary, names: () => [] };

/** Counts every error, but keeps only those that are worth showing. */
class SelectiveReporter extends Reporter {
  isShown: (code: DiagnosticCode, pos: Position, end: Position) => boolean = () => true;

  constructor(private readonly mostShown: number) {
    super(NO_LOCATOR, MOST_ERRORS);
  }

  override error(code: DiagnosticCode, message: string, pos: Position, end?: Position): Diagnostic {
    if (this.errorCount >= MOST_ERRORS || this.keeps(code, pos, end)) return super.error(code, message, pos, end);
    this.errorCount++;
    return { severity: 'error', code, message, notes: [] };
  }

  override warning(code: DiagnosticCode, message: string, pos: Position, end?: Position): Diagnostic {
    if (this.keeps(code, pos, end)) return super.warning(code, message, pos, end);
    return { severity: 'warning', code, message, notes: [] };
  }

  private keeps(code: DiagnosticCode, pos: Position, end = pos): boolean {
    const isPastLimit = this.diagnostics.length >= this.mostShown && this.errorCount > 0;
    return this.mostShown > 0 && !isPastLimit && this.isShown(code, pos, end);
  }
}

/** Whether what the checker says can be trusted, given what the parser had to guess. */
function isSound(
  { isPreprocessed, mended }: TolerantParse,
  code: DiagnosticCode,
  pos: Position,
  end: Position,
): boolean {
  if (mended.length > 0 && FOLLOW_FROM_REPAIRS.includes(code)) return false;
  return isPreprocessed && !mended.some((span) => pos <= span.end && span.pos <= end);
}

function endingAt(endMark: string, { source, options, texts }: Expansion): Expansion {
  const cut = (text: string): string => {
    const at = text.indexOf(endMark);
    return at < 0 ? text : text.slice(0, at + endMark.length);
  };
  const include: IncludeResolver = (...request) => {
    const found = options.include?.(...request);
    return typeof found === 'object' ? { path: found.path, source: cut(found.source) } : found && cut(found);
  };
  return { source: cut(source), options: { ...options, include }, texts };
}

function recording({ include }: ExpandOptions, texts: TextMap, inclusions: Inclusion[]): IncludeResolver {
  return (name, from, system) => {
    const found = include?.(name, from, system);
    if (found === undefined) return undefined;
    const file = typeof found === 'string' ? { path: name, source: found } : found;
    texts.files.set(file.path, file.source);
    inclusions.push({ from, name, path: file.path });
    return file;
  };
}

export function readShader(job: Job, { allBranches, endMark, facts = new Facts() }: Manner = {}): Reading {
  const { path, source } = job.shader;
  const texts = new TextMap(job.isDependency);
  const inclusions: Inclusion[] = [];
  if (typeof source === 'string') texts.files.set(path, source);
  else texts.addOrigins(source);
  const include = recording(job.options, texts, inclusions);
  const expanded = expandShader(job.shader, job.dialect, { ...job.options, include });
  const known = { job, texts, inclusions, facts };
  if (!expanded.ok)
    return { parsed: undefined, shader: undefined, diagnostics: expanded.diagnostics, errorCount: 1, ...known };

  const expansion = endMark === undefined ? expanded : endingAt(endMark, expanded);
  const { options } = expansion;
  texts.mapped = expansion.texts;
  texts.addOrigins(expansion.texts(path));
  const isQuiet = allBranches || endMark !== undefined;
  const reporter = new SelectiveReporter(isQuiet ? 0 : (options.limits?.diagnostics ?? DEFAULT_LIMITS.diagnostics));
  let parsed: TolerantParse | undefined;
  let shader: Shader | undefined;
  const result = reporter.guard(() => {
    const isEditable = (sources: SourceMap, pos: Position): boolean => texts.isEditable(sources, pos);
    const takesAllBranches = allBranches ? isEditable : undefined;
    const tree = parseTolerantly(expansion.source, options, reporter, { endMark, takesAllBranches });
    parsed = tree;
    if (endMark !== undefined && !tree.isMarked) return {};
    reporter.isShown = (code, pos, end) => isSound(tree, code, pos, end);
    const { limits, resourceLimits, library } = options;
    const builtins = isQuiet ? BUILTINS_WITHOUT_SUGGESTIONS : builtinLibrary;
    const checked = checkWith(
      tree,
      { builtins, path, limits, resourceLimits, library },
      reporter,
      CHECKER_FAMILIES,
      facts,
    );
    shader = { ...checked, locator: relocateLocator(tree.locator, expansion) };
    return {};
  });
  const { diagnostics } = relocateResult(result, expansion);
  return { parsed, shader, diagnostics, errorCount: result.ok ? 0 : Math.max(1, reporter.errorCount), ...known };
}
