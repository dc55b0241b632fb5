import type { Sources } from './real-engine';

/** What the mesh, the scene or the renderer has. */
export type Setting =
  'instanced' | 'skinned' | 'morphed' | 'lit' | 'shadows' | 'fog' | 'clipped' | 'toneMapped' | 'colors' | 'target';

export interface Material extends Sources {
  vertex: string;
  raw?: boolean;
  options?: Record<string, unknown>;
  settings?: Setting[];
}

const main = (head: string, body: string) => `${head}\nvoid main() {\n${body}\n}\n`;
const chunks = (names: string) =>
  names
    .split(' ')
    .map((name) => `#include <${name}>\n`)
    .join('');
const PLACE = 'gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);';
const WHITE = 'gl_FragColor = vec4(1.0);';
const RAW_VERTEX = main('attribute vec3 position;', 'gl_Position = vec4(position, 1.0);');
const RAW_VERTEX_3 = RAW_VERTEX.replace('attribute', 'in');
const HIGHP = 'precision highp float;\n';
const GLSL3 = { glslVersion: '300 es' };

const inFragment = (name: string, head: string, body: string, more: Partial<Material> = {}): Material => ({
  name,
  vertex: main('', PLACE),
  fragment: main(head, body),
  ...more,
});
const inVertex = (name: string, head: string, body: string, more: Partial<Material> = {}): Material => ({
  name,
  vertex: main(head, `${PLACE}\n${body}`),
  fragment: main('', WHITE),
  ...more,
});
const raw = (name: string, head: string, body: string, more: Partial<Material> = {}) =>
  inFragment(`raw, ${name}`, head, body, { raw: true, vertex: RAW_VERTEX, ...more });
const unrolled = (header: string, body: string) =>
  `#pragma unroll_loop_start\nfor (${header}) {\n${body}\n}\n#pragma unroll_loop_end`;
const sampling = (name: string, header: string, body = 'gl_FragColor += texture2D(maps[ i ], vec2(0.5));') =>
  inFragment(name, 'uniform sampler2D maps[2];', unrolled(header, body));
const library = (name: string, options: Material['options'], settings: Setting[]): Material => ({
  name: `${name} with ${settings}`,
  vertex: chunks(`${name}_vert`),
  fragment: chunks(`${name}_frag`),
  options,
  settings,
});

