/** Says in the layout what a host must ask of Vulkan: a version, extensions and features. */

import type { Layout } from '../layout/layout';
import { requireFeature } from '../layout/required';
import type { Needs } from './needs';
import { requirementOf, type SpirvExtension, SUBGROUP_OPERATIONS } from './spec';
import { oldestVulkanFor, type VulkanVersion } from './versions';

/** A pipeline that draws several views needs one more feature for each of these stages. */
const MULTIVIEW_FEATURES = [
  ['geometryShader', 'multiviewGeometryShader'],
  ['tessellationShader', 'multiviewTessellationShader'],
  ['meshShader', 'multiviewMeshShader'],
];

/** A device extension, and the version of Vulkan that takes it in. */
type Source = readonly [extension: string, core?: VulkanVersion];

const FOR_SPIRV_1_4: readonly Source[] = [
  ['VK_KHR_spirv_1_4', '1.2'],
  ['VK_KHR_shader_float_controls', '1.2'],
];

const FOR_RAYS: readonly Source[] = [
  ...FOR_SPIRV_1_4,
  ['VK_KHR_acceleration_structure'],
  ['VK_KHR_deferred_host_operations'],
  ['VK_KHR_buffer_device_address', '1.2'],
  ['VK_EXT_descriptor_indexing', '1.2'],
];

const FOR_FLOAT_ATOMICS: readonly Source[] = [['VK_EXT_shader_atomic_float']];
const FOR_MORE_FLOAT_ATOMICS: readonly Source[] = [['VK_EXT_shader_atomic_float2'], ...FOR_FLOAT_ATOMICS];
const FOR_INT64_ATOMICS: readonly Source[] = [['VK_KHR_shader_atomic_int64', '1.2']];

/** What a device needs for each extension of SPIR-V, with what that builds on. */
const FOR_SPIRV_EXTENSIONS: Readonly<Record<SpirvExtension, readonly Source[]>> = {
  SPV_KHR_shader_draw_parameters: [['VK_KHR_shader_draw_parameters', '1.1']],
  SPV_KHR_fragment_shader_barycentric: [['VK_KHR_fragment_shader_barycentric']],
  SPV_KHR_fragment_shading_rate: [
    ['VK_KHR_fragment_shading_rate'],
    ['VK_KHR_create_renderpass2', '1.2'],
    ['VK_KHR_maintenance2', '1.1'],
    ['VK_KHR_multiview', '1.1'],
  ],
  SPV_KHR_post_depth_coverage: [['VK_EXT_post_depth_coverage']],
  SPV_KHR_shader_clock: [['VK_KHR_shader_clock']],
  SPV_EXT_fragment_invocation_density: [['VK_EXT_fragment_density_map']],
  SPV_EXT_fragment_shader_interlock: [['VK_EXT_fragment_shader_interlock']],
  SPV_EXT_shader_stencil_export: [['VK_EXT_shader_stencil_export']],
  SPV_EXT_shader_viewport_index_layer: [['VK_EXT_shader_viewport_index_layer']],
  SPV_KHR_multiview: [['VK_KHR_multiview', '1.1']],
  SPV_KHR_subgroup_uniform_control_flow: [['VK_KHR_shader_subgroup_uniform_control_flow']],
  SPV_KHR_maximal_reconvergence: [['VK_KHR_shader_maximal_reconvergence']],
  SPV_KHR_16bit_storage: [
    ['VK_KHR_16bit_storage', '1.1'],
    ['VK_KHR_storage_buffer_storage_class', '1.1'],
  ],
  SPV_AMD_gpu_shader_half_float: [['VK_AMD_gpu_shader_half_float']],
  SPV_KHR_8bit_storage: [
    ['VK_KHR_8bit_storage', '1.2'],
    ['VK_KHR_storage_buffer_storage_class', '1.1'],
  ],
  SPV_EXT_mesh_shader: [['VK_EXT_mesh_shader']],
  SPV_KHR_ray_tracing: [['VK_KHR_ray_tracing_pipeline'], ...FOR_RAYS],
  SPV_KHR_ray_query: [['VK_KHR_ray_query'], ...FOR_RAYS],
  SPV_KHR_ray_cull_mask: [['VK_KHR_ray_tracing_maintenance1']],
  SPV_KHR_ray_tracing_position_fetch: [['VK_KHR_ray_tracing_position_fetch']],
  SPV_EXT_opacity_micromap: [['VK_EXT_opacity_micromap'], ['VK_KHR_synchronization2', '1.3']],
  SPV_KHR_device_group: [['VK_KHR_device_group', '1.1']],
  SPV_KHR_non_semantic_info: [['VK_KHR_shader_non_semantic_info', '1.3']],
  SPV_KHR_terminate_invocation: [['VK_KHR_shader_terminate_invocation', '1.3']],
  SPV_KHR_workgroup_memory_explicit_layout: [['VK_KHR_workgroup_memory_explicit_layout']],
  SPV_KHR_physical_storage_buffer: [['VK_KHR_buffer_device_address', '1.2']],
  SPV_KHR_subgroup_vote: [['VK_EXT_shader_subgroup_vote']],
  SPV_KHR_shader_ballot: [['VK_EXT_shader_subgroup_ballot']],
  SPV_KHR_subgroup_rotate: [['VK_KHR_shader_subgroup_rotate', '1.4']],
  SPV_KHR_quad_control: [
    ['VK_KHR_shader_quad_control'],
    ['VK_KHR_shader_maximal_reconvergence'],
    ['VK_KHR_vulkan_memory_model', '1.2'],
  ],
  SPV_KHR_compute_shader_derivatives: [['VK_KHR_compute_shader_derivatives']],
  SPV_NV_compute_shader_derivatives: [['VK_NV_compute_shader_derivatives']],
  SPV_KHR_vulkan_memory_model: [['VK_KHR_vulkan_memory_model', '1.2']],
  SPV_KHR_cooperative_matrix: [['VK_KHR_cooperative_matrix']],
  SPV_ARM_cooperative_matrix_layouts: [['VK_ARM_cooperative_matrix_layouts']],
  SPV_KHR_integer_dot_product: [['VK_KHR_shader_integer_dot_product', '1.3']],
  SPV_EXT_shader_atomic_float_add: FOR_FLOAT_ATOMICS,
  SPV_EXT_shader_atomic_float16_add: FOR_MORE_FLOAT_ATOMICS,
  SPV_EXT_shader_atomic_float_min_max: FOR_MORE_FLOAT_ATOMICS,
  SPV_EXT_shader_image_int64: [['VK_EXT_shader_image_atomic_int64']],
  SPV_EXT_descriptor_indexing: [
    ['VK_EXT_descriptor_indexing', '1.2'],
    ['VK_KHR_maintenance3', '1.1'],
  ],
  SPV_EXT_demote_to_helper_invocation: [['VK_EXT_shader_demote_to_helper_invocation', '1.3']],
};

