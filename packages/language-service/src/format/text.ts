/** What the formatter does inside one comment or directive. Their lines end in `\n` until they are printed. */

const LINE_END = /\r\n?/g;

export function withPlainLineEnds(text: string): string {
  return text.replace(LINE_END, '\n');
}

/** A backslash that has space after it must not become a line continuation. */
function trimLine(line: string): string {
  const trimmed = line.trimEnd();
  return trimmed.endsWith('\\') && trimmed !== line ? `${trimmed} ` : trimmed;
}

/** Marks a line that is indented as the first is. */
export const INDENT = '\n\0';

/** Only a comment with a star down its left edge is moved as a whole. Any other may hold a drawing. */
export function tidyComment(text: string): string {
  const [first, ...rest] = withPlainLineEnds(text).split('\n').map(trimLine);
  const hasEdge = first.startsWith('/*') && rest.every((line) => /^\s*\*/.test(line)) && !text.includes('\\');
  return hasEdge ? [first, ...rest.map((line) => ` ${line.trimStart()}`)].join(INDENT) : [first, ...rest].join('\n');
}

const DIRECTIVE_PART =
  /\/\/[\s\S]*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|(?<=^#\s*include\s*)<[^>\n]*>|(?:[ \t]|\\\n)+|[{}]/g;

/**
 * Each run of space becomes one, and none is added or removed: that would make another macro of `F(x)`, and engines
 * find their own directives by pattern. Continued lines are indented by their braces.
 */
export function tidyDirective(text: string, unit: string): string {
  // Only before a name, since `# #` would become one token.
  const plain = withPlainLineEnds(text).replace(/^#[ \t]+(?=\w)/, '#');
  // A brace on the first line indents the rest already.
  let depth = /^[^\n]*\{/.test(plain) ? 0 : 1;
  const tidied = plain.replace(DIRECTIVE_PART, (part: string, at: number): string => {
    depth += Number(part === '{') - Number(part === '}');
    if (!/^[ \t\\]/.test(part) || !/[ \t]/.test(part)) return part;
    const level = Math.max(0, depth - Number(plain[at + part.length] === '}'));
    const continued = part.split('\n').length - 1;
    return continued === 0 ? ' ' : ` \\${INDENT}${unit.repeat(level)}`;
  });
  return trimLine(tidied);
}
