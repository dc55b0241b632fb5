import { join } from 'node:path';
import { launchChromium } from '@tepui/conformance/chromium';
import { WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { createProject } from '@tepui/shader-build/testing/project';
import type { Browser } from 'playwright-core';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installPackage } from './testing/plugin';
import tepui from './vite';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Each package, and a folder of the workspace that has it. */
const INSTALLED = {
  '@tepui/engines': 'tools/adapters',
  three: 'packages/engines',
  'pixi.js': 'packages/engines',
  playcanvas: 'tools/adapters',
  '@babylonjs/core': 'tools/adapters',
};

/** `main.js` leaves the colours that it drew in `globalThis.colors`. */
function projectOf(files, options) {
  const project = createProject({
    'package.json': '{ "type": "module", "dependencies": { "three": "*" } }',
    'index.html': '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
    'middle.js': `export function middleOf(canvas) {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(canvas, -4, -4);
      return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
    }`,
    ...files,
  });
  for (const [name, owner] of Object.entries(INSTALLED)) installPackage(project, name, join(WORKSPACE, owner));
  const address = { host: '127.0.0.1', port: 0 };
  const config = () => ({
    root: project.root,
    logLevel: 'silent',
    plugins: [tepui({ cache: false, ...options(project) })],
    build: { minify: false, reportCompressedSize: false },
    server: { ...address, fs: { allow: [project.root, WORKSPACE] } },
    preview: address,
    // Named in advance, since finding one later would reload the page.
    optimizeDeps: {
      include: files['main.js'].match(/(?<=from ')(?:playcanvas|@babylonjs)[^']*/g) ?? [],
      noDiscovery: true,
    },
  });
  return { ...project, config };
}

async function visit(server) {
  onTestFinished(() => server.close());
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const errors = [];
  const crashed = new Promise((_, reject) => page.on('pageerror', reject));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(server.resolvedUrls.local[0], { timeout: 0 });
  await Promise.race([page.waitForFunction(() => globalThis.colors, null, { timeout: 0, polling: 100 }), crashed]);
  return { errors, colors: await page.evaluate(() => globalThis.colors) };
}

async function buildAndVisit({ config, list, read }) {
  await build(config());
  const bundle = list('dist').map((name) => read(`dist/${name}`));
  // A code of the parser, of the checker and of the back end.
  expect(/unterminated-comment|undeclared-identifier|unsupported-stage/.exec(bundle.join())?.[0]).toBeUndefined();
  return visit(await preview(config()));
}

const THREE_AND_PIXI = {
  'tint.glsl': '// Shared.\r\nvec3 tint() { return vec3(RED, 0.4, 0.6); }\r\n',
  'tinted.frag': `#include <common>
    #include <fog_pars_fragment>
    #include "./tint.glsl"
    void main() {
      gl_FragColor = vec4(saturate(tint()), 1.0);
      #include <fog_fragment>
    }`,
  'three-scene.js': `
    import { enableGlsl } from '@tepui/engines/three/precompiled';
    import * as THREE from 'three';
    import { WebGPURenderer } from 'three/webgpu';
    import { middleOf } from './middle.js';
    import fragmentShader from './tinted.frag';

    const vertexShader = \`varying float vFogDepth; void main() { vFogDepth = 1.0; gl_Position = vec4(position, 1.0); }\`;
    const uniforms = { ...THREE.UniformsLib.fog };
    const tinted = new THREE.ShaderMaterial({ vertexShader, fragmentShader, uniforms, fog: true, defines: { RED: 0.2 } });
    const encoded = new THREE.ShaderMaterial({ side: THREE.DoubleSide, fragmentShader: \`void main() {
      gl_FragColor = vec4(1.0, 0.0, 0.25, 1.0);
      #include <tonemapping_fragment>
      #include <colorspace_fragment>
    }\` });
    const unknown = new THREE.ShaderMaterial({ name: 'Late', fragmentShader: \`void main() { gl_FragColor = vec4(\${innerWidth}); }\` });

    export async function drawThree() {
      const renderer = new WebGPURenderer();
      enableGlsl(renderer);
      await renderer.init();
      renderer.setSize(8, 8);
      const draw = (material, fog = null) => {
        const scene = Object.assign(new THREE.Scene(), { fog }).add(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material));
        renderer.render(scene, new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1));
        return middleOf(renderer.domElement);
      };
      const colors = { tinted: draw(tinted), encoded: draw(encoded) };
      Object.assign(renderer, { toneMapping: THREE.LinearToneMapping, toneMappingExposure: 4 });
      return { ...colors, exposed: draw(encoded), foggy: draw(tinted, new THREE.Fog(0x00ff00, 0.1, 0.2)), unknown: draw(unknown) };
    }`,
  'pixi-scene.js': `
    import { enableGlsl } from '@tepui/engines/pixi/precompiled';
    import { Container, defaultFilterVert, Filter, Graphics, WebGPURenderer } from 'pixi.js';
    import { middleOf } from './middle.js';

    const fragment = \`
      precision highp float;
      in vec2 vTextureCoord;
      out vec4 finalColor;
      uniform sampler2D uTexture;
      uniform float uGain;
      void main() { finalColor = vec4(texture(uTexture, vTextureCoord).bgr * uGain, 1.0); }\`;

    export async function drawPixi() {
      const renderer = new WebGPURenderer();
      await renderer.init({ width: 8, height: 8 });
      const resources = { own: { uGain: { type: 'f32', value: 0.4 } } };
      const square = new Graphics().rect(0, 0, 8, 8).fill(0xff0000);
      square.filters = [enableGlsl(Filter.from({ gl: { vertex: defaultFilterVert, fragment }, resources }))];
      renderer.render(new Container({ children: [square] }));
      return { filtered: middleOf(renderer.canvas) };
    }`,
  'main.js': `
    import { drawPixi } from './pixi-scene.js';
    import { drawThree } from './three-scene.js';
    drawThree().then(async (colors) => { globalThis.colors = { ...colors, ...(await drawPixi()) }; });`,
};

