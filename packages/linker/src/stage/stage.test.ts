import { describe, expect, test } from 'vitest';
import { link } from '../link';
import { compileSources, expectError, programOf } from '../testing/link-sources';

const MAIN = 'void main() {}';
const GEOMETRY = 'layout(points) in; layout(points, max_vertices = 1) out;';

describe('the set of shaders', () => {
  test('cannot be empty', () =>
    expect(link([]).diagnostics).toMatchObject([{ code: 'missing-stage', message: 'there are no shaders to link' }]));
  test('needs both stages in ES', () =>
    expectError(
      '300 es',
      { vert: 'void ①main() {}' },
      'missing-stage: a program with a vertex shader needs a fragment shader too',
    ));
  test('needs a vertex shader before a geometry shader', () =>
    expectError(
      150,
      { geom: `${GEOMETRY} void ①main() {}` },
      'missing-stage: a program with a geometry shader needs a vertex shader too',
    ));
  test('can be one stage if separable', () =>
    expect(programOf(150, { geom: GEOMETRY }, { separable: true }).separable).toBe(true));
  test('can be one stage in Vulkan', () => expect(programOf('vulkan', { geom: GEOMETRY }).stages).toHaveLength(1));
  test('is put in pipeline order', () =>
    expect(programOf(150, { frag: '', geom: GEOMETRY, vert: '' }).stages.map(({ stage }) => stage)).toEqual([
      'vertex',
      'geometry',
      'fragment',
    ]));
  test('has one version in ES', () =>
    expectError(
      '300 es',
      { vert: 'void ①main() {}', frag: '#version 100\nvoid ②main() {}' },
      'version-mismatch: a GLSL ES 3.00 shader cannot be linked with a GLSL ES 1.00 one',
    ));
  test('can mix desktop versions', () =>
    expect(programOf(450, { vert: '', frag: `#version 120\n${MAIN}` }).stages).toHaveLength(2));
  test('has one shader a stage in ES', () =>
    expectError(
      '300 es',
      { vert: ['void ②main() {}', 'void ①f() {}'], frag: '' },
      'duplicate-stage: GLSL ES allows only one vertex shader in a program',
    ));
  test('keeps compute apart', () =>
    expectError(
      450,
      { comp: 'layout(local_size_x = 1) in; void ①main() {}', vert: 'void ②main() {}' },
      'mixed-stages: a compute shader cannot be linked with a vertex shader',
    ));
  test('cannot hold a shader twice', () => {
    const [shader] = compileSources(450, { vert: '' }).shaders;
    expect(link([shader, shader]).diagnostics).toMatchObject([{ message: 'the same vertex shader is given twice' }]);
  });
});

describe('functions', () => {
  test('must include main', () =>
    expectError(450, { vert: ['void ①f() {}'] }, "missing-main: the vertex stage has no 'main' function"));
  test('must be defined if called', () =>
    expectError(
      450,
      { vert: 'void ②f(int i); void main() { ①f(1); }' },
      "undefined-function: 'f(int)' is called but never defined",
    ));
  test('must be defined if an initializer calls them', () =>
    expectError(450, { vert: 'int ②f(); int x = ①f();' }, "undefined-function: 'f()' is called but never defined"));
  const neverRun = 'void ②f(); void g() { ①f(); }';
  test('must be defined in ES even if the call never runs', () =>
    expectError('300 es', { vert: neverRun, frag: '' }, "undefined-function: 'f()' is called but never defined"));
  test('need not be on desktop', () =>
    expect(programOf(450, { vert: `${neverRun} void main() { if (1 > 2) g(); }` }).stages[0].functions).toMatchObject([
      { name: 'main', body: [] },
    ]));
  test('cannot recurse, even if never run', () =>
    expectError(
      450,
      { vert: ['void b(); void ②a() { b(); } void main() {}', 'void a(); void b() { ①a(); }'] },
      'recursion: GLSL does not allow recursion: a -> b -> a',
    ));
  test('are kept if reachable, callees first', () => {
    const vert = 'void a(); void b() {} void unused() {} void main() { a(); } void a() { b(); }';
    expect(programOf(450, { vert }).stages[0].functions.map(({ name }) => name)).toEqual(['b', 'a', 'main']);
  });
  test('can call one another in a line of thousands', () => {
    const chain = Array.from({ length: 8000 }, (_, i) => `void f${i + 1}() { f${i}(); f${i}(); }`).join('\n');
    expect(
      programOf(450, { vert: `void f0() {}\n${chain} void main() { f8000(); }` }).stages[0].functions,
    ).toHaveLength(8002);
  });
});

