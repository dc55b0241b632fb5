/** What the text before a cursor says of it. */
import type { Range } from '../answers';
import { codeIn, type Directive, isName, type Lexeme, operandsOf, outlineOf } from './outline';

/** A parenthesis that is still open. */
export interface OpenCall {
  /** What stands before it, if that is a name. */
  readonly callee: Lexeme | undefined;
  /** How many arguments are complete, and where the next one starts. */
  readonly argument: number;
  readonly argumentStart: number;
}

export interface Surroundings {
  /** The name or number that the cursor touches, which may be empty. */
  readonly word: Range;
  readonly isInComment: boolean;
  /** The one that the cursor is in, as far as the cursor. */
  readonly directive: Directive | undefined;
  readonly earlierDirectives: readonly Directive[];
  /** The last lexemes before the word: of its directive, or else of the code. */
  readonly before: readonly Lexeme[];
  /** The innermost first. */
  readonly calls: readonly OpenCall[];
}

/** How far back a statement is followed, in characters. */
const WINDOW = 2000;

function openCalls(before: readonly Lexeme[]): OpenCall[] {
  const calls: OpenCall[] = [];
  let commas: Lexeme[] = [];
  for (let at = before.length - 1, depth = 0; at >= 0 && !';{}'.includes(before[at].text); at--) {
    const { text, end } = before[at];
    if (text === ')' || text === ']') depth++;
    else if (text === ',' && depth === 0) commas.push(before[at]);
    else if (text !== '(' && text !== '[') continue;
    else if (depth > 0) depth--;
    else {
      const callee = at > 0 && isName(before[at - 1].text) ? before[at - 1] : undefined;
      if (text === '(') calls.push({ callee, argument: commas.length, argumentStart: commas[0]?.end ?? end });
      commas = [];
    }
  }
  return calls;
}

export function surroundingsOf(text: string, offset: number): Surroundings {
  let [start, end] = [offset, offset];
  while (/\w/.test(text.charAt(start - 1))) start--;
  while (/\w/.test(text.charAt(end))) end++;
  const head = text.slice(0, start);
  const { comments, directives } = outlineOf(head);

  const comment = comments.at(-1);
  const isInComment = comment?.end === start && !/^\/\*[\s\S]*\*\/$/.test(head.slice(comment.start));
  const directive = directives.findLast((each) => each.end === start);
  const first = Math.max(0, start - WINDOW);
  const cut = [...directives, ...comments].find((each) => each.start < first && first < each.end);
  const before = directive ? operandsOf(head, directive) : codeIn(head, { start: cut?.start ?? first, end: start });
  const earlierDirectives = directive ? directives.slice(0, -1) : directives;
  return { word: { start, end }, isInComment, directive, earlierDirectives, before, calls: openCalls(before) };
}
