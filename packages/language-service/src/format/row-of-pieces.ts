/** Collects the pieces, and places the comments, directives and conditionals between the tokens. */

import {
  type Directive,
  printSourceTree,
  type SourceToken,
  type SourceTree,
  type Trivia,
} from '@tepui/glsl-parser/source-tree';
import { type Bracket, NEVER_BREAK, type Piece } from './piece';
import { tidyComment, tidyDirective, withPlainLineEnds } from './text';

/** Where a token goes. */
export interface Placement {
  /** `kept` starts a line if the author's did, and `joined` only if a comment or a directive makes it. */
  readonly line: 'new' | 'kept' | 'joined';
  readonly gap: number;
  readonly level: number;
  /** Of the comments and directives before it, if that differs. */
  readonly triviaLevel?: number;
  readonly within?: Bracket;
  readonly closes?: boolean;
  readonly cost?: number;
  /** The gap is a table's, and holds at the start of a line too. */
  readonly isFixed?: boolean;
}

interface Conditional {
  /** Of the code where it was opened. */
  readonly level: number;
  readonly indents: boolean;
}

export class RowOfPieces {
  readonly pieces: Piece[] = [];
  private readonly conditionals: Conditional[] = [];
  /** The levels that the open conditionals add. */
  indentation = 0;
  /** Line ends that the author has put since the last piece. */
  private written = 0;
  private mustBreak = false;

  constructor(
    private readonly unit: string,
    /** An include guard, which does not indent the file. */
    private readonly guard: Directive | undefined,
    private readonly addBranch: (tree: SourceTree, level: number) => boolean,
  ) {}

  addToken(token: SourceToken, placement: Placement): Piece {
    const { line, gap, isFixed } = placement;
    const before = this.pieces.length;
    this.addTrivia(token.leading, placement);
    const comment = this.pieces.length > before ? this.pieces[this.pieces.length - 1] : undefined;
    // A comment that starts the token's line has taken its place there.
    const followsComment = comment !== undefined && comment.breaks > 0 && this.written === 0;
    const startsLine =
      this.mustBreak ||
      (line === 'new' && !followsComment) ||
      (this.written > 0 && (line !== 'joined' || comment !== undefined));
    const spaces = startsLine
      ? isFixed
        ? gap
        : 0
      : comment && !/^[),;\]]$/.test(token.text)
        ? 1
        : gap + Number(isFixed === true && this.pieces.at(-1)?.text === '{');
    const piece = this.add('token', withPlainLineEnds(token.text), startsLine, spaces, placement);
    // A block neither starts nor ends with a blank line, and `else` stays by its `if`.
    if (startsLine && (placement.closes || line === 'joined')) piece.breaks = 1;
    return piece;
  }

  addTrivia(leading: readonly Trivia[], { level: own, triviaLevel: level = own, within }: Placement): void {
    for (const trivia of leading) {
      if (trivia.kind === 'space') this.written += trivia.text.match(/\r\n?|\n/g)?.length ?? 0;
      else if (trivia.kind === 'branch') this.addAside(trivia.tree, within);
      else if (trivia.kind === 'directive') this.addDirective(trivia, level, within);
      else {
        const startsLine = this.mustBreak || this.written > 0 || this.pieces.length === 0;
        const hugs =
          startsLine || (trivia.text.startsWith('/*') && /^[([]$/.test(this.pieces[this.pieces.length - 1].text));
        this.add('comment', tidyComment(trivia.text), startsLine, hugs ? 0 : 1, { level, within });
        this.mustBreak = !trivia.text.startsWith('/*');
      }
    }
  }

  private addDirective(directive: Directive, own: number, within: Bracket | undefined): void {
    const { role } = directive;
    const open = role === 'continues' || role === 'closes' ? this.conditionals.pop() : undefined;
    if (open?.indents) this.indentation--;
    const level = open?.level ?? own;
    // A comment before the `#` must stay on its line, since that may be the line's start only for the preprocessor.
    const followsComment = this.pieces.at(-1)?.kind === 'comment' && this.written === 0;
    this.add('directive', tidyDirective(directive.text, this.unit), !followsComment, followsComment ? 1 : 0, {
      level,
      within,
    });
    this.mustBreak = true;
    if (role !== 'opens' && role !== 'continues') return;
    const indents = directive !== this.guard;
    this.conditionals.push({ level, indents });
    if (indents) this.indentation++;
  }

  private addAside(tree: SourceTree, within: Bracket | undefined): void {
    if (!within && this.addBranch(tree, this.conditionals.at(-1)?.level ?? 0)) return;
    const lines = withPlainLineEnds(printSourceTree(tree)).split('\n').slice(1, -1);
    if (lines.length > 0) this.add('verbatim', lines.join('\n'), true, 0, { level: 0 });
    this.mustBreak = true;
  }

  private add(
    kind: Piece['kind'],
    text: string,
    startsLine: boolean,
    gap: number,
    place: Omit<Placement, 'line' | 'gap'>,
  ): Piece {
    const { within, closes = false, cost = NEVER_BREAK } = place;
    const previous = this.pieces.at(-1);
    const isBlank = this.written > 1 && !(previous?.kind === 'token' && /^[{([]$/.test(previous.text));
    const level = within
      ? Math.max(0, this.indentation - within.conditionals)
      : Math.max(0, place.level + this.indentation);
    const breaks = !startsLine ? 0 : isBlank ? 2 : 1;
    const piece: Piece = { kind, text, breaks, gap, level, within, opens: undefined, closes, cost };
    this.pieces.push(piece);
    this.written = 0;
    this.mustBreak = false;
    return piece;
  }
}
