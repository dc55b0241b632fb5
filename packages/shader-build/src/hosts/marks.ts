/** The strings that say themselves that they are GLSL: by a tag, a comment, a script's type or a file's name. */
import { basename } from 'node:path';
import { type MappedText, sliceText } from '@tepui/base';
import type { Stage } from '@tepui/compiler';
import { baseNameOf, stageOfFile } from '../files/shader-file';
import { findStageInName } from '../files/stage-in-name';
import { entryOf, type HostedShader, openBlocksOf, placeKey, stageInText, unseenBefore } from './hosted-program';
import { STAGE_PROPERTIES } from './places';
import { evaluate } from './script/evaluate';
import type { Module } from './script/module';
import { literalsIn, type Run, topFrame } from './script/run';
import { isGlslTag } from './script/texts';
import { isCall, isMember, keyOf, type Node, propertyOf, startOf } from './script/tree';
import { trimmedStart } from './script/values';

export interface Marked {
  shader: HostedShader;
  literal: string;
  /** What its name has besides its stage, if it has a stage. Two that share this are taken to be one program. */
  base: string | undefined;
  /** Whether it is a file that is imported, and used as it is. */
  isFile: boolean;
}

/** What the host does with a string: nothing, or hands it on whole, or makes another of it. */
type Handling = 'none' | 'passed' | 'reworked';

const REWORKING_METHODS = new Set<string | undefined>(['replace', 'replaceAll', 'concat', 'split']);
const SHADER_TYPE = /shader|glsl|^notjs$/;

export function isMarked({ marks, tree }: Module, node: Node): boolean {
  if (node.type === 'TaggedTemplateExpression') return isGlslTag(node.tag) || marks.has(startOf(node));
  const isString = node.type === 'TemplateLiteral' || node.type === 'StringLiteral';
  return isString && marks.has(startOf(node)) && tree.parentOf(node)?.type !== 'TaggedTemplateExpression';
}

function isOperand({ tree }: Module, node: Node): boolean {
  const parent = tree.parentOf(node);
  if (!parent) return false;
  if (parent.type === 'AssignmentExpression') return parent.operator !== '=';
  if (parent.type === 'ArrayExpression') return propertyOf(tree.parentOf(parent) ?? parent) === 'join';
  if (parent.type === 'BinaryExpression') return parent.operator === '+';
  return parent.type === 'TemplateLiteral' || REWORKING_METHODS.has(propertyOf(parent));
}

/** A string's name, and what is done with it under that name. */
export function holdingOf(module: Module, node: Node): { name: string | undefined; handling: Handling } {
  const parent = module.tree.parentOf(node);
  if (isOperand(module, node)) return { name: undefined, handling: 'reworked' };
  const name =
    parent?.type === 'VariableDeclarator' ? parent.id : parent?.type === 'ImportDefaultSpecifier' ? node : undefined;
  if (name?.type === 'Identifier') {
    const uses = module.scopes.bindingOf(name)?.uses ?? [];
    const isExported = module.statements.some(
      (each) => each.type === 'ExportNamedDeclaration' && each.declaration === module.tree.parentOf(parent ?? node),
    );
    if (uses.some((use) => isOperand(module, use))) return { name: name.name, handling: 'reworked' };
    return { name: name.name, handling: uses.length > 0 || isExported ? 'passed' : 'none' };
  }
  if (parent?.type === 'AssignmentExpression') return { name: propertyOf(parent.left), handling: 'passed' };
  return { name: parent && 'key' in parent ? keyOf(parent.key, false) : undefined, handling: 'passed' };
}

function markedOf(
  whole: MappedText,
  path: string,
  literal: string,
  hints: readonly (string | undefined)[],
  handling: Handling,
  known?: Stage,
): Marked {
  const text = trimmedStart(whole);
  // One that leaves `main` open is to be put into another shader.
  const entry = handling !== 'none' && openBlocksOf(text.text) !== 0 ? undefined : entryOf(text);
  const named = hints
    .map((hint) => findStageInName(hint ?? ''))
    .find((each) => each?.stage === 'vertex' || each?.stage === 'fragment');
  const stage =
    known ??
    stageInText(text.text) ??
    named?.stage ??
    (/\b(?:local_size_x|gl_GlobalInvocationID)\b/.test(text.text) ? 'compute' : 'fragment');
  const unseen =
    !entry || handling === 'reworked' ? 'anything' : handling === 'none' ? 'macros' : unseenBefore(text.text);
  const shader = { stage, text, path: entry?.path ?? path, entry: entry?.key, unseen, laterMacros: [] };
  return { shader, literal, base: entry && named?.base.toLowerCase(), isFile: false };
}

