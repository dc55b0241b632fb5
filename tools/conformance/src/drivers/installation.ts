/** Where the drivers are. Each can be set in the environment. */
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { MissingDriverError } from '../job/job';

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

export type VulkanImplementation = 'swiftshader' | 'lavapipe';

/** Makes this the only driver of the next Vulkan instance, in this process and its children. */
export function selectVulkan(implementation: VulkanImplementation): void {
  const manifests = ['lvp_icd.x86_64.json', 'lvp_icd.aarch64.json', 'lvp_icd.json'].map(
    (name) => `/usr/share/vulkan/icd.d/${name}`,
  );
  process.env.VK_ICD_FILENAMES =
    implementation === 'swiftshader'
      ? locate("SwiftShader's Vulkan manifest", 'SWIFTSHADER_ICD', ['/usr/lib/chromium/vk_swiftshader_icd.json'])
      : locate("lavapipe's Vulkan manifest", 'LAVAPIPE_ICD', manifests);
  process.env.XDG_RUNTIME_DIR ??= tmpdir();
}
