import { expect, test } from 'vitest';
import { useEditor } from '../../testing/editor';
import { fragment, VERTEX } from '../../testing/tepui';

const start = useEditor();
const INCLUDER = fragment('tint()', '#include "lib/tint.glsl"');
const TINT = 'vec4 tint() { return vec4(uv, 0.0, 1.0); }\n';
const labelsOf = (items) => items.map(({ label }) => label);

test('links a shader with the stage beside it, as each is typed or saved', async () => {
  const editor = start({ 'a.vert': VERTEX, 'a.frag': fragment('uv.xyxy') });
  editor.open('a.frag');
  editor.replace('a.frag', 'vec2 uv', 'vec3 uv');
  await editor.shows('a.frag', ['type-mismatch uv']);
  editor.save('a.vert', VERTEX.replace('vec2', 'vec3').replace('.xy', '.xyz'));
  await editor.shows('a.frag', []);
  editor.open('a.vert', VERTEX);
  await editor.shows('a.frag', ['type-mismatch uv']);
  editor.close('a.frag');
  await editor.shows('a.frag', []);
});

test('places are right after a byte order mark, CRLF and other scripts, in open and closed files', async () => {
  const dressed = (text: string) => `\ufeff${text.replace(/^(?=v)/gm, '/* é😀 */ ').replaceAll('\n', '\r\n')}`;
  const editor = start({ 'a.frag': dressed(INCLUDER), 'lib/tint.glsl': dressed(TINT) });
  editor.open('a.frag', dressed(INCLUDER.replace('tint()', 'tint() * gain')));
  await editor.shows('a.frag', ['undeclared-identifier gain']);
  expect((await editor.ask('definition', 'a.frag', '= ti|nt')).map(editor.place)).toEqual(['lib/tint.glsl:1 tint']);
});

test('checks an include as part of a closed shader, and renames in all of its shaders', async () => {
  const shaders = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`s${i}.frag`, INCLUDER]));
  const other = { 'other/a.frag': INCLUDER, 'other/lib/tint.glsl': TINT };
  const chain = { 'h.frag': fragment('tint()', '#include "all.h"'), 'all.h': '#include "lib/tint.glsl"' };
  const editor = start({ ...shaders, ...other, ...chain, 'lib/tint.glsl': TINT });
  editor.open('lib/tint.glsl', `${TINT}float f() { return nope; }`);
  await editor.shows('lib/tint.glsl', ['undeclared-identifier nope']);
  const edited = editor.edited(await editor.ask('rename', 'lib/tint.glsl', '|tint', { newName: 'hue' }));
  expect(Object.keys(edited).sort()).toEqual(['h.frag', 'lib/tint.glsl', ...Object.keys(shaders)].sort());
  expect(edited['s11.frag']).toBe(INCLUDER.replace('tint()', 'hue()'));
  await expect(editor.ask('rename', 'lib/tint.glsl', '|tint', { newName: 'if' })).rejects.toThrow("'if' is a keyword");
});

test('finds an include that was never saved, and keeps to the rules on what may be read', async () => {
  const editor = start({ 'a.frag': INCLUDER, '.env': 'SECRET', 'lone.glsl': '#include ".env"' });
  editor.open('a.frag');
  editor.open('lone.glsl');
  await editor.shows('a.frag', ['include-not-found "lib/tint.glsl"']);
  editor.open('lib/tint.glsl', TINT);
  await editor.shows('a.frag', []);
  expect(editor.published('lone.glsl')[0].message).toContain('it is a hidden file');
});

test('follows the nearest config, and reports one that is broken', async () => {
  const config = { includeDirs: ['shared'], programs: [{ files: ['*.frag'], permutations: { FOG: [true, false] } }] };
  const head = '#include <t.glsl>\n#ifdef FOG\nint fog = 0.5;\n#endif\n#if 0\nnever\n#endif';
  const editor = start({
    'app/tepui.config.json': JSON.stringify(config),
    'app/shared/t.glsl': TINT,
    'app/a.frag': fragment('tint() * GAIN', head),
  });
  editor.open('app/a.frag');
  await editor.shows('app/a.frag', ['type-mismatch 0.5', 'undeclared-identifier GAIN']);
  await editor.shows('app/a.frag', [expect.stringMatching(/^inactive code \s*never\s*$/)], 4);
  editor.save('app/tepui.config.json', '{ "includeDirs": ["shared"], "defines": { "GAIN": "2.0" } }');
  await editor.shows('app/a.frag', []);
  editor.save('app/tepui.config.json', '{\n"define": {} }');
  await editor.shows('app/tepui.config.json', ['bad-input "define": {}']);
  await editor.shows('app/a.frag', ['bad-input ']);
});

test("links a config's named program, with its prelude, and finds it through a linked folder", async () => {
  const config = { prelude: 'p.glsl', programs: [{ name: 'lit', files: ['mesh.vert', 'lit.frag'] }] };
  const editor = start({
    'real/tepui.config.json': JSON.stringify(config),
    'real/p.glsl': '#define GAIN 2.0',
    'real/mesh.vert': VERTEX,
    'real/lit.frag': fragment('uv.xyxy * GAIN').replace('vec2', 'vec3'),
  });
  editor.link('linked', 'real');
  editor.open('linked/lit.frag');
  await editor.shows('linked/lit.frag', ['type-mismatch uv']);
  editor.open('linked/p.glsl', '');
  await editor.shows('linked/lit.frag', ['undeclared-identifier GAIN']);
});

