/**
 * Macro expansion, as in C++. Runs of tokens are flat lists of code, start and end. A token from a macro's body takes
 * the span of the call, and one from an argument keeps its own, so every position is in the text that used the macro.
 */

import type { Position } from '@tepui/base';
import { addHelp, NO_POSITION } from '@tepui/base';
import { BROWSERS_REFUSE, isForWeb, isWebGl } from '../language/language';
import { quote } from '../lexer/describe-token';
import { Lexer } from '../lexer/lexer';
import { Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import type { Macro } from '../lexer/words';
import type { Preprocessor } from './context';
import { COMPUTED } from './define';

/** Marks a name that was met inside its own expansion, and so never expands. */
const PAINTED = 1 << 29;
/** Stands on the pending stack under an expansion, with the macro's name in the place of a position. */
const LEAVE_MACRO = -1;

interface Sink {
  push(code: number, pos: Position, end: Position): unknown;
}

/** One pass over the top of the pending stack. */
interface Scan {
  /** The length of the stack below this pass's tokens. */
  readonly floor: number;
  /** How many macro arguments it is nested in. */
  readonly depth: number;
  /** In `text` a call can go on in the source. In a `condition`, the operand of `defined` is left alone. */
  readonly mode: 'text' | 'closed' | 'condition';
  /** The span of the token last taken. */
  pos: Position;
  end: Position;
}

function spend(pp: Preprocessor, count: number, pos: Position): void {
  pp.macroTokens += count;
  if (pp.macroTokens > pp.limits.macroTokens)
    pp.reporter.abandon('limit-macro-tokens', `macros expand to more than ${pp.limits.macroTokens} tokens`, pos);
}

function pushReversed(pending: number[], tokens: readonly number[]): void {
  for (let i = tokens.length - STRIDE; i >= 0; i -= STRIDE) pending.push(tokens[i], tokens[i + 1], tokens[i + 2]);
}

function takePending(pp: Preprocessor, scan: Scan): number {
  while (pp.pending.length > scan.floor) {
    const end = pp.pending.pop() ?? 0;
    const pos = pp.pending.pop() ?? 0;
    const code = pp.pending.pop() ?? 0;
    if (code === LEAVE_MACRO) {
      const { macro } = pp.words.list[pos];
      if (macro) macro.busy = false;
      continue;
    }
    scan.pos = pos;
    scan.end = end;
    return code < PAINTED && pp.words.list[code].macro?.busy ? code | PAINTED : code;
  }
  return Token.End;
}

function takeAny(pp: Preprocessor, scan: Scan): number {
  const pending = takePending(pp, scan);
  if (pending !== Token.End || scan.mode !== 'text') return pending;
  const code = pp.nextToken(pp);
  scan.pos = pp.input.lexer.pos;
  scan.end = pp.input.lexer.end;
  return code;
}

/** The arguments of a call, read from after its opening parenthesis, or undefined if it never closes. */
function readArguments(pp: Preprocessor, scan: Scan): number[][] | undefined {
  let argument: number[] = [];
  const args = [argument];
  let nesting = 0;
  for (let code = takeAny(pp, scan); code !== Token.End; code = takeAny(pp, scan)) {
    if (code === Token.LeftParen) nesting++;
    else if (code === Token.RightParen && nesting-- === 0) return args;
    spend(pp, 1, scan.pos);
    if (code === Token.Comma && nesting === 0) {
      argument = [];
      args.push(argument);
    } else {
      argument.push(code, scan.pos, scan.end);
    }
  }
  return undefined;
}

/** Joins the token at `right` to the one before it. */
function paste(pp: Preprocessor, tokens: number[], right: number, pos: Position): void {
  const first = pp.words.list[tokens[right - STRIDE] & ~PAINTED].text;
  const second = pp.words.list[tokens[right] & ~PAINTED].text;
  const text = first + second;
  // Pasting can double a name's length at each step, so its characters count too.
  spend(pp, text.length >> 3, pos);
  const lexer = new Lexer(text, pos, pp.words, pp.reporter);
  const code = /^\/[/*]/.test(text) ? Token.End : lexer.next();
  if (lexer.offset === text.length) {
    tokens[right - STRIDE] = code;
    tokens.splice(right, STRIDE);
  } else {
    pp.reporter.error('invalid-paste', `pasting ${quote(first)} and ${quote(second)} does not give one token`, pos);
  }
}

/** `#argument`, which glslang has for the sake of `debugPrintfEXT`. */
function stringify(pp: Preprocessor, argument: readonly number[], pos: Position): number {
  let text = '';
  for (let i = 0; i < argument.length; i += STRIDE)
    text += (i > 0 && argument[i + 1] !== argument[i - 1] ? ' ' : '') + pp.words.list[argument[i] & ~PAINTED].text;
  // Each level of quoting can double the length.
  spend(pp, text.length >> 3, pos);
  return pp.words.codeOf(`"${text.replace(/["\\]/g, '\\$&')}"`, Token.String);
}

/** A macro's body with its arguments in place. */
function substitute(pp: Preprocessor, scan: Scan, macro: Macro, args: number[][], pos: Position): number[] {
  const { body } = macro;
  const { end } = scan;
  // ES 1.00 and 3.00 have no `##`, so there it stays in the text, for the parser to refuse.
  const canPaste = !pp.language.es || pp.language.version >= 310;
  const expanded: number[][] = [];
  const tokens: number[] = [];
  let chainStart = 0;
  let joining = false;
  for (let i = 0; i < body.length; i++) {
    const code = body[i];
    const isInside = i > 0 && i < body.length - 1;
    if (code === Token.Paste && canPaste && isInside) {
      joining = true;
      continue;
    }
    const start = tokens.length;
    if (code === Token.Hash && body[i + 1] < 0 && pp.words.hasStrings) {
      tokens.push(stringify(pp, args[~body[++i]], pos), pos, end);
    } else if (code >= 0) {
      tokens.push(code, pos, end);
    } else {
      let argument = args[~code];
      if (!joining && !(canPaste && i + 1 < body.length && body[i + 1] === Token.Paste)) {
        expanded[~code] ??= expandList(pp, argument, scan.mode === 'text' ? 'closed' : scan.mode, scan.depth + 1);
        argument = expanded[~code];
      }
      for (const part of argument) tokens.push(part);
    }
    spend(pp, Math.max(1, (tokens.length - start) / STRIDE), pos);
    // An empty argument leaves nothing to join on its side.
    if (!joining) chainStart = start;
    else if (start > chainStart && tokens.length > start) paste(pp, tokens, start, pos);
    joining = false;
  }
  return tokens;
}

/** The arguments of a call whose parenthesis has been taken, if they fit the macro. */
function argumentsOfCall(pp: Preprocessor, scan: Scan, name: number, wanted: number, pos: Position): number[][] | null {
  const args = readArguments(pp, scan);
  const given = wanted === 0 && args?.length === 1 && args[0].length === 0 ? 0 : args?.length;
  if (args && given === wanted) return args;
  const macro = `macro ${quote(pp.words.list[name].text)}`;
  const message = args
    ? `${macro} takes ${wanted} argument${wanted === 1 ? '' : 's'}, but is given ${given}`
    : `this call of ${macro} has no closing ')'`;
  pp.reporter.error('invalid-macro-call', message, pos);
  return null;
}

/** In a macro's body, `__LINE__` is the line on which the call ends. */
function computeMacro(pp: Preprocessor, name: string, end: Position): number {
  const value =
    name === '__LINE__' ? pp.sources.fileAt(end - 1).lineOf(end - 1) + pp.input.lineShift : pp.input.fileNumber;
  return pp.words.codeOf(String(value), Token.Number);
}

/** Passes on `NAME` or `( NAME` unexpanded. */
function copyDefinedOperand(pp: Preprocessor, scan: Scan, sink: Sink): void {
  let code = takePending(pp, scan);
  if (code === Token.LeftParen) {
    sink.push(code, scan.pos, scan.end);
    code = takePending(pp, scan);
  }
  if (code !== Token.End) sink.push(code, scan.pos, scan.end);
}

/** C leaves open what a `defined` that comes out of a macro does. Drivers evaluate it. */
function checkDefinedInBody(pp: Preprocessor, body: readonly number[], pos: Position, end: Position): void {
  if (!isForWeb(pp.language) || !body.some((code) => code >= 0 && pp.words.list[code].text === 'defined')) return;
  const message = "WebGL does not allow 'defined' to come from a macro";
  if (isWebGl(pp.language)) pp.reporter.error('invalid-directive', message, pos, end);
  else addHelp(pp.reporter.warning('invalid-directive', message, pos, end), BROWSERS_REFUSE);
}

const NO_ARGUMENTS: number[][] = [];

function drain(pp: Preprocessor, scan: Scan, sink: Sink): void {
  // Only an argument is scanned again, so only there does the paint have to last.
  const keep = scan.depth > 0 ? -1 : ~PAINTED;
  for (let code = takePending(pp, scan); code !== Token.End; code = takePending(pp, scan)) {
    const { pos, end } = scan;
    const word = code < PAINTED ? pp.words.list[code] : undefined;
    if (word && (scan.mode === 'condition' || word.macro?.pos === NO_POSITION)) pp.consult(pp, word);
    if (!word?.macro) {
      sink.push(code & keep, pos, end);
      if (scan.mode === 'condition' && word?.text === 'defined') copyDefinedOperand(pp, scan, sink);
      continue;
    }
    const { macro } = word;
    if (macro.body === COMPUTED) {
      pp.observer?.expand(word, pos, end, pp.words.list);
      sink.push(computeMacro(pp, word.text, end), pos, end);
      continue;
    }
    let args: number[][] | null = NO_ARGUMENTS;
    if (macro.parameters) {
      const following = takeAny(pp, scan);
      if (following !== Token.LeftParen) {
        sink.push(code, pos, end);
        if (following !== Token.End) pp.pending.push(following, scan.pos, scan.end);
        continue;
      }
      args = argumentsOfCall(pp, scan, code, macro.parameters.length, pos);
      if (!args) continue;
    }
    if (scan.mode === 'condition') checkDefinedInBody(pp, macro.body, pos, end);
    pp.observer?.expand(word, pos, scan.end, pp.words.list);
    const tokens = substitute(pp, scan, macro, args, pos);
    macro.busy = true;
    pp.pending.push(LEAVE_MACRO, code, 0);
    pushReversed(pp.pending, tokens);
  }
}

function expandList(pp: Preprocessor, tokens: readonly number[], mode: Scan['mode'], depth: number): number[] {
  if (depth > pp.limits.preprocessorDepth) {
    const message = `macro calls are nested more than ${pp.limits.preprocessorDepth} deep`;
    pp.reporter.abandon('limit-preprocessor-depth', message, tokens[1] ?? pp.input.lexer.pos);
  }
  const result: number[] = [];
  const scan: Scan = { floor: pp.pending.length, depth, mode, pos: 0, end: 0 };
  pushReversed(pp.pending, tokens);
  drain(pp, scan, result);
  return result;
}

/** Expands the tokens of a directive. */
export function expandLine(pp: Preprocessor, tokens: readonly number[], mode: 'closed' | 'condition'): number[] {
  const result = expandList(pp, tokens, mode, 0);
  for (let i = 0; i < result.length; i += STRIDE) result[i] &= ~PAINTED;
  return result;
}

/** Expands a macro's name that was met in the text, with its arguments if it takes any, into the output. */
export function expandInText(pp: Preprocessor, name: number, pos: Position, end: Position): void {
  pp.pending.push(name, pos, end);
  drain(pp, { floor: 0, depth: 0, mode: 'text', pos, end }, pp.output);
}
