import { describe, expect, test } from 'vitest';
import { supportedExtensions } from '../index';
import { codesOf, expanded, filesOf, messagesOf, type Options, parseShader, treeOf } from '../testing/shaders';

describe('conditionals', () => {
  test.each([
    '1 + 2 * 3 == 7',
    '(1 | 2 ^ 3 & 4) == 3',
    '-7 / 2 == -3 && 7 % 4 == 3',
    '1 << 4 == 0x10 && 010 == 8 && ~0 == -1',
    '2147483647 + 1 < 0',
    'defined GL_ES && !defined(A)',
    '1 || UNDEFINED / 0',
  ])('%s is true', (condition) => expect(expanded(`#if ${condition}\nyes\n#else\nno\n#endif`)).toBe('yes'));

  test.each([
    ['#if 0\na\n#elif 0\nb\n#elif 1\nc\n#elif 1/0\nd\n#else\ne\n#endif', 'c'],
    ['#if 0\n#if junk (\n#else junk\n#bad\n#endif\n#error\n#else\na\n#endif', 'a'],
    ['#if 0\n/*\n#endif\n*/ x # endif\n// /*\n /* a */ /* b */ # /* c */ endif\na', 'a'],
    ['#if 0\nx /*\n*/ #endif\n#define A /*\n#endif\n*/\n#endif\na', 'a'],
    ['#if 0\n#\n#endif\n#\na', 'a'],
    ['#version 110\n#if UNDEFINED\na\n#endif\nb', 'b'],
  ])('%j leaves %s', (source, result) => expect(expanded(source)).toBe(result));

  test.each([
    ['#if A\n#endif', 'undefined-macro'],
    ['#if 1.0\n#endif', 'invalid-directive'],
    ['#if 1 / 0\n#endif', 'invalid-directive'],
    ['#if\n#endif', 'invalid-directive'],
    ['#if (1\n#endif', 'invalid-directive'],
    ['#if 1\n#endif junk', 'invalid-directive'],
    ['#if 0', 'unbalanced-conditional'],
    ['#endif', 'unbalanced-conditional'],
    ['#if 0\n#else\n#elif 1\n#endif', 'unbalanced-conditional'],
    ['#defien A', 'invalid-directive'],
    ['#if 0\n/*\n#endif', 'unterminated-comment'],
  ])('%j is refused', (source, code) => expect(codesOf(source)).toEqual([code]));
});

describe('#version', () => {
  test.each<[string, Options, object]>([
    ['', {}, { api: 'gles', version: 100, es: true }],
    ['', { api: 'gl' }, { version: 110, compatibility: true }],
    ['// note\n#version 450', {}, { api: 'gl', version: 450, compatibility: false }],
    ['#version 150 compatibility', {}, { compatibility: true }],
    ['#version 100', { api: 'webgl2' }, { api: 'webgl2', version: 100 }],
    ['int a;', { prelude: '#version 300 es\n' }, { version: 300, es: true }],
  ])('%j with %j', (source, options, language) => expect(parseShader(source, options)).toMatchObject({ language }));

  test.each<[string, Options, string]>([
    ['#version 300', {}, 'invalid-version'],
    ['#version 100 es', {}, 'invalid-version'],
    ['#version 130 core', {}, 'invalid-version'],
    ['#version 451', {}, 'invalid-version'],
    ['#version 300 es', { api: 'webgl1' }, 'invalid-version'],
    ['#version 310 es', { api: 'webgl2' }, 'invalid-version'],
    ['#version 120', { api: 'vulkan' }, 'invalid-version'],
    ['int a;\n#version 100', {}, 'version-not-first'],
    ['\n#version 300 es', { api: 'webgl2' }, 'version-not-first'],
    ['\n#version 300 es', { api: 'gles' }, 'version-not-first?'],
  ])('%j with %j gives %s', (source, options, code) => expect(codesOf(source, options)).toEqual([code]));
});

