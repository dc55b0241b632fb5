import { compile, emitSpirv, link } from '@tepui/compiler';
import { expect, test } from 'vitest';
import { runOnVulkan } from './run';

const VERTEX = 'in vec4 position; void main() { gl_Position = position; }';

function emitted(fragment, { vertex = VERTEX, version = '450', options = {} } = {}) {
  const sources = { vertex, fragment: `out highp vec4 o; ${fragment}` };
  const shaders = Object.entries(sources).map(
    ([stage, text]) => compile(`#version ${version}\n${text}`, { stage }).shader,
  );
  return emitSpirv(link(shaders).program, options);
}

test.each([
  ['requiredFeatures', [], /fragmentStoresAndAtomics/, 'buffer B { vec4 v; }; void main() { o = v++; }'],
  ['requiredApiVersion', '1.0', /SPIR-V.*1\.3/, 'void main() { o = vec4(anyInvocation(gl_FragCoord.x > 1.0)); }'],
  [
    'requiredExtensions',
    [],
    /demote_to_helper/,
    'void main() { if (gl_FragCoord.x > 9.0) discard; o = dFdx(gl_FragCoord); }',
  ],
])('the validation layers fail a program whose %s is cut to %j, every time', (field, value, message, fragment) => {
  const { stages, layout } = emitted(fragment, { version: '460' });
  for (let i = 0; i < 12; i++)
    expect(() => runOnVulkan({ stages, layout: { ...layout, [field]: value } }, [{}])).toThrow(message);
  expect(runOnVulkan({ stages, layout }, [{}])).toHaveLength(1);
});

test.each(['vulkan1.0', 'vulkan1.1', 'vulkan1.2', 'vulkan1.3'])('a device for %s draws what is for it', (targetEnv) => {
  const vertex = 'in vec4 position; void main() { gl_Position = position + float(gl_InstanceID); }';
  const fragment = `buffer B { int n; }; uniform float level;
    void main() { atomicAdd(n, 1); if (level > 0.5) discard; o = vec4(1, level, 0, 1); }`;
  const program = emitted(fragment, { vertex, options: { targetEnv, debugLines: true } });
  const [{ targets }] = runOnVulkan(program, [{ size: [1, 1], uniforms: { level: 0 } }], 'lavapipe');
  expect(targets[0]).toEqual([1, 0, 0, 1]);
});

test('a point has one pixel if the shader gives no size', () => {
  const job = { topology: 'points', vertexCount: 1, attributes: { position: [0.5, 0, 0, 1] }, size: [2, 1] };
  expect(runOnVulkan(emitted('void main() { o = vec4(1); }'), [job])[0].targets[0]).toEqual([0, 0, 0, 0, 1, 1, 1, 1]);
});

test.each([true, false])('a depth starts as zero and is clamped (optimised: %s)', (optimize) => {
  const fragment = 'uniform highp float d; void main() { o = vec4(1); if (d != 0.0) gl_FragDepth = d; }';
  const program = emitted(fragment, { version: '300 es', options: { optimize } });
  const jobs = [0, 0.25, -3].map((d) => ({ uniforms: { d }, depth: true }));
  expect(runOnVulkan(program, jobs).map(({ depth }) => depth[0])).toEqual([0, 0.25, 0]);
});

test('a fetch outside a texture or its levels gives zero, as in WebGL 2', () => {
  const fragment =
    'uniform sampler2D map; uniform ivec3 at; void main() { o = texelFetchOffset(map, at.xy, at.z, ivec2(1, 0)); }';
  const textures = {
    map: {
      size: [2, 1],
      levels: [
        [1, 1, 1, 1, 0, 1, 0, 1],
        [1, 0, 0, 1],
      ],
    },
  };
  const jobs = [
    [0, 0, 0],
    [-1, 0, 1],
    [1, 0, 0],
    [-2, 0, 0],
    [0, 0, 1],
    [-1, 0, 2],
    [-1, 0, -1],
  ].map((at) => ({ textures, uniforms: { at } }));
  const colors = runOnVulkan(emitted(fragment, { version: '300 es' }), jobs).map(({ targets }) => targets[0].join(''));
  expect(colors).toEqual(['0101', '1001', '0000', '0000', '0000', '0000', '0000']);
});
