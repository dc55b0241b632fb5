import { test } from 'vitest';
import { expectSameVerdicts, packageDirectory, projectWith, type Sources, useChromium } from './testing/real-engine';

const open = useChromium();
const ES3 = '#version 300 es\n';
const HIGHP = 'precision highp float;\n';
const main = (head: string, body: string) => `${head}\nvoid main() {\n${body}\n}\n`;
const named = (cases: Record<string, [fragment: string, vertex?: string]>, vertex?: string): Sources[] =>
  Object.entries(cases).map(([name, [fragment, own]]) => ({ name, fragment, vertex: own ?? vertex }));

test("the verdict on a shader of p5.js is Chromium's", async () => {
  const white = main(HIGHP, 'gl_FragColor = vec4(1.0);');
  const vertex = main(
    'attribute vec3 aPosition; varying vec2 v;',
    'v = aPosition.xy; gl_Position = vec4(aPosition, 1.0);',
  );
  const vertex3 = main(`${ES3}in vec3 aPosition;`, 'gl_Position = vec4(aPosition, 1.0);');
  const white3 = main(`${ES3}${HIGHP}out vec4 own;`, 'own = vec4(1.0);');
  const cases = named({
    plain: [white, vertex],
    'a varying': [main(`${HIGHP}varying vec2 v;`, 'gl_FragColor = v.xyxy;'), vertex],
    'a varying of another type': [main(`${HIGHP}varying vec3 v;`, 'gl_FragColor = v.xyzz;'), vertex],
    'no precision': [main('varying vec2 v;', 'gl_FragColor = v.xyxy;'), vertex],
    'an undeclared attribute': [white, main('', 'gl_Position = vec4(aPosition, 1.0);')],
    'an undeclared matrix': [
      white,
      main('attribute vec3 aPosition;', 'gl_Position = uProjectionMatrix * aPosition.xyzz;'),
    ],
    'derivatives with no extension': [main(HIGHP, 'gl_FragColor = fwidth(gl_FragCoord);'), vertex],
    'ES 3.00': [white3, vertex3],
    'a late version': [`\n${white3}`, vertex3],
    'two versions': [white3, vertex],
    'main in a comment': [`// void main comes last\n${white}`, vertex],
    'a function that starts as main does': [white.replace('void main', 'void mainly() {}\nvoid main'), vertex],
    'a loop with no constant bound': [
      main(`${HIGHP}uniform int n;`, 'for (int i = 0; i < n; i++) gl_FragColor += 0.1;'),
      vertex,
    ],
    'a filter': [
      main(`${HIGHP}varying vec2 vTexCoord; uniform sampler2D tex0;`, 'gl_FragColor = texture2D(tex0, vTexCoord);'),
    ],
    'a filter in ES 3.00': [main(`${ES3}${HIGHP}in vec2 vTexCoord; out vec4 own;`, 'own = vTexCoord.xyxy;')],
    'a filter with no tex0': [main(`${HIGHP}varying vec2 vTexCoord;`, 'gl_FragColor = texture2D(tex0, vTexCoord);')],
    'a filter with coordinates of another type': [main(`${HIGHP}varying vec4 vTexCoord;`, 'gl_FragColor = vTexCoord;')],
    'a filter with a misspelt varying': [main(`${HIGHP}varying vec2 vTexCoords;`, 'gl_FragColor = vTexCoords.xyxy;')],
  });
  const page = await open('');
  await page.addScriptTag({ path: `${packageDirectory('p5')}/lib/p5.min.js` });
  const captures = await page.evaluate(async (cases) => {
    const { p5, capture } = globalThis;
    const sketch = await new Promise((resolve) => new p5((p) => Object.assign(p, { setup: () => resolve(p) })));
    sketch.createCanvas(4, 4, 'webgl');
    const results = [];
    for (const { vertex, fragment } of cases) {
      const make = () => (vertex ? sketch.createShader(vertex, fragment) : sketch.createFilterShader(fragment));
      results.push(await capture(() => make().init()));
    }
    return results;
  }, cases);
  const check = projectWith('p5');
  const holderOf = ({ vertex }: Sources) => ({ callee: vertex ? 'createShader' : 'createFilterShader', from: 'p5' });
  expectSameVerdicts(
    cases.map((each, index) => ({ name: each.name, theirs: captures[index], ours: check(each, holderOf(each)) })),
  );
});

