/** Which SPIR-V goes with which Vulkan. Versions of one digit each side of the dot compare rightly as text. */

import { NO_POSITION, type Reporter } from '@tepui/base';
import type { SpirvOptions, SpirvVersion, TargetEnv } from './options';

export type VulkanVersion = '1.0' | '1.1' | '1.2' | '1.3' | '1.4';

/** The newest SPIR-V that every device of each version takes (Vulkan, "Versions and Formats"). */
const ENVIRONMENTS: Readonly<Record<TargetEnv, { vulkan: VulkanVersion; spirv: SpirvVersion }>> = {
  'vulkan1.0': { vulkan: '1.0', spirv: '1.0' },
  'vulkan1.1': { vulkan: '1.1', spirv: '1.3' },
  'vulkan1.2': { vulkan: '1.2', spirv: '1.5' },
  'vulkan1.3': { vulkan: '1.3', spirv: '1.6' },
  'vulkan1.4': { vulkan: '1.4', spirv: '1.6' },
};

export function statedSpirvVersion({ targetEnv, spirvVersion }: SpirvOptions): SpirvVersion | undefined {
  return spirvVersion ?? (targetEnv && ENVIRONMENTS[targetEnv].spirv);
}

export function statedVulkanVersion({ targetEnv }: SpirvOptions): VulkanVersion | undefined {
  return targetEnv && ENVIRONMENTS[targetEnv].vulkan;
}

export function oldestVulkanFor(version: SpirvVersion): VulkanVersion {
  return (Object.values(ENVIRONMENTS).find(({ spirv }) => spirv >= version) ?? ENVIRONMENTS['vulkan1.4']).vulkan;
}

export function checkVersions({ targetEnv, spirvVersion }: SpirvOptions, reporter: Reporter): void {
  if (!targetEnv || !spirvVersion) return;
  const { vulkan, spirv } = ENVIRONMENTS[targetEnv];
  // VK_KHR_spirv_1_4 is the one extension that brings a version.
  if (spirvVersion <= spirv || (vulkan === '1.1' && spirvVersion === '1.4')) return;
  const message = `Vulkan ${vulkan} cannot load SPIR-V ${spirvVersion}, which is for 'vulkan${oldestVulkanFor(spirvVersion)}' and later`;
  reporter.error('invalid-option', message, NO_POSITION);
}

/** As a module's header holds it. */
export function versionWord(version: SpirvVersion): number {
  const [major, minor] = version.split('.').map(Number);
  return (major << 16) | (minor << 8);
}
