/** Numbers from the SPIR-V specification and its GLSL.std.450 instruction set. */

// biome-ignore format: a table
export const Op = {
  Undef: 1, Name: 5, MemberName: 6, String: 7, Line: 8, Extension: 10, ExtInstImport: 11, ExtInst: 12, MemoryModel: 14, EntryPoint: 15,
  ExecutionMode: 16, Capability: 17, TypeVoid: 19, TypeBool: 20, TypeInt: 21, TypeFloat: 22, TypeVector: 23,
  TypeMatrix: 24, TypeImage: 25, TypeSampler: 26, TypeSampledImage: 27, TypeArray: 28, TypeRuntimeArray: 29,
  TypeStruct: 30, TypePointer: 32, TypeFunction: 33, TypeForwardPointer: 39, ConstantTrue: 41, ConstantFalse: 42, Constant: 43,
  ConstantComposite: 44, ConstantNull: 46, SpecConstantTrue: 48, SpecConstantFalse: 49, SpecConstant: 50,
  SpecConstantComposite: 51, SpecConstantOp: 52, Function: 54, FunctionParameter: 55, FunctionEnd: 56, FunctionCall: 57,
  Variable: 59, ImageTexelPointer: 60, Load: 61, Store: 62, AccessChain: 65, ArrayLength: 68, Decorate: 71,
  MemberDecorate: 72, VectorShuffle: 79, CompositeConstruct: 80, CompositeExtract: 81, CompositeInsert: 82,
  Transpose: 84, SampledImage: 86, ImageSampleImplicitLod: 87, ImageSampleExplicitLod: 88,
  ImageSampleDrefImplicitLod: 89, ImageSampleDrefExplicitLod: 90, ImageFetch: 95, ImageGather: 96, ImageDrefGather: 97,
  ImageRead: 98, ImageWrite: 99, Image: 100, ImageQuerySizeLod: 103, ImageQuerySize: 104, ImageQueryLod: 105,
  ImageQueryLevels: 106, ImageQuerySamples: 107, ConvertFToU: 109, ConvertFToS: 110, ConvertSToF: 111, ConvertUToF: 112,
  UConvert: 113, SConvert: 114,
  FConvert: 115, Bitcast: 124, SNegate: 126, FNegate: 127, IAdd: 128, FAdd: 129, ISub: 130, FSub: 131, IMul: 132,
  FMul: 133, UDiv: 134, SDiv: 135, FDiv: 136, UMod: 137, SRem: 138, FMod: 141, VectorTimesScalar: 142,
  MatrixTimesScalar: 143, VectorTimesMatrix: 144, MatrixTimesVector: 145, MatrixTimesMatrix: 146, OuterProduct: 147,
  Dot: 148, IAddCarry: 149, ISubBorrow: 150, UMulExtended: 151, SMulExtended: 152, Any: 154, All: 155, IsNan: 156,
  IsInf: 157, LogicalEqual: 164, LogicalNotEqual: 165, LogicalOr: 166, LogicalAnd: 167, LogicalNot: 168, Select: 169,
  IEqual: 170, INotEqual: 171, UGreaterThan: 172, SGreaterThan: 173, UGreaterThanEqual: 174, SGreaterThanEqual: 175,
  ULessThan: 176, SLessThan: 177, ULessThanEqual: 178, SLessThanEqual: 179, FOrdEqual: 180, FUnordNotEqual: 183,
  FOrdLessThan: 184, FOrdGreaterThan: 186, FOrdLessThanEqual: 188, FOrdGreaterThanEqual: 190, ShiftRightLogical: 194,
  ShiftRightArithmetic: 195, ShiftLeftLogical: 196, BitwiseOr: 197, BitwiseXor: 198, BitwiseAnd: 199, Not: 200,
  BitFieldInsert: 201, BitFieldSExtract: 202, BitFieldUExtract: 203, BitReverse: 204, BitCount: 205, DPdx: 207,
  DPdy: 208, Fwidth: 209, DPdxFine: 210, DPdyFine: 211, FwidthFine: 212, DPdxCoarse: 213, DPdyCoarse: 214,
  FwidthCoarse: 215, EmitVertex: 218, EndPrimitive: 219, EmitStreamVertex: 220, EndStreamPrimitive: 221,
  ControlBarrier: 224, MemoryBarrier: 225, AtomicExchange: 229, AtomicCompareExchange: 230, AtomicIAdd: 234,
  AtomicSMin: 236, AtomicUMin: 237, AtomicSMax: 238, AtomicUMax: 239, AtomicAnd: 240, AtomicOr: 241, AtomicXor: 242,
  ImageSparseSampleImplicitLod: 305, ImageSparseSampleExplicitLod: 306, ImageSparseSampleDrefImplicitLod: 307,
  ImageSparseSampleDrefExplicitLod: 308, ImageSparseFetch: 313, ImageSparseGather: 314, ImageSparseDrefGather: 315,
  ImageSparseTexelsResident: 316, ImageSparseRead: 320, ReadClockKHR: 5056, BeginInvocationInterlockEXT: 5364,
  EndInvocationInterlockEXT: 5365,
  Phi: 245, LoopMerge: 246, SelectionMerge: 247, Label: 248, Branch: 249, BranchConditional: 250, Switch: 251,
  Kill: 252, TerminateInvocation: 4416, Return: 253, ReturnValue: 254, Unreachable: 255, GroupNonUniformAll: 334, GroupNonUniformAny: 335,
  GroupNonUniformAllEqual: 336, SubgroupAllKHR: 4428, SubgroupAnyKHR: 4429, SubgroupAllEqualKHR: 4430,
  TraceRayKHR: 4445, ExecuteCallableKHR: 4446, ConvertUToAccelerationStructureKHR: 4447, IgnoreIntersectionKHR: 4448,
  TerminateRayKHR: 4449, ReportIntersectionKHR: 5334, TypeAccelerationStructureKHR: 5341, TypeRayQueryKHR: 4472,
  RayQueryInitializeKHR: 4473, RayQueryTerminateKHR: 4474, RayQueryGenerateIntersectionKHR: 4475,
  RayQueryConfirmIntersectionKHR: 4476, RayQueryProceedKHR: 4477, RayQueryGetIntersectionTypeKHR: 4479,
  RayQueryGetIntersectionTriangleVertexPositionsKHR: 5340, RayQueryGetRayTMinKHR: 6016, RayQueryGetRayFlagsKHR: 6017,
  RayQueryGetIntersectionTKHR: 6018, RayQueryGetIntersectionInstanceCustomIndexKHR: 6019,
  RayQueryGetIntersectionInstanceIdKHR: 6020, RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR: 6021,
  RayQueryGetIntersectionGeometryIndexKHR: 6022, RayQueryGetIntersectionPrimitiveIndexKHR: 6023,
  RayQueryGetIntersectionBarycentricsKHR: 6024, RayQueryGetIntersectionFrontFaceKHR: 6025,
  RayQueryGetIntersectionCandidateAABBOpaqueKHR: 6026, RayQueryGetIntersectionObjectRayDirectionKHR: 6027,
  RayQueryGetIntersectionObjectRayOriginKHR: 6028, RayQueryGetWorldRayDirectionKHR: 6029,
  RayQueryGetWorldRayOriginKHR: 6030, RayQueryGetIntersectionObjectToWorldKHR: 6031,
  RayQueryGetIntersectionWorldToObjectKHR: 6032, EmitMeshTasksEXT: 5294, SetMeshOutputsEXT: 5295,
  DemoteToHelperInvocation: 5380, IsHelperInvocation: 5381,
} as const;