/** A marked string is the whole sum that it starts or is part of. */
function sumAround({ tree }: Module, node: Node): Node {
  let sum = node;
  for (
    let outer = tree.parentOf(sum);
    outer?.type === 'BinaryExpression' && outer.operator === '+';
    outer = tree.parentOf(sum)
  )
    sum = outer;
  return sum;
}

/** The stage that a node is put into, if it is the new text of `shader.vertexShader.replace(old, new)` or the like. */
function patchedStage({ tree }: Module, node: Node): Stage | undefined {
  const call = tree.parentOf(node);
  if (!call || !isCall(call) || call.arguments[1] !== node) return undefined;
  let receiver: Node = call;
  while (isCall(receiver) && isMember(receiver.callee) && /^replace(?:All)?$/.test(propertyOf(receiver.callee) ?? ''))
    receiver = receiver.callee.object;
  const [vertex, fragment] = STAGE_PROPERTIES[0];
  return propertyOf(receiver) === vertex ? 'vertex' : propertyOf(receiver) === fragment ? 'fragment' : undefined;
}

export function markedStrings(module: Module, newRun: () => Run, onUsed: (literal: string) => void): Marked[] {
  const sums = new Map<Node, Node>();
  for (const node of module.tree.nodes)
    if (isMarked(module, node) || (node.type === 'TemplateLiteral' && patchedStage(module, node)))
      sums.set(sumAround(module, node), node);
  return [...sums].flatMap(([sum, node]) => {
    const run = newRun();
    const value = evaluate(run, topFrame(module), sum);
    if (value.kind !== 'text') return [];
    const literal = placeKey(module.path, startOf(node.type === 'TaggedTemplateExpression' ? node.quasi : node));
    for (const each of literalsIn(run, value.text)) if (each !== literal) onUsed(each);
    const { name, handling } = holdingOf(module, sum);
    const hints = [name, basename(module.path).replace(/\.\w+$/, '')];
    // Only one answer to its conditions is seen here.
    const patched = patchedStage(module, sum);
    const marked = markedOf(
      value.text,
      module.path,
      literal,
      hints,
      run.asked.size > 0 ? 'reworked' : handling,
      patched,
    );
    return [
      patched
        ? { ...marked, base: undefined, shader: { ...marked.shader, entry: undefined, unseen: 'anything' } }
        : marked,
    ];
  });
}

export function markedElements({ data, path, text }: Module): Marked[] {
  return data
    .filter(({ type }) => SHADER_TYPE.test(type))
    .map(({ id, type, start, end }) =>
      markedOf(
        sliceText(text, start, end),
        path,
        placeKey(path, start),
        [id, type],
        'passed',
        findStageInName(type)?.stage,
      ),
    )
    .filter(({ shader }) => shader.text.text !== '');
}

/** The whole shaders that a module imports as strings. */
export function importedShaders(module: Module, { imports }: Run): Marked[] {
  return module.statements.flatMap((statement) => {
    if (statement.type !== 'ImportDeclaration' || !/\.(?![cm]?[jt]sx?(?:\?|$))\w+(?:\?|$)/.test(statement.source.value))
      return [];
    const [specifier] = statement.specifiers;
    const loaded = specifier && imports.load(statement.source.value, module);
    if (!loaded || !('origins' in loaded) || !entryOf(loaded)) return [];
    const [file] = loaded.origins;
    const stage = stageOfFile(file);
    const { handling } = holdingOf(module, specifier.local);
    const marked = markedOf(
      loaded,
      file.path,
      placeKey(file.path, 0),
      [],
      handling === 'none' ? 'passed' : handling,
      stage,
    );
    return stage ? [{ ...marked, base: baseNameOf(file.path), isFile: handling !== 'reworked' }] : [];
  });
}
