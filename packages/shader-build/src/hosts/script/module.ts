/** A host file, parsed. */
import { type ParserOptions, type ParserPlugin, parse, parseExpression } from '@babel/parser';
import type * as js from '@babel/types';
import { locateText, type MappedText, mappedFile, sliceText } from '@tepui/base';
import { InputError, unlessUnusable } from '../../files/input-error';
import type { TextFile } from '../../files/read';
import { hostKindOf, LARGEST_HOST, type Syntax } from '../host-kinds';
import { type Markup, readMarkup, type ScriptElement, type Span } from './markup';
import { Scopes } from './scopes';
import { type Node, startOf, Tree } from './tree';

export interface Module {
  path: string;
  text: MappedText;
  tree: Tree;
  scopes: Scopes;
  statements: readonly js.Statement[];
  /** Where the strings start that a comment marks as GLSL. */
  marks: ReadonlySet<number>;
  /** The script elements that are not code. */
  data: readonly ScriptElement[];
  /** The elements of a component's template that are given a shader. */
  elements: readonly { name: string; attributes: Map<string, Node> }[];
}

const DECORATORS: ParserPlugin[] = ['decorators-legacy', 'decoratorAutoAccessors'];

const PLUGINS: Readonly<Record<Syntax, ParserPlugin[]>> = {
  js: ['jsx', 'flow', ...DECORATORS],
  ts: ['typescript', ...DECORATORS],
  tsx: ['typescript', 'jsx', ...DECORATORS],
};

/** As editors' highlighters take them. */
const MARK = /^\*?\s*(?:language\s*=\s*)?glsl\s*$/i;

/** Whether the script is valid is for other tools to say. */
function optionsFor(syntax: Syntax, start: number): ParserOptions {
  const plugins = PLUGINS[syntax];
  const lenient = { errorRecovery: true, allowAwaitOutsideFunction: true, allowReturnOutsideFunction: true };
  return { ...lenient, sourceType: 'module', attachComment: false, plugins, startIndex: start, startColumn: start };
}

function parseScript(text: MappedText, { start, end }: Span, syntax: Syntax): js.File {
  try {
    return parse(text.text.slice(start, end), optionsFor(syntax, start));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const at = 'pos' in error && typeof error.pos === 'number' ? error.pos : start;
    const reason = error.message.replace(/\.? \(\d+:\d+\)$/, '');
    throw new InputError(`its script cannot be parsed: ${reason}`, locateText(sliceText(text, at, at + 1)));
  }
}

function elementsOf(source: string, { elements }: Markup): Module['elements'] {
  const parsed = ([name, { start, end }]: [string, Span]): [string, Node][] => {
    try {
      return [[name, parseExpression(source.slice(start, end), optionsFor('ts', start))]];
    } catch {
      // It is the template language's own syntax.
      return [];
    }
  };
  return elements
    .filter(({ attributes }) => attributes.has('vertexShader') || attributes.has('fragmentShader'))
    .map(({ name, attributes }) => ({ name, attributes: new Map([...attributes].flatMap(parsed)) }));
}

function marksOf(source: string, files: readonly js.File[]): Set<number> {
  const space = /[\s(]*/y;
  const after = ({ end = 0 }: js.Comment): number => {
    space.lastIndex = end;
    return end + (space.exec(source)?.[0].length ?? 0);
  };
  return new Set(files.flatMap(({ comments }) => comments?.filter(({ value }) => MARK.test(value)).map(after) ?? []));
}

/** Throws an `InputError` if it cannot be parsed. */
export function parseModule({ path, source }: TextFile): Module {
  if (source.length > LARGEST_HOST) throw new InputError(`it has more than ${LARGEST_HOST} characters`);
  const kind = hostKindOf(path) ?? 'js';
  const text = mappedFile(path, source);
  const markup: Markup =
    kind === 'page' || kind === 'component'
      ? readMarkup(source)
      : { scripts: [{ id: undefined, type: '', syntax: kind, start: 0, end: source.length }], elements: [] };
  const apart = new Set<Node>();
  const files = markup.scripts.flatMap((script) => {
    const { syntax } = script;
    if (!syntax) return [];
    const read = (): js.File => parseScript(text, script, syntax);
    // A browser goes on with a page's other scripts, and this one may be a server's template.
    const file = kind === 'page' ? unlessUnusable(read) : read();
    if (!file) return [];
    if (kind === 'page' && script.type === 'module') apart.add(file.program);
    return [file];
  });
  const elements = elementsOf(source, markup);
  const roots = [
    ...files.map(({ program }) => program),
    ...elements.flatMap(({ attributes }) => [...attributes.values()]),
  ];
  const tree = new Tree(roots.sort((a, b) => startOf(a) - startOf(b)));
  return {
    path,
    text,
    tree,
    scopes: new Scopes(tree, apart),
    statements: files.flatMap(({ program }) => program.body),
    marks: marksOf(source, files),
    data: markup.scripts.filter(({ syntax }) => !syntax),
    elements,
  };
}