// biome-ignore format: a table
export const Decoration = {
  RelaxedPrecision: 0, SpecId: 1, Block: 2, BufferBlock: 3, RowMajor: 4, ColMajor: 5, ArrayStride: 6, MatrixStride: 7, BuiltIn: 11,
  NoPerspective: 13, Flat: 14, Patch: 15, Centroid: 16, Sample: 17, Invariant: 18, Restrict: 19, Aliased: 20, Volatile: 21,
  PerVertexKHR: 5285,
  Coherent: 23, NonWritable: 24, NonReadable: 25, Stream: 29, Location: 30, Component: 31, Index: 32, Binding: 33,
  DescriptorSet: 34, Offset: 35, XfbBuffer: 36, XfbStride: 37, NoContraction: 42, InputAttachmentIndex: 43,
  PerPrimitiveEXT: 5271,
  NonUniform: 5300,
} as const;

// biome-ignore format: a table
export const StorageClass = {
  UniformConstant: 0, Input: 1, Uniform: 2, Output: 3, Workgroup: 4, Private: 6, Function: 7, PushConstant: 9,
  CallableDataKHR: 5328, IncomingCallableDataKHR: 5329, RayPayloadKHR: 5338, HitAttributeKHR: 5339,
  IncomingRayPayloadKHR: 5342, ShaderRecordBufferKHR: 5343, TaskPayloadWorkgroupEXT: 5402,
  Image: 11, StorageBuffer: 12, PhysicalStorageBuffer: 5349,
} as const;

