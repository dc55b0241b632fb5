/** The service's answers, as the protocol has them. */
import type * as service from '@tepui/language-service';
import * as lsp from 'vscode-languageserver';
import type { Placer } from './documents';

const { CompletionItemKind: Item, SymbolKind: Outline, SemanticTokenTypes: Token } = lsp;

const KINDS: Readonly<Record<service.NameKind, [lsp.CompletionItemKind, lsp.SymbolKind, lsp.SemanticTokenTypes]>> = {
  variable: [Item.Variable, Outline.Variable, Token.variable],
  constant: [Item.Constant, Outline.Constant, Token.variable],
  parameter: [Item.Variable, Outline.Variable, Token.parameter],
  field: [Item.Field, Outline.Field, Token.property],
  swizzle: [Item.Property, Outline.Property, Token.property],
  function: [Item.Function, Outline.Function, Token.function],
  struct: [Item.Struct, Outline.Struct, Token.struct],
  block: [Item.Interface, Outline.Interface, Token.interface],
  type: [Item.Class, Outline.Class, Token.type],
  macro: [Item.Constant, Outline.Constant, Token.macro],
  keyword: [Item.Keyword, Outline.Key, Token.keyword],
};

const MODIFIERS = [
  ['isDeclaration', lsp.SemanticTokenModifiers.declaration],
  ['isBuiltin', lsp.SemanticTokenModifiers.defaultLibrary],
  ['isReadonly', lsp.SemanticTokenModifiers.readonly],
] as const;

export const LEGEND: lsp.SemanticTokensLegend = {
  tokenTypes: [...new Set(Object.values(KINDS).map(([, , token]) => token))],
  tokenModifiers: MODIFIERS.map(([, name]) => name),
};

/** A shader's comments stay text, and never become links or images. */
function asMarkdown({ code, notes }: service.Hover): string {
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const paragraphs = notes.map((note) =>
    note.replace(/[\\`*[\]<&~|]|(?<![a-z\d])_|_(?![a-z\d])|^[#>+=-]/gim, '\\$&').replace(/\r?\n/g, '  \n'),
  );
  return [`${fence}glsl\n${code}\n${fence}`, ...paragraphs].join('\n\n');
}

export function toHover(hover: service.Hover, placer: Placer, takesMarkdown: boolean): lsp.Hover {
  const contents: lsp.MarkupContent = takesMarkdown
    ? { kind: 'markdown', value: asMarkdown(hover) }
    : { kind: 'plaintext', value: [hover.code, ...hover.notes].join('\n\n') };
  return { contents, range: placer.range(hover.place.path, hover.place) };
}

export function toCompletions({ items }: service.Completions): lsp.CompletionItem[] {
  const digits = String(items.length).length;
  return items.map(({ label, kind, detail }, index) => ({
    label,
    kind: KINDS[kind][0],
    detail,
    sortText: String(index).padStart(digits, '0'),
  }));
}

export function toSignatureHelp({ signatures, ...active }: service.SignatureHelp): lsp.SignatureHelp {
  const toSignature = ({ label, parameters }: service.Signature): lsp.SignatureInformation => ({
    label,
    parameters: parameters.map(({ start, end }) => ({ label: [start, end] })),
  });
  return { signatures: signatures.map(toSignature), ...active };
}

export function toWorkspaceEdit(edits: readonly service.Edit[], placer: Placer): lsp.WorkspaceEdit {
  const changes: Record<string, lsp.TextEdit[]> = {};
  for (const edit of edits) {
    const { uri, range } = placer.location(edit);
    changes[uri] ??= [];
    changes[uri].push({ range, newText: edit.text });
  }
  return { changes };
}

export function toSymbol(symbol: service.DocumentSymbol, path: string, placer: Placer): lsp.DocumentSymbol {
  const { name, detail, kind, range, nameRange, children } = symbol;
  return {
    name,
    detail,
    kind: KINDS[kind][1],
    range: placer.range(path, range),
    selectionRange: placer.range(path, nameRange),
    children: children.map((child) => toSymbol(child, path, placer)),
  };
}

export function toTokens(tokens: readonly service.SemanticToken[], path: string, placer: Placer): lsp.SemanticTokens {
  const builder = new lsp.SemanticTokensBuilder();
  for (const token of tokens) {
    const { start, end } = placer.range(path, token);
    const type = LEGEND.tokenTypes.indexOf(KINDS[token.kind][2]);
    const modifiers = MODIFIERS.reduce((bits, [flag], index) => bits | (Number(token[flag]) << index), 0);
    // A name can be continued on the next line, and a token cannot.
    if (start.line === end.line) builder.push(start.line, start.character, token.end - token.start, type, modifiers);
  }
  return { data: builder.build().data };
}

export function toFolds(folds: readonly service.FoldingRange[], path: string, placer: Placer): lsp.FoldingRange[] {
  return folds.flatMap((fold) => {
    const { start, end } = placer.range(path, fold);
    // The line of the `}` or the directive that closes it stays in view.
    const endLine = fold.kind === 'comment' ? end.line : end.line - 1;
    const kind = fold.kind === 'comment' ? lsp.FoldingRangeKind.Comment : undefined;
    return endLine > start.line ? { startLine: start.line, endLine, kind } : [];
  });
}

export function toDiagnostic(diagnostic: service.PlacedDiagnostic, placer: Placer): lsp.Diagnostic {
  const { severity, code, message, label, notes, place } = diagnostic;
  const advice = notes.flatMap((note) => (note.place ? [] : `help: ${note.message}`));
  return {
    range: placer.range(place.path, place),
    severity: severity === 'error' ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    source: 'tepui',
    code,
    message: [message, label ?? [], advice].flat().join('\n'),
    relatedInformation: notes.flatMap(({ place, message }) =>
      place ? { location: placer.location(place), message } : [],
    ),
  };
}
