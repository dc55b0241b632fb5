import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const PACKAGES = fileURLToPath(new URL('../../../packages', import.meta.url));
const HYPHENATED = /^[a-z][a-z0-9]+(-[a-z0-9]+)+$/;
const NOT_CODES = ['built-in', 'utf-8', 'texture-formats-tier1', 'texture-formats-tier2'];
const REPORTERS = /(error|warning|reject|refuse|abandon|report|BadBinary)\)?$/;

function sourceFiles(): string[] {
  return readdirSync(PACKAGES)
    .map((name) => `${PACKAGES}/${name}/src`)
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith('.ts') && !/\.test\.ts$|[\\/]testing[\\/]/.test(path));
}

/** The first text given to a function that reports, or the `code` of a record. */
function isReported(literal: ts.StringLiteral): boolean {
  const { parent } = literal;
  const owner = ts.isConditionalExpression(parent) ? parent.parent : parent;
  if (ts.isPropertyAssignment(owner)) return owner.name.getText() === 'code';
  if (!ts.isCallExpression(parent) && !ts.isNewExpression(parent)) return false;
  const isFirstText = parent.arguments?.find(ts.isStringLiteral) === literal;
  return isFirstText && /^[a-z-]+$/.test(literal.text) && REPORTERS.test(parent.expression.getText());
}

/** Codes also travel through variables, so any hyphenated string counts, unless it is a module or the tag of a type. */
export function codesInSource(): Set<string> {
  const [reported, hyphenated, tags] = [new Set<string>(), new Set<string>(), new Set(NOT_CODES)];
  const visit = (node: ts.Node): void => {
    if (!ts.isStringLiteral(node)) {
      ts.forEachChild(node, visit);
    } else if (isReported(node)) {
      // The WGSL writer's `refuse` adds the prefix.
      const lacksPrefix =
        node.getSourceFile().fileName.includes('/wgsl/') && /^refuse\(\s*[\w.]+,/.test(node.parent.getText());
      reported.add(lacksPrefix ? `unsupported-${node.text}` : node.text);
    } else if (HYPHENATED.test(node.text)) {
      const isTag = ts.isLiteralTypeNode(node.parent) || ts.isImportDeclaration(node.parent);
      (isTag ? tags : hyphenated).add(node.text);
    }
  };
  for (const path of sourceFiles())
    visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  return new Set([...reported, ...[...hyphenated].filter((text) => !tags.has(text))]);
}
