import { countUpTo } from '@tepui/base';
import type { Span } from '../ast';
import { keywordTable } from '../language/keywords';
import { needsSpace } from '../lexer/spacing';
import { Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import type { Word } from '../lexer/words';
import type { Cursor } from '../parser/cursor';
import { readLiteral } from '../parser/literals';

function markOf({ kind, text }: Word): string {
  if (kind === Token.Reserved) return '$$';
  return kind === Token.String || (kind === Token.Identifier && keywordTable().has(text)) ? '$' : '';
}

/** The preprocessed tokens as the text that the grammar reads, with the way back to the author's positions. */
export class MarkedText {
  readonly text: string;
  /** Where each token starts in `text`. The last entry is for the end of the shader. */
  private readonly offsets: number[] = [];

  /** Runs the cursor to its end, reporting the numbers that the shader's language does not allow. */
  constructor(private readonly cursor: Cursor) {
    let text = '';
    let previous: Word | undefined;
    for (; cursor.kind !== Token.End; cursor.advance()) {
      const { word } = cursor;
      if (word.kind === Token.Number && !word.literal) readLiteral(cursor);
      // Tokens that touch stay so, for grammars that add operators such as `**` or words such as `@group`.
      const touches = previous && cursor.pos === cursor.previousEnd && previous.text !== '$';
      const mayTouch = previous?.kind === Token.Stray || (previous && !needsSpace(previous, word));
      if (!touches || !mayTouch) text += ' ';
      this.offsets.push(text.length);
      text += markOf(word) + word.text;
      previous = word;
    }
    this.offsets.push(text.length);
    this.text = text;
  }

  /** The index, in the cursor's data, of the first token that starts at or after an offset of the text. */
  tokenFrom(offset: number): number {
    return countUpTo(this.offsets, offset - 1) * STRIDE;
  }

  /** The index of the token that holds an offset, or of the next one if the offset is between two. */
  tokenAt(offset: number): number {
    return this.text[offset] === ' ' ? this.tokenFrom(offset) : this.tokenFrom(offset + 1) - STRIDE;
  }

  span(start: number, end: number): Span {
    const { data } = this.cursor;
    return { pos: data[this.tokenFrom(start) + 1], end: data[this.tokenFrom(end) - 1] };
  }
}
