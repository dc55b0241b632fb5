import { emitWgsl, formatDiagnostics, link, preprocess } from '@tepui/compiler';
import { describe, expect, test } from 'vitest';
import {
  type AuthoredShader,
  type ChooseOptions,
  chooseDialect,
  compileShader,
  expandShader,
  type Holder,
  supplyVertexShader,
} from './index';

const fragment = (source: string, holder?: Holder): AuthoredShader => ({
  stage: 'fragment',
  source,
  path: 'a.frag',
  holder,
});
const vertex = (source: string, holder?: Holder): AuthoredShader => ({
  stage: 'vertex',
  source,
  path: 'a.vert',
  holder,
});

/** Recognises, compiles and links, with the host's vertex shader if one is lacking. */
function read(given: AuthoredShader[], options: ChooseOptions = {}) {
  const { dialect, dependencies, releaseOf, findCommon, ...expanding } = options;
  const choice = chooseDialect(given, options);
  const supplied = given.length === 1 && given[0].stage === 'fragment' && supplyVertexShader(given[0], choice);
  const results = (supplied ? [supplied, ...given] : given).map((each) => compileShader(each, choice, expanding));
  const linked = results.every(({ ok }) => ok)
    ? link(
        results.map(({ shader }) => shader),
        { separable: results.length < 2 },
      )
    : undefined;
  const diagnostics = [...results, linked ?? []].flat().flatMap((each) => each.diagnostics);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const places = errors.map(({ location: at }) => `${at?.path}:${at?.line}:${at?.column}`);
  return { name: choice.name, choice, program: linked?.program, errors, places, text: formatDiagnostics(errors) };
}

function tokensOf(shader: AuthoredShader, options: ChooseOptions = {}) {
  const { source, options: compiling } = expandShader(shader, chooseDialect([shader], options), {
    defines: options.defines,
    chunks: options.chunks,
  });
  return preprocess(source, compiling).code.replace(/\s+/g, '');
}

const ISF = `/*{ "INPUTS": [{ "NAME": "inputImage", "TYPE": "image" }, { "NAME": "level", "TYPE": "float" }],
  "PASSES": [{ "TARGET": "last" }, {}] }*/
void main() { gl_FragColor = (IMG_THIS_PIXEL(last) + IMG_PIXEL(inputImage, vec2(TIME, 1.0) * IMG_SIZE(inputImage))) * @level; }`;

/** `@` marks a name to misspell. */
const LONE_FRAGMENTS: [name: string, source: string, holder?: Holder][] = [
  ['shadertoy', 'void mainImage(out vec4 o, vec2 p) {\n  o = texture(iChannel0, p / iResolution.xy) * @iTime; }'],
  ['shadertoy', 'vec2 mainSound(int n, float t) { return vec2(sin(@t * iSampleRate)); }'],
  ['shadertoy', 'void mainCubemap(out vec4 o, vec2 p, vec3 from, vec3 to) { o = @to.xyzz; }'],
  ['gl-transitions', 'vec4 transition(vec2 p) { return mix(getFromColor(p), getToColor(p), @progress * ratio); }'],
  ['isf', ISF],
  [
    'glsl-canvas',
    'precision mediump float; uniform float u_time; varying vec2 v_texcoord;\nvoid main() { gl_FragColor = v_texcoord.xyxy * @u_time; }',
  ],
  [
    'glsl-viewer',
    'uniform sampler2D u_scene; varying vec2 v_texcoord;\nvoid main() { gl_FragColor = 2 * texture2D(@u_scene, v_texcoord); }',
  ],
  [
    'p5',
    'precision highp float; varying vec2 vTexCoord;\nvoid main() { gl_FragColor = @vTexCoord.xyxy; }',
    { callee: 'createFilterShader' },
  ],
  [
    'pixi',
    'in vec2 vTextureCoord; out vec4 finalColor; uniform sampler2D uTexture;\nvoid main() { finalColor = texture(@uTexture, vTextureCoord); }',
  ],
  [
    'babylon',
    'varying vec2 vUV; uniform sampler2D textureSampler;\nvoid main() { gl_FragColor = texture2D(textureSampler, @vUV); }',
    { callee: 'PostProcess', from: '@babylonjs/core' },
  ],
  [
    'postprocessing',
    'uniform float time;\nvoid mainImage(const in vec4 c, const in vec2 uv, const in float depth, out vec4 o) { o = c * getViewZ(depth) * time * @aspect; }',
  ],
  ['postprocessing', 'void mainUv(inout vec2 uv) { uv += @texelSize; }'],
];

