import { dirname, join, relative } from 'node:path';
import type { Tokens } from 'marked';
import ts from 'typescript';
import { type Page, ROOT } from './pages';

/** Those in a column headed `code`, in any table of the manual. */
export function codesInDocs(pages: readonly Page[]): Set<string> {
  const tables = pages.flatMap(({ tokens }) => tokens.filter((token): token is Tokens.Table => token.type === 'table'));
  const cells = tables.flatMap(({ header, rows }) => {
    const column = header.findIndex(({ text }) => text.toLowerCase() === 'code');
    return column < 0 ? [] : rows.map((row) => row[column]);
  });
  return new Set(
    cells.flatMap(({ tokens }) => tokens.flatMap((token) => (token.type === 'codespan' ? token.text : []))),
  );
}

function productProgram(): ts.Program {
  const path = join(ROOT, 'tsconfig.json');
  const config = { ...ts.readConfigFile(path, ts.sys.readFile).config, include: ['packages/*/src', 'apps/*/src'] };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(path));
  return ts.createProgram(fileNames, options);
}

const partsOf = (type: ts.Type): ts.Type[] => (type.isUnionOrIntersection() ? type.types.flatMap(partsOf) : [type]);

/** `DiagnosticCode` is `Lowercase<string>`, which nothing else in the source is. */
const isCodeType = (type: ts.Type): boolean =>
  partsOf(type).some(({ flags, symbol }) => flags & ts.TypeFlags.StringMapping && symbol.name === 'Lowercase');

/**
 * Every text that the source gives where a `DiagnosticCode` is wanted, with a file that does. That is every code, since
 * a plain `string` cannot be given there.
 */
export function codesInSource(): Map<string, string> {
  const program = productProgram();
  const checker = program.getTypeChecker();
  const codes = new Map<string, string>();
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    if (!ts.isExpression(node)) return;
    const wanted = checker.getContextualType(node);
    if (!wanted || !isCodeType(wanted)) return;
    for (const part of partsOf(checker.getTypeAtLocation(node)))
      if (part.isStringLiteral()) codes.set(part.value, relative(ROOT, node.getSourceFile().fileName));
  };
  const roots = new Set(program.getRootFileNames());
  for (const file of program.getSourceFiles()) if (roots.has(file.fileName)) visit(file);
  return codes;
}
