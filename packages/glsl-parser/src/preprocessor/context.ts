import type { Position, Reporter, SourceFile } from '@tepui/base';
import { DEFAULT_LIMITS, type Limits, refuseUtf16, SourceMap, withOverrides } from '@tepui/base';
import type { ExtensionDirective, PragmaDirective } from '../ast';
import type { Language } from '../language/language';
import type { Vocabulary } from '../language/vocabulary';
import { reportUnexpected } from '../lexer/describe-token';
import { Lexer } from '../lexer/lexer';
import { endsLine, Token } from '../lexer/token';
import type { TokenList } from '../lexer/token-list';
import { type Word, Words } from '../lexer/words';
import type { ParseOptions, ParseSetting, PreprocessorObserver } from '../parse-options';

export interface Conditional {
  pos: Position;
  /** Whether one of its groups has been chosen, or none can be. */
  decided: boolean;
  sawElse: boolean;
}

/** A file that is being read. */
export interface Input {
  readonly file: SourceFile;
  readonly lexer: Lexer;
  readonly conditionals: Conditional[];
  /** What `#line` has made of `__LINE__` and `__FILE__`. Diagnostics ignore both. */
  lineShift: number;
  fileNumber: number;
}

/** A directive that the parser keeps, and the length that the output had when it was met. */
export interface PlacedDirective {
  at: number;
  node: ExtensionDirective | PragmaDirective;
}

/** What reading needs before the `#version` is known. */
export interface Reader {
  readonly options: Partial<ParseOptions>;
  readonly limits: Limits;
  readonly reporter: Reporter;
  readonly sources: SourceMap;
  readonly words: Words;
}

export interface IncludeState {
  /** Characters read, counting a file each time that it is included. */
  sourceSize: number;
  /** What the resolver has answered, so that it is asked once. */
  readonly resolved: Map<string, SourceFile>;
}

export interface Preprocessor extends Reader, IncludeState {
  readonly language: Language;
  readonly vocabulary: Vocabulary;
  readonly checkLanguage: ParseSetting['checkLanguage'];
  input: Input;
  /** The files to go back to, the next one last. */
  readonly suspended: Input[];
  atLineStart: boolean;
  includeDepth: number;
  readonly includedOnce: Set<string>;

  readonly availableExtensions: () => readonly string[];
  readonly extensions: Map<string, 'enable' | 'warn'>;
  /** Whether `#line` takes a quoted file name, as in C. */
  allowsLineNames: boolean;

  /** Whether the device defines each of these macros, where that is being supposed. */
  readonly answers: ReadonlyMap<string, boolean> | undefined;
  /** Is told of each name that a condition looks up, and of each use of a predefined macro. */
  consult: (pp: Preprocessor, word: Word) => void;
  /** Where the shader first consults a macro that is left to the device. */
  firstQuestion: Position | undefined;
  readonly observer: PreprocessorObserver | undefined;

  /** The tokens that macro expansion has yet to rescan, the next one last. */
  readonly pending: number[];
  macroTokens: number;
  /** The code of the next token of the text, with directives obeyed on the way. Its span is the lexer's. */
  readonly nextToken: (pp: Preprocessor) => number;

  readonly output: TokenList;
  readonly directives: PlacedDirective[];
}

/** Also points the reporter at the texts that will be read. */
export function createReader(options: Partial<ParseOptions>, reporter: Reporter): Reader {
  const limits = withOverrides(DEFAULT_LIMITS, options.limits);
  const sources = new SourceMap();
  reporter.locator = sources;
  return { options, limits, reporter, sources, words: new Words() };
}

export function openInput(reader: Reader, file: SourceFile): Input {
  refuseUtf16(reader.reporter, file);
  const lexer = new Lexer(file.text, file.base, reader.words, reader.reporter);
  return { file, lexer, conditionals: [], lineShift: 0, fileNumber: 0 };
}

export function limitSourceSize({ limits, reporter }: Reader, size: number, pos: Position): void {
  if (size <= limits.sourceSize) return;
  const message = `the shader and its includes are longer than ${limits.sourceSize} characters`;
  reporter.abandon('limit-source-size', message, pos);
}

/** Reports the token that the lexer has just given, and passes the rest of its line. */
export function rejectDirective(reader: Reader, lexer: Lexer, code: number, expected: string): void {
  const word = reader.words.list[endsLine(code) ? Token.Newline : code];
  reportUnexpected(reader.reporter, 'invalid-directive', expected, word, lexer.pos, lexer.end);
  if (!endsLine(code)) lexer.skipLine();
}

export function expectLineEnd(reader: Reader, lexer: Lexer, directive: string): void {
  const code = lexer.next();
  if (!endsLine(code)) rejectDirective(reader, lexer, code, `nothing more in '#${directive}'`);
}

/** The code of the next token if it is a name. Otherwise reports it and passes the line. */
export function expectName(reader: Reader, lexer: Lexer, expected: string): number | undefined {
  const code = lexer.next();
  if (reader.words.list[code].kind === Token.Identifier) return code;
  rejectDirective(reader, lexer, code, expected);
  return undefined;
}

/** The rest of the line as triples of code, start and end. Its line end is passed and left out. */
export function readLine(lexer: Lexer): number[] {
  const tokens: number[] = [];
  for (let code = lexer.next(); !endsLine(code); code = lexer.next()) tokens.push(code, lexer.pos, lexer.end);
  return tokens;
}