describe.each(LONE_FRAGMENTS)('a lone fragment shader for %s', (name, marked, holder) => {
  test('is recognised, and gets a vertex shader', () => {
    const { program, ...result } = read([fragment(marked.replace('@', ''), holder)]);
    expect(result).toMatchObject({ name, text: '' });
    expect(Object.keys(emitWgsl(program).stages)).toEqual(['vertex', 'fragment']);
  });

  test("has a typo reported at the author's column, however the file was saved", () => {
    const lines = marked.split('@')[0].split('\n');
    const source = `\ufeff${marked.replace('@', 'x').replaceAll('\n', '\r\n')}`;
    expect(read([fragment(source, holder)])).toMatchObject({
      name,
      places: [`a.frag:${lines.length}:${lines.at(-1).length + 1}`],
    });
  });
});

describe('recognition', () => {
  const UNSIZED = 'void main() { gl_FragColor = vec4(fwidth(gl_FragCoord.x)); }';

  test("takes the project's engine only where plain GLSL fails", () => {
    const dependencies = ['react', 'three'];
    expect(read([fragment(UNSIZED)], { dependencies }).choice).toMatchObject({
      name: 'three',
      reason: "the project depends on 'three'",
    });
    expect(read([fragment('void main() { gl_FragColor = vec4(1); }')], { dependencies }).name).toBe('none');
    expect(read([fragment(UNSIZED)]).name).toBe('none');
  });

  test("reports the author's fault, and not that of a reading which stops sooner", () => {
    const options = { dependencies: ['three'], chunks: (name) => (name === 'last' ? '' : undefined) };
    expect(read([fragment('void main() { oops;\n#include <last>\n}')], options).places).toEqual(['a.frag:1:15']);
    expect(read([fragment('#include <lost>\nvoid main() {}')], options).name).toBe('three');
    const include = () => ({ path: 'b.glsl', source: 'int b = oops;' });
    const late = fragment('\n\nvec3 a() { return cameraPosition; }\n#include "b.glsl"\nvoid main() {}');
    expect(read([late], { include, ...options }).places).toEqual(['b.glsl:1:9']);
  });

  test('follows the call over the project, and what is asked for over both', () => {
    const shader = fragment(UNSIZED, { callee: 'RawShaderMaterial', from: 'three' });
    expect(read([shader], { dependencies: ['three'] })).toMatchObject({ name: 'three-raw', program: undefined });
    expect(read([shader], { dialect: 'babylon' })).toMatchObject({ name: 'babylon', text: '' });
  });

  test('reads a compute shader as plain GLSL, whatever is asked for', () => {
    const source = '#version 310 es\nlayout(local_size_x = 1) in; void main() {}';
    expect(read([{ stage: 'compute', source }], { dialect: 'pixi' })).toMatchObject({ name: 'none', text: '' });
  });

  test('leaves alone a shader whose own prelude does the work of the host', () => {
    const prelude =
      'precision highp float; uniform float iTime; void mainImage(out vec4 o, vec2 p); void main() { mainImage(gl_FragColor, vec2(0)); }';
    expect(read([{ prelude, ...fragment('void mainImage(out vec4 o, vec2 p) { o = vec4(iTime); }') }])).toMatchObject({
      name: 'none',
      text: '',
    });
  });
});

