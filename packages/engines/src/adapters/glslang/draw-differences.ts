/** What only other draw calls could make up for, and the engines make their own. */
import { type ast, visit } from '@tepui/glsl-parser';

/** With these macros, an author says that the difference does not matter. */
const ONE_PIXEL_POINTS = 'TEPUI_ONE_PIXEL_POINTS';
const FLAT_FROM_ANY_VERTEX = 'TEPUI_FLAT_FROM_ANY_VERTEX';

function defines(source: string, macro: string): boolean {
  return new RegExp(`^[ \\t]*#[ \\t]*define[ \\t]+${macro}\\b`, 'm').test(source);
}

function namesDeclared({ items }: ast.TranslationUnit, keyword: ast.QualifierKeyword): string[] {
  const has = ({ qualifiers }: Pick<ast.VariableDeclaration, 'qualifiers'>): boolean =>
    qualifiers.some((each) => each.kind === 'keyword-qualifier' && each.keyword === keyword);
  const namesIn = ({ declarators }: ast.VariableDeclaration): string[] => declarators.map(({ name }) => name);
  return items.flatMap((item) => {
    if (item.kind === 'variables') return has(item) ? namesIn(item) : [];
    if (item.kind !== 'interface-block') return [];
    const members = has(item) ? item.members : item.members.filter(has);
    return item.instance && members.length > 0 ? [item.instance.name] : members.flatMap(namesIn);
  });
}

function countMentions(root: ast.Node, isWanted: (name: string) => boolean): number {
  let count = 0;
  visit(root, { identifier: ({ name }) => void (isWanted(name) && count++) });
  return count;
}

/** Whether a name is mentioned only by statements of `main` itself that give it a value which `suits`. */
function isOnlySetTo(unit: ast.TranslationUnit, name: string, suits: (value: ast.Expression) => boolean): boolean {
  const statements = unit.items.flatMap((item) =>
    item.kind === 'function' && item.name.name === 'main' ? (item.body?.statements ?? []) : [],
  );
  const settings = statements.filter((statement) => {
    const node = statement.kind === 'expression' ? statement.expression : undefined;
    if (node?.kind !== 'assignment' || node.operator) return false;
    return node.target.kind === 'identifier' && node.target.name === name && suits(node.value);
  });
  return settings.length === countMentions(unit, (each) => each === name);
}

/** The globals that are the same for all vertices of a triangle, unless a local variable hides one. */
function steadyNames(unit: ast.TranslationUnit): Set<string> {
  const names = new Set(['gl_InstanceIndex', ...namesDeclared(unit, 'uniform'), ...namesDeclared(unit, 'const')]);
  for (const item of unit.items)
    if (item.kind === 'function') visit(item, { declarator: ({ name }) => void names.delete(name) });
  return names;
}

function findUnsteadyFlat(unit: ast.TranslationUnit): string | undefined {
  const flat = namesDeclared(unit, 'flat');
  if (flat.length === 0) return undefined;
  const steady = steadyNames(unit);
  return flat.find(
    (name) => !isOnlySetTo(unit, name, (value) => countMentions(value, (each) => !steady.has(each)) === 0),
  );
}

/** Why a vertex shader might draw otherwise than on WebGL, if it might. */
export function findDrawDifference(
  unit: ast.TranslationUnit,
  source: string,
  sizesPoints: boolean,
): string | undefined {
  const isOnePixel = (value: ast.Expression): boolean => value.kind === 'literal' && value.value <= 1;
  if (sizesPoints && !isOnlySetTo(unit, 'gl_PointSize', isOnePixel) && !defines(source, ONE_PIXEL_POINTS))
    return `it sets 'gl_PointSize', and the engine's points are one pixel on WebGPU. Draw instanced quads, or if the size does not matter define ${ONE_PIXEL_POINTS}`;
  const flat = findUnsteadyFlat(unit);
  if (!flat || defines(source, FLAT_FROM_ANY_VERTEX)) return undefined;
  return `the flat varying '${flat}' comes from a triangle's first vertex on WebGPU, and on WebGL from its last. If all three give it the same value, define ${FLAT_FROM_ANY_VERTEX}`;
}