export const MemoryAccess = { Aligned: 2 } as const;
export const Scope = { Device: 1, Workgroup: 2, Subgroup: 3, Invocation: 4 } as const;
export const Semantics = { None: 0, AcquireRelease: 0x8, Uniform: 0x40, Workgroup: 0x100, Image: 0x800 } as const;
// biome-ignore format: a table
export const ImageOperand = { Bias: 1, Lod: 2, Grad: 4, ConstOffset: 8, Offset: 0x10, ConstOffsets: 0x20, Sample: 0x40, MinLod: 0x80 } as const;

/** Each extension, and the version of SPIR-V that takes it in, if one does. */
export const EXTENSIONS = {
  SPV_KHR_shader_draw_parameters: '1.3',
  SPV_KHR_fragment_shader_barycentric: undefined,
  SPV_KHR_fragment_shading_rate: undefined,
  SPV_KHR_post_depth_coverage: undefined,
  SPV_KHR_shader_clock: undefined,
  SPV_EXT_fragment_invocation_density: undefined,
  SPV_EXT_fragment_shader_interlock: undefined,
  SPV_EXT_shader_stencil_export: undefined,
  SPV_EXT_shader_viewport_index_layer: undefined,
  SPV_KHR_multiview: '1.3',
  SPV_KHR_subgroup_uniform_control_flow: undefined,
  SPV_KHR_maximal_reconvergence: undefined,
  SPV_KHR_physical_storage_buffer: '1.5',
  SPV_KHR_device_group: '1.3',
  SPV_KHR_non_semantic_info: '1.6',
  SPV_KHR_terminate_invocation: '1.6',
  SPV_KHR_workgroup_memory_explicit_layout: undefined,
  SPV_KHR_16bit_storage: '1.3',
  SPV_KHR_8bit_storage: '1.5',
  SPV_AMD_gpu_shader_half_float: undefined,
  SPV_EXT_mesh_shader: undefined,
  SPV_KHR_ray_tracing: undefined,
  SPV_KHR_ray_query: undefined,
  SPV_KHR_ray_cull_mask: undefined,
  SPV_KHR_ray_tracing_position_fetch: undefined,
  SPV_EXT_opacity_micromap: undefined,
  SPV_KHR_subgroup_vote: undefined,
  SPV_EXT_descriptor_indexing: '1.5',
  SPV_EXT_demote_to_helper_invocation: '1.6',
} as const;

export type SpirvExtension = keyof typeof EXTENSIONS;

/** A capability's number, the Vulkan feature that allows it, and the extension that brings it. */
type Requirement = readonly [capability: number, feature?: string, extension?: SpirvExtension];

const INDEXING = 'SPV_EXT_descriptor_indexing';

