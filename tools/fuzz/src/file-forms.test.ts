import { compile, emitGlsl, emitSpirv, emitWgsl, formatDiagnostics } from '@tepui/compiler';
import { describe, expect, it } from 'vitest';
import { build } from './pipeline';
import { examplePrograms } from './seeds';

const latin1 = (text) => new TextDecoder().decode(Buffer.from(text, 'latin1'));
const FORMS = {
  'a byte order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'form feeds': (text) => text.replaceAll(' ', '\f'),
  'no final newline': (text) => text.trimEnd(),
  'accents and CJK in comments': (text) => text.replaceAll(';\n', '; // café 影 😀\n'),
  'Latin-1 bytes in comments': (text) => latin1(text.replaceAll(';\n', '; /* café © */\n')),
};

function outputsOf({ shaders, api }, form = (text) => text) {
  const { program } = build(
    { shaders: shaders.map(({ stage, source }) => ({ stage, source: form(source) })), api },
    true,
  );
  return [program.reflection, emitSpirv(program), emitWgsl(program), emitGlsl(program, { minify: true })];
}

const examples = examplePrograms().map((program) => ({ program, clean: JSON.stringify(outputsOf(program)) }));

describe.each(Object.entries(FORMS))('a file with %s', (_, form) => {
  it('gives the outputs of a clean one', () => {
    for (const { program, clean } of examples) expect(JSON.stringify(outputsOf(program, form))).toBe(clean);
  });

  it('has its errors at the same line and column', () => {
    const source = form('#version 300 es\nconst int a = 1;\nvoid main() {\n  int b = a + oops;\n}\n');
    const { diagnostics } = compile(source, { stage: 'vertex', api: 'webgl2' });
    expect(diagnostics.map(({ location }) => location)).toMatchObject([{ line: 4, column: 15, endColumn: 19 }]);
  });
});

it('paths keep their spaces and accents, and a backslash in an include is a separator', () => {
  const include = (name) => ({ path: name, source: '\ufeff// é\r\nint a = oops;' });
  const { diagnostics } = compile('#include "my lib\\new\\影 é.glsl"\nint b = a + no;', {
    stage: 'vertex',
    path: 'mes données/a b.vert',
    include,
  });
  const text = formatDiagnostics(diagnostics);
  expect(text).toContain('my lib/new/影 é.glsl:2:9');
  expect(text).toContain('mes données/a b.vert:2:13');
});

it.each([
  '#error \u001b[2J \u009b1m \u0007',
  'int a = \u001b[31m;',
  'int a = b; // \u001b]0;title\u0007',
  '#include "\u001b[2J"',
])('neither a path nor %j can send escape sequences to a terminal', (source) => {
  const { diagnostics } = compile(source, { stage: 'vertex', path: '\u001b[2Ja.vert' });
  expect(diagnostics.length).toBeGreaterThan(0);
  expect(formatDiagnostics(diagnostics).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

it.each([
  ['const float x = 1.0f;', /suffix 'f' needs GLSL 1\.20 or ES 3\.00.*(drop|remove|write)/s],
  ['const mediump float x = 1;', /no implicit conversions: write '1\.0'/],
  ['uniform float x;', /no default precision in a fragment shader.*precision highp float;/s],
  ['\n#version 300 es', /very first line.*template literal/s],
])('%j is refused with its cause and its cure', (source, pattern) => {
  const { diagnostics } = compile(`${source}\nvoid main() {}`, { stage: 'fragment', api: 'webgl2' });
  expect(formatDiagnostics(diagnostics.slice(0, 1))).toMatch(pattern);
});
