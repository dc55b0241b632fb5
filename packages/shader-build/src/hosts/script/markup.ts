/** The parts of a page or a component that matter to shaders, as offsets into its text. */
import { Parser } from 'htmlparser2';
import type { Syntax } from '../host-kinds';

export interface Span {
  start: number;
  end: number;
}

export interface ScriptElement extends Span {
  id: string | undefined;
  type: string;
  /** Undefined if it is not code, but data such as a shader. */
  syntax: Syntax | undefined;
}

/** An element of a template, with the attributes whose values are expressions. They are named in camel case. */
export interface BoundElement {
  name: string;
  attributes: Map<string, Span>;
}

export interface Markup {
  scripts: ScriptElement[];
  elements: BoundElement[];
}

const CODE_TYPE = /^(?:|module|(?:text|application)\/(?:javascript|ecmascript|babel|jsx|typescript))$/;

function camelCase(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** Vue's `:a-b="x"`, and Svelte's `aB={x}` and `{aB}`. `end` is where the whole attribute ends. */
function boundAttribute(name: string, value: string, end: number): [string, Span] | undefined {
  const span = (length: number, after: number): Span => ({ start: end - after - length, end: end - after });
  const bound = /^(?::|v-bind:)(.+)/.exec(name)?.[1];
  if (bound && value) return [camelCase(bound), span(value.length, 1)];
  if (/^\{\w+\}$/.test(name)) return [name.slice(1, -1), span(name.length - 2, 1)];
  return /^\{.+\}$/s.test(value) ? [name, span(value.length - 2, 1)] : undefined;
}

export function readMarkup(source: string): Markup {
  const markup: Markup = { scripts: [], elements: [] };
  let attributes = new Map<string, Span>();
  let script: ScriptElement | undefined;
  const parser: Parser = new Parser(
    {
      onopentagname(): void {
        attributes = new Map();
      },
      onattribute(name, value): void {
        const bound = boundAttribute(name, value, parser.endIndex);
        if (bound) attributes.set(...bound);
      },
      onopentag(name, { id, lang, type: written = '' }): void {
        if (attributes.size > 0) markup.elements.push({ name: camelCase(name), attributes });
        if (name.toLowerCase() !== 'script') return;
        const [type, start] = [written.trim().toLowerCase(), parser.endIndex + 1];
        const syntax = lang === 'ts' || lang === 'tsx' ? lang : type.endsWith('typescript') ? 'ts' : 'js';
        script = { id, type, syntax: CODE_TYPE.test(type) ? syntax : undefined, start, end: start };
        markup.scripts.push(script);
      },
      ontext(): void {
        if (script) script.end = parser.endIndex + 1;
      },
      onclosetag(): void {
        script = undefined;
      },
    },
    { decodeEntities: false, lowerCaseTags: false, lowerCaseAttributeNames: false, recognizeSelfClosing: true },
  );
  parser.end(source);
  return markup;
}