test("the verdict on a filter of PixiJS is Chromium's", async () => {
  const head = 'in vec2 vTextureCoord;\nout vec4 finalColor;\nuniform sampler2D uTexture;\n';
  const copy = 'finalColor = texture(uTexture, vTextureCoord);';
  const page = await open("globalThis.PIXI = require('pixi.js');");
  const cases = named(
    {
      plain: [main(head, copy)],
      'the old spelling': [
        main(
          'varying vec2 vTextureCoord; uniform sampler2D uTexture;',
          'gl_FragColor = texture2D(uTexture, vTextureCoord);',
        ),
      ],
      'no declared output': [main(head.replace('out vec4 finalColor;', ''), copy)],
      'an output with two spaces': [main(head.replace('vec4 ', 'vec4  '), copy)],
      'an output of another name': [main('out vec4 own;', 'own = vec4(1.0);')],
      'an undeclared texture': [main('in vec2 vTextureCoord;', copy)],
      'an in parameter': [main(`${head}float f(in float x) { return x; }`, copy)],
      'an out parameter': [main(`${head}void f(out float x) { x = 1.0; }`, copy)],
      'a function of ES 3.00': [main(head, 'finalColor = round(vTextureCoord.xyxy);')],
      derivatives: [main(head, 'finalColor = fwidth(vTextureCoord.xyxy);')],
      'a loop with no constant bound': [
        main(`${head}uniform int n;`, 'for (int i = 0; i < n; i++) finalColor += 0.1;'),
      ],
      'a uniform of the wrong precision': [main(`${head}uniform vec4 uInputSize;`, 'finalColor = uInputSize;')],
      'a uniform of the right precision': [main(`${head}uniform highp vec4 uInputSize;`, 'finalColor = uInputSize;')],
      'a precision first': [main(`${HIGHP}${head}uniform vec4 uInputSize;`, 'finalColor = uInputSize;')],
      'a precision for integers first': [main(`precision highp int;\n${head}`, copy)],
      'its own name': [main(`#define SHADER_NAME mine\n${head}`, copy)],
      'an unknown varying': [main(`${head}in vec2 vOther;`, 'finalColor = vOther.xyxy;')],
      'ES 3.00': [main(ES3 + head, 'finalColor = round(fwidth(vTextureCoord.xyxy));')],
      'a late version': [main(`\n  ${ES3}${head}`, copy)],
      'ES 3.00 with gl_FragColor': [main(ES3 + head, 'gl_FragColor = vec4(1.0);')],
      'ES 3.00 with a volume': [main(`${ES3}${head}uniform sampler3D a;`, 'finalColor = texture(a, vec3(0));')],
      'ES 3.00 with an old vertex shader': [
        main(ES3 + head, 'finalColor = vec4(1);'),
        main('attribute vec2 aPosition;', 'gl_Position = aPosition.xyxy;'),
      ],
      'a version in the vertex shader alone': [
        main('', 'finalColor = vec4(1);'),
        main(`${ES3}in vec2 aPosition;`, 'gl_Position = aPosition.xyxy;'),
      ],
      'an out parameter in the vertex shader': [
        main('', 'finalColor = vec4(1);'),
        main('void f(out vec4 x) { x = vec4(1); }', 'f(gl_Position);'),
      ],
    },
    await page.evaluate('PIXI.defaultFilterVert'),
  );
  const captures = await page.evaluate(async (cases) => {
    const { PIXI, capture } = globalThis;
    const renderer = new PIXI.WebGLRenderer();
    await renderer.init({ width: 4, height: 4 });
    const sprite = new PIXI.Sprite(PIXI.Texture.WHITE);
    const stage = new PIXI.Container({ children: [sprite] });
    renderer.render(stage);
    const results = [];
    for (const { vertex, fragment } of cases) {
      sprite.filters = [new PIXI.Filter({ glProgram: PIXI.GlProgram.from({ vertex, fragment }) })];
      results.push(await capture(() => renderer.shader.bind(sprite.filters[0], true)));
    }
    return results;
  }, cases);
  const check = projectWith('pixi.js');
  const holder = { callee: 'GlProgram.from', from: 'pixi.js' };
  expectSameVerdicts(
    cases.map((each, index) => ({ name: each.name, theirs: captures[index], ours: check(each, holder) })),
  );
});

