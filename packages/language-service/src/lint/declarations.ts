/** Where variables are declared, and whose business a global is. */
import { countUpTo, type Position } from '@tepui/base';
import type { Variable } from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import { offsetWithin } from '../reading/text-map';
import { partsOf } from './statements';
import { perSubject, type Subject, type Surroundings } from './subject';
import { isInInactiveCode, isInMacroBody, touchesMacro } from './unseen-code';

export interface Declared {
  readonly variable: Variable;
  readonly declaration: ast.VariableDeclaration;
  readonly declarator: ast.Declarator;
  /** The block that it is a statement of, if it is that. */
  readonly block: ast.Span | undefined;
}

/** The variables that the user has declared in so many words, and not by a macro. Blocks and parameters are not among them. */
export const declaredIn = /* @__PURE__ */ perSubject((subject): ReadonlyMap<Variable, Declared> => {
  const variables = new Map<Position, Variable>();
  for (const { symbol } of subject.facts.declarations)
    if (symbol.kind === 'variable') variables.set(symbol.variable.pos, symbol.variable);
  const declared = new Map<Variable, Declared>();
  const add = (declaration: ast.Node, block?: ast.Span): void => {
    if (declaration.kind !== 'variables') return;
    for (const declarator of declaration.declarators) {
      const variable = variables.get(declarator.pos);
      if (variable && !variable.builtin && subject.isOwn(declarator.pos) && !touchesMacro(subject, declarator))
        declared.set(variable, { variable, declaration, declarator, block });
    }
  };
  for (const item of subject.parsed.ast.items) add(item);
  for (const { statements } of subject.definitions)
    for (const statement of statements)
      for (const part of partsOf(statement)) add(part, statement.kind === 'block' ? statement : undefined);
  return declared;
});

/** The variables that are named anywhere, even only for their length. */
export const mentionedIn = /* @__PURE__ */ perSubject(({ facts }): ReadonlySet<Variable> => {
  const mentioned = new Set<Variable>();
  for (const symbol of facts.symbols.values()) if (symbol.kind === 'variable') mentioned.add(symbol.variable);
  return mentioned;
});

/** Whether a global is in the file, or in the very string, that has the entry point. Any other text may serve more shaders. */
function isBesideEntry(
  { definitions, main, isOwn, job, parsed, texts }: Subject,
  name: ast.Identifier | ast.Declarator,
): boolean {
  // A dialect's own `main` calls the user's entry point.
  const entry = main && (isOwn(main.pos) ? main : definitions.findLast(({ fn }) => main.callees.includes(fn))?.fn);
  const [here, there] = [name.pos, entry?.pos].map((pos) =>
    pos === undefined ? undefined : texts.placeOf(parsed.locator, pos, pos + 1),
  );
  if (!here || here.path !== there?.path) return false;
  const { source, path } = job.shader;
  if (typeof source === 'string') return here.path === path;
  const [ours, theirs] = [here, there].map(({ start }) =>
    countUpTo(source.starts, offsetWithin(source, here.path, start) ?? -1),
  );
  if (ours === theirs) return ours > 0;
  return texts.files.get(here.path)?.split(new RegExp(`\\b${name.name}\\b`), 3).length === 2;
}

/** Whether a global that this shader does not use is of no use to any other either. */
export function servesNoOther(
  subject: Subject,
  { subjects }: Surroundings,
  name: ast.Identifier | ast.Declarator,
): boolean {
  const isWholeStage = subjects.every((other) => other === subject || other.shader.stage !== subject.shader.stage);
  if (subject.job.options.library || !isWholeStage || !isBesideEntry(subject, name)) return false;
  return !isInMacroBody(subject, name.name) && !isInInactiveCode(subject, name.name);
}
