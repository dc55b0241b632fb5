/**
 * The source tree: one file as it was typed, for tools. Unlike the syntax tree it is made before preprocessing, from
 * any text at all, and holds every character. It knows statements and brackets; the tokens of an expression stay a row.
 *
 * Comments, space and directives hang on the token after them. The code of all the branches of an `#if` is read as one
 * run, so a conditional may cut through any construct. Branches that cannot be read so, such as two that each open the
 * same brace, are set aside as trivia with a tree of their own.
 */

interface Slice {
  /** As written, with any line continuations. */
  readonly text: string;
  /** In UTF-16 units from the start of the file. */
  readonly start: number;
}

/** A `space` is a run of blanks, line ends and continuations, or a byte order mark. */
export interface TextTrivia extends Slice {
  readonly kind: 'space' | 'comment';
}

/** From its `#` up to its line end. */
export interface Directive extends Slice {
  readonly kind: 'directive';
  /** `if`, `define` and so on. */
  readonly name: string;
  /** What follows the name, without comments or outer space. */
  readonly argument: string;
  /** What it does to a conditional. */
  readonly role: 'opens' | 'continues' | 'closes' | 'none';
}

/** The code between two directives of one conditional, where it is no part of the code around it. */
export interface BranchTrivia {
  readonly kind: 'branch';
  readonly tree: SourceTree;
}

export type Trivia = TextTrivia | Directive | BranchTrivia;

export interface SourceToken extends Slice {
  /** A `word` is a name or a keyword. A `stray` is not GLSL. Each tree's last token is an empty `end`. */
  readonly kind: 'word' | 'number' | 'string' | 'punctuation' | 'stray' | 'end';
  /** `text` without line continuations. */
  readonly spelling: string;
  readonly leading: readonly Trivia[];
}

/** Its first child is the opening bracket, and its last the closing one, if that has been typed. */
export type BracketKind =
  | 'parentheses'
  | 'brackets'
  /** Braces around values. */
  | 'initializer'
  /** Braces around statements or members. */
  | 'block';

export type StatementKind =
  /** A declaration, an expression, a jump, or a macro that stands for one of them. */
  | 'simple'
  /** A heading and its block. */
  | 'function'
  /** A whole chain of `else if`s, side by side. */
  | 'if'
  /** `for`, `while`, `do` or `switch`. */
  | 'control'
  | 'label'
  /** `[[...]]` and its statement. */
  | 'attributed'
  /** A closing brace that closes nothing. */
  | 'unmatched';

export interface SourceNode {
  readonly kind: 'file' | BracketKind | StatementKind;
  readonly children: readonly SourceElement[];
}

export type SourceElement = SourceNode | SourceToken;

/** Something that no GLSL has, unless macros make it so. */
export interface SourceProblem {
  readonly message: string;
  readonly start: number;
  readonly end: number;
  /** A bracket without its partner, or a statement without its end, which is usual in a branch that is set aside. */
  readonly isCutOff: boolean;
}

export interface SourceTree {
  readonly root: SourceNode;
  readonly problems: readonly SourceProblem[];
}

export function isSourceToken(element: SourceElement): element is SourceToken {
  return !('children' in element);
}

/** In order, without those of branches that are set aside. */
export function tokensOf(element: SourceElement, found: SourceToken[] = []): SourceToken[] {
  if (isSourceToken(element)) found.push(element);
  else for (const child of element.children) tokensOf(child, found);
  return found;
}

function printTrivia(trivia: Trivia): string {
  return trivia.kind === 'branch' ? printSourceTree(trivia.tree) : trivia.text;
}

/** The text that the tree was read from. */
export function printSourceTree({ root }: SourceTree): string {
  return tokensOf(root)
    .map(({ leading, text }) => leading.map(printTrivia).join('') + text)
    .join('');
}
