/** Breaks a long statement where a person would: at its loosest operators, or else inside its widest brackets. */
export const LINE_WIDTH = 120;

/** What can follow a space at which a line breaks, loosest first. */
const OPERATOR = /(?:(\|\||&&|[|&^])|([<>=!]=|[<>]{1,2})|([+-])|([*/%])) /y;
const NO_BREAK = 9;

interface Outline {
  /** The spaces outside all brackets at which it is best broken. */
  breaks: number[];
  /** The widest pair of brackets. */
  open: number;
  close: number;
}

function rankOfSpace(text: string, index: number): number {
  if (text[index - 1] === ',') return 0;
  OPERATOR.lastIndex = index + 1;
  return OPERATOR.exec(text)?.findLastIndex((group) => group !== undefined) ?? NO_BREAK;
}

function outlineOf(text: string): Outline {
  const outline: Outline = { breaks: [], open: 0, close: 0 };
  let [depth, templates, start, loosest] = [0, 0, 0, NO_BREAK - 1];
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '(' || char === '[') {
      if (depth++ === 0) start = i;
    } else if (char === ')' || char === ']') {
      if (--depth === 0 && i - start > outline.close - outline.open) [outline.open, outline.close] = [start, i];
    } else if (depth > 0) continue;
    else if (char === '<' && /\w/.test(text[i - 1])) templates++;
    else if (char === '>' && templates > 0) templates--;
    else if (char === ' ' && templates === 0) {
      const rank = rankOfSpace(text, i);
      if (rank < loosest) [loosest, outline.breaks] = [rank, []];
      if (rank === loosest) outline.breaks.push(i);
    }
  }
  return outline;
}

function endColumn(lines: string, indent: string): number {
  const lastBreak = lines.lastIndexOf('\n');
  return lastBreak < 0 ? indent.length + lines.length : lines.length - lastBreak - 1;
}

/** `text` starts a line at `indent`, and what is carried over from it starts at `hanging`. */
export function wrapLine(text: string, indent: string, hanging = `${indent}  `): string {
  if (indent.length + text.length < LINE_WIDTH || indent.length > LINE_WIDTH / 2) return text;
  const { breaks, open, close } = outlineOf(text);
  if (breaks.length === 0) {
    if (close - open < 2) return text;
    const inner = `${indent}  `;
    const inside = wrapLine(text.slice(open + 1, close), inner, inner);
    return `${text.slice(0, open + 1)}\n${inner}${inside}\n${indent}${text.slice(close)}`;
  }
  let wrapped = wrapLine(text.slice(0, breaks[0]), indent);
  let column = endColumn(wrapped, indent);
  for (const [i, space] of breaks.entries()) {
    const part = text.slice(space + 1, breaks[i + 1]);
    column += 1 + part.length;
    if (column < LINE_WIDTH) wrapped += ` ${part}`;
    else {
      const lines = wrapLine(part, hanging);
      wrapped += `\n${hanging}${lines}`;
      column = endColumn(lines, hanging);
    }
  }
  return wrapped;
}