test('shows lints as the config sets them, in scripts too', async () => {
  const body = 'void main() { float spare, x; gl_FragColor = vec4(x); }';
  const editor = start({
    'tepui.config.json': JSON.stringify({ lint: { rules: { uninitialized: 'error' }, ignore: ['old'] } }),
    'a.frag': `precision lowp float;\n${body}`,
    'old/a.frag': `precision lowp float;\n${body}`,
    'a.js': `import * as T from 'three';\nnew T.ShaderMaterial({ fragmentShader: \`${body.replace('(x)', `(x * \${f()})`)}\` });`,
  });
  for (const name of ['a.frag', 'old/a.frag', 'a.js']) editor.open(name);
  await editor.shows('a.frag', ['unused-variable spare'], 2);
  await editor.shows('a.frag', ['uninitialized x']);
  await editor.shows('a.js', ['uninitialized x']);
  await editor.shows('old/a.frag', []);
});

test('knows glslify modules, dialects and documents with no file', async () => {
  const editor = start({
    'a.frag': fragment('vec4(wave(uv.x))', '#pragma glslify: wave = require(./wave)'),
    'wave.glsl': 'float own(float x) { return sin(x); }\n#pragma glslify: export(own)\n',
  });
  editor.open('a.frag');
  editor.open('untitled:Untitled-1', 'void mainImage(out vec4 c, vec2 p) { c = vec4(iTime, iTim, p); }');
  await editor.shows('untitled:Untitled-1', ['undeclared-identifier iTim']);
  await editor.shows('a.frag', []);
  editor.open('wave.glsl');
  editor.replace('wave.glsl', 'float x', 'vec2 y');
  await editor.shows('wave.glsl', ['undeclared-identifier x']);
});

test('works inside template literals and script elements, and nowhere else in their files', async () => {
  const script = `import { ShaderMaterial } from 'three';
import vertexShader from './v.glsl';
const é = new ShaderMaterial({ vertexShader, fragmentShader: \`
  varying vec2 at;
  void main() { gl_FragColor = vec4(at, \${globalThis.blue}, cameraPosition.w); }\` });`;
  const editor = start({
    'main.js': script,
    'v.glsl': 'varying vec2 at;\nvoid main() { at = uv; gl_Position = projectionMatrix * vec4(position, 1); }',
    'a.html': `<p>é</p><script type="x-shader/x-fragment">${fragment('vec4(uv.z)')}</script>`,
  });
  for (const name of ['v.glsl', 'a.html', 'main.js']) editor.open(name);
  await editor.shows('main.js', ['invalid-swizzle w']);
  await editor.shows('a.html', ['invalid-swizzle z']);
  await editor.shows('v.glsl', []);
  expect((await editor.ask('hover', 'main.js', 'camera|Pos')).contents.value).toContain('vec3 cameraPosition');
  expect(labelsOf(await editor.ask('completion', 'main.js', 'cameraPosition.|'))).toContain('xyz');
  const context = { includeDeclaration: false };
  const uses = await editor.ask('references', 'main.js', 'vec4(|at', { context });
  expect(uses.map(editor.place).sort()).toEqual(['main.js:5 at', 'v.glsl:2 at']);
  expect(await editor.ask('completion', 'main.js', 'new |')).toEqual([]);
  expect(await editor.ask('prepareRename', 'main.js', 'const |é')).toBeNull();
  expect(await editor.ask('formatting', 'main.js', undefined, { options: { tabSize: 2 } })).toEqual([]);
});

test('gives signatures, symbols, tokens, folds and fixes', async () => {
  const text =
    'precision lowp float;\n// *so* [x](y)\nfloat half_(float x) {\n  return mix(x, 0.0, xx);\n}\nvoid main() {}';
  const editor = start({ 'a.frag': text });
  editor.open('a.frag');
  expect(await editor.ask('signatureHelp', 'a.frag', 'mix(x, |')).toMatchObject({ activeParameter: 1 });
  expect((await editor.ask('hover', 'a.frag', '|half_')).contents.value).toContain(String.raw`\*so\* \[x\](y)`);
  expect((await editor.ask('documentSymbol', 'a.frag')).map(({ name }) => name)).toEqual(['half_', 'main']);
  expect((await editor.ask('semanticTokens/full', 'a.frag')).data.slice(0, 3)).toEqual([2, 6, 5]);
  expect(await editor.ask('foldingRange', 'a.frag')).toEqual([{ startLine: 2, endLine: 3 }]);
  editor.replace('a.frag', 'mix(x, 0.0, xx)', 'smoothstop(x, 0.0, x)');
  const range = { start: { line: 3, character: 0 }, end: { line: 3, character: 99 } };
  const [fix] = await editor.ask('codeAction', 'a.frag', undefined, { range, context: { diagnostics: [] } });
  expect(editor.edited(fix.edit)['a.frag']).toContain('return smoothstep(x');
  expect(await editor.ask('hover', 'a.frag', undefined, { position: { line: 99, character: 99 } })).toBeNull();
  expect(await editor.ask('hover', 'closed.frag')).toBeNull();
});

test('formats as .editorconfig says, and otherwise as the editor does', async () => {
  const editor = start({ '.editorconfig': 'root = true\n[*.vert]\nindent_style = tab' });
  const options = { tabSize: 3, insertSpaces: true };
  for (const [name, indent] of Object.entries({ 'a.vert': '\t', 'a.frag': '   ' })) {
    editor.open(name, 'void main(){\nreturn;}');
    const [{ newText }] = await editor.ask('formatting', name, undefined, { options });
    expect(newText).toBe(`void main() {\n${indent}return;\n}\n`);
  }
});