const FOR_FEATURES: Readonly<Record<string, readonly Source[]>> = {
  shaderZeroInitializeWorkgroupMemory: [['VK_KHR_zero_initialize_workgroup_memory', '1.3']],
  scalarBlockLayout: [['VK_EXT_scalar_block_layout', '1.2']],
  uniformBufferStandardLayout: [['VK_KHR_uniform_buffer_standard_layout', '1.2']],
  shaderFloat16: [['VK_KHR_shader_float16_int8', '1.2']],
  shaderInt8: [['VK_KHR_shader_float16_int8', '1.2']],
  maintenance8: [['VK_KHR_maintenance8']],
  transformFeedback: [['VK_EXT_transform_feedback']],
  geometryStreams: [['VK_EXT_transform_feedback']],
  shaderSubgroupExtendedTypes: [['VK_KHR_shader_subgroup_extended_types', '1.2']],
  shaderBufferInt64Atomics: FOR_INT64_ATOMICS,
  shaderSharedInt64Atomics: FOR_INT64_ATOMICS,
  shaderBufferFloat16Atomics: FOR_MORE_FLOAT_ATOMICS,
  shaderSharedFloat16Atomics: FOR_MORE_FLOAT_ATOMICS,
  shaderBufferFloat32Atomics: FOR_FLOAT_ATOMICS,
  shaderSharedFloat32Atomics: FOR_FLOAT_ATOMICS,
  shaderBufferFloat64Atomics: FOR_FLOAT_ATOMICS,
  shaderSharedFloat64Atomics: FOR_FLOAT_ATOMICS,
  shaderImageFloat32Atomics: FOR_FLOAT_ATOMICS,
};

/** `stated` is the version that the user has asked for, if any. */
export function listRequirements(layout: Layout, stages: readonly Needs[], stated: VulkanVersion | undefined): void {
  const sources: Source[] = [];
  let oldest: VulkanVersion = '1.0';
  for (const { capabilities, features, extensions, version } of stages) {
    for (const extension of extensions) sources.push(...FOR_SPIRV_EXTENSIONS[extension]);
    for (const feature of features) requireFeature(layout, feature);
    for (const capability of capabilities) {
      const [, feature, extension] = requirementOf(capability);
      // Vulkan 1.0 has the extension for draw parameters, but no feature.
      if (feature && !(capability === 'DrawParameters' && stated === '1.0')) requireFeature(layout, feature);
      if (extension) sources.push(...FOR_SPIRV_EXTENSIONS[extension]);
    }
    if (version === '1.4') sources.push(...FOR_SPIRV_1_4);
    if (oldestVulkanFor(version) > oldest) oldest = oldestVulkanFor(version);
  }
  const operations = SUBGROUP_OPERATIONS.filter(([wanted]) =>
    stages.some(({ capabilities }) => capabilities.has(wanted)),
  );
  if (operations.length > 0) layout.requiredSubgroupOperations = operations.map(([, name]) => name);
  const listed = layout.requiredFeatures;
  for (const [stage, feature] of listed.includes('multiview') ? MULTIVIEW_FEATURES : [])
    if (listed.includes(stage)) requireFeature(layout, feature);
  for (const feature of listed) if (feature in FOR_FEATURES) sources.push(...FOR_FEATURES[feature]);

  // On Vulkan 1.0, most of these also need an extension of the instance.
  const vulkan = stated ?? (oldest === '1.0' && sources.length > 0 ? '1.1' : oldest);
  const extensions = sources.filter(([, core]) => !core || core > vulkan).map(([extension]) => extension);
  layout.requiredApiVersion = vulkan;
  layout.requiredExtensions = [...new Set(extensions)].sort();
}