test('a build draws materials and filters with no compiler, and names one that it could not know', async () => {
  const { colors, errors } = await buildAndVisit(projectOf(THREE_AND_PIXI, () => ({ precompile: true, minify: true })));
  expect(errors).toEqual([expect.stringMatching(/ShaderMaterial 'Late' is not drawn: it was not precompiled/)]);
  expect(colors).toEqual({
    tinted: [51, 102, 153],
    encoded: [255, 0, 137],
    exposed: [255, 0, 255],
    foggy: [0, 255, 0],
    unknown: [0, 0, 0],
    filtered: [0, 0, 102],
  });
});

const PLAYCANVAS = {
  'main.js': `
    import { enableGlsl } from '@tepui/engines/glslang/precompiled';
    import * as pc from 'playcanvas';
    import { middleOf } from './middle.js';

    const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
    pc.createGraphicsDevice(canvas, { deviceTypes: ['webgpu'], antialias: false }).then((device) => {
      enableGlsl(device);
      new pc.AppBase(canvas).init(Object.assign(new pc.AppOptions(), { graphicsDevice: device }));
      const shader = pc.ShaderUtils.createShader(device, {
        uniqueName: 'flat',
        attributes: { aPosition: pc.SEMANTIC_POSITION },
        vertexGLSL: 'attribute vec2 aPosition;\\nvoid main() { gl_Position = vec4(aPosition, 0.0, 1.0); }',
        fragmentGLSL: 'void main() { gl_FragColor = vec4(0.2, 0.4, 0.8, 1.0); }',
      });
      device.frameStart();
      pc.drawQuadWithShader(device, null, shader);
      device.frameEnd();
      globalThis.colors = middleOf(canvas);
    });`,
};

const BABYLON = {
  'main.js': `
    import { Camera } from '@babylonjs/core/Cameras/camera.js';
    import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
    import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
    import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
    import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
    import { Scene } from '@babylonjs/core/scene.js';
    import { enableGlsl } from '@tepui/engines/glslang/precompiled';
    import { middleOf } from './middle.js';

    const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
    const engine = new WebGPUEngine(canvas, { antialias: false });
    enableGlsl(engine);
    engine.initAsync().then(async () => {
      const scene = new Scene(engine);
      new Camera('camera', new Vector3(0, 0, -2), scene);
      const sources = {
        vertexSource: 'attribute vec3 position;\\nvoid main() { gl_Position = vec4(position * 2.0, 1.0); }',
        fragmentSource: 'uniform float blue;\\nvoid main() { gl_FragColor = vec4(0.2, 0.4, blue, 1.0); }',
      };
      const material = new ShaderMaterial('flat', scene, sources, { attributes: ['position'], uniforms: ['blue'] });
      Object.assign(CreatePlane('plane', {}, scene), { alwaysSelectAsActiveMesh: true, material: material.setFloat('blue', 0.8) });
      await scene.whenReadyAsync();
      engine.beginFrame();
      scene.render();
      engine.endFrame();
      globalThis.colors = middleOf(canvas);
    });`,
};

test.each([
  ['PlayCanvas', PLAYCANVAS],
  ['Babylon.js', BABYLON],
])("what %s draws on Vite's server is recorded, and a build draws it with no compiler", async (_, files) => {
  const project = projectOf(files, ({ path }) => ({ precompile: { recording: path('recorded') } }));
  const expected = { colors: [51, 102, 204], errors: [] };
  expect(await visit(await (await createServer(project.config())).listen())).toEqual(expected);
  await expect.poll(() => project.list('recorded'), { timeout: 60_000 }).toHaveLength(2);
  expect(await buildAndVisit(project)).toEqual(expected);
});