describe('three.js', () => {
  const CHUNKS = {
    outer: '\n\n#include <inner>\nfloat outer;',
    inner: 'float inner[NUM_DIR_LIGHTS + 1];',
    needy: '\nmissing = 1.0;',
    loop: '#include <loop>',
  };
  const three: ChooseOptions = { dialect: 'three', chunks: (name) => CHUNKS[name] };
  const unrolled = (body: string, bound = '2') =>
    `#pragma unroll_loop_start\nfor (int i = 0; i < ${bound}; i++) {\n${body}\n}\n#pragma unroll_loop_end\n`;

  test('unrolls a loop before the preprocessor runs', () => {
    const loop = unrolled(
      '#if UNROLLED_LOOP_INDEX == 0\nsum += first;\n#else\nsum += texture2D(maps[ i ], sum.xy);\n#endif',
      'NUM_DIR_LIGHTS',
    );
    const shader = fragment(`uniform vec4 first; uniform sampler2D maps[2];\nvoid main() { vec4 sum;\n${loop}}`);
    expect(tokensOf(shader, { defines: { NUM_DIR_LIGHTS: 2 }, ...three })).toContain(
      'sum+=first;sum+=texture(maps[1],sum.xy);}',
    );
  });

  test("reports a fault once, at the author's column, past chunks, counts and copies", () => {
    const source = `#include <outer>\nvoid main() {\n${unrolled('outer = inner[ i - i ] + float(NUM_SPOT_LIGHTS);').replace('i - i', '0')}${unrolled('outer = float(NUM_DIR_LIGHTS + UNROLLED_LOOP_INDEX) + oops;')}}`;
    expect(read([fragment(source)], three).places).toEqual(['a.frag:10:55']);
  });

  test('blames a fault in a chunk on the line that includes it, and shows the chunk', () => {
    const { places, errors } = read([fragment('void main() {\n  #include <needy>\n}')], three);
    expect(places).toEqual(['a.frag:2:3']);
    expect(errors[0].notes[0].location).toMatchObject({ path: '<needy>', line: 2 });
  });

  test('rewrites an included file too, and reports its faults there', () => {
    const include = () => ({ path: 'b.glsl', source: '#include <inner>\nfloat b = float(NUM_DIR_LIGHTS) + oops;' });
    expect(read([fragment('#include "b.glsl"\nvoid main() {}')], { include, ...three }).places).toEqual([
      'b.glsl:2:35',
    ]);
  });

  test("points the linker at the author's lines", () => {
    const shaders = [
      vertex('#include <outer>\nvarying vec2 v;\nvoid main() { v = uv; }'),
      fragment('\nvarying vec3 v;\nvoid main() { gl_FragColor.rgb = v; }'),
    ];
    expect(read(shaders, three).text).toMatch(/a\.frag:2:14[\s\S]*a\.vert:2:14|a\.vert:2:14[\s\S]*a\.frag:2:14/);
  });

  test.each([
    ['#include <loop>', 'limit-include-depth'],
    ['#if 0\n#include <absent>\n#endif', 'include-not-found'],
    [unrolled('x;', '999999999'), 'limit-source-size'],
    ['#version 300 es\nvoid main() {}', 'version-not-first'],
  ])('refuses %j', (source, code) => {
    expect(read([fragment(source, { callee: 'ShaderMaterial' })], three).errors).toMatchObject([{ code }]);
  });

  test.each([
    fragment('layout(location = 1) out vec4 second; void main() { gl_FragColor = second = vec4(1); }'),
    fragment('out vec4 own; void main() { own = vec4(1); }'),
    fragment('void main() { gl_FragColor.rgb = toneMapping(vec3(1)); }'),
    fragment('void main() { gl_FragColor = texture2D(texturePosition, gl_FragCoord.xy / resolution.xy); }'),
    vertex('void main() { gl_Position = instanceMatrix * vec4(position + color.rgb, color.a); }'),
    vertex(
      'attribute vec3 position; uniform mat4 projectionMatrix; void main() { gl_Position = projectionMatrix * position.xyzz; }',
    ),
  ])('assumes what the material must have for $source', (shader) => expect(read([shader], three).text).toBe(''));

  test('assumes nothing that the call rules out', () => {
    const source = 'void main() { gl_Position = color.rgbb; }';
    for (const holder of [{ options: { vertexColors: false } }, { complete: true }])
      expect(read([vertex(source, { callee: 'ShaderMaterial', ...holder })]).places).toEqual(['a.vert:1:29']);
  });

  test('follows the release', () => {
    const shader = fragment('float luminance(vec3 c) { return c.g; } void main() {}', { callee: 'ShaderMaterial' });
    expect([166, 167].map((release) => read([shader], { releaseOf: () => release }).errors.length > 0)).toEqual([
      false,
      true,
    ]);
  });

  test("takes a running material's parameters", () => {
    const parameters = { numPointLights: 3, instancing: true, defines: { SIZE: 2, OFF: false } };
    const shader = vertex(
      '#ifndef OFF\nfloat a[NUM_POINT_LIGHTS * SIZE];\n#endif\nvoid main() { gl_Position = instanceMatrix[0] * a[5]; }',
    );
    expect(compileShader(shader, { name: 'three', parameters }).diagnostics).toEqual([]);
  });
});

