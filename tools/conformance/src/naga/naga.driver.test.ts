import { compile, emitWgsl, link } from '@tepui/compiler';
import { expect, test } from 'vitest';
import { validateWithNaga } from './naga';

test('naga takes core WGSL, and refuses a uniform array that only an optional feature allows', () => {
  const module = (element) => `@group(0) @binding(0) var<uniform> a: array<${element}, 4>;
    @compute @workgroup_size(1) fn main() { _ = a[0]; }`;
  expect(validateWithNaga([module('vec4f'), module('f32')])).toEqual([null, expect.stringContaining('stride')]);
});

test('naga takes the lookups that stand for sampling integers', () => {
  const source = `#version 450
    uniform usampler2DArray layers; uniform isamplerCube cube; in vec3 p; out vec4 color;
    void main() { color = texture(layers, p) + vec4(textureGather(layers, p)) + texture(cube, p) + textureGather(cube, p); }`;
  const { stages } = emitWgsl(link([compile(source, { stage: 'fragment' }).shader], { separable: true }).program);
  expect(validateWithNaga([stages.fragment.code])).toEqual([null]);
});

test("naga takes members and variables that have the names of WGSL's types, or of its own", () => {
  const names =
    'array atomic f16 f32 f64 i32 i64 u32 u64 ptr sampler_comparison vec4f mat2x2f texture_1d texture_2d texture_external bitcast handle vec2h mat3x4h RAY_FLAG_NONE'.split(
      ' ',
    );
  const source = `#version 330
    uniform vec4 ${names}; out vec4 color;
    struct RayIntersection { vec4 at; }; uniform RayIntersection hit;
    void main() { color = hit.at + ${names.join(' + ')}; { ${names.map((name) => `vec4 ${name} = sin(color); color += ${name} * ${name};`).join(' ')} } }`;
  const { stages } = emitWgsl(link([compile(source, { stage: 'fragment' }).shader], { separable: true }).program);
  expect(validateWithNaga([stages.fragment.code])).toEqual([null]);
});
