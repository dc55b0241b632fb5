/**
 * Error recovery by repair. Where a declaration fails to parse, a few tokens are put in or taken out, and it is parsed
 * again. The parser itself judges each repair, so this knows nothing of the grammar but which tokens close things.
 */
import { type Diagnostic, NO_LOCATOR, type Position, Reporter } from '@tepui/base';
import type { Span, TranslationUnit } from '../ast';
import { Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import { Cursor } from '../parser/cursor';
import { SyntaxFailure } from '../parser/syntax-error';
import { parseExternal, parseUnit } from '../parser/unit';
import type { PlacedDirective } from '../preprocessor/context';
import type { Preprocessed } from '../preprocessor/run';

/** Stands for a missing name or expression. No shader can spell it. */
const HOLE = '…';
/** A repair is as good as any once the parser takes this many tokens after the fault. */
const LOOKAHEAD = 12;
/** Tokens that all trials together may read. After that, a declaration that fails is passed over. */
const BUDGET = 1_500_000;
/** What a trial counts for beyond its tokens. */
const TRIAL_COST = 400;
/** What a trial gives if all its tokens make whole declarations. Otherwise it gives the number left unread. */
const COMPLETE = -1;

class Stop {
  /** `blamed` is set where the parser is sure that the fault lies earlier than the token it has reached. */
  constructor(readonly blamed?: Position) {}
}

class StoppingReporter extends Reporter {
  override error(): never {
    throw new Stop();
  }

  override warning(code: Diagnostic['code'], message: string): Diagnostic {
    return { severity: 'warning', code, message, notes: [] };
  }

  override abandon(_code: Diagnostic['code'], _message: string, pos: Position): never {
    throw new Stop(pos);
  }
}

/** Replaces the tokens from `at` to `resume`, which are indices in the cursor's data. */
interface Repair {
  readonly at: number;
  readonly resume: number;
  readonly codes: readonly number[];
}

export class Mender {
  /** The statements that were repaired. */
  readonly mended: Span[] = [];
  readonly cursor: Cursor;
  private readonly directives: PlacedDirective[];
  private readonly hole: number;
  /** In the order in which they are tried, which ends a construct soonest. */
  private readonly closers: readonly number[];
  /** The index of `Token.End`. */
  private last: number;
  private budget = BUDGET;

  constructor(private readonly preprocessed: Preprocessed) {
    const { words, output } = preprocessed;
    this.hole = words.codeOf(HOLE);
    const ends = [Token.RightParen, Token.RightBrace, Token.Semicolon, Token.RightBracket, Token.Colon];
    this.closers = [...ends, Token.LeftBrace, this.hole, Token.LeftParen, Token.Assign, words.codeOf('while')];
    this.directives = preprocessed.directives.map((directive) => ({ ...directive }));
    this.last = output.length - STRIDE;
    this.cursor = new Cursor({ ...preprocessed, directives: this.directives }, new StoppingReporter(NO_LOCATOR, 0));
  }

  parse(): TranslationUnit {
    return parseUnit(this.cursor, this.directives, () => this.parseItem());
  }

  private parseItem(): ReturnType<typeof parseExternal> {
    const { cursor } = this;
    const start = cursor.at;
    for (;;) {
      try {
        return parseExternal(cursor);
      } catch (stop) {
        if (!(stop instanceof Stop)) throw stop;
        const repair = this.budget > 0 ? this.choose(start, cursor.at, stop) : undefined;
        if (!repair) {
          this.mended.push({ pos: cursor.data[start + 1], end: cursor.end });
          throw new SyntaxFailure();
        }
        this.apply(start, repair);
        this.rewind(cursor.data, start);
      }
    }
  }

  private rewind(data: Int32Array, at: number): void {
    const { cursor } = this;
    cursor.data = data;
    cursor.at = at - STRIDE;
    cursor.nesting = cursor.depth = 0;
    cursor.lastError = -1;
    cursor.advance();
  }

  /** The tokens from `start` to `until` with a repair made, and then `Token.End`. New tokens have no width. */
  private repaired(start: number, { at, resume, codes }: Repair, until: number): Int32Array {
    const { data } = this.cursor;
    const tokens = new Int32Array(at - start + (codes.length + 2) * STRIDE + until - resume);
    tokens.set(data.subarray(start, at));
    const pos = at > 0 ? data[at - 1] : data[1];
    tokens.set(
      codes.flatMap((code) => [code, pos, pos]),
      at - start,
    );
    tokens.set(data.subarray(resume, until), at - start + codes.length * STRIDE);
    return tokens;
  }

  private attempt(start: number, repair: Repair, until: number): number {
    const { cursor } = this;
    const { data, at } = cursor;
    const tokens = this.repaired(start, repair, until);
    this.budget -= tokens.length / STRIDE + TRIAL_COST;
    try {
      this.rewind(tokens, 0);
      while (cursor.kind !== Token.End) parseExternal(cursor);
      return COMPLETE;
    } catch (stop) {
      if (!(stop instanceof Stop)) throw stop;
      return (tokens.length - cursor.at) / STRIDE - 2;
    } finally {
      this.rewind(data, at);
    }
  }

  /** Ever longer runs of tokens that close what is open at `at`, until the declaration is whole. */
  private *closings(start: number, at: number): Generator<Repair> {
    const codes: number[] = this.cursor.data[at - STRIDE] === Token.LeftBracket ? [this.hole] : [];
    for (let left = 0; left === 0 && at > start && this.budget > 0; ) {
      for (const code of this.closers) {
        left = this.attempt(start, { at, resume: at, codes: [...codes, code] }, at);
        if (left > 0) continue;
        codes.push(code);
        yield { at, resume: at, codes: [...codes] };
        break;
      }
    }
  }

  private lineStart(start: number, from: number): number {
    const { data } = this.cursor;
    const file = this.preprocessed.sources.fileAt(data[from + 1]);
    const first = file.base + file.text.lastIndexOf('\n', data[from + 1] - file.base);
    let at = from;
    while (at > start && data[at - STRIDE + 1] > first && data[at - STRIDE + 1] <= data[from + 1]) at -= STRIDE;
    return at;
  }

  /** The likeliest first. */
  private *candidates(start: number, fault: number, { blamed }: Stop): Generator<Repair> {
    if (fault === this.last) return yield* this.closings(start, fault);
    const inserting = (code: number): Repair => ({ at: fault, resume: fault, codes: [code] });
    yield* [this.hole, Token.RightParen, Token.RightBracket].map(inserting);
    // A half-typed line runs on into the next, where the parser may get some way before it fails.
    let from = fault;
    while (blamed !== undefined && from > start && this.cursor.data[from + 1] > blamed) from -= STRIDE;
    const line = this.lineStart(start, from);
    if (line < fault) yield* this.closings(start, line);
    yield* this.closings(start, fault);
    yield inserting(Token.Comma);
    yield { at: fault, resume: fault + STRIDE, codes: [this.hole] };
    // With nothing after it, there would be no declaration left to parse.
    if (fault > start || fault + STRIDE < this.last) yield { at: fault, resume: fault + STRIDE, codes: [] };
  }

  /** The repair after which the parser gets furthest, if any gets it past the fault. */
  private choose(start: number, fault: number, stop: Stop): Repair | undefined {
    const until = Math.min(this.last, fault + LOOKAHEAD * STRIDE);
    let fewest = (until - fault) / STRIDE;
    const enough = Math.min(0, fewest - 1);
    let best: Repair | undefined;
    for (const repair of this.candidates(start, fault, stop)) {
      const left = this.attempt(start, repair, until);
      if (left <= enough) return repair;
      if (left < fewest) [best, fewest] = [repair, left];
    }
    return best;
  }

  private apply(start: number, repair: Repair): void {
    const { at, resume, codes } = repair;
    const growth = codes.length * STRIDE - (resume - at);
    const written = this.cursor.data[resume - 1];
    const data = this.repaired(0, repair, this.last + STRIDE);
    // A copy is far quicker than a parse.
    this.budget -= data.length >> 6;
    this.cursor.data = data;
    this.last += growth;
    for (const directive of this.directives) if (directive.at >= resume) directive.at += growth;

    const isBound = (index: number): boolean =>
      data[index] === Token.Semicolon || data[index] === Token.LeftBrace || data[index] === Token.RightBrace;
    let [first, final] = [at, Math.max(at, at + (codes.length - 1) * STRIDE)];
    while (first > start && !isBound(first - STRIDE)) first -= STRIDE;
    while (final < this.last && !isBound(final)) final += STRIDE;
    this.mended.push({ pos: data[first + 1], end: Math.max(written ?? 0, data[final + 2]) });
  }
}
