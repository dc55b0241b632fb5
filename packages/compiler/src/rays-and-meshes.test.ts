import { disassembleSpirv } from '@tepui/gpu-backend/spirv';
import { describe, expect, test } from 'vitest';
import { compile, emitGlsl, emitSpirv, emitWgsl, link } from './index';

const HEAD = `#version 460
#extension GL_EXT_ray_tracing : enable
#extension GL_EXT_ray_query : enable
#extension GL_EXT_mesh_shader : enable
#extension GL_EXT_ray_flags_primitive_culling : enable
#extension GL_EXT_ray_cull_mask : enable
#extension GL_EXT_opacity_micromap : enable
#extension GL_EXT_nonuniform_qualifier : enable
`;
const SCENE = 'layout(set = 1, binding = 2) uniform accelerationStructureEXT scene;';
const RAY = '255u, 0u, 0u, 0u, vec3(0), 0.0, vec3(1), 9.0';
const MESH = 'layout(points, max_vertices = 3, max_primitives = 2) out;';

function linked(sources) {
  const shaders = Object.entries(sources).map(([stage, source]) => {
    const compiled = compile(HEAD + (source.includes('main') ? source : `${source} void main() {}`), {
      stage,
      api: 'vulkan',
    });
    expect(compiled.diagnostics).toEqual([]);
    return compiled.shader;
  });
  return link(shaders);
}

const messagesOf = ({ diagnostics }) => diagnostics.map(({ message }) => message);
const spirv = (sources, options) => emitSpirv(linked(sources).program, options);
const assembly = (stage, source) => disassembleSpirv(spirv({ [stage]: source }).stages[stage].code);
const minified = (stage, source) =>
  emitGlsl(linked({ [stage]: source }).program, { minify: true })
    .stages[stage].code.split('\n')
    .at(-1);

describe('ray tracing', () => {
  const generation = `${SCENE} layout(location = 0) rayPayloadEXT float p;
    layout(shaderRecordEXT) buffer Record { uint flags; vec3 tint; };
    void main() { traceRayEXT(scene, flags, ${RAY}, 0); }`;

  test('structures and shader records are listed apart from other resources', () => {
    const { program } = linked({ 'ray-generation': generation, miss: SCENE });
    expect(program.reflection).toMatchObject({
      accelerationStructures: [{ name: 'scene', set: 1, binding: 2, stages: ['ray-generation'] }],
      shaderRecords: [{ name: 'Record', members: [{ offset: 0 }, { offset: 16 }] }],
      samplers: [],
      storageBlocks: [],
    });
    expect(emitSpirv(program).layout).toMatchObject({
      accelerationStructures: [{ name: 'scene', group: 1, binding: 2, stages: ['ray-generation'] }],
      shaderRecords: [{ name: 'Record', stage: 'ray-generation', size: 32 }],
      buffers: [],
      requiredApiVersion: '1.2',
    });
  });

  test("the 'bindings' option moves a structure", () => {
    const { layout } = spirv({ 'ray-generation': generation }, { bindings: { scene: { group: 0, binding: 5 } } });
    expect(layout.accelerationStructures).toMatchObject([{ group: 0, binding: 5 }]);
  });

  test('flags need the features of the bits that they may have', () => {
    const features = (source) => spirv({ 'ray-generation': source }).layout.requiredFeatures;
    expect(features(generation)).toEqual(expect.arrayContaining(['micromap', 'rayTraversalPrimitiveCulling']));
    expect(features(generation.replace('scene, flags', 'scene, gl_RayFlagsOpaqueEXT'))).toEqual([
      'accelerationStructure',
      'bufferDeviceAddress',
      'rayTracingPipeline',
    ]);
  });

  test('a payload that only a call uses stays, with the store before it and the load after it', () => {
    const source = `layout(location = 1) callableDataEXT float a; layout(location = 2) callableDataEXT float b;
      void main() { a = 1.0; executeCallableEXT(0u, 1); a += 1.0; executeCallableEXT(0u, 2); }`;
    expect(minified('miss', source)).toMatch(/location=2.*(\w)=1\.[;,]executeCallableEXT\(0u,1\)[;,]\1(\+=1\.|\+\+)/);
  });

  test("the ray's end is read again after a hit is reported", () => {
    const text = assembly(
      'intersection',
      'void main() { reportIntersectionEXT(gl_RayTmaxEXT, 0u); reportIntersectionEXT(gl_RayTmaxEXT, gl_CullMaskEXT); }',
    );
    expect(text.match(/OpLoad \S+ %gl_RayTmaxEXT/g)).toHaveLength(2);
    expect(text).toContain('%gl_RayTmaxEXT Volatile');
  });

  test('a statement that ends the shader is never an operand of a comma', () => {
    const source = 'rayPayloadInEXT float p; void main() { if (p > 0.0) { p = 1.0; ignoreIntersectionEXT; } p = 2.0; }';
    expect(minified('any-hit', source)).toContain('=1.;ignoreIntersectionEXT;}');
  });

  test('a structure that differs among invocations is marked', () => {
    const source = `layout(binding = 0) uniform accelerationStructureEXT scenes[]; layout(location = 0) rayPayloadEXT int p;
      void main() { traceRayEXT(scenes[nonuniformEXT(p)], 0u, ${RAY}, 0); }`;
    const [, structure] = /OpTraceRayKHR (\S+)/.exec(assembly('miss', source));
    expect(assembly('miss', source)).toContain(`${structure} NonUniform`);
  });

  test('a stage can use only one incoming payload', () => {
    const payloads = 'rayPayloadInEXT int a; rayPayloadInEXT int b;';
    expect(linked({ miss: `${payloads} void main() { a++; }` }).ok).toBe(true);
    expect(messagesOf(linked({ miss: `${payloads} void main() { a = b; }` }))).toEqual([
      "a stage can use only one 'rayPayloadInEXT' variable",
    ]);
  });

  test('SPIR-V has no open array in a shader record', () => {
    const miss = 'layout(shaderRecordEXT) buffer R { int r[]; }; rayPayloadInEXT int p; void main() { p = r[p]; }';
    expect(messagesOf(spirv({ miss }))[0]).toMatch(/needs a size for 'r'/);
  });

  test('an old SPIR-V is refused', () => {
    expect(messagesOf(spirv({ miss: '' }, { targetEnv: 'vulkan1.1' }))[0]).toMatch(/needs SPIR-V 1.4/);
  });
});