test("the verdict on a material of Babylon.js is Chromium's", async () => {
  const white = 'gl_FragColor = vec4(1.0);';
  const vertex = main(
    'attribute vec3 position; attribute vec2 uv;\nuniform mat4 worldViewProjection;\nvarying vec2 vUV;',
    'vUV = uv; gl_Position = worldViewProjection * vec4(position, 1.0);',
  );
  const skinned = main(
    'attribute vec3 position;\n#include<bonesDeclaration>\n#include<instancesDeclaration>\n#include<morphTargetsVertexDeclaration>[0..maxSimultaneousMorphTargets]',
    '#include<instancesVertex>\n#include<bonesVertex>\ngl_Position = finalWorld * vec4(position, 1.0);',
  );
  const cases = named(
    {
      plain: [main('', white)],
      'a texture': [
        main(
          'varying vec2 vUV; uniform sampler2D a; uniform samplerCube b;',
          'gl_FragColor = texture2D(a, vUV) + textureCubeLodEXT(b, vec3(1), 0.0);',
        ),
      ],
      'a lookup that is not renamed': [main('uniform sampler2D a;', 'gl_FragColor = texture2DProj(a, vec3(1));')],
      'an undeclared uniform': [main('', 'gl_FragColor = world[0];')],
      'a varying of another type': [main('varying vec3 vUV;', 'gl_FragColor = vUV.xyzz;')],
      'functions of ES 3.00': [main('', 'gl_FragColor = round(fwidth(gl_FragCoord));')],
      'the colour before main': [main(`void paint() { ${white} }`, 'paint();')],
      'its own output': [main('layout(location = 0) out vec4 own;', 'own = vec4(1);')],
      'its own output and gl_FragColor': [main('layout(location = 0) out vec4 own;', white)],
      'its own output in a dead branch': [main('#ifdef ABSENT\nlayout(location = 0) out vec4 own;\n#endif', white)],
      'an output with no location': [main('out vec4 own;', 'own = vec4(1);')],
      'an extension': [main('#extension GL_OES_standard_derivatives : enable', white)],
      'a version': [
        main(`${ES3}${HIGHP}out vec4 own;`, 'own = vec4(1);'),
        main(`${ES3}in vec3 position;`, 'gl_Position = position.xyzz;'),
      ],
      'a version and gl_FragColor': [main(ES3 + HIGHP, white)],
      'a volume with no precision': [main('uniform sampler3D a;', 'gl_FragColor = texture(a, vec3(0));')],
      'a semicolon in a comment': [main('', `${white} // white; for now`)],
      'a semicolon in a comment of its own': [main('', `// white; for now\n${white}`)],
      'a lone semicolon': [main(';', white)],
      'conditions on no macro': [main('#if ABSENT\n!\n#elif COUNT > 1 || defined(OTHER)\n!\n#endif', white)],
      'a condition on a macro': [main('#if ON && SIZE == 2\n!\n#endif', white)],
      'its defines': [main('#ifndef WEBGL2\n!\n#endif', 'gl_FragColor = vec4(SIZE);')],
      'a chunk': [main('#include<helperFunctions>', 'gl_FragColor = vec4(toLinearSpace(vec3(PI)), 1.0);')],
      'a chunk twice': [main('#include<helperFunctions>\n#include<helperFunctions>', white)],
      'a chunk that is left out': [main('', 'gl_FragColor = vec4(toLinearSpace(vec3(1)), 1.0);')],
      'a chunk with replacements': [
        main('#include<helperFunctions>(toLinearSpace,linear)', 'gl_FragColor = vec4(linear(vec3(1)), 1.0);'),
      ],
      'a chunk of uniforms': [main('#include<sceneUboDeclaration>', 'gl_FragColor = viewProjection[0];')],
      'bones and instances': [main('', white), skinned],
      'a chunk that lacks its input': [main('', white), main('', '#include<instancesVertex>')],
    },
    vertex,
  );
  const chunks =
    'helperFunctions sceneUboDeclaration bonesDeclaration bonesVertex instancesDeclaration instancesVertex morphTargetsVertexDeclaration';
  const modules = [
    'Engines/engine',
    'scene',
    'Materials/shaderMaterial',
    ...chunks.split(' ').map((name) => `Shaders/ShadersInclude/${name}`),
  ];
  const page = await open(
    `globalThis.BABYLON = Object.assign({}, ${modules.map((name) => `require('@babylonjs/core/${name}.js')`)});`,
  );
  const captures = await page.evaluate(async (cases) => {
    const { BABYLON, capture } = globalThis;
    const scene = new BABYLON.Scene(new BABYLON.Engine(document.createElement('canvas')));
    const results = [];
    for (const { name, vertex, fragment } of cases) {
      const material = new BABYLON.ShaderMaterial(
        name,
        scene,
        { vertexSource: vertex, fragmentSource: fragment },
        { defines: ['ON', 'SIZE 2'] },
      );
      const finished = new Promise((resolve) => Object.assign(material, { onCompiled: resolve, onError: resolve }));
      results.push(await capture(() => material.isReady() || finished));
    }
    return results;
  }, cases);
  const check = projectWith('@babylonjs/core');
  const holder = { callee: 'ShaderMaterial', from: '@babylonjs/core', defines: { ON: '', SIZE: 2 } };
  expectSameVerdicts(
    cases.map((each, index) => ({ name: each.name, theirs: captures[index], ours: check(each, holder) })),
  );
});

