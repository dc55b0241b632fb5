import { describe, expect, test } from 'vitest';
import { accepts, refuses, shaderOf } from '../../../testing/declarations';

describe('bindings', () => {
  accepts('420', 'layout(binding = 1) uniform sampler2D s[2];');
  refuses('410', 'layout(binding = 1) uniform sampler2D s;', 'needs GLSL 4.20');
  refuses('420', 'layout(binding = 1) uniform float x;', 'can only be used on a block');
  refuses('440', 'layout(binding = gl_MaxCombinedTextureImageUnits - 1) uniform sampler2D s[2];', 'allows at most');
});

describe('images', () => {
  accepts('420', 'layout(rg16f) uniform image2D a; writeonly uniform uimage2D b;');
  refuses('420', 'uniform image2D i;', 'needs a format');
  refuses('310 es', 'writeonly uniform highp image2D i;', 'needs a format');
  refuses('420', 'layout(r32i) uniform image2D i;', 'has float texels');
  refuses('310 es', 'layout(rgba8) uniform highp image2D i;', "must be 'readonly' or 'writeonly'");
  accepts('310 es', 'layout(r32ui) uniform highp uimage2D i;');
  refuses('310 es', 'layout(rg8) readonly uniform highp image2D i;', 'needs GLSL 4.20');
  refuses('420', 'coherent uniform sampler2D s;', 'can only be used on an image');
});

describe('atomic counters', () => {
  refuses('420', 'uniform atomic_uint c;', "needs a 'layout(binding");
  refuses('420', 'layout(binding = 0, offset = 2) uniform atomic_uint c;', 'multiple of 4');
  refuses(
    '420',
    'layout(binding = 0) uniform atomic_uint a[2]; layout(binding = 0, offset = 4) uniform atomic_uint b;',
    'overlap',
  );

  test('each follows the last of its binding', () => {
    const source = `layout(binding = 0, offset = 8) uniform atomic_uint;
      layout(binding = 0) uniform atomic_uint a[2], b; layout(binding = 0, offset = 0) uniform atomic_uint c, d;`;
    expect(shaderOf('420', source).globals.map(({ qualifiers }) => qualifiers.offset)).toEqual([8, 16, 0, 4]);
  });
});

describe('subroutines', () => {
  accepts('400', 'subroutine void T(); subroutine uniform T t[2];');
  refuses('400', 'subroutine void T(); uniform T t;', "must be a 'subroutine uniform'");
  refuses('400', 'subroutine uniform float t;', "expected 'subroutine uniform TYPE name'");
  refuses('430', 'layout(index = 0) void f() {}', 'only a subroutine function');
});

describe('Vulkan', () => {
  accepts('450 vulkan', 'layout(set = 1, binding = 500) uniform texture2D t; layout(binding = 0) uniform sampler s;');
  refuses('450', 'layout(set = 1) uniform sampler2D t;', "the 'api' option must be 'vulkan'");
  refuses('450 vulkan', 'uniform float x;', 'must be a member of a uniform block');
  refuses('450 vulkan', 'out float x;', "needs a 'layout(location");
  refuses('450 vulkan', 'layout(binding = 0) uniform atomic_uint c;', 'not available');
  refuses('450 vulkan fragment', 'uniform subpassInput i;', 'input_attachment_index');
  refuses(
    '450 vulkan',
    'layout(push_constant, binding = 0) uniform P { int i; };',
    "cannot be used with 'push_constant'",
  );
  refuses(
    '450 vulkan',
    'layout(push_constant) uniform P { int i; }; layout(push_constant) uniform Q { int j; };',
    'only one',
  );
  refuses('450 vulkan', 'layout(constant_id = 0) const vec2 v = vec2(0);', "a 'const' scalar");
  refuses(
    '450 vulkan',
    'layout(constant_id = 0) const int a = 0; layout(constant_id = 0) const int b = 0;',
    'used twice',
  );

  test('blocks have standard layouts by default', () => {
    const source = 'uniform A { int a; }; buffer B { int b; }; layout(push_constant) uniform C { int c; };';
    const packings = shaderOf('450 vulkan', source).globals.map(({ qualifiers }) => qualifiers.packing);
    expect(packings).toEqual(['std140', 'std430', 'std430']);
  });
  test('a length can be an expression over specialization constants', () => {
    const { globals } = shaderOf('450 vulkan', 'layout(constant_id = 3) const int n = 2; float a[n + 1];');
    expect(globals.map(({ mode }) => mode)).toEqual(['spec-constant', 'spec-constant', 'global']);
    expect(globals[2].type).toMatchObject({ length: 3, lengthConstant: globals[1].name });
  });
  test('a workgroup size with an id is a specialization constant', () => {
    const source =
      'layout(local_size_x_id = 7, local_size_y = 4) in; shared float a[gl_WorkGroupSize.x * gl_WorkGroupSize.y];';
    const { globals, layout } = shaderOf('450 vulkan compute', source);
    expect(layout).toEqual({ workgroupSize: [1, 4, 1], workgroupSizeIds: [7, -1, -1] });
    expect(globals[0].qualifiers.constantId).toBe(7);
    expect(globals.at(-1)?.type).toMatchObject({ length: 4, lengthConstant: expect.stringMatching(/./) });
  });
});
