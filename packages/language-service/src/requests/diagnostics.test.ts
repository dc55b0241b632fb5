import { concatText, mappedFile, sliceText } from '@tepui/base';
import { describe, expect, test } from 'vitest';
import type { CheckedProgram, ServiceHost } from '../host';
import { ES3, open } from '../testing/project';

function faults(files: Record<string, string>, host?: ServiceHost, path = Object.keys(files)[0]) {
  const { service, show } = open(files, host);
  return service.diagnostics(path).map(({ code, place }) => `${code} ${show(place)}`);
}

test('offsets count the byte order mark, CRs, wide characters and continued lines', () => {
  const text = '\ufeff// 😀 é\r\nvoid main() {\r\n  gl_FragColor = \\\r\n /* 😀 */ nope;\r\n}';
  expect(faults({ 'a.frag': text })).toEqual(['undeclared-identifier a.frag:4 nope']);
  const { service, at, textAt } = open({ 'a.frag': text.replace('nope', 'vec4(s‸in(1.0))') });
  expect(textAt(service.hover(...at)?.place ?? {})).toBe('sin');
});

test('a half-typed line gives its syntax error alone, and the rest is still checked', () => {
  const text = `${ES3}float f() {\n  float a = nope + ;\n  return a;\n}\nvoid main() { int i = f(); }`;
  expect(faults({ 'a.frag': text })).toEqual(['syntax-error a.frag:4 ;', 'type-mismatch a.frag:7 f()']);
});

test('a missing include hides the errors that follow from it', () => {
  expect(faults({ 'a.frag': '#include "x.glsl"\nvoid main() { f(); }' })).toEqual([
    'include-not-found a.frag:1 "x.glsl"',
  ]);
});

test('a link error shows in both stages, and goes with an edit of either', () => {
  const files = {
    'a.vert': 'varying vec2 v; void main() { v = vec2(0); gl_Position = vec4(0); }',
    'a.frag': 'varying lowp vec3 v; void main() { gl_FragColor = v.xyzz; }',
  };
  const { service, show } = open(files);
  for (const path of Object.keys(files))
    expect(service.diagnostics(path).map(({ place }) => show(place))).toEqual([`${path}:1 v`]);
  service.setDocument('a.frag', files['a.frag'].replace('vec3', 'vec2').replace('xyzz', 'xyxy'));
  expect(service.diagnostics('a.vert')).toEqual([]);
});

describe('an include file', () => {
  const main = `${ES3}uniform float gain;\n#include "lib/b.glsl"\nvoid main() { f(); }`;
  test('is checked as part of its shader', () => {
    expect(faults({ 'lib/b.glsl': 'float f() { return gain; }', 'a.frag': main })).toEqual([]);
  });

  test('has its errors shown at the #include too', () => {
    const files = { 'a.frag': main, 'lib/b.glsl': '#include "../c.glsl"', 'c.glsl': 'float f() { return gian; }' };
    expect(faults(files)).toEqual(['undeclared-identifier a.frag:4 #include "lib/b.glsl"']);
    expect(faults(files, {}, 'c.glsl')).toEqual(['undeclared-identifier c.glsl:1 gian']);
  });

  test('is a library if nothing includes it', () => {
    expect(faults({ 'b.glsl': 'uint f(vec2 p) { return uint(p.x); }', 'a.frag': '// include' })).toEqual([]);
  });

  test('comes from the host until it is opened, and again once it is closed', () => {
    const { service } = open(
      { 'a.frag': main },
      { readFile: (path) => (path === 'lib/b.glsl' ? 'void f() {}' : undefined) },
    );
    const count = () => service.diagnostics('a.frag').length;
    expect(count()).toBe(0);
    service.setDocument('lib/b.glsl', 'void g() {}');
    expect(count()).toBe(1);
    service.closeDocument('lib/b.glsl');
    expect(count()).toBe(0);
  });
});

