import type { DiagnosticCode } from '@tepui/base';
import { addHelp } from '@tepui/base';
import type { ScalarOperator } from '../language/operators';
import { applyOperator } from '../language/operators';
import { quote, reportUnexpected } from '../lexer/describe-token';
import { LARGEST_INTEGER, readNumber } from '../lexer/number';
import { PUNCTUATION, precedenceOf, Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import type { Word } from '../lexer/words';
import type { Preprocessor } from './context';

/** Evaluates the integer expressions of one expanded directive, in 32 bits (GLSL 4.60 §3.3, ES 3.20 §3.4). */
export class DirectiveEvaluator {
  /** Set by the first error, after which no more are reported and values mean nothing. */
  failed = false;
  private at = 0;
  private nesting = 0;

  /** Takes the line's tokens, just after the lexer has passed its end. */
  constructor(
    private readonly pp: Preprocessor,
    private readonly tokens: number[],
  ) {
    const { pos } = pp.input.lexer;
    tokens.push(Token.Newline, pos, pos);
  }

  get word(): Word {
    return this.pp.words.list[this.tokens[this.at]];
  }

  expectEnd(): void {
    if (this.word.kind !== Token.Newline) this.unexpected('an operator or the end of the line');
  }

  /** Where `live` is false, `&&` or `||` has already decided, and only the syntax matters. */
  expression(live = true, weakest = 1): number {
    let left = this.operand(live);
    for (;;) {
      const { kind } = this.word;
      const precedence = precedenceOf(kind);
      if (precedence < weakest || kind === Token.Xor) return left;
      const operator = this.at;
      this.at += STRIDE;
      const decided = kind === Token.And ? left === 0 : kind === Token.Or && left !== 0;
      const right = this.expression(live && !decided, precedence + 1);
      if (live && right === 0 && (kind === Token.Divide || kind === Token.Remainder))
        this.fail('invalid-directive', 'division by zero', operator);
      if (live && (right < 0 || right > 31) && (kind === Token.ShiftLeft || kind === Token.ShiftRight))
        this.fail('invalid-directive', `cannot shift by ${right} bits`, operator);
      const isLogical = kind === Token.And || kind === Token.Or;
      // The cast rests on the ranges of `Token`.
      left = isLogical
        ? Number((decided ? left : right) !== 0)
        : applyOperator(PUNCTUATION[kind] as ScalarOperator, 'int', left, right) | 0;
    }
  }

  private operand(live: boolean): number {
    if (++this.nesting > this.pp.limits.nestingDepth) {
      const message = `this expression is nested more than ${this.pp.limits.nestingDepth} deep`;
      this.pp.reporter.abandon('limit-nesting-depth', message, this.tokens[this.at + 1]);
    }
    const value = this.unary(live);
    this.nesting--;
    return value;
  }

  private unary(live: boolean): number {
    if (this.accept(Token.Plus)) return this.operand(live);
    if (this.accept(Token.Minus)) return -this.operand(live) | 0;
    if (this.accept(Token.Complement)) return ~this.operand(live);
    if (this.accept(Token.Not)) return Number(this.operand(live) === 0);
    if (this.accept(Token.LeftParen)) return this.closed(this.expression(live));
    const { at, word } = this;
    if (this.accept(Token.Number)) {
      const number = readNumber(word.text);
      if (number && (number.type === 'int' || number.type === 'uint') && number.value <= LARGEST_INTEGER)
        return Number(number.value) | 0;
      return this.fail('invalid-directive', `${quote(word.text)} is not a 32-bit integer`, at);
    }
    if (!this.accept(Token.Identifier)) return this.unexpected('an integer expression');
    if (word.text === 'defined') return this.defined(live);
    // Some drivers take a macro that they lack for 0, and on the rest nothing that is written for this case will run.
    if (!live || !this.pp.language.es || this.pp.answers?.has(word.text)) return 0;
    const help = `unlike C, GLSL ES does not take it as 0: define it, or test it with 'defined(${word.text})'`;
    return this.fail('undefined-macro', `${quote(word.text)} is not defined as a number`, at, help);
  }

  private defined(live: boolean): number {
    const parenthesised = this.accept(Token.LeftParen);
    if (live) this.pp.consult(this.pp, this.word);
    const value = Number(this.word.macro !== null);
    if (!this.accept(Token.Identifier)) return this.unexpected("a macro name after 'defined'");
    return parenthesised ? this.closed(value) : value;
  }

  private closed(value: number): number {
    return this.accept(Token.RightParen) ? value : this.unexpected("')'");
  }

  private accept(kind: Token): boolean {
    if (this.word.kind !== kind) return false;
    this.at += STRIDE;
    return true;
  }

  private unexpected(expected: string): number {
    const { at, tokens } = this;
    if (!this.failed)
      reportUnexpected(this.pp.reporter, 'invalid-directive', expected, this.word, tokens[at + 1], tokens[at + 2]);
    this.failed = true;
    return 0;
  }

  private fail(code: DiagnosticCode, message: string, at: number, help?: string): number {
    if (this.failed) return 0;
    this.failed = true;
    addHelp(this.pp.reporter.error(code, message, this.tokens[at + 1], this.tokens[at + 2]), help);
    return 0;
  }
}
