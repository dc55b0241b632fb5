import { launchChromium } from '@tepui/conformance/chromium';
import { createProject } from '@tepui/shader-build/testing/project';
import type { Browser } from 'playwright-core';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bundlePlugin, installPackage, installPlugin } from './testing/plugin';

const bundle = bundlePlugin();
let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const config = (plugin: string) => `import glsl from '${plugin}';
export default {
  plugins: [glsl({
    include: ['**/*.vs', '**/*.shader', '**/*.wgsl'],
    exclude: '**/other/**',
    root: '/shaders/',
    defaultExtension: 'chunk',
    importKeywords: ['#include', '#import'],
    removeDuplicatedImports: true,
    warnDuplicatedImports: false,
    minify: true,
    watch: true,
    onComplete: async (shader) => shader.replace('0.125', '1.0'),
  })],
};`;

const FILES = {
  'package.json': '{ "type": "module" }',
  'index.html': '<script type="module" src="./main.js"></script>',
  'shaders/head.chunk': '// The version is not on the first line.\n\n#version 300 es\nprecision highp float;\n',
  'shaders/quad.vs': `#include head;
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }`,
  'shaders/paint.shader': `#include "./head"
#import /lib/red;
#include lib/green.glsl; // This includes red too.
out vec4 color;
void main() { color = vec4(red(), green(), 0.0, 0.125); #include 'lib/blue'
}`,
  'shaders/lib/red.chunk': 'float red() { return gl_FragCoord.x * 0.4; }',
  'shaders/lib/green.glsl': '#include ../lib/red\nfloat green() { return 1.0 - red(); }',
  'shaders/lib/blue.chunk': 'color.b = 0.6;',
  'shaders/tint.wgsl': '#include lib/half.wgsl;\nconst tint = half;',
  'shaders/lib/half.wgsl': 'const half = 0.5;',
  'main.js': `import vertex from './shaders/quad.vs';
import fragment from './shaders/paint.shader';
import wgsl from './shaders/tint.wgsl';
const gl = new OffscreenCanvas(2, 1).getContext('webgl2');
const program = gl.createProgram();
for (const [type, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
gl.drawArrays(gl.TRIANGLES, 0, 3);
const pixels = new Uint8Array(8);
gl.readPixels(0, 0, 2, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
globalThis.drawn = { pixels: [...pixels], wgsl: wgsl.match(/[\\w.]+|\\S/g).join(' ') };`,
};

test.each(['vite-plugin-glsl', '@tepui/unplugin/vite'])(
  'one Vite project draws the same through %s',
  async (plugin) => {
    const project = createProject({ ...FILES, 'vite.config.js': config(plugin) });
    installPlugin(project, bundle);
    installPackage(project, 'vite-plugin-glsl');
    const previous = process.cwd();
    process.chdir(project.root);
    const page = await browser.newPage();
    const server = await createServer({ logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    onTestFinished(async () => {
      await page.close();
      await server.close();
      process.chdir(previous);
    });
    await server.listen();
    await page.goto(server.resolvedUrls?.local[0] ?? '', { timeout: 0 });
    expect(await page.evaluate('globalThis.drawn')).toEqual({
      pixels: [51, 204, 153, 255, 153, 102, 153, 255],
      wgsl: 'const half = 0.5 ; const tint = half ;',
    });
  },
);