test('dialects and Vulkan are recognised', () => {
  const toy = 'void mainImage(out vec4 c, in vec2 p) { c = vec4(iTime, iTme, p); }';
  expect(faults({ 'a.glsl': toy })).toEqual(['undeclared-identifier a.glsl:1 iTme']);
  const vulkan = '#version 450\nlayout(push_constant) uniform P { int i; };\nvoid main() {}';
  expect(faults({ 'a.comp': `${vulkan}\nlayout(local_size_x = 1) in;` })).toEqual([]);
});

test('a shader in a script is answered for at the script’s offsets', () => {
  const host: ServiceHost = {
    programsOf(path, read) {
      const file = mappedFile(path, read(path) ?? '');
      const literal = sliceText(file, file.text.indexOf('`') + 1, file.text.lastIndexOf('`'));
      return [{ shaders: [{ path, stage: 'fragment', source: concatText(['precision lowp float;\n', literal]) }] }];
    },
  };
  const files = { 'a.js': 'const tint = `uniform vec4 tint;\nvoid main() { gl_FragColor = ti‸nt * nope; }`;' };
  expect(faults(files, host)).toEqual(['undeclared-identifier a.js:2 nope']);
  const { service, at, edited, textAt } = open(files, host);
  const { place, items } = service.completions(...at);
  expect([textAt(place), items.some(({ label }) => label === 'tint')]).toEqual(['tint', true]);
  const renamed = service.rename(...at, 'c');
  expect(renamed.ok && edited(renamed.edits)['a.js']).toMatch(/^const tint = `uniform vec4 c;[\s\S]*= c \*/);
  expect(service.foldingRanges('a.js')).toEqual([]);
});

test('lints see the checked program once for each edit, and are silent in dependencies', () => {
  const seen: CheckedProgram[] = [];
  const lint: ServiceHost['lint'] = (program) => {
    seen.push(program);
    const [{ shader }] = program.shaders;
    return shader.functions.map(({ name, pos }) => ({
      severity: 'warning',
      code: 'a-function',
      message: name,
      location: shader.locator.locate(pos),
      notes: [],
    }));
  };
  const files = { 'a.frag': '#include "node_modules/b.glsl"\nvoid main() {}', 'node_modules/b.glsl': 'void f() {}' };
  const { service, show } = open(files, { lint });
  expect(service.diagnostics('a.frag').map(({ place }) => show(place))).toEqual(['a.frag:2 main']);
  expect(service.diagnostics('node_modules/b.glsl')).toEqual([]);
  expect(seen.map(({ program }) => program?.kind)).toEqual(['linked']);
});

test.each([
  ['uniform lowp vec4 color; void main() { gl_FragColor = colour; }', "Change to 'color'"],
  ['void main() { gl_FragColor = lerp(vec4(0), vec4(1), 0.5); }', "Change to 'mix'"],
  [`${ES3}uniform sampler2D s; out vec4 c; void main() { c = texture2D(s, vec2(0)); }`, "Change to 'texture'"],
  ['void main() { gl_FragColor = vec4(1.0f); }', "Change to '1.0'"],
  ['void main() {\n  gl_FragColor = vec4(1)\n}', "Add ';'"],
  ['#version 300 es\r\nout vec4 c; void main() {}', "Add 'precision highp float;'"],
  ['\ufeffvoid main() { gl_FragDepthEXT = 0.5; }', "Add '#extension GL_EXT_frag_depth : enable'"],
  [
    '#version 100\nvoid main() { gl_FragColor = dFdx(gl_FragCoord); }',
    "Add '#extension GL_OES_standard_derivatives : enable'",
  ],
])('a quick fix cures %j', (text, title) => {
  const { service, edited } = open({ 'a.frag': text });
  const [fix] = service.diagnostics('a.frag')[0].fixes;
  expect(fix.title).toBe(title);
  expect(faults(edited(fix.edits))).toEqual([]);
});
