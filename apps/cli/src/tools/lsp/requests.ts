/** Answers the editor's questions about an open document. */
import { type FormatSourceOptions, formatSource, type LanguageService } from '@tepui/language-service';
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import * as lsp from 'vscode-languageserver';
import { readStyle } from '../editorconfig';
import {
  toCompletions,
  toDiagnostic,
  toFolds,
  toHover,
  toSignatureHelp,
  toSymbol,
  toTokens,
  toWorkspaceEdit,
} from './answers';
import type { OpenDocument, Placer } from './documents';
import type { Session } from './session';

interface About {
  textDocument: lsp.TextDocumentIdentifier;
  position?: lsp.Position;
}

interface Subject extends OpenDocument {
  readonly offset: number;
  readonly placer: Placer;
}

export interface RequestContext {
  readonly session: Session;
  capabilities(): lsp.ClientCapabilities;
  log(error: unknown): void;
}

function refusal(reason: string): lsp.ResponseError<never> {
  return new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, reason);
}

function format({ path, text, placer }: Subject, { tabSize, insertSpaces }: lsp.FormattingOptions): lsp.TextEdit[] {
  if (hostKindOf(path)) return [];
  const style = readStyle(path);
  const options: FormatSourceOptions = {
    ...style,
    indentStyle: style.indentStyle ?? (insertSpaces ? 'space' : 'tab'),
    indentSize: style.indentSize ?? tabSize,
  };
  const source = text.getText();
  const result = formatSource(source, options);
  if (!result.ok || result.code === source) return [];
  return [{ range: placer.range(path, { start: 0, end: source.length }), newText: result.code }];
}

function quickFixes(service: LanguageService, { path, text, placer }: Subject, range: lsp.Range): lsp.CodeAction[] {
  const [start, end] = [text.offsetAt(range.start), text.offsetAt(range.end)];
  return service
    .diagnostics(path)
    .filter(({ place }) => place.start <= end && start <= place.end)
    .flatMap((diagnostic) =>
      diagnostic.fixes.map(({ title, edits }) => ({
        title,
        kind: lsp.CodeActionKind.QuickFix,
        diagnostics: [toDiagnostic(diagnostic, placer)],
        isPreferred: diagnostic.fixes.length === 1,
        edit: toWorkspaceEdit(edits, placer),
      })),
    );
}

export function answerRequests(connection: lsp.Connection, { session, capabilities, log }: RequestContext): void {
  const { service } = session;
  /** A fault of ours is logged, and costs only this answer. */
  const about =
    <Params extends About, Answer>(answer: (subject: Subject, params: Params) => Answer | Promise<Answer>) =>
    async (params: Params, token: lsp.CancellationToken): Promise<NonNullable<Answer> | null> => {
      const document = session.documents.get(params.textDocument.uri);
      if (!document || token.isCancellationRequested) return null;
      try {
        const offset = params.position ? document.text.offsetAt(params.position) : 0;
        return (await answer({ ...document, offset, placer: session.placer() }, params)) ?? null;
      } catch (error) {
        if (error instanceof lsp.ResponseError) throw error;
        log(error);
        return null;
      }
    };
  const thoroughly = async ({ path, text }: Subject): Promise<LanguageService> => {
    const { version } = text;
    const thorough = await session.thoroughService(path);
    if (text.version !== version)
      throw new lsp.ResponseError(lsp.LSPErrorCodes.ContentModified, 'the text has changed');
    return thorough;
  };
  /** A script's own server has its say about all that is not in a shader. */
  const isScript = ({ path, offset }: Subject): boolean =>
    hostKindOf(path) !== undefined && service.references(path, offset).length === 0;

  connection.onHover(
    about(({ path, offset, placer }) => {
      const hover = service.hover(path, offset);
      const takesMarkdown = capabilities().textDocument?.hover?.contentFormat?.includes('markdown') ?? false;
      return hover && toHover(hover, placer, takesMarkdown);
    }),
  );
  connection.onCompletion(about(({ path, offset }) => toCompletions(service.completions(path, offset))));
  connection.onSignatureHelp(
    about(({ path, offset }) => {
      const help = service.signatureHelp(path, offset);
      return help && toSignatureHelp(help);
    }),
  );
  connection.onDefinition(about(({ path, offset, placer }) => service.definitions(path, offset).map(placer.location)));
  connection.onReferences(
    about(async (subject, { context }: lsp.ReferenceParams) => {
      if (isScript(subject)) return undefined;
      const references = (await thoroughly(subject)).references(subject.path, subject.offset);
      return references
        .filter((each) => context.includeDeclaration || !each.isDeclaration)
        .map(subject.placer.location);
    }),
  );
  connection.onPrepareRename(
    about((subject) => {
      if (isScript(subject)) return undefined;
      const prepared = service.prepareRename(subject.path, subject.offset);
      if (!prepared.ok) throw refusal(prepared.reason);
      return { range: subject.placer.range(subject.path, prepared.place), placeholder: prepared.name };
    }),
  );
  connection.onRenameRequest(
    about(async (subject, { newName }: lsp.RenameParams) => {
      if (isScript(subject)) return undefined;
      const renamed = (await thoroughly(subject)).rename(subject.path, subject.offset, newName);
      if (!renamed.ok) throw refusal(renamed.reason);
      return toWorkspaceEdit(renamed.edits, subject.placer);
    }),
  );
  connection.onCodeAction(about((subject, { range }: lsp.CodeActionParams) => quickFixes(service, subject, range)));
  connection.onDocumentSymbol(
    about(({ path, placer }) => service.documentSymbols(path).map((symbol) => toSymbol(symbol, path, placer))),
  );
  connection.onFoldingRanges(about(({ path, placer }) => toFolds(service.foldingRanges(path), path, placer)));
  connection.onRequest(
    lsp.SemanticTokensRequest.type,
    about(({ path, placer }) => toTokens(service.semanticTokens(path), path, placer)),
  );
  connection.onDocumentFormatting(
    about((subject, { options }: lsp.DocumentFormattingParams) => format(subject, options)),
  );
}