/** Some work and some do not, and for many that depends on the release. Chromium says which. */
export const MATERIALS: Material[] = [
  inFragment('plain', '', WHITE),
  inFragment('the camera', '', 'gl_FragColor = viewMatrix * vec4(cameraPosition, isOrthographic);'),
  inFragment("a vertex shader's matrix", '', 'gl_FragColor = projectionMatrix[0];'),
  inFragment('its own model matrix', 'uniform mat4 modelMatrix;', 'gl_FragColor = modelMatrix[0];'),
  inFragment('a second camera position', 'uniform vec3 cameraPosition;', WHITE),
  inFragment('an integer for a float', '', 'gl_FragColor = vec4(1.0) * 2;'),
  inFragment(
    'old lookups',
    'uniform sampler2D a; uniform samplerCube b;',
    'gl_FragColor = texture2DLodEXT(a, vec2(0), 1.0) + textureCube(b, vec3(1)); gl_FragDepthEXT = 0.5;',
  ),
  inFragment('a uniform named texture', 'uniform sampler2D texture;', 'gl_FragColor = texture2D(texture, vec2(0));'),
  inFragment('gl_FragData', '', 'gl_FragData[0] = vec4(1);'),
  inFragment('a volume with no precision', 'uniform sampler3D a;', 'gl_FragColor = texture(a, vec3(0));'),
  inFragment('an array texture with no precision', 'uniform sampler2DArray a;', 'gl_FragColor = texture(a, vec3(0));'),
  inFragment('a version', '#version 300 es', WHITE),
  inFragment('an extension', '#extension GL_OES_standard_derivatives : enable', WHITE),
  inFragment('its own luminance', 'float luminance(const in vec3 c) { return c.g; }', WHITE),
  inFragment("three's luminance", '', 'gl_FragColor = vec4(luminance(vec3(1)));'),
  inFragment('common', chunks('common'), 'gl_FragColor = vec4(PI, saturate(2.0), pow2(2.0), rand(vec2(1)));'),
  inFragment('common twice', chunks('common common'), WHITE),
  inFragment('another PI', `${chunks('common')}#define PI 3.14`, WHITE),
  inFragment('no such chunk', `#if 0\n${chunks('absent')}#endif`, WHITE),
  inFragment('a chunk with no space', '#include<common>', WHITE),
  inFragment('a chunk in a comment', `/*\n${chunks('absent')}*/`, WHITE),
  inFragment('the old output chunk', '', `${WHITE}\n${chunks('encodings_fragment')}`),
  inFragment('the new output chunk', '', `${WHITE}\n${chunks('colorspace_fragment')}`),
  inFragment('LinearTosRGB', '', 'gl_FragColor = LinearTosRGB(vec4(1));'),
  inFragment('sRGBTransferEOTF', '', 'gl_FragColor = sRGBTransferEOTF(vec4(1));'),
  inFragment('a render target', '', 'gl_FragColor = linearToOutputTexel(vec4(1));', { settings: ['target'] }),
  inFragment(
    'tone mapping',
    '',
    `${WHITE}\n${chunks('tonemapping_fragment')}gl_FragColor.rgb = toneMapping(vec3(toneMappingExposure));`,
    { settings: ['toneMapped'] },
  ),
  inFragment('a second output', 'layout(location = 1) out vec4 second;', `${WHITE} second = vec4(1);`),
  inFragment('an output with no location', 'out vec4 own;', 'own = vec4(1);'),
  inFragment('GLSL 3', 'out vec4 own;', 'own = vec4(1);', { options: GLSL3 }),
  inFragment('GLSL 3 with gl_FragColor', '', WHITE, { options: GLSL3 }),
  inFragment('defines', '#ifdef OFF\n#error\n#endif', 'gl_FragColor = vec4(ON, SIZE, TEXT);', {
    options: { defines: { ON: true, OFF: false, SIZE: 2, TEXT: 'vec2(1)' } },
  }),
  inFragment('a define that is true in a condition', '#if ON\n#endif', WHITE, { options: { defines: { ON: true } } }),
  inFragment('a condition on no macro', '#if ABSENT\n#endif', WHITE),
  inFragment('a count is no macro', '#ifdef NUM_DIR_LIGHTS\n#endif', WHITE),
  inFragment('a varying that is never declared', 'varying vec2 v;', 'gl_FragColor = v.xyxy;'),
  inFragment('varyings of two types', 'varying vec3 v;', 'gl_FragColor = v.xyzz;', {
    vertex: main('varying vec2 v;', `v = uv; ${PLACE}`),
  }),
  inFragment('a uniform of two precisions', 'precision mediump float; uniform float t;', 'gl_FragColor = vec4(t);', {
    vertex: main('uniform float t;', 'gl_Position = vec4(t);'),
  }),
  sampling('an unrolled loop', 'int i = 0; i < 2; i ++'),
  sampling('a loop that is not unrolled', 'int i = 0; i < 2; ++i'),
  sampling('an unrolled loop past the end', 'int i = 0; i < 3; i++'),
  sampling('the counter of an unrolled loop', 'int i = 0; i < 2; i++', 'gl_FragColor += float(i);'),
  sampling('a declaration in an unrolled loop', 'int i = 0; i < 2; i++', 'float x = 1.0;'),
  sampling(
    'the index of an unrolled loop',
    'int i = 0; i < 2; i++',
    '#if UNROLLED_LOOP_INDEX == 1\nfloat x = 1.0;\n#endif',
  ),
  inFragment(
    'lights',
    chunks('common lights_pars_begin'),
    'gl_FragColor.rgb = directionalLights[0].color + pointLights[NUM_POINT_LIGHTS - 1].color;',
    { options: { lights: true }, settings: ['lit'] },
  ),
  inFragment(
    'a shadow mask',
    chunks('common packing lights_pars_begin shadowmap_pars_fragment shadowmask_pars_fragment'),
    'gl_FragColor = vec4(getShadowMask());',
    {
      vertex: main(
        chunks('common shadowmap_pars_vertex'),
        chunks('beginnormal_vertex defaultnormal_vertex begin_vertex project_vertex worldpos_vertex shadowmap_vertex'),
      ),
      options: { lights: true },
      settings: ['lit', 'shadows'],
    },
  ),
  inFragment('fog in one stage', chunks('fog_pars_fragment'), `${WHITE}\n${chunks('fog_fragment')}`, {
    options: { fog: true },
    settings: ['fog'],
  }),
  inVertex('the attributes', '', 'gl_Position.xyz += normalMatrix * normal + uv.xyy + modelMatrix[0].xyz;'),
  inVertex('a second position', 'attribute vec3 position;', ''),
  inVertex('vertex colours', '', 'gl_Position.xyz += color;', {
    options: { vertexColors: true },
    settings: ['colors'],
  }),
  inVertex('vertex colours that are off', '', 'gl_Position.xyz += color;', { settings: ['colors'] }),
  inVertex('its own colour', 'attribute vec3 color;', 'gl_Position.xyz += color;', { settings: ['colors'] }),
  inVertex('a second colour', 'attribute vec3 color;', '', { options: { vertexColors: true }, settings: ['colors'] }),
  inVertex('instancing', '', 'gl_Position += instanceMatrix * instanceColor.rgbb;', { settings: ['instanced'] }),
  inVertex(
    'skinning',
    chunks('skinning_pars_vertex'),
    `${chunks('begin_vertex skinbase_vertex skinning_vertex')}gl_Position += skinWeight;`,
    { settings: ['skinned'] },
  ),
  inVertex('a chunk that lacks its input', '', chunks('project_vertex')),
  inVertex('textureCube in a vertex shader', 'uniform samplerCube a;', 'gl_Position += textureCube(a, normal);'),
  library('meshphong', { lights: true, fog: true, clipping: true }, ['lit', 'shadows', 'fog', 'clipped', 'toneMapped']),
  library('meshbasic', { vertexColors: true, side: 2, dithering: true, transparent: true }, [
    'colors',
    'morphed',
    'skinned',
  ]),
  library('meshnormal', { flatShading: true, precision: 'mediump' }, ['instanced']),
  raw('plain', HIGHP, WHITE),
  raw('no precision', '', 'float x = 1.0; gl_FragColor = vec4(x);'),
  raw('the camera', HIGHP, 'gl_FragColor = viewMatrix[0];'),
  raw(
    'derivatives',
    `#extension GL_OES_standard_derivatives : enable\n${HIGHP}`,
    'gl_FragColor = fwidth(gl_FragCoord);',
  ),
  raw('chunks and defines', HIGHP + chunks('packing'), 'gl_FragColor = packDepthToRGBA(DEPTH);', {
    options: { defines: { DEPTH: '0.5' } },
  }),
  raw('GLSL 3', `${HIGHP}out vec4 own;`, 'own = vec4(1);', { vertex: RAW_VERTEX_3, options: GLSL3 }),
  raw('GLSL 3 unannounced', `${HIGHP}out vec4 own;`, 'own = vec4(1);', { vertex: RAW_VERTEX_3 }),
  raw('a version', `#version 300 es\n${HIGHP}out vec4 own;`, 'own = vec4(1);', {
    vertex: `#version 300 es\n${RAW_VERTEX_3}`,
  }),
];
