import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { CorpusShader } from '@tepui/corpus';

const PACKAGES = ['@webgpu/glslang@0.0.15', '@babylonjs/core@9.37.1'];
const DIRECTORY = resolve('.cache/wasm-peers');
const ASSETS = join(DIRECTORY, 'node_modules/@babylonjs/core/assets');
const GLSLANG = join(DIRECTORY, 'node_modules/@webgpu/glslang/dist/node-devel');
const TWGSL = join(ASSETS, 'twgsl');

/** What a page downloads to use the pair. */
export const WASM_PEER_FILES = ['glslang', 'twgsl'].flatMap((name) =>
  [`${name}.js`, `${name}.wasm`].map((file) => join(ASSETS, name, file)),
);

/** Babylon.js is large, so it is fetched only by those who run this benchmark. */
export function installWasmPeers(): void {
  if (existsSync(join(TWGSL, 'twgsl.cjs'))) return;
  mkdirSync(DIRECTORY, { recursive: true });
  execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--prefix', DIRECTORY, ...PACKAGES], {
    stdio: 'inherit',
  });
  // It is CommonJS, in a package of ES modules.
  copyFileSync(join(TWGSL, 'twgsl.js'), join(TWGSL, 'twgsl.cjs'));
}

/** glslang and Tint as WebAssembly: Vulkan GLSL in, WGSL out. It throws, or gives no entry point, on what it refuses. */
export async function loadWasmPeers(): Promise<(shader: CorpusShader) => string> {
  const require = createRequire(import.meta.url);
  const glslang = require(join(GLSLANG, 'glslang.js'))();
  const twgsl = await require(join(TWGSL, 'twgsl.cjs'))(join(TWGSL, 'twgsl.wasm'));
  return ({ stage, source }) => twgsl.convertSpirV2WGSL(glslang.compileGLSL(source, stage, false));
}
