/** What the service answers. It is all plain data. */
import type { Diagnostic, Note } from '@tepui/base';

/** UTF-16 offsets into a file as its author has it, with any byte order mark and CRs. The end is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Place extends Range {
  readonly path: string;
}

export interface Edit extends Place {
  readonly text: string;
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It loses nothing, and leaves what browsers draw as it is, so it can be applied unseen. */
  readonly isSafe?: boolean;
}

export interface PlacedNote extends Note {
  place?: Place;
}

/** `formatDiagnostics` takes these too. */
export interface PlacedDiagnostic extends Diagnostic {
  place: Place;
  notes: PlacedNote[];
  fixes: readonly Fix[];
}

export type NameKind =
  | 'variable'
  | 'constant'
  | 'parameter'
  | 'field'
  | 'swizzle'
  | 'function'
  | 'struct'
  | 'block'
  | 'type'
  | 'macro'
  | 'keyword';

export interface Hover {
  readonly place: Place;
  /** GLSL, of one line or several. */
  readonly code: string;
  /** Paragraphs of plain text. */
  readonly notes: readonly string[];
}

export interface Completion {
  readonly label: string;
  readonly kind: NameKind;
  /** Its type, signature or body. */
  readonly detail?: string;
  readonly isBuiltin: boolean;
}

export interface Completions {
  /** The word that an item replaces. */
  readonly place: Place;
  /** The nearest in scope first. They are not filtered by what has been typed. */
  readonly items: readonly Completion[];
}

export interface Signature {
  readonly label: string;
  /** Offsets into `label`. */
  readonly parameters: readonly Range[];
}

export interface SignatureHelp {
  readonly signatures: readonly Signature[];
  readonly activeSignature: number;
  readonly activeParameter: number;
}

export interface Reference extends Place {
  readonly isDeclaration: boolean;
}

export type OrRefusal<Answer> = ({ readonly ok: true } & Answer) | { readonly ok: false; readonly reason: string };

export interface DocumentSymbol {
  readonly name: string;
  readonly kind: NameKind;
  readonly detail: string;
  /** The whole declaration. */
  readonly range: Range;
  readonly nameRange: Range;
  readonly children: readonly DocumentSymbol[];
}

export interface SemanticToken extends Range {
  readonly kind: NameKind;
  readonly isDeclaration: boolean;
  readonly isBuiltin: boolean;
  readonly isReadonly: boolean;
}

/** Its first line stays in view. For `code` and `branch`, it ends just before the `}` or the directive that closes it. */
export interface FoldingRange extends Range {
  readonly kind: 'code' | 'branch' | 'comment';
}
