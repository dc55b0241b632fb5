import { describe, expect, test } from 'vitest';
import { expectError, programOf, reflectionOf } from '../testing/link-sources';

function captured(vert, varyings?, mode?) {
  const { feedbackVaryings, feedbackBuffers } = reflectionOf(
    450,
    { vert },
    varyings && { transformFeedback: { varyings, mode } },
  );
  return [
    feedbackVaryings.map(({ name, buffer, offset }) => `${name}@${buffer}:${offset}`).join(' '),
    feedbackBuffers.map(({ stride }) => stride),
  ];
}

describe('feedback by list', () => {
  const OUTPUTS = 'out vec3 a; out float w[3]; out struct S { vec2 f; } s; out B { int m; } b; out C { int n; };';
  test('interleaves', () =>
    expect(captured(OUTPUTS, ['w[1]', 'a', 's.f', 'B.m', 'n'])).toEqual([
      'w[1]@0:0 a@0:4 s.f@0:16 B.m@0:24 n@0:28',
      [32],
    ]));
  test('separates', () => expect(captured(OUTPUTS, ['w', 'a'], 'separate')).toEqual(['w@0:0 a@1:0', [12, 12]]));
  test('skips and moves on', () =>
    expect(captured(OUTPUTS, ['a', 'gl_SkipComponents2', 'gl_NextBuffer', 'n'])).toEqual(['a@0:0 n@1:0', [20, 4]]));
  test('keeps an output that nothing reads', () =>
    expect(
      programOf('300 es', { vert: 'out float a;', frag: '' }, { transformFeedback: { varyings: ['a'] } }).stages[0]
        .globals,
    ).toMatchObject([{ active: true, location: 0 }]));
  test.each([
    ['void ①main() {}', ['x'], undefined, "feedback varying 'x' is not an output of the vertex stage"],
    [
      'out int w[2]; void ①main() {}',
      ['w[2]'],
      undefined,
      "feedback varying 'w[2]' is not an output of the vertex stage",
    ],
    ['out int ①w[2];', ['w', 'w[1]'], undefined, "'w[1]' is captured twice, also as 'w'"],
    ['out struct S { int i; } ①s;', ['s'], undefined, "'s' is a struct: capture its members"],
    ['out mat3 ①m;', ['m'], 'separate', "'m' has more than the 4 components that separate mode allows"],
    [
      'out int a, b, c, d, ①e;',
      [...'abcde'],
      'separate',
      "separate mode captures at most 4 varyings, and 'e' is one more",
    ],
    ['void ①main() {}', ['gl_NextBuffer'], 'separate', "'gl_NextBuffer' needs interleaved mode"],
    [
      'out int ①a;',
      [...Array(4).fill('gl_NextBuffer'), 'a'],
      undefined,
      'there is no feedback buffer 4: the last is 3',
    ],
    [
      'out float f; out double ①d;',
      ['f', 'd'],
      undefined,
      "the offset of 'd' and the stride of feedback buffer 0 must be multiples of 8",
    ],
    ['out mat4 ①m[5];', ['m'], undefined, 'feedback buffer 0 has a stride of 320 bytes, but the limit is 256'],
  ])('refuses %s as %j', (vert, varyings, mode, message) =>
    expectError(450, { vert }, `invalid-feedback: ${message}`, {
      transformFeedback: { varyings, mode },
      resourceLimits: { gl_MaxTransformFeedbackInterleavedComponents: 64, gl_MaxVertexOutputComponents: 128 },
    }),
  );
  test('needs a stage to capture from', () =>
    expectError(
      450,
      { frag: 'void ①main() {}' },
      'invalid-feedback: transform feedback needs a vertex, tess-evaluation or geometry shader',
      { transformFeedback: { varyings: ['a'] } },
    ));
  test('keeps streams apart', () =>
    expectError(
      450,
      { geom: 'layout(points) in; layout(points, max_vertices = 1) out; out int ②a; layout(stream = 1) out int ①b;' },
      'invalid-feedback: feedback buffer 0 captures from streams 0 and 1',
      { separable: true, transformFeedback: { varyings: ['a', 'b'] } },
    ));
});

describe('feedback by qualifiers', () => {
  test('wins over a list', () =>
    expect(captured('layout(xfb_buffer = 1, xfb_offset = 4) out vec2 a; out int b;', ['b'])).toEqual(['a@1:4', [12]]));
  test('captures a whole block, aligning doubles', () =>
    expect(captured('layout(xfb_offset = 0) out B { float f; double d; float g; } b;')).toEqual([
      'B.f@0:0 B.d@0:8 B.g@0:16',
      [24],
    ]));
  test('gives each block of an array a buffer', () =>
    expect(captured('layout(xfb_offset = 0) out B { float f; } b[2];')).toEqual(['B[0].f@0:0 B[1].f@1:0', [4, 4]]));
  test('cannot overlap', () =>
    expectError(
      450,
      { vert: 'layout(xfb_offset = 0) out vec2 ②a; layout(xfb_offset = 4) out float ①b;' },
      "invalid-feedback: 'a' and 'b' overlap in feedback buffer 0",
    ));
  test('has a bounded stride even with nothing in it', () =>
    expectError(
      450,
      { vert: 'layout(①xfb_stride = 260) out;' },
      'invalid-feedback: feedback buffer 0 has a stride of 260 bytes, but the limit is 256',
      { resourceLimits: { gl_MaxTransformFeedbackInterleavedComponents: 64 } },
    ));
  test('must fit the stride', () =>
    expectError(
      450,
      { vert: ['layout(xfb_stride = 8) out;', 'layout(xfb_offset = 0) out vec3 ①a; void main() {}'] },
      "invalid-feedback: 'a' does not fit in the 8-byte stride of feedback buffer 0",
    ));
});
