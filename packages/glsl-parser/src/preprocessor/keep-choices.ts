/**
 * Preprocesses as far as can be done without a device. Includes, the prelude and the caller's macros are written in.
 * A conditional goes if its outcome is the same everywhere, and stays if not. Macros in code are not expanded.
 */

import { getOrMake } from '@tepui/base';
import { isWebGl } from '../language/language';
import { endsLine, Token } from '../lexer/token';
import type { Word } from '../lexer/words';
import type { DeviceText } from '../parse-options';
import { readCondition } from './conditionals';
import { type Input, openInput, type Preprocessor } from './context';
import { callersMacros, readDefine, readUndef } from './define';
import { isLeftToDevice } from './device-macros';
import { readLineDirective } from './directives';
import { INCLUDE_SWITCHES } from './extension';
import { countInclusion, findInclude, readIncludeLine } from './include';
import { countsLines, findUsedWords, type KeptLine, printLines } from './kept-lines';
import { MacroCertainty } from './macro-certainty';

interface Keeper {
  readonly pp: Preprocessor;
  readonly macros: MacroCertainty;
  readonly lines: KeptLine[];
  /** By path, the macro that stands in for a file's `#pragma once`. */
  readonly guards: Map<string, Word>;
  /** What the directive being read has looked up. */
  readonly consulted: Set<Word>;
  /** The device's macros that conditions have looked up. */
  readonly questions: Set<string>;
  /** Whether `#line` directives of our own could not give `__LINE__` its value on every device. */
  losesLines: boolean;
}

interface Conditional {
  /** Whether its directives are written. */
  isKept: boolean;
  /** Whether no later group can be chosen. */
  isOver: boolean;
  isLive: boolean;
}

/** The rest of a directive, with one space wherever it had any. The lexer stays where it is. */
function peekLine({ input: { lexer }, words }: Preprocessor): { rest: string; tokens: Word[] } {
  const { offset } = lexer;
  const tokens: Word[] = [];
  let rest = '';
  for (let end = offset, code = lexer.next(); !endsLine(code); end = lexer.offset, code = lexer.next()) {
    tokens.push(words.list[code]);
    rest += (lexer.start > end && rest !== '' ? ' ' : '') + words.list[code].text;
  }
  lexer.offset = offset;
  return { rest, tokens };
}

const textsOf = (tokens: readonly Word[]): string[] => tokens.map(({ text }) => text);

function keep(cx: Keeper, text: string): void {
  cx.lines.push({ text, words: [] });
}

function readMacro(cx: Keeper, directive: 'define' | 'undef'): void {
  const { pp } = cx;
  const { rest, tokens } = peekLine(pp);
  const [name, ...body] = tokens;
  cx.lines.push({ text: `#${directive} ${rest}`, words: textsOf(body), macro: name?.text });
  if (name?.kind === Token.Identifier) cx.macros.willChange(name);
  (directive === 'define' ? readDefine : readUndef)(pp, pp.input.lexer);
}

/** Runs `read`, and tells whether it would go the same way on every device. */
function readsAlike(cx: Keeper, read: () => void): boolean {
  const { errorCount } = cx.pp.reporter;
  cx.consulted.clear();
  read();
  for (const { text } of cx.consulted) if (isLeftToDevice(cx.pp, text)) cx.questions.add(text);
  return errorCount === cx.pp.reporter.errorCount && [...cx.consulted].every((word) => cx.macros.isCertain(word));
}

function readGroup(cx: Keeper, conditional: Conditional, directive: string): void {
  const { pp, macros } = cx;
  if (conditional.isKept) macros.leaveBranch();
  if (conditional.isOver || directive === 'else') {
    pp.input.lexer.skipLine();
    conditional.isLive = !conditional.isOver;
  } else {
    const { rest, tokens } = peekLine(pp);
    const isSettled = readsAlike(cx, () => {
      conditional.isLive = readCondition(pp, directive);
    });
    if (!isSettled) {
      const opening = directive === 'elif' && !conditional.isKept ? 'if' : directive;
      cx.lines.push({ text: `#${opening} ${rest}`, words: textsOf(tokens) });
      cx.losesLines ||= countsLines(new Set(textsOf([...cx.consulted])));
      if (!conditional.isKept) macros.openChoice();
      conditional.isKept = true;
      conditional.isLive = true;
      return;
    }
  }
  if (conditional.isLive && conditional.isKept) keep(cx, '#else');
  conditional.isOver ||= conditional.isLive;
}

function closeChoice(cx: Keeper): void {
  cx.macros.closeChoice();
  keep(cx, '#endif');
}

function readOnce(cx: Keeper): void {
  const { words, input } = cx.pp;
  const guard = getOrMake(cx.guards, input.file.path, () => words.list[words.codeOf(`TEPUI_ONCE_${cx.guards.size}`)]);
  cx.macros.willChange(guard);
  guard.macro = { parameters: null, body: [], spaced: [], pos: input.lexer.pos, busy: false };
  cx.lines.push({ text: `#define ${guard.text}`, words: [], macro: guard.text });
}

