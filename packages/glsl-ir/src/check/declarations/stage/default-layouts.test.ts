import { describe, expect, test } from 'vitest';
import { accepts, refuses, shaderOf } from '../../../testing/declarations';

describe('pragmas', () => {
  accepts('110', '#pragma debug(on)\nvoid f() {\n#pragma other(on)\n}');
  refuses('110', 'void f() {\n#pragma optimize(off)\n}', 'outside functions');
});

describe('stages', () => {
  refuses('330 tess-control', 'layout(vertices = 3) out;', 'needs GLSL 4.00');
  accepts('330 tess-control ARB_tessellation_shader', 'layout(vertices = 3) out;');
  refuses('420 compute', 'void main() {}', 'a compute shader needs GLSL 4.30');
  refuses('310 es geometry', 'layout(points) in;', 'GL_OES_geometry_shader');
});

describe('stage layouts', () => {
  refuses('330', 'uniform;', "or else a 'layout'");
  refuses('100 webgl1', 'void main() {};', "a lone ';'");
  accepts('100 gles', 'void main() {};');
  test.each([
    [
      '400 geometry',
      'layout(lines, invocations = 2) in; layout(points, max_vertices = 0) out;',
      { inputPrimitive: 'lines', invocations: 2, outputPrimitive: 'points', verticesOut: 0 },
    ],
    [
      '400 tess-evaluation',
      'layout(quads, cw) in; layout(point_mode, cw) in;',
      { inputPrimitive: 'quads', winding: 'cw', pointMode: true },
    ],
    ['430 compute', 'layout(local_size_y = 8) in;', { workgroupSize: [1, 8, 1] }],
    ['420 fragment', 'layout(early_fragment_tests) in;', { earlyFragmentTests: true }],
    ['300 es OVR_multiview2', 'layout(num_views = 2) in;', { numViews: 2 }],
    ['100', '#pragma STDGL invariant(all)\n', { invariantAll: true }],
  ])('%s: %s', (dialect, source, layout) => {
    expect(shaderOf(dialect, source).layout).toEqual(layout);
  });

  refuses('150 geometry', 'layout(lines) in; layout(points) in;', 'is points here, but was declared as lines');
  refuses('150 geometry', 'layout(line_strip) in;', "cannot be used on 'in' alone");
  refuses('150 geometry', 'layout(max_vertices = 100000) out;', 'gl_MaxGeometryOutputVertices');
  refuses('150 geometry', 'layout(max_vertices = 1) out float x;', 'cannot be used on an output variable');
  refuses('400 tess-control', 'layout(vertices = 0) out;', 'at least 1');
  refuses('400', 'layout(triangles) in;', 'only available in tess-evaluation or geometry shaders');
  refuses('430 compute', 'layout(local_size_x = 2) in; layout(local_size_y = 2) in;', 'was declared as');
  refuses('430 compute', 'layout(local_size_z = 100000) in;', 'gl_MaxComputeWorkGroupSize');
  refuses('430 compute', 'uvec3 v = gl_WorkGroupSize;', 'cannot be used before');
  accepts('430 compute', 'layout(local_size_x = 4) in; float a[gl_WorkGroupSize.x == 4u ? 1 : -1];');
  accepts('300 es fragment KHR_blend_equation_advanced', 'layout(blend_support_multiply) out;');
  accepts('310 es fragment ANDROID_extension_pack_es31a', 'layout(blend_support_all_equations) out;');
  refuses('310 es fragment', 'layout(blend_support_multiply) out;', 'GL_KHR_blend_equation_advanced');
  refuses('430', 'void f() { layout(std140) uniform; }', 'global scope');
});
