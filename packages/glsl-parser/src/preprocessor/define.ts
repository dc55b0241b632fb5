import { NO_POSITION, type Position } from '@tepui/base';
import { FETCH_EXTENSIONS } from '../language/capabilities';
import { isForWeb } from '../language/language';
import { quote } from '../lexer/describe-token';
import type { Lexer } from '../lexer/lexer';
import { endsLine, Token } from '../lexer/token';
import type { Macro, Word } from '../lexer/words';
import { expectLineEnd, expectName, type Input, openInput, type Preprocessor, rejectDirective } from './context';
import { HIGH_PRECISION_MACRO } from './device-macros';

const NONE: readonly number[] = [];

/** The body of `__LINE__` and `__FILE__`, which is worked out at each use. */
export const COMPUTED: readonly number[] = [];

function predefined(body: readonly number[]): Macro {
  return { parameters: null, body, spaced: NONE, pos: NO_POSITION, busy: false };
}

/** GLSL 4.60 §3.3, ES 3.20 §3.4, and GL_KHR_vulkan_glsl for `VULKAN`. */
export function definePredefinedMacros(pp: Preprocessor): void {
  const { words, language } = pp;
  const number = (value: number): number[] => [words.codeOf(String(value), Token.Number)];
  const define = (name: string, body: readonly number[]): void => {
    words.list[words.codeOf(name)].macro = predefined(body);
  };
  const one = number(1);
  // A shader for the web that can do without the framebuffer's colours must, as no browser offers them.
  const withheld = isForWeb(language) && !pp.options.extensions ? FETCH_EXTENSIONS : [];
  words.setDriverMacros((name) =>
    pp.availableExtensions().includes(name) && !withheld.includes(name) ? predefined(one) : null,
  );
  define('__LINE__', COMPUTED);
  define('__FILE__', COMPUTED);
  define('__VERSION__', number(language.version));
  if (language.es) define('GL_ES', one);
  if (language.es || language.version >= 130) define(HIGH_PRECISION_MACRO, one);
  if (!language.es && language.version >= 150) {
    define('GL_core_profile', one);
    if (language.compatibility) define('GL_compatibility_profile', one);
  }
  if (language.api === 'vulkan') define('VULKAN', number(100));
  for (const [name, isDefined] of pp.answers ?? []) {
    if (isDefined) define(name, one);
    else words.list[words.codeOf(name)].macro = null;
  }
}

/** Each of the caller's macros is a text of its own, so that no value can spill into the next one or the shader. */
export function* callersMacros(pp: Preprocessor): Generator<Input> {
  for (const [name, value] of Object.entries(pp.options.defines ?? {})) {
    if (value === false || value === undefined) continue;
    if (!/^[A-Za-z_]\w*(\([\w\s,]*\))?$/.test(name)) {
      pp.reporter.error('invalid-define', `${quote(name)} cannot be the name of a macro`, NO_POSITION);
      continue;
    }
    const text = `${name} ${value === true ? 1 : value}`.replace(/[\r\n]+/g, ' ');
    yield openInput(pp, pp.sources.add('<defines>', text));
  }
}

function mayChange(pp: Preprocessor, word: Word, verb: string, pos: Position): boolean {
  let reason: string;
  if (word.macro?.pos === NO_POSITION) reason = 'it is predefined';
  else if (word.text === 'defined') reason = 'it is an operator of the preprocessor';
  else if (word.text.startsWith('GL_')) reason = "names that start with 'GL_' are reserved";
  else return true;
  // Desktop drivers let a shader hide an extension's macro from itself.
  if (verb === 'undefine' && !pp.language.es && word.text.startsWith('GL_')) return true;
  pp.reporter.error('reserved-macro', `cannot ${verb} ${quote(word.text)}: ${reason}`, pos);
  return false;
}

/** Each parameter's index by its code, read from after the opening parenthesis. */
function readParameters(pp: Preprocessor, lexer: Lexer): Map<number, number> | undefined {
  const parameters = new Map<number, number>();
  let code = lexer.next();
  if (code === Token.RightParen) return parameters;
  for (; ; code = lexer.next()) {
    if (pp.words.list[code].kind !== Token.Identifier || parameters.has(code)) {
      rejectDirective(
        pp,
        lexer,
        code,
        parameters.has(code) ? 'a name that no other parameter has' : 'a parameter name',
      );
      return undefined;
    }
    parameters.set(code, parameters.size);
    code = lexer.next();
    if (code === Token.RightParen) return parameters;
    if (code !== Token.Comma) {
      rejectDirective(pp, lexer, code, "',' or ')'");
      return undefined;
    }
  }
}

function sameMacro(a: Macro, b: Macro): boolean {
  return `${a.parameters};${a.body};${a.spaced}` === `${b.parameters};${b.body};${b.spaced}`;
}

export function readDefine(pp: Preprocessor, lexer: Lexer): void {
  const name = expectName(pp, lexer, 'a macro name');
  if (name === undefined) return;
  const word = pp.words.list[name];
  const { pos } = lexer;
  let parameters: Map<number, number> | undefined;
  if (lexer.text.startsWith('(', lexer.offset)) {
    lexer.next();
    parameters = readParameters(pp, lexer);
    if (!parameters) return;
  }

  const body: number[] = [];
  const spaced: number[] = [];
  let previousEnd = 0;
  for (let code = lexer.next(); !endsLine(code); code = lexer.next()) {
    if (body.length > 0 && lexer.start > previousEnd) spaced.push(body.length);
    previousEnd = lexer.offset;
    const parameter = parameters?.get(code);
    // Browsers only mind this once the macro is used, when the parser meets the `#`.
    if (parameter !== undefined && body.at(-1) === Token.Hash && !pp.language.es && !pp.words.hasStrings)
      pp.reporter.error('invalid-directive', "GLSL has no strings, so '#' cannot quote a parameter", lexer.pos);
    body.push(parameter === undefined ? code : ~parameter);
  }

  if (!mayChange(pp, word, 'define', pos)) return;
  const macro: Macro = { parameters: parameters ? [...parameters.keys()] : null, body, spaced, pos, busy: false };
  if (word.macro && !sameMacro(word.macro, macro)) {
    const diagnostic = pp.reporter.error('macro-redefined', `${quote(word.text)} is already defined differently`, pos);
    diagnostic.notes.push(pp.reporter.note('the earlier definition', word.macro.pos), {
      message: "remove one of the two, or put an '#undef' between them",
    });
  }
  word.macro = macro;
}

export function readUndef(pp: Preprocessor, lexer: Lexer): void {
  const name = expectName(pp, lexer, 'a macro name');
  if (name === undefined) return;
  const word = pp.words.list[name];
  if (mayChange(pp, word, 'undefine', lexer.pos)) word.macro = null;
  expectLineEnd(pp, lexer, 'undef');
}