describe('#extension', () => {
  const derivatives = '#extension GL_OES_standard_derivatives';
  test.each<[string, Options, string[]]>([
    [`${derivatives} : require`, { api: 'webgl1' }, []],
    [`${derivatives} : require`, { api: 'webgl1', extensions: [] }, ['unknown-extension']],
    [`${derivatives} : enable`, { api: 'webgl2' }, ['unknown-extension?']],
    [`#version 300 es\n${derivatives} : require`, {}, ['unknown-extension']],
    [`int a;\n${derivatives} : enable`, { api: 'webgl1' }, ['extension-after-code?']],
    [`int a;\n${derivatives} : enable`, { api: 'gles' }, ['extension-after-code']],
    [`${derivatives} : enable\nint a;\n#extension all : disable`, { api: 'webgl1' }, ['extension-after-code']],
    [`${derivatives} : on`, {}, ['invalid-directive']],
    [`${derivatives} enable`, {}, ['invalid-directive']],
    ['#extension all : enable', {}, ['invalid-directive']],
    ['#extension GL_GOOGLE_include_directive : require\n#line 1 "a b.glsl"', { api: 'vulkan' }, []],
  ])('%j with %j gives %j', (source, options, codes) => expect(codesOf(source, options)).toEqual(codes));

  test('defines a macro for each extension on offer', () => {
    const options: Options = { api: 'webgl1', extensions: ['GL_EXT_frag_depth'] };
    expect(expanded('GL_EXT_frag_depth GL_EXT_draw_buffers', options)).toBe('1 GL_EXT_draw_buffers');
  });

  test('brings the extensions that it implies', () => {
    const [directive] = treeOf('#version 310 es\n#extension GL_OES_geometry_shader : warn').items;
    const extensions = [
      ['GL_OES_geometry_shader', 'warn'],
      ['GL_OES_shader_io_blocks', 'warn'],
    ];
    expect(directive).toMatchObject({ extensions });
  });

  test('suggests a name', () => {
    expect(messagesOf('#extension GL_EXT_frag_dept : require')[0]).toContain("did you mean 'GL_EXT_frag_depth'?");
  });

  test('WebGL has only its own', () => {
    expect(supportedExtensions('webgl1')).toContain('GL_EXT_draw_buffers');
    expect(supportedExtensions('webgl2')).not.toContain('GL_EXT_geometry_shader');
  });
});

describe('#include', () => {
  const files = filesOf({
    'lib/a.glsl': '#pragma once\n#include <b>\na',
    b: '#ifndef B\n#define B\n#include "b"\nb\n#endif',
    bad: '\nint 1;',
    open: '#if 1',
  });

  test('honours #pragma once, guards and backslashes', () => {
    expect(expanded('#include "lib\\a.glsl"\n#include "lib/a.glsl";\n#include <b>\nc', files)).toBe('b a c');
  });

  test('takes a name without double quotes', () => {
    expect(expanded("#include 'b'\n#include lib/a.glsl; // note\n#include b// note", files)).toBe('b a');
  });

  test('tells the resolver who asks, and how', () => {
    const include = (name: string, from: string, system: boolean) => ({
      path: `/${name}`,
      source: `${from} ${system}`,
    });
    expect(expanded('#include <a>\n#include "b"', { include, path: 'main' })).toBe('main true main false');
  });

  test('places an error in the included file', () => {
    expect(parseShader('#include "bad"', files).diagnostics).toMatchObject([{ location: { path: 'bad', line: 2 } }]);
  });

  test('does not let a conditional cross files', () => {
    expect(codesOf('#include "open"\n#endif', files)).toEqual(['unbalanced-conditional', 'unbalanced-conditional']);
  });

  test('passes on why a file cannot be had', () => {
    const include = () => {
      throw new Error('it is outside the roots');
    };
    expect(messagesOf('#include "a"', { include })).toEqual(["1:10 cannot include 'a': it is outside the roots"]);
    expect(codesOf('#if 0\n#include "a"\n#endif', { include })).toEqual([]);
  });
});

test('the prelude comes after the version, and leaves the lines of the source alone', () => {
  expect(expanded('#version 300 es\nA __LINE__', { prelude: '\n\n#define A __VERSION__\nb' })).toBe('b 300 2');
  expect(messagesOf('int 1;', { prelude: '\n\n' })[0]).toMatch(/^1:5 /);
});

test('a pragma is kept, unexpanded, before the declaration that it interrupts', () => {
  const { items } = treeOf('#define on off\nvoid f() {\n#pragma debug(on)\n}');
  expect(items).toMatchObject([{ kind: 'pragma', tokens: ['debug', '(', 'on', ')'] }, { kind: 'function' }]);
});
