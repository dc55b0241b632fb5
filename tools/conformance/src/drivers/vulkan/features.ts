/** Where each feature lies in Vulkan's structs, which are rows of 32-bit flags. */
import koffi from 'koffi';
import type { Handle } from './api';

const CORE_FEATURES = `robustBufferAccess fullDrawIndexUint32 imageCubeArray independentBlend geometryShader
  tessellationShader sampleRateShading dualSrcBlend logicOp multiDrawIndirect drawIndirectFirstInstance depthClamp
  depthBiasClamp fillModeNonSolid depthBounds wideLines largePoints alphaToOne multiViewport samplerAnisotropy
  textureCompressionETC2 textureCompressionASTC_LDR textureCompressionBC occlusionQueryPrecise pipelineStatisticsQuery
  vertexPipelineStoresAndAtomics fragmentStoresAndAtomics shaderTessellationAndGeometryPointSize
  shaderImageGatherExtended shaderStorageImageExtendedFormats shaderStorageImageMultisample
  shaderStorageImageReadWithoutFormat shaderStorageImageWriteWithoutFormat shaderUniformBufferArrayDynamicIndexing
  shaderSampledImageArrayDynamicIndexing shaderStorageBufferArrayDynamicIndexing shaderStorageImageArrayDynamicIndexing
  shaderClipDistance shaderCullDistance shaderFloat64 shaderInt64 shaderInt16`.split(/\s+/);

/** By `sType`. A `-` is a feature that no shader needs. */
const CHAINED_FEATURES: Readonly<Record<number, string>> = {
  1000028000: 'transformFeedback geometryStreams',
  1000053001: 'multiview multiviewGeometryShader multiviewTessellationShader',
  1000063000: 'shaderDrawParameters',
  1000161001: `shaderInputAttachmentArrayDynamicIndexing shaderUniformTexelBufferArrayDynamicIndexing
    shaderStorageTexelBufferArrayDynamicIndexing shaderUniformBufferArrayNonUniformIndexing
    shaderSampledImageArrayNonUniformIndexing shaderStorageBufferArrayNonUniformIndexing
    shaderStorageImageArrayNonUniformIndexing shaderInputAttachmentArrayNonUniformIndexing
    shaderUniformTexelBufferArrayNonUniformIndexing shaderStorageTexelBufferArrayNonUniformIndexing
    - - - - - - - - - runtimeDescriptorArray`,
  1000260000: '- - - - - - - - shaderImageFloat32Atomics',
  1000276000: 'shaderDemoteToHelperInvocation',
};

/** Room for any of the structs, and the bytes of `sType` and `pNext`. */
const [STRUCT_SIZE, HEADER_SIZE] = [256, 16];

/** The members of a `VkDeviceCreateInfo` that enable these features and no others. */
export function enableFeatures(features: readonly string[]): { pFeatures: Uint32Array; pNext: Handle | null } {
  const pFeatures = new Uint32Array(STRUCT_SIZE / 4);
  const left = new Set(features);
  const flagsOf = (names: readonly string[]): number[] => names.map((name) => Number(left.delete(name)));
  pFeatures.set(flagsOf(CORE_FEATURES));
  let pNext: Handle | null = null;
  for (const [sType, names] of Object.entries(CHAINED_FEATURES)) {
    const flags = flagsOf(names.split(/\s+/));
    if (!flags.includes(1)) continue;
    const link: Handle = koffi.alloc('uint8_t', STRUCT_SIZE);
    const memory = koffi.view(link, STRUCT_SIZE);
    new BigUint64Array(memory).set([BigInt(sType), pNext ?? 0n]);
    new Uint32Array(memory, HEADER_SIZE).set(flags);
    pNext = link;
  }
  if (left.size > 0) throw new Error(`the runner does not know the Vulkan feature ${[...left].join(' or ')}`);
  return { pFeatures, pNext };
}
