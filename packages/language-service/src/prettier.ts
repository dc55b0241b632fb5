/** The formatter as a plugin for Prettier 3. */

import { formatDiagnostics } from '@tepui/base';
import type { Parser, ParserOptions, Printer, SupportLanguage } from 'prettier';
import { formatSource } from './format/format';

/** The whole file is one node, which holds the finished text. */
interface Formatted {
  code: string;
  length: number;
}

const SUFFIXES = 'glsl vert frag geom comp tesc tese vsh fsh glslv glslf mesh task rgen rint rahit rchit rmiss rcall';

export const languages: SupportLanguage[] = [
  {
    name: 'GLSL',
    parsers: ['glsl'],
    extensions: SUFFIXES.split(' ').map((suffix) => `.${suffix}`),
    vscodeLanguageIds: ['glsl'],
  },
];

function parse(source: string, { filepath, useTabs, tabWidth, printWidth }: ParserOptions<Formatted>): Formatted {
  const indentStyle = useTabs ? 'tab' : 'space';
  // Prettier has taken out other line ends, and puts them back.
  const options = { indentStyle, indentSize: tabWidth, maxLineLength: printWidth, endOfLine: 'lf' } as const;
  const result = formatSource(source, { path: filepath, ...options });
  if (result.ok) return { code: result.code, length: source.length };
  const [{ message, location }] = result.diagnostics;
  if (!location) throw new Error(formatDiagnostics(result.diagnostics));
  const { line, column } = location;
  throw Object.assign(new SyntaxError(`${message} (${line}:${column})`), { loc: { start: { line, column } } });
}

export const parsers: Record<string, Parser<Formatted>> = {
  glsl: { parse, astFormat: 'tepui-glsl', locStart: () => 0, locEnd: ({ length }) => length },
};

export const printers: Record<string, Printer<Formatted>> = {
  'tepui-glsl': { print: ({ node }) => node.code },
};