describe('a global', () => {
  const activeIn = (vert) =>
    programOf(450, { vert })
      .stages[0].globals.filter(({ active }) => active)
      .map(({ variable }) => variable.name);
  test('is inactive if only unreachable code uses it', () =>
    expect(activeIn('uniform float u; float f() { return u; }')).toEqual([]));
  test('is active through the initializer of an active one', () =>
    expect(activeIn('uniform float u, v; float a = u, b = v; void main() { a++; }')).toEqual(['u', 'a']));
  test('is active if its initializer has effects', () =>
    expect(activeIn('int n; int f() { return n++; } int x = f();')).toEqual(['n', 'x']));
});

describe('a stage', () => {
  test.each([
    ['geom', 'layout(points, max_vertices = 1) out;', 'geometry stage does not declare the input primitive'],
    [
      'geom',
      'layout(points) in; layout(max_vertices = 1) out;',
      'geometry stage does not declare the output primitive',
    ],
    ['geom', 'layout(points) in; layout(points) out;', 'geometry stage does not declare the number of output vertices'],
    ['tesc', '', 'tess-control stage does not declare the number of output vertices'],
    ['tese', '', 'tess-evaluation stage does not declare the input primitive'],
    ['comp', '', 'compute stage does not declare the workgroup size'],
  ])('needs its layout: %s %s', (stage, layout, message) =>
    expectError(450, { [stage]: `${layout} void ①main() {}` }, `missing-layout: the ${message}`, { separable: true }),
  );
  test('writes the position in old GLSL', () =>
    expectError(
      120,
      { vert: 'void ①main() {}' },
      "missing-position: before GLSL 1.40, a vertex shader must write 'gl_Position'",
    ));
  test('writes colours one way', () =>
    expectError(
      120,
      { frag: ['void main() { ①gl_FragColor = vec4(1); }', 'void f() { ②gl_FragData[0] = vec4(1); }'] },
      "conflicting-outputs: a fragment stage cannot write both 'gl_FragColor' and 'gl_FragData'",
    ));
  test('clips one way', () =>
    expectError(
      130,
      { vert: ['void main() { gl_Position = ①gl_ClipVertex = vec4(1); }', 'void f() { ②gl_ClipDistance[0] = 1.; }'] },
      "conflicting-outputs: a vertex stage cannot write both 'gl_ClipVertex' and 'gl_ClipDistance'",
    ));
  test('has only so many distances', () =>
    expectError(
      450,
      { vert: ['void main() { ①gl_ClipDistance[5] = 1.; }', 'void f() { ②gl_CullDistance[5] = 1.; }'] },
      'too-many-resources: the vertex stage uses 12 clip and cull distances, and gl_MaxCombinedClipAndCullDistances allows 8',
    ));
  test('sends only points to other streams', () =>
    expectError(
      450,
      {
        geom: [
          'layout(points) in; layout(②line_strip, max_vertices = 2) out;',
          'void main() { ①EmitStreamVertex(1); }',
        ],
      },
      "invalid-stream: streams other than 0 need the output primitive 'points'",
      { separable: true },
    ));
});

describe('subroutines', () => {
  const TYPE = 'subroutine void T();';
  test('must exist for a uniform', () =>
    expectError(
      450,
      { vert: `${TYPE} subroutine uniform T ①u; void main() { u(); }` },
      "undefined-function: no function implements 'T', the type of subroutine uniform 'u'",
    ));
  test('have indices of their own', () =>
    expectError(
      450,
      {
        vert: [
          `${TYPE} layout(index = 1) subroutine(T) void ①a() {} ${MAIN}`,
          `${TYPE} layout(index = 1) subroutine(T) void ②b() {}`,
        ],
      },
      "duplicate-function: subroutine 'a' shares index 1 with another function",
    ));
  test('cannot recurse through a uniform', () =>
    expectError(
      450,
      {
        vert: [
          `${TYPE} void b(); subroutine(T) void ②a() { b(); } ${MAIN}`,
          `${TYPE} subroutine uniform T u; void b() { ①u(); }`,
        ],
      },
      'recursion: GLSL does not allow recursion: a -> b -> a',
    ));
  test('are reachable through a uniform, and reflected', () => {
    const vert = `${TYPE} subroutine uniform T u[2]; void main() { u[1](); } subroutine(T) void a() {} layout(index = 0) subroutine(T) void b() {}`;
    const { stages, reflection } = programOf(450, { vert });
    expect(stages[0].functions.map(({ name }) => name)).toEqual(['a', 'b', 'main']);
    expect(reflection.subroutines).toMatchObject([
      { name: 'a', index: 1 },
      { name: 'b', index: 0 },
    ]);
    expect(reflection.subroutineUniforms).toEqual([
      { name: 'u[0]', type: 'T', size: 2, stage: 'vertex', location: 0, compatible: ['a', 'b'] },
    ]);
  });
});