describe('Shadertoy', () => {
  const toy = (body: string) => fragment(`void mainImage(out vec4 o, in vec2 p) { ${body} }`);

  test('tells what each channel holds by how it is used', () => {
    const { choice, text } = read([
      toy('o = texture(iChannel0, p) + texture(iChannel1, p.xyy) + texelFetch(iChannel2, ivec3(0), 0);'),
    ]);
    expect([text, choice.options]).toEqual(['', { iChannel1: 'samplerCube', iChannel2: 'sampler3D' }]);
  });

  test('reads the Common tab after the uniforms, unless it does not belong', () => {
    const options = (source: string) => ({ findCommon: () => 'common.glsl', include: () => source });
    expect(read([toy('o = shade();')], options('vec4 shade() { return iMouse; }')).text).toBe('');
    expect(read([toy('o = iMouse;')], options('uniform vec2 iMouse;')).text).toBe('');
    expect(read([toy('o = shade();')], options('vec4 shade() { return iMouse }')).text).toContain('common.glsl:1:');
  });

  test('makes the Image tab opaque, and not a buffer', () => {
    expect(tokensOf(toy('o = iDate;'))).toContain('=vec4(color.rgb,1.0);');
    expect(tokensOf({ ...toy('o = iDate;'), path: 'toy/Buffer A.glsl' })).toContain('shadertoy_out_color=color;');
  });

  test('blames an entry point of the wrong kind on its name', () => {
    expect(read([fragment('\nvoid mainImage(out vec3 o, vec2 p) { o = p.xyy; }')]).places).toEqual(['a.frag:2:6']);
  });
});

describe('ISF', () => {
  test.each([
    '{ "INPUTS": [,] }',
    '{ "INPUTS": [{ "NAME": "a", "TYPE": "vec9" }] }',
    '{ "INPUTS": [{ "NAME": "a; b", "TYPE": "float" }] }',
  ])('refuses the header %s', (header) =>
    expect(read([fragment(`/*${header}*/ void main() { gl_FragColor = DATE; }`)]).errors).toMatchObject([
      { code: 'invalid-isf-header' },
    ]),
  );

  test("gives the vertex shader the fragment shader's inputs", () => {
    const own = vertex('void main() { isf_vertShaderInit(); gl_Position *= level; }');
    expect(read([own, fragment(ISF.replace('@', ''))])).toMatchObject({ name: 'isf', text: '' });
  });
});

test('PixiJS 7 leaves a shader in ES 1.00 as it is', () => {
  const shader = fragment(
    'varying vec2 v; float half_(in float x) { return x; } void main() { gl_FragColor = v.xyxy; }',
    { from: 'pixi.js' },
  );
  expect([7, 8].map((release) => read([shader], { releaseOf: () => release }).errors.length > 0)).toEqual([
    false,
    true,
  ]);
});

test("Babylon.js's chunks take replacements and ranges", () => {
  const shader = fragment('#include<part>(NAME,light)[0..2]\nvoid main() {}', { from: '@babylonjs/core' });
  expect(tokensOf(shader, { chunks: () => 'float NAME{X};' })).toContain('floatlight0;floatlight1;');
});