function readInclude(cx: Keeper): void {
  const { pp, macros } = cx;
  const { input } = pp;
  const line = readIncludeLine(input.lexer);
  input.lexer.skipLine();
  const file = line && findInclude(pp, line, input.file.path);
  if (!file) {
    // It is a fault only on a device that takes this branch.
    keep(cx, '#error a file to include was not found');
    return;
  }
  const guard = cx.guards.get(file.path);
  if (guard?.macro) return;
  const mayBeIncluded = guard && !macros.isCertain(guard);
  if (mayBeIncluded) {
    cx.lines.push({ text: `#ifndef ${guard.text}`, words: [guard.text] });
    macros.openChoice();
  }
  countInclusion(pp, line, file, pp.includeDepth++, () => []);
  readFile(cx, openInput(pp, file));
  pp.includeDepth--;
  pp.input = input;
  if (mayBeIncluded) closeChoice(cx);
}

function readLiveDirective(cx: Keeper, directive: string): void {
  const { pp } = cx;
  if (directive === 'define' || directive === 'undef') readMacro(cx, directive);
  else if (directive === 'include') readInclude(cx);
  else if (directive === 'line') {
    if (!readsAlike(cx, () => readLineDirective(pp)) || cx.macros.isInChoice) cx.losesLines = true;
  } else {
    const { rest, tokens } = peekLine(pp);
    if (directive === 'pragma' && rest === 'once') readOnce(cx);
    else if (directive === 'extension' && INCLUDE_SWITCHES.includes(tokens[0]?.text) && !isWebGl(pp.language))
      pp.allowsLineNames = true;
    else keep(cx, `#${directive} ${rest}`.trimEnd());
    pp.input.lexer.skipLine();
  }
}

function readDirective(cx: Keeper, open: Conditional[]): void {
  const { lexer } = cx.pp.input;
  const code = lexer.next();
  if (endsLine(code)) return;
  const directive = cx.pp.words.list[code].text;
  const innermost = open.at(-1);
  const isLive = innermost?.isLive ?? true;
  if (directive === 'if' || directive === 'ifdef' || directive === 'ifndef') {
    const conditional = { isKept: false, isOver: !isLive, isLive: false };
    open.push(conditional);
    readGroup(cx, conditional, directive);
  } else if (innermost && (directive === 'elif' || directive === 'else')) readGroup(cx, innermost, directive);
  else if (directive === 'endif') {
    if (open.pop()?.isKept) closeChoice(cx);
    lexer.skipLine();
  } else if (isLive) readLiveDirective(cx, directive);
  else lexer.skipLine();
}

/** Reads from the token `first` to the end of the line. A comment or a continuation in it may start another line. */
function readCode({ pp, lines }: Keeper, first: number, followsCode: boolean): void {
  const { lexer, file, lineShift, fileNumber } = pp.input;
  let kept: KeptLine | undefined;
  for (let end = 0, code = first; !endsLine(code); end = lexer.offset, code = lexer.next()) {
    const line = file.lineOf(lexer.pos);
    if (!kept || kept.place?.line !== line + lineShift) {
      const place = { line: line + lineShift, file: fileNumber, continues: followsCode || kept !== undefined };
      kept = { text: /^[ \t]{0,64}/.exec(file.lineText(line) ?? '')?.[0] ?? '', words: [], place };
      lines.push(kept);
    } else if (lexer.start > end) kept.text += ' ';
    const { text, kind } = pp.words.list[code];
    kept.text += text;
    if (kind === Token.Identifier) kept.words.push(text);
  }
}

function readFile(cx: Keeper, input: Input): void {
  const { lexer } = input;
  const open: Conditional[] = [];
  let followsCode = false;
  cx.pp.input = input;
  for (;;) {
    const isSkipping = open.at(-1)?.isLive === false;
    const code = !isSkipping ? lexer.next() : lexer.skipToDirective() ? Token.Hash : Token.End;
    if (code === Token.End) return;
    if (code === Token.Newline) continue;
    if (code === Token.Hash) readDirective(cx, open);
    else readCode(cx, code, followsCode);
    followsCode = code !== Token.Hash;
  }
}

/** Takes a preprocessor that has read only `#version`, for a shader that is known to preprocess without error. */
export function keepChoices(pp: Preprocessor): DeviceText {
  const cx: Keeper = {
    pp,
    macros: new MacroCertainty((name) => isLeftToDevice(pp, name)),
    lines: [],
    guards: new Map(),
    consulted: new Set(),
    questions: new Set(),
    losesLines: false,
  };
  pp.consult = (_, word) => void cx.consulted.add(word);
  const files = [pp.input, ...pp.suspended];
  for (const input of callersMacros(pp)) {
    pp.input = input;
    readMacro(cx, 'define');
  }
  for (const input of files) readFile(cx, input);
  const used = findUsedWords(cx.lines);
  const macros = [...new Set([...cx.questions, ...used])].filter((name) => isLeftToDevice(pp, name));
  if (cx.losesLines && countsLines(used))
    return { macros, text: '', obstacle: "it takes '__LINE__' or '__FILE__' into that choice" };
  return { macros, text: printLines(cx.lines, used, pp.language) };
}
