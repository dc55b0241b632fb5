import { expect, test } from 'vitest';
import { runOnVulkan } from '../drivers/vulkan/run';
import { spirvProgram } from './programs';
import { testRefusals } from './refusals';

const HEAD = '#version 450\n#extension GL_EXT_mesh_shader : require\n';
const PAYLOAD = 'struct Work { uint count; vec2 shades; }; taskPayloadSharedEXT Work work;';

test.each(['spirv', 'unoptimized spirv', 'glsl', 'glslc'])('%s: a task starts meshes, which draw', (route) => {
  // What glslang makes of a read of an output is invalid.
  const reads = route.endsWith('spirv') ? 'shades[i] *= 2.0; shades[i].x /= 2.0; shades[i].y /= 2.0;' : '';
  const program = spirvProgram(route, {
    task: `${HEAD} ${PAYLOAD} layout(local_size_x = 2) in;
      void launch() {
        work.shades[gl_LocalInvocationIndex] = 0.25 + float(gl_LocalInvocationIndex);
        EmitMeshTasksEXT(3u, 1u, 1u);
        work.count = 50u;
      }
      void main() {
        if (gl_LocalInvocationIndex == 0u) work.count = 0u;
        barrier();
        atomicAdd(work.count, 2u);
        launch();
      }`,
    // Each workgroup covers one pixel of a row of four.
    mesh: `${HEAD} ${PAYLOAD} layout(local_size_x = 3) in;
      layout(location = 0) out vec2 shades[];
      layout(location = 1) perprimitiveEXT out Face { int number; } faces[];
      layout(location = 2) out float unread[];
      layout(triangles, max_vertices = 3, max_primitives = 1) out;
      shared float left;
      void main() {
        uint i = gl_LocalInvocationIndex;
        SetMeshOutputsEXT(3u, 1u);
        if (i == 0u) left = float(gl_WorkGroupID.x) * 0.5 - 1.0;
        barrier();
        gl_MeshVerticesEXT[i].gl_Position = vec4(left + 0.25 * float(i), i == 1u ? 1 : -1, 0, 1);
        shades[i].xy = work.shades;
        ${reads}
        unread[i] = 1.0;
        if (i > 0u) return;
        gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
        gl_MeshPrimitivesEXT[0].gl_CullPrimitiveEXT = gl_WorkGroupID.x == 1u;
        faces[0].number = int(work.count + gl_WorkGroupID.x);
      }`,
    fragment: `${HEAD} layout(location = 0) in vec2 shades;
      layout(location = 1) perprimitiveEXT in Face { flat int number; };
      layout(location = 0) out vec4 color;
      void main() { color = vec4(shades, number, 1); }`,
  });
  const [{ targets }] = runOnVulkan(program, [{ size: [4, 1], targets: ['rgba32f'] }], 'lavapipe26');
  expect(targets[0]).toEqual([0.25, 1.25, 4, 1, 0, 0, 0, 0, 0.25, 1.25, 6, 1, 0, 0, 0, 0]);
});

const SIZES = 'layout(triangles, max_vertices = 3, max_primitives = 2) out;';
const row = (stage, code, wrong, right, says, glslangMisses) => ({
  stage,
  source: HEAD + (code.includes('main') ? code : `${code}\nvoid main() {}`),
  wrong,
  right,
  says,
  glslangMisses,
});
const mesh = (code, ...rest) => row('mesh', SIZES + code, ...rest);

// biome-ignore format: a table
testRefusals({
  'a mesh without its primitive': row('mesh', 'layout(max_vertices = 3, max_primitives = 1@) out;', '', ', lines', /the output primitive/),
  'a mesh without a count of primitives': row('mesh', 'layout(lines, max_vertices = 3@) out;', '', ', max_primitives = 1', /number of output primitives/),
  'a strip': row('mesh', 'layout(@, max_vertices = 3, max_primitives = 1) out;', 'line_strip', 'lines', /only available in geometry/),
  'two counts': mesh('layout(max_primitives = @) out;', '3', '2', /was declared as 2/),
  'an output that is no array': mesh('layout(location = 0) out vec4 v@;', '', '[]', /must be an array/),
  'too few vertices': mesh('layout(location = 0) out vec4 v[@];', '2', '3', /'max_vertices' calls for 3/),
  'too many primitives': mesh('layout(location = 0) perprimitiveEXT out vec4 v[@];', '3', '2', /'max_primitives' calls for 2/),
  'a primitive past the last': mesh('void main() { gl_MeshPrimitivesEXT[@].gl_Layer = 0; }', '2', '1', /out of range/),
  'the indices of another primitive': mesh('void main() { gl_Primitive@; }', 'PointIndicesEXT[0] = 0u', 'TriangleIndicesEXT[0] = uvec3(0)', /needs the output primitive 'points'/),
  "a mesh's input": mesh('layout(location = 0) @ vec4 v[];', 'in', 'out', /has no 'in' variables/, 'section 4.3.4'),
  'a position outside its block': mesh('void main() { @gl_Position = vec4(0); }', '', 'gl_MeshVerticesEXT[0].', /only available in/),
  "a write to a mesh's payload": mesh('taskPayloadSharedEXT int p; void main() { p@; }', '++', '', /only the task stage/),
  'starting meshes from a mesh': mesh('void main() { @1u, 1u); }', 'EmitMeshTasksEXT(1u, ', 'SetMeshOutputsEXT(', /only available in task/),
  "a task's output": row('task', '@ vec4 v;', 'layout(location = 0) out', 'shared', /has no 'out' variables/, 'section 4.3.6'),
  'two task payloads': row('task', 'taskPayloadSharedEXT int a; @ int b;', 'taskPayloadSharedEXT', 'shared', /only one/),
  'a payload in a fragment shader': row('fragment', '@ int a;', 'taskPayloadSharedEXT', '', /only available in task or mesh/),
  'a fragment output for each primitive': row('fragment', 'layout(location = 0) perprimitiveEXT @ vec4 v;', 'out', 'in', /cannot be used on a fragment shader output/, 'section 4.3.6'),
});
