/** Where each feature lies in Vulkan's structs, which are rows of 32-bit flags. */
import koffi from 'koffi';
import { type Handle, vk } from './api';

const CORE_FEATURES = `robustBufferAccess fullDrawIndexUint32 imageCubeArray independentBlend geometryShader
  tessellationShader sampleRateShading dualSrcBlend logicOp multiDrawIndirect drawIndirectFirstInstance depthClamp
  depthBiasClamp fillModeNonSolid depthBounds wideLines largePoints alphaToOne multiViewport samplerAnisotropy
  textureCompressionETC2 textureCompressionASTC_LDR textureCompressionBC occlusionQueryPrecise pipelineStatisticsQuery
  vertexPipelineStoresAndAtomics fragmentStoresAndAtomics shaderTessellationAndGeometryPointSize
  shaderImageGatherExtended shaderStorageImageExtendedFormats shaderStorageImageMultisample
  shaderStorageImageReadWithoutFormat shaderStorageImageWriteWithoutFormat shaderUniformBufferArrayDynamicIndexing
  shaderSampledImageArrayDynamicIndexing shaderStorageBufferArrayDynamicIndexing shaderStorageImageArrayDynamicIndexing
  shaderClipDistance shaderCullDistance shaderFloat64 shaderInt64 shaderInt16 shaderResourceResidency shaderResourceMinLod
  sparseBinding sparseResidencyBuffer sparseResidencyImage2D`.split(/\s+/);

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
  1000276000: 'shaderDemoteToHelperInvocation',
  1000215000: 'shaderTerminateInvocation',
  1000413000: 'maintenance4',
  1000325000: 'shaderZeroInitializeWorkgroupMemory',
  1000544000: 'shaderExpectAssume',

  1000082000: 'shaderFloat16 shaderInt8',
  1000083000: 'storageBuffer16BitAccess uniformAndStorageBuffer16BitAccess storagePushConstant16 storageInputOutput16',
  1000177000: 'storageBuffer8BitAccess uniformAndStorageBuffer8BitAccess storagePushConstant8',

  1000120000: 'variablePointersStorageBuffer variablePointers',
  1000221000: 'scalarBlockLayout',
  1000253000: 'uniformBufferStandardLayout',
  1000257000: 'bufferDeviceAddress',
  1000336000: `workgroupMemoryExplicitLayout workgroupMemoryExplicitLayoutScalarBlockLayout
    workgroupMemoryExplicitLayout8BitAccess workgroupMemoryExplicitLayout16BitAccess`,

  1000175000: 'shaderSubgroupExtendedTypes',
  1000201000: 'computeDerivativeGroupQuads computeDerivativeGroupLinear',
  1000235000: 'shaderQuadControl',
  1000323000: 'shaderSubgroupUniformControlFlow',
  1000416000: 'shaderSubgroupRotate shaderSubgroupRotateClustered',
  1000434000: 'shaderMaximalReconvergence',

  1000211000: 'vulkanMemoryModel vulkanMemoryModelDeviceScope vulkanMemoryModelAvailabilityVisibilityChains',
  1000180000: 'shaderBufferInt64Atomics shaderSharedInt64Atomics',
  1000234000: 'shaderImageInt64Atomics',
  1000260000: `shaderBufferFloat32Atomics shaderBufferFloat32AtomicAdd shaderBufferFloat64Atomics
    shaderBufferFloat64AtomicAdd shaderSharedFloat32Atomics shaderSharedFloat32AtomicAdd shaderSharedFloat64Atomics
    shaderSharedFloat64AtomicAdd shaderImageFloat32Atomics shaderImageFloat32AtomicAdd`,
  1000273000: `shaderBufferFloat16Atomics shaderBufferFloat16AtomicAdd shaderBufferFloat16AtomicMinMax
    shaderBufferFloat32AtomicMinMax shaderBufferFloat64AtomicMinMax shaderSharedFloat16Atomics
    shaderSharedFloat16AtomicAdd shaderSharedFloat16AtomicMinMax shaderSharedFloat32AtomicMinMax
    shaderSharedFloat64AtomicMinMax shaderImageFloat32AtomicMinMax`,

  1000280000: 'shaderIntegerDotProduct',
  1000506000: 'cooperativeMatrix',

  1000150013: 'accelerationStructure',
  1000328000: 'taskShader meshShader',
  1000347000: 'rayTracingPipeline - - - rayTraversalPrimitiveCulling',
  1000348013: 'rayQuery',
  1000386000: 'rayTracingMaintenance1',
  1000481000: 'rayTracingPositionFetch',

  1000181000: 'shaderSubgroupClock shaderDeviceClock',
  1000203000: 'fragmentShaderBarycentric',
  1000226003: 'pipelineFragmentShadingRate primitiveFragmentShadingRate attachmentFragmentShadingRate',
  1000251000: 'fragmentShaderSampleInterlock fragmentShaderPixelInterlock fragmentShaderShadingRateInterlock',
};

/** Room for any of the structs, and the bytes of `sType` and `pNext`. */
const [STRUCT_SIZE, HEADER_SIZE] = [256, 16];
const FEATURES_2 = 1000059000;

interface Link {
  readonly address: Handle;
  readonly flags: Uint32Array;
}

function allocateLink(sType: number | string, pNext: Handle | null): Link {
  const address: Handle = koffi.alloc('uint8_t', STRUCT_SIZE);
  const memory = koffi.view(address, STRUCT_SIZE);
  new BigUint64Array(memory).set([BigInt(sType), pNext ?? 0n]);
  return { address, flags: new Uint32Array(memory, HEADER_SIZE) };
}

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
    const link = allocateLink(sType, pNext);
    link.flags.set(flags);
    pNext = link.address;
  }
  if (left.size > 0) throw new Error(`the runner does not know the Vulkan feature ${[...left].join(' or ')}`);
  return { pFeatures, pNext };
}

/** Those of the features above that a device has. */
export function supportedFeatures(physicalDevice: Handle): string[] {
  const present = (names: readonly string[], { flags }: Link): string[] =>
    names.filter((name, i) => name !== '-' && flags[i] !== 0);
  const core = allocateLink(FEATURES_2, null);
  vk('GetPhysicalDeviceFeatures2', physicalDevice, core.address);
  const others = Object.entries(CHAINED_FEATURES).flatMap(([sType, names]) => {
    const link = allocateLink(sType, null);
    vk('GetPhysicalDeviceFeatures2', physicalDevice, allocateLink(FEATURES_2, link.address).address);
    return present(names.split(/\s+/), link);
  });
  return [...present(CORE_FEATURES, core), ...others];
}
