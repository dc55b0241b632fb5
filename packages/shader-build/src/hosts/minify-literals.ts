/** Takes the comments and the spare space out of a host's shaders, where that cannot change what the host makes of them. */
import { minifySource } from '@tepui/compiler';
import { entryOf, FILTERED, type Findings, HOLE, placeKey } from './hosted-program';
import { holdingOf, isMarked } from './marks';
import { STAGE_PROPERTIES } from './places';
import { createRun, evaluate } from './script/evaluate';
import { type ImportResolver, Imports } from './script/imports';
import type { Module } from './script/module';
import { topFrame } from './script/run';
import { endOf, isCall, isMember, type Node, propertyOf, startOf, unwrap } from './script/tree';

export interface LiteralEdit {
  start: number;
  end: number;
  text: string;
  /** Whether the span is a string with its quotes, and `text` its value. Otherwise both are a template's own text. */
  isQuoted: boolean;
}

/** These find text by its spelling or its place. */
const SEARCHES = new Set(
  'replace replaceAll split indexOf lastIndexOf includes match matchAll search slice substring startsWith endsWith test exec'.split(
    ' ',
  ),
);
const REPLACEMENTS = new Set(['replace', 'replaceAll']);

/** The hosts of ISF and gl-transitions read comments. */
const MEANINGFUL_COMMENTS = /^\s*\/\*\s*\{|\bvec4\s+transition\s*\(/;
const KEPT_LINE = '#pragma tepui_line';

/** The strings that the host searches, or searches for. Undefined if it searches a shader that may be any of them. */
function searchedLiterals(module: Module, resolve: ImportResolver): Set<string> | undefined {
  const imports = new Imports(resolve, module);
  const searched = new Set<string>();
  for (const node of module.tree.nodes) {
    const method = isCall(node) ? unwrap(node.callee) : undefined;
    const name = method && propertyOf(method);
    if (!isCall(node) || !method || !isMember(method) || !name || !SEARCHES.has(name)) continue;
    for (const operand of [method.object, ...node.arguments.slice(0, REPLACEMENTS.has(name) ? 1 : undefined)]) {
      const run = createRun(imports);
      const value = evaluate(run, topFrame(module), operand);
      // All that was met counts, as a condition may choose any of it.
      for (const literal of run.literals.keys()) searched.add(literal);
      const isShader = STAGE_PROPERTIES.flat().some((each) => each === propertyOf(unwrap(operand)));
      if (run.asked.size > 0 || (value.kind === 'unknown' && (isShader || isParameter(module, operand))))
        return undefined;
    }
  }
  return searched;
}

function isParameter({ scopes }: Module, node: Node): boolean {
  return node.type === 'Identifier' && scopes.bindingOf(node)?.source.kind === 'parameter';
}

/** A line with a hole stays as it is, since the hole may start a directive or a comment. So may what is joined to an end. */
function minified(text: string, keepsEnds: boolean): string | undefined {
  const kept: string[] = [];
  const lines = text.split(/\r\n?|\n/).map((line, index, { length }) => {
    const isEnd = index === 0 || index === length - 1;
    if (!line.includes(HOLE) && !(keepsEnds && isEnd && line.trim())) return line;
    kept.push(isEnd ? line : line.trim());
    return KEPT_LINE;
  });
  if (text.includes(KEPT_LINE) || kept.some((line) => /\/\*|\*\/|\\$/.test(line))) return undefined;
  const result = minifySource(lines.join('\n'));
  const parts = result.ok ? result.code.trim().split(KEPT_LINE) : [];
  if (parts.length !== kept.length + 1) return undefined;
  const body = parts.map((part, index) => part + (kept[index] ?? '')).join('');
  const lead = /^[ \t]*[\r\n]/.test(text) && !body.startsWith('#version') ? '\n' : '';
  // The last line may have been a comment, or be a directive.
  const isClosed = kept.length > 0 && lines.at(-1) === KEPT_LINE;
  return lead + body + (!isClosed && /(?:\n[ \t]*|\/\/.*)$/.test(text) ? '\n' : '');
}

function editsOf(module: Module, node: Node, keepsEnds: boolean): LiteralEdit[] {
  if (node.type === 'StringLiteral') {
    const isPlain = module.tree.parentOf(node)?.type !== 'JSXAttribute' && !node.value.includes(HOLE);
    const text = isPlain ? minified(node.value, keepsEnds) : undefined;
    return text === undefined ? [] : [{ start: startOf(node), end: endOf(node), text, isQuoted: true }];
  }
  if (node.type !== 'TemplateLiteral') return [];
  const written = node.quasis.map(({ value }) => value.raw);
  // A tag may read an escape either way.
  const text = written.some((each) => each.includes('\\')) ? undefined : minified(written.join(HOLE), keepsEnds);
  const parts = text === undefined || /\$\{|<[/!]/.test(text) ? [] : text.split(HOLE);
  if (parts.length !== written.length) return [];
  return node.quasis.flatMap((quasi, index) =>
    parts[index] === written[index]
      ? []
      : [{ start: startOf(quasi), end: endOf(quasi), text: parts[index], isQuoted: false }],
  );
}

export function minifyLiterals(module: Module, { used, programs }: Findings, resolve: ImportResolver): LiteralEdit[] {
  const searched = used.length + programs.length > 0 ? searchedLiterals(module, resolve) : undefined;
  if (!searched) return [];
  const shaders = programs.flatMap(({ variants, certainty }) =>
    variants.flat().map((shader) => ({ shader, certainty })),
  );
  // A library that is not known may search what it is given.
  const isLent = ({ shader, certainty }: (typeof shaders)[number]): boolean =>
    certainty === 1 && shader.unseen !== 'engine' && shader.unseen !== 'macros';
  const known = new Set(shaders.filter(({ certainty }) => certainty === 2).map(({ shader }) => shader.entry));
  const filtered = shaders
    .filter(({ shader }) => shader.text.text.includes(FILTERED))
    .flatMap(({ shader }) => shader.text.origins);
  if (filtered.some(({ path }) => path === module.path)) return [];
  const lent = new Set(
    shaders.filter((each) => isLent(each) && !known.has(each.shader.entry)).map(({ shader }) => shader.entry),
  );
  const [placed, imports] = [new Set(used), new Imports(resolve, module)];
  return module.tree.nodes.flatMap((node) => {
    const key = placeKey(module.path, startOf(node));
    if ((node.type !== 'StringLiteral' && node.type !== 'TemplateLiteral') || searched.has(key)) return [];
    const parent = module.tree.parentOf(node);
    const whole = parent?.type === 'TaggedTemplateExpression' ? parent : node;
    if (!isMarked(module, whole) && !placed.has(key)) return [];
    const value = evaluate(createRun(imports), topFrame(module), node);
    if (value.kind !== 'text' || MEANINGFUL_COMMENTS.test(value.text.text)) return [];
    const entry = entryOf(value.text)?.key;
    if (entry ? lent.has(entry) : !isMarked(module, whole)) return [];
    return editsOf(module, node, !entry || holdingOf(module, whole).handling === 'reworked');
  });
}
