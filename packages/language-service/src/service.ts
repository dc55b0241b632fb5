import type {
  Completions,
  DocumentSymbol,
  Edit,
  FoldingRange,
  Hover,
  OrRefusal,
  Place,
  PlacedDiagnostic,
  Range,
  Reference,
  SemanticToken,
  SignatureHelp,
} from './answers';
import type { ServiceHost } from './host';
import { Workspace } from './project/workspace';
import { complete } from './requests/completion/complete';
import { diagnose } from './requests/diagnostics';
import { listSymbols } from './requests/document-symbols';
import { hover } from './requests/hover';
import { findDefinitions, findReferences } from './requests/navigation';
import { listFoldingRanges, listInactiveRanges, listSemanticTokens } from './requests/ranges';
import { prepareRename, rename } from './requests/rename';
import { helpWithSignature } from './requests/signature-help';

/** Paths are only names, compared as they are spelt. Offsets count UTF-16 units of the file's own text. */
export interface LanguageService {
  /** Opens or edits a document, whose text then stands in for the file's. */
  setDocument(path: string, text: string): void;
  closeDocument(path: string): void;
  /** Forgets all that the host has said, after a change to a file that is not open or to the settings. */
  refresh(): void;

  /** Those that lie in this file. An error in a file that it includes is also shown at the `#include`. */
  diagnostics(path: string): PlacedDiagnostic[];
  hover(path: string, offset: number): Hover | undefined;
  completions(path: string, offset: number): Completions;
  signatureHelp(path: string, offset: number): SignatureHelp | undefined;
  /** For an `#include`, the start of its file. */
  definitions(path: string, offset: number): Place[];
  references(path: string, offset: number): Reference[];
  /** The name that `rename` would change, or why it would refuse whatever the new name. */
  prepareRename(path: string, offset: number): OrRefusal<{ place: Place; name: string }>;
  rename(path: string, offset: number, newName: string): OrRefusal<{ edits: Edit[] }>;
  documentSymbols(path: string): DocumentSymbol[];
  /** The names in the file, in order. */
  semanticTokens(path: string): SemanticToken[];
  foldingRanges(path: string): FoldingRange[];
  /** The text that conditionals leave out of every shader that reads the file. */
  inactiveRanges(path: string): Range[];
}

/** Work is done when it is first asked for, and kept until an edit to a file that went into it. */
export function createLanguageService(host: ServiceHost = {}): LanguageService {
  const workspace = new Workspace(host);
  const request =
    <Args extends unknown[], Answer>(answer: (workspace: Workspace, ...args: Args) => Answer) =>
    (...args: Args): Answer => {
      try {
        return answer(workspace, ...args);
      } finally {
        workspace.trim();
      }
    };
  return {
    setDocument: (path, text) => workspace.setDocument(path, text),
    closeDocument: (path) => workspace.closeDocument(path),
    refresh: () => workspace.refresh(),
    diagnostics: request(diagnose),
    hover: request(hover),
    completions: request(complete),
    signatureHelp: request(helpWithSignature),
    definitions: request(findDefinitions),
    references: request(findReferences),
    prepareRename: request(prepareRename),
    rename: request(rename),
    documentSymbols: request(listSymbols),
    semanticTokens: request(listSemanticTokens),
    foldingRanges: request(listFoldingRanges),
    inactiveRanges: request(listInactiveRanges),
  };
}
