import { chooseDialect, expandShader, supplyVertexShader } from '@tepui/engines';
import { afterAll, expect, test } from 'vitest';
import { closeDrivers, type Job, run } from '../index';

afterAll(closeDrivers);

const UNIT_SQUARE = [0, 0, 1, 0, 0, 1, 1, 1];
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const MEDIUMP = 'precision mediump float;';

/** Each draws its own coordinates, from 0 to 1. */
test.each<[name: string, source: string, job: Job]>([
  [
    'shadertoy',
    'void mainImage(out vec4 o, vec2 p) { o = vec4(p / iResolution.xy, 0, 0); }',
    { uniforms: { iResolution: [2, 2, 1] } },
  ],
  ['gl-transitions', 'vec4 transition(vec2 p) { return vec4(p, progress, 1); }', {}],
  ['isf', 'void main() { gl_FragColor = vec4(isf_FragNormCoord, 0, 1); }', {}],
  [
    'postprocessing',
    'void mainImage(const in vec4 c, const in vec2 uv, out vec4 o) { o = sRGBToLinear(vec4(uv, 0, 1)); }',
    {},
  ],
  [
    'glsl-canvas',
    `${MEDIUMP} varying vec2 v_texcoord; void main() { gl_FragColor = vec4(v_texcoord, 0, 1); }`,
    { quad: 'a_position', attributes: { a_texcoord: UNIT_SQUARE } },
  ],
  [
    'glsl-viewer',
    'varying vec4 v_position; void main() { gl_FragColor = vec4(v_position.xy / 2 + 0.5, 0, 1); }',
    { quad: 'a_position' },
  ],
  [
    'babylon',
    'varying vec2 vUV; uniform sampler2D textureSampler; void main() { gl_FragColor = vec4(vUV, 0, 1); }',
    { uniforms: { scale: [1, 1] } },
  ],
  [
    'p5',
    `${MEDIUMP} varying vec2 vTexCoord; void main() { gl_FragColor = vec4(vTexCoord, 0, 1); }`,
    {
      quad: 'aPosition',
      attributes: { aTexCoord: UNIT_SQUARE },
      uniforms: { uModelViewMatrix: IDENTITY, uProjectionMatrix: IDENTITY },
    },
  ],
  [
    'pixi',
    'in vec2 vTextureCoord; void main() { finalColor = vec4(vTextureCoord, 0, 1); }',
    {
      attributes: { aPosition: UNIT_SQUARE },
      uniforms: { uInputSize: [2, 2, 0.5, 0.5], uOutputFrame: [0, 0, 2, 2], uOutputTexture: [2, 2, 1, 0] },
    },
  ],
])('a lone fragment shader for %s fills the target in WGSL', async (dialect, source, job) => {
  const lone = { stage: 'fragment', source } as const;
  const choice = chooseDialect([lone], { dialect });
  const [vertex, fragment] = [supplyVertexShader(lone, choice), lone].map((each) => expandShader(each, choice));
  const shaders = { api: fragment.options.api, vertex: vertex.source, fragment: fragment.source };
  const { targets } = await run('wgsl', shaders, { size: [2, 2], ...job });
  const quarters = targets[0].map((value) => Math.round(value * 4 * 8) / 8);
  expect(quarters).toEqual([1, 1, 0, 4, 3, 1, 0, 4, 1, 3, 0, 4, 3, 3, 0, 4]);
});