export const CAPABILITIES = {
  Shader: [1],
  Geometry: [2, 'geometryShader'],
  Tessellation: [3, 'tessellationShader'],
  Float16: [9, 'shaderFloat16'],
  Float64: [10, 'shaderFloat64'],
  Int64: [11, 'shaderInt64'],
  Int16: [22, 'shaderInt16'],
  Int8: [39, 'shaderInt8'],
  StorageBuffer16BitAccess: [4433, 'storageBuffer16BitAccess', 'SPV_KHR_16bit_storage'],
  UniformAndStorageBuffer16BitAccess: [4434, 'uniformAndStorageBuffer16BitAccess', 'SPV_KHR_16bit_storage'],
  StoragePushConstant16: [4435, 'storagePushConstant16', 'SPV_KHR_16bit_storage'],
  StorageInputOutput16: [4436, 'storageInputOutput16', 'SPV_KHR_16bit_storage'],
  StorageBuffer8BitAccess: [4448, 'storageBuffer8BitAccess', 'SPV_KHR_8bit_storage'],
  UniformAndStorageBuffer8BitAccess: [4449, 'uniformAndStorageBuffer8BitAccess', 'SPV_KHR_8bit_storage'],
  StoragePushConstant8: [4450, 'storagePushConstant8', 'SPV_KHR_8bit_storage'],
  TessellationPointSize: [23, 'shaderTessellationAndGeometryPointSize'],
  GeometryPointSize: [24, 'shaderTessellationAndGeometryPointSize'],
  ImageGatherExtended: [25, 'shaderImageGatherExtended'],
  StorageImageMultisample: [27, 'shaderStorageImageMultisample'],
  UniformBufferArrayDynamicIndexing: [28, 'shaderUniformBufferArrayDynamicIndexing'],
  SampledImageArrayDynamicIndexing: [29, 'shaderSampledImageArrayDynamicIndexing'],
  StorageBufferArrayDynamicIndexing: [30, 'shaderStorageBufferArrayDynamicIndexing'],
  StorageImageArrayDynamicIndexing: [31, 'shaderStorageImageArrayDynamicIndexing'],
  ClipDistance: [32, 'shaderClipDistance'],
  CullDistance: [33, 'shaderCullDistance'],
  ImageCubeArray: [34, 'imageCubeArray'],
  SampleRateShading: [35, 'sampleRateShading'],
  InputAttachment: [40],
  SparseResidency: [41, 'shaderResourceResidency'],
  MinLod: [42, 'shaderResourceMinLod'],
  FragmentShadingRateKHR: [4422, '', 'SPV_KHR_fragment_shading_rate'],
  SampleMaskPostDepthCoverage: [4447, '', 'SPV_KHR_post_depth_coverage'],
  StencilExportEXT: [5013, '', 'SPV_EXT_shader_stencil_export'],
  ShaderClockKHR: [5055, '', 'SPV_KHR_shader_clock'],
  ShaderViewportIndexLayerEXT: [5254, '', 'SPV_EXT_shader_viewport_index_layer'],
  FragmentBarycentricKHR: [5284, 'fragmentShaderBarycentric', 'SPV_KHR_fragment_shader_barycentric'],
  FragmentDensityEXT: [5291, 'fragmentDensityMap', 'SPV_EXT_fragment_invocation_density'],
  FragmentShaderSampleInterlockEXT: [5363, 'fragmentShaderSampleInterlock', 'SPV_EXT_fragment_shader_interlock'],
  FragmentShaderPixelInterlockEXT: [5378, 'fragmentShaderPixelInterlock', 'SPV_EXT_fragment_shader_interlock'],
  Sampled1D: [43],
  Image1D: [44],
  SampledCubeArray: [45, 'imageCubeArray'],
  SampledBuffer: [46],
  ImageBuffer: [47],
  ImageMSArray: [48, 'shaderStorageImageMultisample'],
  StorageImageExtendedFormats: [49, 'shaderStorageImageExtendedFormats'],
  ImageQuery: [50],
  DerivativeControl: [51],
  InterpolationFunction: [52, 'sampleRateShading'],
  TransformFeedback: [53, 'transformFeedback'],
  GeometryStreams: [54, 'geometryStreams'],
  StorageImageReadWithoutFormat: [55, 'shaderStorageImageReadWithoutFormat'],
  StorageImageWriteWithoutFormat: [56, 'shaderStorageImageWriteWithoutFormat'],
  MultiViewport: [57, 'multiViewport'],
  GroupNonUniformVote: [62],
  DeviceGroup: [4437, '', 'SPV_KHR_device_group'],
  WorkgroupMemoryExplicitLayoutKHR: [4428, 'workgroupMemoryExplicitLayout', 'SPV_KHR_workgroup_memory_explicit_layout'],
  WorkgroupMemoryExplicitLayout8BitAccessKHR: [4429, 'workgroupMemoryExplicitLayout8BitAccess'],
  WorkgroupMemoryExplicitLayout16BitAccessKHR: [4430, 'workgroupMemoryExplicitLayout16BitAccess'],
  PhysicalStorageBufferAddresses: [5347, 'bufferDeviceAddress', 'SPV_KHR_physical_storage_buffer'],
  DrawParameters: [4427, 'shaderDrawParameters', 'SPV_KHR_shader_draw_parameters'],
  SubgroupVoteKHR: [4431, '', 'SPV_KHR_subgroup_vote'],
  MultiView: [4439, 'multiview', 'SPV_KHR_multiview'],
  MeshShadingEXT: [5283, '', 'SPV_EXT_mesh_shader'],
  RayTracingKHR: [4479, 'rayTracingPipeline', 'SPV_KHR_ray_tracing'],
  RayQueryKHR: [4472, 'rayQuery', 'SPV_KHR_ray_query'],
  RayTraversalPrimitiveCullingKHR: [4478],
  RayCullMaskKHR: [6020, 'rayTracingMaintenance1', 'SPV_KHR_ray_cull_mask'],
  RayTracingPositionFetchKHR: [5336, 'rayTracingPositionFetch', 'SPV_KHR_ray_tracing_position_fetch'],
  RayQueryPositionFetchKHR: [5391, 'rayTracingPositionFetch', 'SPV_KHR_ray_tracing_position_fetch'],
  RayTracingOpacityMicromapEXT: [5381, 'micromap', 'SPV_EXT_opacity_micromap'],
  ShaderNonUniform: [5301, '', INDEXING],
  RuntimeDescriptorArray: [5302, 'runtimeDescriptorArray', INDEXING],
  InputAttachmentArrayDynamicIndexing: [5303, 'shaderInputAttachmentArrayDynamicIndexing', INDEXING],
  UniformTexelBufferArrayDynamicIndexing: [5304, 'shaderUniformTexelBufferArrayDynamicIndexing', INDEXING],
  StorageTexelBufferArrayDynamicIndexing: [5305, 'shaderStorageTexelBufferArrayDynamicIndexing', INDEXING],
  UniformBufferArrayNonUniformIndexing: [5306, 'shaderUniformBufferArrayNonUniformIndexing', INDEXING],
  SampledImageArrayNonUniformIndexing: [5307, 'shaderSampledImageArrayNonUniformIndexing', INDEXING],
  StorageBufferArrayNonUniformIndexing: [5308, 'shaderStorageBufferArrayNonUniformIndexing', INDEXING],
  StorageImageArrayNonUniformIndexing: [5309, 'shaderStorageImageArrayNonUniformIndexing', INDEXING],
  InputAttachmentArrayNonUniformIndexing: [5310, 'shaderInputAttachmentArrayNonUniformIndexing', INDEXING],
  UniformTexelBufferArrayNonUniformIndexing: [5311, 'shaderUniformTexelBufferArrayNonUniformIndexing', INDEXING],
  StorageTexelBufferArrayNonUniformIndexing: [5312, 'shaderStorageTexelBufferArrayNonUniformIndexing', INDEXING],
  DemoteToHelperInvocation: [5379, 'shaderDemoteToHelperInvocation', 'SPV_EXT_demote_to_helper_invocation'],
} satisfies Record<string, Requirement>;

export type Capability = keyof typeof CAPABILITIES;
export const requirementOf = (capability: Capability): Requirement => CAPABILITIES[capability];

/** GLSL's names for the image formats, in the order of their numbers. The first is Unknown. */
export const IMAGE_FORMATS =
  ' rgba32f rgba16f r32f rgba8 rgba8_snorm rg32f rg16f r11f_g11f_b10f r16f rgba16 rgb10_a2 rg16 rg8 r16 r8 ' +
  'rgba16_snorm rg16_snorm rg8_snorm r16_snorm r8_snorm rgba32i rgba16i rgba8i r32i rg32i rg16i rg8i r16i r8i ' +
  'rgba32ui rgba16ui rgba8ui r32ui rgb10_a2ui rg32ui rg16ui rg8ui r16ui r8ui';