test("the verdict on an effect of postprocessing is Chromium's", async () => {
  const effect = (head: string, body: string, depth = '') =>
    `${head}\nvoid mainImage(const in vec4 inputColor, const in vec2 uv, ${depth}out vec4 outputColor) {\n${body}\n}`;
  const cases = named({
    plain: [effect('', 'outputColor = inputColor;')],
    'the uniforms': [
      effect(
        '',
        'outputColor = texture2D(inputBuffer, vUv + texelSize * resolution) * time * aspect * cameraNear * cameraFar;',
      ),
    ],
    'the functions': [
      effect('', 'outputColor = sRGBToLinear(vec4(HSLToRGB(RGBToHSL(HueToRGB(rand(uv)))), saturate(PI)));'),
    ],
    depth: [effect('', 'outputColor = vec4(getViewZ(depth), readDepth(uv), 0, 1);', 'const in float depth, ')],
    "a function named as one of three's": [
      effect('float rand(const in vec2 p) { return p.x; }', 'outputColor = vec4(rand(uv));'),
    ],
    'its own time': [effect('uniform float time;', 'outputColor = vec4(time);')],
    'another PI': [effect('const float PI = 3.14;', 'outputColor = vec4(PI);')],
    'its own vUv': [effect('varying vec2 vUv;', 'outputColor = vUv.xyxy;')],
    "Shadertoy's uniforms": [effect('', 'outputColor = vec4(iTime);')],
    'a write to its input': [effect('', 'inputColor.a = 1.0; outputColor = inputColor;')],
    'a parameter too few': [
      'void mainImage(const in vec4 inputColor, out vec4 outputColor) { outputColor = inputColor; }',
    ],
    'coordinates alone': ['void mainUv(inout vec2 uv) { uv.x = 1.0 - uv.x; }'],
    'a vertex shader': [
      effect('varying vec2 v;', 'outputColor = v.xyxy;'),
      'varying vec2 v;\nvoid mainSupport(const in vec2 uv) { v = uv * aspect; }',
    ],
    'a varying of another type': [
      effect('varying vec3 v;', 'outputColor = v.xyzz;'),
      'varying vec2 v;\nvoid mainSupport() { v = position.xy; }',
    ],
  });
  const page = await open(
    "import * as THREE from 'three'; import * as POST from 'postprocessing'; Object.assign(globalThis, { THREE, POST });",
  );
  const captures = await page.evaluate(async (cases) => {
    const { THREE, POST, capture } = globalThis;
    const renderer = new THREE.WebGLRenderer();
    const results = [];
    for (const { name, vertex, fragment } of cases) {
      const uniforms = new Map(fragment.includes('uniform float time') ? [['time', new THREE.Uniform(0)]] : []);
      const attributes = fragment.includes('depth') ? POST.EffectAttribute.DEPTH : 0;
      const pass = new POST.EffectPass(
        undefined,
        new POST.Effect(name, fragment, { vertexShader: vertex, uniforms, attributes }),
      );
      pass.initialize(renderer, false, THREE.UnsignedByteType);
      results.push(await capture(() => renderer.render(pass.scene, pass.camera)));
    }
    return results;
  }, cases);
  const check = projectWith('three');
  expectSameVerdicts(cases.map((each, index) => ({ name: each.name, theirs: captures[index], ours: check(each) })));
});
