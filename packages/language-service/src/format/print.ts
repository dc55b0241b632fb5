/** Prints the pieces, and breaks the lines that are too long. */

import { type Bracket, type FormatStyle, NEVER_BREAK, type Piece } from './piece';
import { INDENT } from './text';

/** Levels, then spaces that line something up, which stay spaces under tabs. */
interface Indent {
  readonly levels: number;
  readonly spaces: number;
}

/** How the lines inside a bracket are indented, and one that starts by closing it. */
interface Opened {
  readonly inside: Indent;
  readonly outside: Indent;
}

class Printer {
  private readonly opened = new Map<Bracket, Opened>();

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly style: FormatStyle,
  ) {}

  print(unit: string): string {
    const { pieces } = this;
    const lines: string[] = [];
    for (let from = 0; from < pieces.length; ) {
      const indent = this.indentOf(pieces[from]);
      const to = this.layLine(from, indent);
      const margin = pieces[from].kind === 'verbatim' ? '' : unit.repeat(indent.levels) + ' '.repeat(indent.spaces);
      if (from > 0 && pieces[from].breaks === 2) lines.push('');
      const texts = pieces.slice(from, to).map(({ gap, text }) => ' '.repeat(gap) + text);
      lines.push(margin + texts.join('').replaceAll(INDENT, `\n${margin}`));
      from = to;
    }
    return lines.join('\n');
  }

  private widthOf({ levels, spaces }: Indent): number {
    return levels * this.style.indentSize + spaces;
  }

  private indentOf({ within, level, closes }: Piece): Indent {
    const opened = within && this.opened.get(within);
    if (!opened) return { levels: level, spaces: 0 };
    return deeper(closes ? opened.outside : opened.inside, closes ? 0 : level, this.style);
  }

  /** Lines inside a bracket stand under its first value, unless that is on a line of its own or too far to the right. */
  private open(bracket: Bracket, index: number, indent: Indent, column: number): void {
    const { pieces, style } = this;
    let next = index + 1;
    while (pieces[next]?.kind === 'comment' && pieces[next].breaks === 0) next++;
    const first = pieces[next];
    const hangs = !first || first.breaks > 0;
    const isTooFar = !bracket.isTable && column > style.maxLineLength / 2;
    // A brace has a space after it.
    const under = column + Number(pieces[index].text === '{');
    const inside =
      hangs || isTooFar
        ? deeper(indent, hangs ? 1 : 2, style)
        : { levels: indent.levels, spaces: under - indent.levels * style.indentSize };
    this.opened.set(bracket, { inside, outside: indent });
  }

  /** Gives the index of the piece that starts the next line. */
  private layLine(from: number, indent: Indent): number {
    const { pieces, style } = this;
    let column = this.widthOf(indent);
    let best = -1;
    for (let i = from; ; i++) {
      const piece = pieces[i];
      if (!piece || (i > from && piece.breaks > 0)) return i;
      const gains = i > from && piece.cost < NEVER_BREAK && this.widthOf(this.indentOf(piece)) < column;
      if (gains && (best < 0 || piece.cost <= pieces[best].cost)) best = i;
      const lastLine = piece.text.lastIndexOf('\n') + 1;
      column = (lastLine > 0 ? 0 : column + piece.gap) + piece.text.length - lastLine;
      if (column > style.maxLineLength && best >= 0 && piece.kind === 'token') {
        pieces[best].gap = 0;
        return best;
      }
      if (piece.opens) this.open(piece.opens, i, indent, column);
    }
  }
}

function deeper({ levels, spaces }: Indent, by: number, { indentSize }: FormatStyle): Indent {
  return spaces > 0 ? { levels, spaces: spaces + by * indentSize } : { levels: levels + by, spaces };
}

/** Lines end in `\n`, but for the last. */
export function print(pieces: readonly Piece[], style: FormatStyle, unit: string): string {
  return new Printer(pieces, style).print(unit);
}