describe('mesh shaders', () => {
  const reader = `${MESH} taskPayloadSharedEXT vec2 p; void main() { SetMeshOutputsEXT(uint(p.x), 0u); }`;

  test.each([
    [{ vertex: '', mesh: MESH }, /a mesh shader cannot be linked with a vertex shader/],
    [{ miss: '', mesh: MESH }, /a miss shader cannot be linked with a mesh shader/],
    [{ task: '', fragment: '' }, /needs a mesh shader too/],
    [{ task: '', mesh: reader }, /no payload of the same type/],
    [{ task: 'taskPayloadSharedEXT vec3 p;', mesh: reader }, /no payload of the same type/],
    [
      {
        mesh: `${MESH} layout(location = 0) out float v[]; void main() { v[0] = 1.0; }`,
        fragment: 'layout(location = 0) perprimitiveEXT in float v; void main() { gl_FragDepth = v; }',
      },
      /different qualifiers/,
    ],
  ])('%j does not link', (sources, message) => {
    expect(messagesOf(linked(sources))[0]).toMatch(message);
  });

  test('its built-in members can be written in another version', () => {
    const mesh = `${MESH} void main() { gl_MeshVerticesEXT[0].gl_PointSize = 1.0; gl_MeshPrimitivesEXT[0].gl_ViewportIndex = 1; }`;
    expect(emitGlsl(linked({ mesh }).program, { version: '320 es' }).diagnostics).toEqual([]);
  });

  test('each stage has its own size', () => {
    const { stages, layout } = spirv({
      task: 'layout(local_size_x = 8) in; taskPayloadSharedEXT vec2 other;',
      mesh: `layout(local_size_y = 2) in; ${reader}`,
      fragment: '',
    });
    expect(stages.task.info.compute.workgroupSize).toEqual([8, 1, 1]);
    expect(stages.mesh.info.mesh).toEqual({ verticesOut: 3, primitivesOut: 2, outputPrimitive: 'points' });
    expect(layout).toMatchObject({ workgroupSize: [1, 2, 1], requiredFeatures: ['meshShader', 'taskShader'] });
  });

  test("SPIR-V cannot start meshes in a loop's step", () => {
    const task = 'void main() { for (; gl_WorkGroupID.x > 0u; EmitMeshTasksEXT(1u, 1u, 1u)) {} }';
    expect(messagesOf(spirv({ task }))[0]).toMatch(/header of a loop/);
  });
});

test.each([
  ['compute', 'void main() { rayQueryEXT q; rayQueryProceedEXT(q); }', 'unsupported-function'],
  ['fragment', 'layout(location = 0) perprimitiveEXT in float v;', 'unsupported-stage'],
  ['mesh', MESH, 'unsupported-stage'],
])('WGSL refuses the %s shader %s', (stage, source, code) => {
  expect(emitWgsl(linked({ [stage]: source }).program).diagnostics).toMatchObject([{ code, location: {} }]);
});
