import type { Browser } from 'playwright-core';
import { chromiumPath } from './installation';

const WEBGL_FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-watchdog'];
/** All but the first let a WebGPU canvas reach the screen. */
const WEBGPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];

/** The installed Chromium, with WebGL and WebGPU on SwiftShader. WebGPU needs a page from the loopback address. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = chromiumPath();
  // It is slow to load, and most runs of the harness never need it.
  const { chromium } = await import('playwright-core');
  // Chromium must find its own Vulkan driver, whichever this process chose.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('VK_')));
  return chromium.launch({ executablePath, args: [...WEBGL_FLAGS, ...WEBGPU_FLAGS], env });
}
