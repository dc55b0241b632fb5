import { expect, test } from 'vitest';
import { codeOf, complaints, emit, fragment, layoutOf, versioned, vulkan } from '../testing/emit';

const sprite = versioned('330', {
  vertex: `layout(location = 0) in vec4 place; layout(location = 2) in ivec2 size;
    void main() { gl_Position = place; gl_PointSize = float(size.x * 0); }`,
  fragment: 'out vec4 o; void main() { o = gl_PointCoord.xyxy; }',
});

test('a program without points, flat varyings or feedback has one function and none of their records', () => {
  const sources = versioned('330', { vertex: 'in vec4 p; void main() { gl_Position = p; }' });
  expect(codeOf(sources).match(/^fn /gm)).toHaveLength(1);
  expect(Object.keys(layoutOf(sources)).filter((key) => /points|flat|feedback/.test(key))).toEqual([]);
});

test('points have entry points of their own, which take the lowest free locations', () => {
  const { layout, diagnostics } = emit(sprite);
  expect(diagnostics).toEqual([]);
  expect(layout.points).toMatchObject({ viewportLocation: 1, idsLocation: 3 });
  expect([...layout.points.code.matchAll(/@vertex\nfn (\w+)/g)].map(([, name]) => name)).toEqual([
    layout.points.entryPoint,
    layout.points.indexedEntryPoint,
  ]);
  expect(layoutOf(sprite, { optimize: false }).points).toEqual(layout.points);
});

test('a host that knows nothing of points has one vertex entry point, and nothing more to bind', () => {
  const { stages, layout } = emit(sprite);
  expect(stages.vertex.code.match(/@vertex/g)).toHaveLength(1);
  expect(layout.buffers).toEqual([]);
});

test('desktop GL drops a point whose centre is outside the viewport, and ES does not', () => {
  const vertex = 'in vec4 p; void main() { gl_Position = p; gl_PointSize = 9.0; }';
  expect(codeOf(versioned('330', { vertex }))).toContain('abs(center.xy) <= center.ww');
  expect(codeOf(versioned('300 es', { vertex }))).not.toContain('abs(center.xy)');
});

test("flat varyings are listed by the author's names, but not in Vulkan GLSL, which takes the first vertex too", () => {
  expect(layoutOf(fragment('o = x + vec4(ids[n]);', 'flat in vec4 x; flat in int ids[2];')).flatVaryings).toEqual([
    'x',
    'ids',
  ]);
  const layout = layoutOf(
    vulkan({ fragment: 'layout(location = 0) flat in float x; void main() { gl_FragDepth = x; }' }),
  );
  expect([layout.flatVaryings, layout.orientation]).toEqual([undefined, undefined]);
});

test('what is captured is described by buffer, takes no varying, and needs no position', () => {
  const sources = {
    ...versioned('450', {
      vertex: `in mat2 m; uniform float gain; out Next { vec2 a; int b[2]; } next; out float c;
        void main() { next.a = m[1]; next.b = int[](1, 2); c = gain; }`,
      fragment: 'uniform vec4 color; out vec4 o; void main() { o = color; }',
    }),
    linking: { transformFeedback: { varyings: ['Next.b[1]', 'gl_SkipComponents1', 'Next.a', 'gl_NextBuffer', 'c'] } },
  };
  const { varyings, feedback } = layoutOf(sources, { group: 1 });
  expect([complaints(sources), varyings]).toEqual([[], []]);
  expect(feedback).toEqual({
    entryPoint: 'gl_capture',
    group: 2,
    locations: [0, 1],
    uniforms: ['gain'],
    buffers: [
      {
        index: 0,
        stride: 16,
        varyings: [
          { name: 'Next.b[1]', offset: 0, size: 4 },
          { name: 'Next.a', offset: 8, size: 8 },
        ],
      },
      { index: 1, stride: 4, varyings: [{ name: 'c', offset: 0, size: 4 }] },
    ],
  });
  expect(layoutOf(sources, { group: 3 }).requiredLimits).toEqual({ maxBindGroups: 5 });
});

test('doubles cannot be captured', () =>
  expect(
    complaints(versioned('450', { vertex: 'layout(xfb_offset = 0) out double d; void main() { d = 1; }' })),
  ).toEqual(['2 unsupported-double: WGSL has no double-precision types']));
