import { lint } from '@tepui/language-service';
import type { Tokens } from 'marked';
import { readPages } from '../pages';

const HEAD = '#version 320 es\nprecision mediump float;\n';
const VERTEX = `${HEAD}out vec2 uv, pair; void main() { uv = vec2(0); pair.x = 1.0; gl_Position = vec4(0); }`;

/** An example that starts with a declaration of a function or a uniform goes before `main`. */
function linted(code, example) {
  const [top, body] = /^uniform|^\w+ \w+\(/.test(example) ? [example, ''] : ['', example];
  const textures = 'uniform sampler2D map; uniform highp sampler2DMSArray multisampledArray;';
  const inputs = `${textures} uniform float t; in vec2 uv, pair; out vec4 color;`;
  const files = { vertex: VERTEX, fragment: `${HEAD}${inputs}\n${top}\nvoid main() { ${body} }` };
  const shaders = (['vertex', 'fragment'] as const).map((stage) => ({ stage, path: stage }));
  return { diagnostics: lint({ shaders, lintLevels: { [code]: 'warning' } }, { readFile: (path) => files[path] }) };
}

const table = readPages()
  .find(({ path }) => path.endsWith('docs/lint.md'))
  .tokens.find((token): token is Tokens.Table => token.type === 'table');
const column = table.header.findIndex(({ text }) => text === 'Example');

/** The examples in the table of rules. */
export const LINT_EXAMPLES = Object.fromEntries(
  table.rows.map((row) => {
    const [code, example] = [row[0], row[column]].map(({ text }) => text.slice(1, -1));
    return [code, () => linted(code, example)];
  }),
);
