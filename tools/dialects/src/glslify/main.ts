/** Draws the modules of each `glsl-*` package in a directory through glslify and through Tepui, and compares them. */
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { formatDiagnostics } from '@tepui/compiler';
import { launchChromium } from '@tepui/conformance/chromium';
import { createIncludes } from '@tepui/shader-build/files/includes';
import { bundleShader } from '@tepui/shader-build/glslify/bundle';
import { createBuilder } from '@tepui/shader-build/program/builder';
import { COLUMN_WIDTH, HEIGHT, writeShader } from './write-shader';

const LEAST_PACKAGES = 20;

/** Runs in the page. Gives the pixels, or the driver's complaint. */
const DRAW = `([fragment, width, height]) => {
  const gl = (globalThis.gl ??= new OffscreenCanvas(1, 1).getContext('webgl', { antialias: false }));
  gl.getExtension('OES_standard_derivatives');
  Object.assign(gl.canvas, { width, height });
  gl.viewport(0, 0, width, height);
  const program = gl.createProgram();
  const vertex = 'attribute vec4 p; void main() { gl_Position = p; }';
  for (const [type, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return gl.getShaderInfoLog(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return gl.getProgramInfoLog(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  const texels = Uint8Array.from({ length: 64 }, (_, i) => i * 89);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 4, 4, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return [...pixels];
}`;

if (process.argv.length !== 3) {
  console.error('usage: conformance:glslify DIRECTORY, in which glslify and some glsl-* packages are installed');
  process.exit(2);
}
const directory = resolve(process.argv[2]);
const [packages, path] = [join(directory, 'node_modules'), join(directory, 'shader.frag')];
const glslify: { compile(source: string, options: { basedir: string }): string } = createRequire(path)('glslify');
const browser = await launchChromium();
const page = await browser.newPage();

function draw(fragment: string, columns: number): Promise<number[] | string> {
  return page.evaluate(`(${DRAW})(${JSON.stringify([fragment, columns * COLUMN_WIDTH, HEIGHT])})`);
}

async function drawThroughGlslify(source: string, columns: number): Promise<number[] | string> {
  try {
    return await draw(glslify.compile(source, { basedir: directory }), columns);
  } catch (error) {
    return String(error);
  }
}

/** The text of a plain import must draw the very same. Optimised code may round a channel the other way. */
async function faultOf(source: string, modules: string[], expected: number[]): Promise<string | undefined> {
  const include = createIncludes({}, path).resolve;
  const files = [{ path, source, stage: 'fragment' as const }];
  const bundled = bundleShader(path, source, { include });
  const built = await createBuilder(undefined)({ files, settings: {}, targets: ['glsl'], emit: {}, include });
  if (!bundled.ok || !built.ok) return formatDiagnostics(built.diagnostics);
  const routes = [
    ['the plain text', bundled.mapped.text, 0],
    ['the built GLSL', String(built.emitted.glsl?.stages.fragment?.code), 1],
  ] as const;
  for (const [route, code, tolerance] of routes) {
    const pixels = await draw(code, modules.length);
    if (typeof pixels === 'string') return `${route}: ${pixels}`;
    const at = pixels.findIndex((channel, index) => Math.abs(channel - expected[index]) > tolerance);
    if (at >= 0) return `${route} differs in ${modules[Math.floor(at / 4 / COLUMN_WIDTH) % modules.length]}`;
  }
  return undefined;
}

const count = { packages: 0, modules: 0, faults: 0 };
for (const name of readdirSync(packages).filter((each) => each.startsWith('glsl-'))) {
  const { source, modules } = writeShader(packages, name);
  if (modules.length === 0) continue;
  const expected = await drawThroughGlslify(source, modules.length);
  if (typeof expected === 'string' || new Set(expected).size === 1) {
    console.log(`${name}: not counted; through glslify: ${typeof expected === 'string' ? expected : 'one colour'}`);
    continue;
  }
  const fault = await faultOf(source, modules, expected);
  if (fault) console.log(`${name}: ${fault}`);
  count[fault ? 'faults' : 'packages']++;
  if (!fault) count.modules += modules.length;
}
await browser.close();
console.log(
  `${count.modules} modules of ${count.packages} packages draw as through glslify; ${count.faults} packages do not`,
);
process.exitCode = count.faults === 0 && count.packages >= LEAST_PACKAGES ? 0 : 1;
