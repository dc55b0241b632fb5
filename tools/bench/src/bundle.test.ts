import { expect, test } from 'vitest';
import { browserBundle } from './bundle';

const [small, full] = [browserBundle('@tepui/compiler/webgl'), browserBundle('@tepui/compiler')];

/** A guard against accidents, and never a reason to write worse code. */
const CEILING = 165_000;

test('the browser bundle of compile, link and emitWgsl from @tepui/compiler/webgl is within 165 KB', () => {
  console.log(`gzipped bytes: @tepui/compiler/webgl ${small.gzippedBytes}, @tepui/compiler ${full.gzippedBytes}`);
  expect(small.gzippedBytes).toBeLessThanOrEqual(CEILING);
});

test.each([
  ['Ohm', 'ohm-js'],
  ['the SPIR-V writer', 'GLSL.std.450'],
  ['the GLSL writer', 'attributeLocations'],
  ['a Node import', '"node:'],
])('neither entry brings %s', (_, sign) => {
  for (const bundle of [small, full])
    expect([...bundle.inputs, bundle.code].filter((text) => text.includes(sign))).toHaveLength(0);
});

test.each([
  ['the later extensions', 'ARB_shader_viewport_layer_array'],
  ['the keywords of sized types and of Vulkan', 'textureCubeArray'],
  ['the later layout qualifiers', 'fractional_even_spacing'],
  ['the conditions of families', 'GL_EXT_ray_query'],
  ['the text for other devices', 'into that choice'],
  ['the later built-in variables', 'PatchVerticesIn'],
  ["the compatibility profile's state", 'gl_LightSourceParameters'],
  ['the functions on images', 'GL_ARB_shader_image_size'],
  ['the extensions for float atomics', 'GL_EXT_shader_atomic_float2'],
  ["the checker's initializer lists", 'cannot be initialized with a list'],
  ["the checker's memory qualifiers", 'it is writeonly'],
  ["the checker's later blocks", 'a shared block cannot be an array'],
  ["the linker's shared memory", 'bytes of shared memory'],
  ["the later stages' info", 'equal_spacing'],
  ["the checker's later stages", 'must be an array, with one element'],
  ["the checker's payloads", 'the location of a payload'],
  ["the linker's payloads", 'the task shader has no payload'],
  ["the checker's varying blocks", 'has no built-in block named'],
  ["the checker's explicit layouts", "'xfb_stride' must be a multiple of 4"],
  ["the checker's critical sections", 'before the critical section'],
  ["the checker's memory scopes", 'orders nothing without'],
  ["the linker's derivative groups", 'declares no derivative group'],
  ["WGSL's subgroups", 'subgroup_uniformity'],
  ["the checker's attributes", 'is ignored, since'],
  ["the checker's buffer references", 'has no size to count by'],
  ["the checker's cooperative matrices", 'holds a cooperative matrix'],
  ["the checker's debugPrintfEXT", 'must be followed by a hexadecimal digit'],
  ["WGSL's refusal of references", 'WGSL has no addresses'],
  ['the refusal of bindless handles', 'is a handle, which only GLSL output'],
  ["the checker's images", 'can only be used on an image'],
  ["the checker's Vulkan resources", 'a subpass input needs'],
  ["the checker's rules for storage alone", 'an extension for storage only loads'],
  ["the checker's subroutines", 'is not a subroutine type'],
  ["the checker's specialisation constants", 'has a constant_id already'],
  ["the linker's later stages", 'streams other than 0'],
  ["the linker's explicit layouts", 'subroutine uniforms'],
  ["the linker's merging of shaders", 'shaders disagree on'],
  ["the linker's desktop rules", 'before GLSL 1.40, a vertex shader'],
  ["the linker's subroutines", 'no function implements'],
  ['the validator of NIR', 'invalid-nir'],
  ['the fixing of specialisation constants', 'which is also given for its id'],
  ['the compatibility passes', 'gl_ModelViewProjectionMatrix'],
  ["WGSL's storage", 'WGSL has no atomic operations on images'],
  ['mediump in 16 bits', '"reflect","faceforward"'],
  ["WGSL's later operations", '.old_value'],
  ['the formats of images', 'rgb10_a2ui'],
  ["WGSL's barriers", 'textureBarrier'],
  ["WGSL's parked invocations", 'parkedAt'],
  ["WGSL's sized scalars", 'shiftLeft_64'],
])('only the full entry brings %s', (_, sign) => {
  expect([full.code.includes(sign), small.code.includes(sign)]).toEqual([true, false]);
});
