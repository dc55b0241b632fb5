import { type Limits, LONGEST_WHOLE_CHAIN, type Position, type Reporter } from '@tepui/base';
import { type Keyword, keywordKind } from '../language/early-keywords';
import { type Language, withExtensions } from '../language/language';
import { Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import type { Word } from '../lexer/words';
import type { PlacedDirective } from '../preprocessor/context';
import type { Preprocessed } from '../preprocessor/run';

const NO_DIRECTIVE = 0x3fffffff;

/** A place in the preprocessed tokens, with the language in force there and the parser's measures of depth. */
export class Cursor {
  /** The index of the current token in `data`. */
  at = -STRIDE;
  kind: Token = Token.End;
  language: Language;
  /** Open brackets, unary operators, blocks and structs. */
  nesting = 0;
  /** Levels of the tree known to be above the node being parsed. */
  depth = 0;
  /** The height of the expression parsed last. */
  height = 0;
  /** The token of the last syntax error, so that one mistake is reported once. */
  lastError = -1;

  data: Int32Array;
  readonly words: readonly Word[];
  readonly limits: Limits;
  readonly keywordTable: ReadonlyMap<string, Keyword>;
  private readonly directives: readonly PlacedDirective[];
  private directivesPassed = 0;
  private nextDirectiveAt = 0;
  private readonly keywords: { word: Word; keyword: Keyword }[] = [];

  constructor(
    preprocessed: Preprocessed,
    readonly reporter: Reporter,
  ) {
    this.language = preprocessed.language;
    this.data = preprocessed.output.data;
    this.words = preprocessed.words.list;
    this.limits = preprocessed.limits;
    this.directives = preprocessed.directives;
    this.keywordTable = preprocessed.vocabulary.keywords();
    for (const word of this.words) {
      const keyword = word.kind === Token.Identifier ? this.keywordTable.get(word.text) : undefined;
      if (keyword) this.keywords.push({ word, keyword });
    }
    this.classifyKeywords();
    this.advance();
  }

  get word(): Word {
    return this.words[this.data[this.at]];
  }

  get pos(): Position {
    return this.data[this.at + 1];
  }

  get end(): Position {
    return this.data[this.at + 2];
  }

  get previousEnd(): Position {
    return this.data[this.at - 1];
  }

  kindAt(index: number): Token {
    return this.words[this.data[index]].kind;
  }

  /** The kind of the token after the current one. */
  peek(): Token {
    return this.kindAt(this.at + STRIDE);
  }

  /** Must not be called at `Token.End`. */
  advance(): void {
    const at = this.at + STRIDE;
    this.at = at;
    if (at >= this.nextDirectiveAt) this.passDirectives();
    this.kind = this.words[this.data[at]].kind;
  }

  /** Tests the current token in a way that the type checker does not take to last across `advance`. */
  is(kind: Token): boolean {
    return this.kind === kind;
  }

  accept(kind: Token): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  /** One item, or several with commas between them. */
  list<Item>(parseItem: (cursor: Cursor) => Item): Item[] {
    // A literal with one element is allocated at that size, where a first push would reserve seventeen.
    const items = [parseItem(this)];
    while (this.accept(Token.Comma)) items.push(parseItem(this));
    return items;
  }

  /** Opens one level of nesting. Whoever calls it lowers `nesting` again. */
  nest(): void {
    if (++this.nesting <= this.limits.nestingDepth) return;
    const message = `the code is nested more than ${this.limits.nestingDepth} deep`;
    this.reporter.abandon('limit-nesting-depth', message, this.pos, this.end);
  }

  /** Goes one level down the tree. Whoever calls it lowers `depth` again. */
  descend(): void {
    if (++this.depth > this.limits.treeDepth) this.abandonTooTall();
  }

  /** Records a node above the expression parsed last and others of at most `otherHeight`. */
  rise(otherHeight: number): void {
    this.height = Math.max(otherHeight, this.height) + 1;
    if (this.height + this.depth > this.limits.treeDepth) this.abandonTooTall();
  }

  /** Records one more link of a chain, which had `chain` as its height. Past some length, a chain grows no taller. */
  extendChain(chain: number, links: number): void {
    if (links <= LONGEST_WHOLE_CHAIN) this.rise(chain);
    else {
      this.height += LONGEST_WHOLE_CHAIN - 1;
      this.rise(chain - 1);
    }
  }

  private abandonTooTall(): never {
    const message = `more than ${this.limits.treeDepth} operators or statements stand inside one another here; split them up`;
    return this.reporter.abandon('limit-tree-depth', message, this.pos, this.end);
  }

  private classifyKeywords(): void {
    for (const { word, keyword } of this.keywords) word.kind = keywordKind(keyword, this.language);
  }

  private passDirectives(): void {
    const { directives, language } = this;
    for (; this.directivesPassed < directives.length; this.directivesPassed++) {
      const { at, node } = directives[this.directivesPassed];
      if (at > this.at) break;
      if (node.kind === 'extension') this.language = withExtensions(language, new Map(node.extensions));
    }
    this.nextDirectiveAt = directives[this.directivesPassed]?.at ?? NO_DIRECTIVE;
    if (this.language !== language) this.classifyKeywords();
  }
}
