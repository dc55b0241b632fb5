import * as lsp from 'vscode-languageserver';
import { LEGEND } from './answers';

const SEMANTIC_TOKENS: lsp.SemanticTokensOptions = { legend: LEGEND, full: true };

/**
 * VS Code takes these from one provider for each document, so in a script they would displace its own language's. A
 * client can therefore name the documents that they are for, as `wholeFileSelector` in its initialization options.
 */
const WHOLE_FILE: lsp.ServerCapabilities = {
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  documentFormattingProvider: true,
  semanticTokensProvider: SEMANTIC_TOKENS,
};

export function wholeFileSelectorOf({ initializationOptions }: lsp.InitializeParams): lsp.DocumentSelector | undefined {
  const selector: unknown = initializationOptions?.wholeFileSelector;
  return Array.isArray(selector) ? selector : undefined;
}

export function registerWholeFile(
  { client }: lsp.Connection,
  documentSelector: lsp.DocumentSelector,
): Promise<unknown> {
  return Promise.all([
    client.register(lsp.DocumentSymbolRequest.type, { documentSelector }),
    client.register(lsp.FoldingRangeRequest.type, { documentSelector }),
    client.register(lsp.DocumentFormattingRequest.type, { documentSelector }),
    client.register(lsp.SemanticTokensRegistrationType.type, { documentSelector, ...SEMANTIC_TOKENS }),
  ]);
}

export function capabilitiesFor(params: lsp.InitializeParams): lsp.ServerCapabilities {
  return {
    textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    hoverProvider: true,
    completionProvider: { triggerCharacters: ['.', '#'] },
    signatureHelpProvider: { triggerCharacters: ['(', ','] },
    definitionProvider: true,
    referencesProvider: true,
    renameProvider: params.capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
    ...(wholeFileSelectorOf(params) ? {} : WHOLE_FILE),
  };
}
