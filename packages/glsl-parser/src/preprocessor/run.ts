import type { Limits, Position, Reporter, SourceMap } from '@tepui/base';
import { createReporter, lazy, NO_POSITION } from '@tepui/base';
import { checkParseArguments } from '../check-arguments';
import { namesForLanguage } from '../language/extension-row';
import type { Language } from '../language/language';
import { type Vocabulary, WHOLE_VOCABULARY } from '../language/vocabulary';
import { Token } from '../lexer/token';
import { TokenList } from '../lexer/token-list';
import type { Words } from '../lexer/words';
import type { DeviceText, OriginalText, ParseOptions, ParseSetting } from '../parse-options';
import { closeConditionals } from './conditionals';
import {
  createReader,
  limitSourceSize,
  openInput,
  type PlacedDirective,
  type Preprocessor,
  type Reader,
} from './context';
import { callersMacros, definePredefinedMacros, readDefine } from './define';
import { noteQuestion } from './device-macros';
import { readDirective } from './directives';
import { expandInText } from './expand';
import { keepChoices } from './keep-choices';
import { checkTokenLengths } from './token-length';
import { chooseLanguage, readVersion } from './version';

/** A shader after preprocessing. */
export interface Preprocessed {
  readonly language: Language;
  readonly vocabulary: Vocabulary;
  readonly limits: Limits;
  readonly sources: SourceMap;
  readonly words: Words;
  /** Closed by `Token.End`. */
  readonly output: TokenList;
  readonly directives: readonly PlacedDirective[];
  readonly firstQuestion: Position | undefined;
  readonly resolved: Preprocessor['resolved'];
}

function nextToken(pp: Preprocessor): number {
  for (;;) {
    const code = pp.input.lexer.next();
    if (code === Token.Newline) {
      pp.atLineStart = true;
    } else if (code === Token.Hash && pp.atLineStart) {
      readDirective(pp);
    } else if (code === Token.End) {
      closeConditionals(pp);
      const outer = pp.suspended.pop();
      if (!outer) return code;
      pp.input = outer;
      pp.includeDepth = Math.max(0, pp.includeDepth - 1);
      pp.atLineStart = true;
    } else {
      pp.atLineStart = false;
      return code;
    }
  }
}

function start(
  vocabulary: Vocabulary,
  source: string,
  options: ParseOptions,
  reader: Reader,
  { answers, checkLanguage, observer }: ParseSetting = {},
): Preprocessor {
  const sourceSize = source.length + (options.prelude?.length ?? 0);
  limitSourceSize(reader, sourceSize, NO_POSITION);

  const main = openInput(reader, reader.sources.add(options.path ?? '<source>', source));
  const prelude = options.prelude ? openInput(reader, reader.sources.add('<prelude>', options.prelude)) : undefined;
  const ownVersion = readVersion(reader, main);
  const preludeVersion = prelude && readVersion(reader, prelude);
  const language = chooseLanguage(reader, options.stage, ownVersion ?? preludeVersion);
  checkLanguage?.(language, reader.reporter, ownVersion ?? preludeVersion);
  reader.words.hasStrings = language.api === 'vulkan';
  const offered = options.extensions;
  return {
    language,
    vocabulary,
    checkLanguage,
    input: prelude ?? main,
    suspended: prelude ? [main] : [],
    atLineStart: true,
    includeDepth: 0,
    sourceSize,
    includedOnce: new Set(),
    resolved: new Map(),
    availableExtensions: lazy(() =>
      namesForLanguage(vocabulary.extensions(), language).filter((name) => offered?.includes(name) ?? true),
    ),
    extensions: new Map(language.extensions),
    allowsLineNames: false,
    answers,
    consult: noteQuestion,
    firstQuestion: undefined,
    observer,
    pending: [],
    macroTokens: 0,
    nextToken,
    output: new TokenList(64 + (sourceSize >> 3)),
    directives: [],
    // Last, since V8 gives a new shape to each object that starts as a copy and then grows, and all reads of it slow down.
    ...reader,
  };
}

/** Preprocesses a shader, and points the reporter at its text. */
export function runPreprocessor(
  source: string,
  options: ParseOptions,
  reporter: Reporter,
  setting?: ParseSetting,
): Preprocessed {
  return runPreprocessorIn(WHOLE_VOCABULARY, source, options, reporter, setting);
}

export function runPreprocessorIn(
  vocabulary: Vocabulary,
  source: string,
  options: ParseOptions,
  reporter: Reporter,
  setting?: ParseSetting,
): Preprocessed {
  checkParseArguments(source, options);
  const pp = start(vocabulary, source, options, createReader(options, reporter), setting);
  definePredefinedMacros(pp);
  if (options.defines) for (const { lexer } of callersMacros(pp)) readDefine(pp, lexer);
  const { list } = pp.words;
  for (let code = nextToken(pp); code !== Token.End; code = nextToken(pp)) {
    const { base, start, offset } = pp.input.lexer;
    if (list[code].macro === null) pp.output.push(code, base + start, base + offset);
    else expandInText(pp, code, base + start, base + offset);
  }
  // An error about a missing token reads best just after the last one.
  const end = pp.output.length > 0 ? pp.output.data[pp.output.length - 1] : 0;
  pp.output.push(Token.End, end, end);
  checkTokenLengths(pp);
  return pp;
}

/** Reads a shader once more, now with every branch that some device could take. */
export function deviceTextOf({ source, options, ...earlier }: OriginalText): DeviceText {
  // A fault in such a branch is for that device to report.
  const reporter = createReporter({ limits: { diagnostics: Infinity } });
  const result = reporter.guard(() => {
    const pp = start(WHOLE_VOCABULARY, source, options, {
      ...createReader(options, reporter),
      sources: earlier.sources,
    });
    for (const [key, file] of earlier.resolved) pp.resolved.set(key, file);
    definePredefinedMacros(pp);
    const kept = keepChoices(pp);
    reporter.errorCount = 0;
    return { kept };
  });
  return result.ok ? result.kept : { macros: [], text: '', obstacle: result.diagnostics.at(-1)?.message };
}
