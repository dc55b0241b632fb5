/** Cuts a file into tokens and trivia that cover all of it. */

import { createReporter } from '@tepui/base';
import { Lexer } from '../lexer/lexer';
import { Token } from '../lexer/token';
import { Words } from '../lexer/words';
import type { Directive, SourceToken, TextTrivia } from './tree';

export type BareToken = Omit<SourceToken, 'leading'>;

export type Lexeme = BareToken | Directive | TextTrivia;

const CONTINUATION = /\\(?:\r\n?|\n)/g;
const SPACE = /[ \t\v\f\r\n]+/y;
const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;
const STRING = /"(?:[^"\\\r\n]|\\.)*"/y;
/** Headers are often shared with C++, where a space inside one of these would be an error. */
const FOREIGN_OPERATOR = /::|->/y;
const DIRECTIVE_PART = /[^\r\n/"]+|[/"]/y;

const ROLES = new Map<string, Directive['role']>([
  ['if', 'opens'],
  ['ifdef', 'opens'],
  ['ifndef', 'opens'],
  ['elif', 'continues'],
  ['else', 'continues'],
  ['endif', 'closes'],
]);

/** Text without its line continuations, and for offsets that only rise, where each was in the original. */
function joinLines(source: string): { text: string; original(offset: number, isEnd: boolean): number } {
  const splices = [...source.matchAll(CONTINUATION)];
  let passed = 0;
  let removed = 0;
  return {
    text: source.replace(CONTINUATION, ''),
    original(offset, isEnd): number {
      // A continuation between two lexemes belongs to neither.
      const limit = isEnd ? offset - 1 : offset;
      while (passed < splices.length && splices[passed].index - removed <= limit)
        removed += splices[passed++][0].length;
      return offset + removed;
    },
  };
}

function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** The end of the directive at `start`, and its text with a space for each comment. */
function scanDirective(text: string, start: number): { end: number; plain: string } {
  let plain = '';
  for (let at = start + 1; ; ) {
    const comment = endOf(COMMENT, text, at);
    const end = comment ?? endOf(STRING, text, at) ?? endOf(DIRECTIVE_PART, text, at);
    if (end === undefined) return { end: at, plain };
    plain += comment ? ' ' : text.slice(at, end);
    at = end;
  }
}

function kindOf(kind: Token): BareToken['kind'] {
  if (kind === Token.Stray || kind === Token.Hash || kind === Token.Paste) return 'stray';
  return kind < Token.FirstWord ? 'punctuation' : kind === Token.Number ? 'number' : 'word';
}

export function scan(source: string): Lexeme[] {
  const { text, original } = joinLines(source);
  const words = new Words();
  // It is only ever put at the start of a token, so it has nothing to report.
  const lexer = new Lexer(text, 0, words, createReporter());
  const lexemes: Lexeme[] = [];
  let covered = 0;
  const passSpace = (upTo: number): void => {
    if (upTo > covered) lexemes.push({ kind: 'space', text: source.slice(covered, upTo), start: covered });
  };
  const cut = (from: number, to: number): { text: string; start: number } => {
    const start = original(from, false);
    passSpace(start);
    covered = original(to, true);
    return { text: source.slice(start, covered), start };
  };

  let startsLine = true;
  for (let at = text.startsWith('\ufeff') ? 1 : 0; at < text.length; ) {
    const from = at;
    const space = endOf(SPACE, text, at);
    const comment = space ? undefined : endOf(COMMENT, text, at);
    if (space) {
      at = space;
      startsLine ||= /[\r\n]/.test(text.slice(from, at));
    } else if (comment) {
      at = comment;
      lexemes.push({ kind: 'comment', ...cut(from, at) });
    } else if (startsLine && text[at] === '#') {
      const { end, plain } = scanDirective(text, at);
      const [name] = /^\w*/.exec(plain.trimStart()) ?? [''];
      at = end;
      lexemes.push({
        kind: 'directive',
        name,
        role: ROLES.get(name) ?? 'none',
        argument: plain.trim().slice(name.length).trim(),
        ...cut(from, at),
      });
    } else {
      const string = endOf(STRING, text, at);
      const foreign = endOf(FOREIGN_OPERATOR, text, at);
      lexer.offset = at;
      const kind = string ? 'string' : foreign ? 'stray' : kindOf(words.list[lexer.next()].kind);
      at = string ?? foreign ?? lexer.offset;
      startsLine = false;
      lexemes.push({ kind, spelling: text.slice(from, at), ...cut(from, at) });
    }
  }
  passSpace(source.length);
  return lexemes;
}
