/** What can be told of a text by itself, whichever of its branches are in use. Offsets are into that text. */
import type { Range } from '../answers';

export interface Lexeme extends Range {
  readonly text: string;
}

/** From its `#` to the end of its line. */
export interface Directive extends Range {
  readonly name: string;
}

export interface Outline {
  readonly comments: readonly Range[];
  readonly directives: readonly Directive[];
}

/** From its own directive to the one that ends it. */
export interface Branch extends Range {
  readonly directive: Directive;
  /** Where the `#if` of its conditional starts. */
  readonly opening: number;
  readonly isClosed: boolean;
}

const LINE_COMMENT = String.raw`//(?:[^\r\n\\]+|\\\r?\n|\\)*`;
const COMMENT = String.raw`${LINE_COMMENT}|/\*[\s\S]*?(?:\*/|(?![\s\S]))`;
const DIRECTIVE = String.raw`#(?<=^[ \t\ufeff]*#)[ \t]*(\w*)(?:[^\r\n\\/]+|\\\r?\n|${COMMENT}|[\\/])*`;
const TOKEN = String.raw`[A-Za-z_]\w*|\.?\d[\w.]*|[^\s\\]`;

const OUTLINE = new RegExp(`${COMMENT}|${DIRECTIVE}`, 'gm');
const IN_CODE = new RegExp(`${COMMENT}|${DIRECTIVE}|(?<token>${TOKEN})`, 'gm');
const IN_DIRECTIVE = new RegExp(`${COMMENT}|(?<token>${TOKEN})`, 'g');
const COMMENTS = new RegExp(COMMENT, 'g');

export function isName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text);
}

export function outlineOf(text: string): Outline {
  const comments: Range[] = [];
  const directives: Directive[] = [];
  for (const { 0: matched, 1: name, index: start } of text.matchAll(OUTLINE)) {
    const end = start + matched.length;
    if (name === undefined) {
      comments.push({ start, end });
      continue;
    }
    directives.push({ name, start, end });
    if (!matched.includes('/')) continue;
    for (const { 0: comment, index } of matched.matchAll(COMMENTS))
      comments.push({ start: start + index, end: start + index + comment.length });
  }
  return { comments, directives };
}

function lexemes(pattern: RegExp, text: string, { start, end }: Range): Lexeme[] {
  const found: Lexeme[] = [];
  pattern.lastIndex = start;
  for (let match = pattern.exec(text); match && match.index < end; match = pattern.exec(text))
    if (match.groups?.token) found.push({ text: match[0], start: match.index, end: pattern.lastIndex });
  return found;
}

/** The names, numbers and other characters outside comments and directives, in none of which the range may start. */
export function codeIn(text: string, range: Range = { start: 0, end: text.length }): Lexeme[] {
  return lexemes(IN_CODE, text, range);
}

/** What follows a directive's name. */
export function operandsOf(text: string, directive: Directive): Lexeme[] {
  return lexemes(IN_DIRECTIVE, text, directive).slice(2);
}

export interface MacroParts {
  readonly name: Lexeme;
  readonly parameters: readonly Lexeme[];
  readonly body: readonly Lexeme[];
}

export function partsOfDefine(text: string, directive: Directive): MacroParts | undefined {
  const [name, ...rest] = operandsOf(text, directive);
  if (!name || !isName(name.text)) return undefined;
  if (text[name.end] !== '(') return { name, parameters: [], body: rest };
  const bodyStart = rest.findIndex((each) => each.text === ')') + 1 || rest.length;
  const parameters = rest.slice(0, bodyStart).filter((each) => isName(each.text));
  return { name, parameters, body: rest.slice(bodyStart) };
}

/** Each branch of each conditional, the inner ones first. One that is never closed ends at `end`. */
export function branchesOf(directives: readonly Directive[], end: number): Branch[] {
  const branches: Branch[] = [];
  const open: Pick<Branch, 'start' | 'directive' | 'opening'>[] = [];
  for (const directive of directives) {
    const { name, start } = directive;
    if (name === 'if' || name === 'ifdef' || name === 'ifndef') open.push({ start, directive, opening: start });
    const ended = name === 'elif' || name === 'else' || name === 'endif' ? open.pop() : undefined;
    if (!ended) continue;
    branches.push({ end: start, isClosed: true, ...ended });
    if (name !== 'endif') open.push({ start, directive, opening: ended.opening });
  }
  return [...branches, ...open.reverse().map((each) => ({ end, isClosed: false, ...each }))];
}

/** The end counts, as a cursor there still touches the range. */
export function touches({ start, end }: Range, offset: number): boolean {
  return start <= offset && offset <= end;
}
