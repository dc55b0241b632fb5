/** Where the drivers are. Each can be set in the environment. */
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MissingDriverError } from '../job/job';

/** Where `.ci/install-judges` puts what does not come from Debian. */
export const CACHE = fileURLToPath(new URL('../../../../.cache', import.meta.url));

function locate(what: string, setting: string, candidates: readonly string[]): string {
  const chosen = process.env[setting];
  const found = (chosen ? [chosen] : candidates).find((path) => existsSync(path));
  if (!found) throw new MissingDriverError(`${what} was not found: install it, or set ${setting} to its path`);
  return found;
}

function onPath(...names: string[]): string[] {
  return (process.env.PATH ?? '').split(delimiter).flatMap((directory) => names.map((name) => join(directory, name)));
}

export function chromiumPath(): string {
  return locate('Chromium', 'CHROMIUM', onPath('chromium', 'chromium-browser', 'google-chrome'));
}

export function denoPath(): string {
  return locate('Deno', 'DENO', onPath('deno'));
}

export function glslangPath(): string {
  return locate('glslang', 'GLSLANG', [join(CACHE, 'peers/bin/glslang'), ...onPath('glslang')]);
}

export function glslcPath(): string {
  return locate('glslc', 'GLSLC', [join(CACHE, 'shaderc/bin/glslc'), ...onPath('glslc')]);
}

export function spirvOptPath(): string {
  return locate('spirv-opt', 'SPIRV_OPT', [join(CACHE, 'shaderc/bin/spirv-opt'), ...onPath('spirv-opt')]);
}

/** `lavapipe` is the system's. Release 26 has subgroups, narrow and wide scalars, buffer addresses and much else. */
export type VulkanImplementation = 'swiftshader' | 'lavapipe' | 'lavapipe26';

function lavapipeManifests(prefix: string): string[] {
  return ['.x86_64', '.aarch64', ''].map((machine) => join(prefix, `share/vulkan/icd.d/lvp_icd${machine}.json`));
}

const MANIFESTS: Readonly<Record<VulkanImplementation, readonly [setting: string, candidates: readonly string[]]>> = {
  swiftshader: ['SWIFTSHADER_ICD', ['/usr/lib/chromium/vk_swiftshader_icd.json']],
  lavapipe: ['LAVAPIPE_ICD', lavapipeManifests('/usr')],
  lavapipe26: ['LAVAPIPE26_ICD', lavapipeManifests(join(CACHE, 'lavapipe'))],
};

/** Makes this the only driver of the next Vulkan instance, in this process and its children. */
export function selectVulkan(implementation: VulkanImplementation): void {
  process.env.VK_ICD_FILENAMES = locate(`The Vulkan manifest of ${implementation}`, ...MANIFESTS[implementation]);
  process.env.XDG_RUNTIME_DIR ??= tmpdir();
}
