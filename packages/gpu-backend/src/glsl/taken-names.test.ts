import { link } from '@tepui/linker';
import { expect, test } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { emitGlsl } from './emit';
import { codeOf, complaints } from './testing/emit';

const HEAD = `#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s; layout(binding = 2) uniform sampler2D c;
layout(location = 0) in vec2 uv;`;

/** The output is declared after the call, but is written before it. */
const hiding = (name, args) => ({
  api: 'vulkan',
  fragment: `${HEAD} vec4 get() { return vec4(${name}(${args})); }
    layout(location = 0) out vec4 ${name}; void main() { ${name} = get(); }`,
});

test('a built-in that an output would hide is called through a function', () =>
  expect(codeOf(hiding('texture', 'c, uv'))[0]).toContain('builtin_texture(c, uv)'));

test.each([
  ['texture', 'sampler2D(t, s), uv'],
  ['textureOffset', 'c, uv, ivec2(1)'],
  ['interpolateAtCentroid', 'uv.x'],
  ['subgroupAdd', 'uv.x'],
])('%s(%s) cannot be, and is refused', (name, args) =>
  expect(complaints(hiding(name, args))).toEqual([
    `4 unsupported-in-version: this call of '${name}' cannot be written in GLSL 4.60`,
  ]),
);

test.each([
  ['a member', 'int int64_t;', 'B'],
  ['an interface', 'int n;', 'int64_t'],
])('%s cannot keep a name that an extension of the output takes', (what, member, block) => {
  const compute = `#version 460
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference) buffer Node { ${member} }; buffer ${block} { Node node; };
void main() { node = node + 1; }`;
  expect(complaints({ api: 'vulkan', compute })).toEqual([expect.stringContaining(`${what} named 'int64_t'`)]);
});

test('a shared block gives up a name that a later extension takes', () => {
  const compute = `#version 460
#extension GL_EXT_shared_memory_block : require
shared int64_t { int n; };
#extension GL_ARB_gpu_shader_int64 : require
buffer B { int64_t total; }; void main() { total = atomicAdd(n, 1); }`;
  expect(codeOf({ api: 'vulkan', compute })[0]).toContain('shared int64_t_1 {');
});

test('a struct gives up a name that another shader of its stage has given to a uniform', () => {
  const shaders = [
    'struct Foo { float a; }; out Foo v; float get(); void main() { v.a = get(); }',
    'uniform float Foo; float get() { return Foo; }',
  ].map((source) => compile(`#version 450\n${source}`, { stage: 'vertex' }).shader);
  const { stages, diagnostics } = emitGlsl(link(shaders, { separable: true }).program);
  expect(diagnostics).toMatchObject([{ code: 'renamed-interface' }]);
  expect(compile(stages.vertex.code, { stage: 'vertex' }).diagnostics).toEqual([]);
});
