/** As much of Vulkan's C interface as the runner uses, for a 64-bit machine, where every handle is a pointer. */
import koffi from 'koffi';
import { loadLibrary } from '../native-library';

export type Handle = bigint;

/**
 * Members in order. One is a `uint32_t` unless a type follows its colon, and a lone `*` is any pointer. A number
 * before them is the struct's `sType`, which comes with a `pNext`. A member that is not given is zero.
 */
const STRUCTS = {
  Extent: 'width height depth',
  Rect: 'x y width height',
  Viewport: 'x:float y:float width:float height:float minDepth:float maxDepth:float',
  Messenger: '1000128004 flags messageSeverity messageType pfnUserCallback:* pUserData:*',
  MessageData: '1000128003 flags pMessageIdName:str messageIdNumber pMessage:str',
  Application: '0 pApplicationName:* applicationVersion pEngineName:* engineVersion apiVersion',
  Instance: '1 flags pApplicationInfo:Application* layerCount ppLayers:str* extensionCount ppExtensions:str*',
  DeviceQueue: '2 flags queueFamilyIndex queueCount pQueuePriorities:float*',
  Device: '3 flags queueCount pQueues:DeviceQueue* layerCount ppLayers:* extensionCount ppExtensions:str* pFeatures:*',
  Submit: '4 waitCount pWaits:* pWaitStages:* commandBufferCount pCommandBuffers:Handle* signalCount pSignals:*',
  Memory: '5 allocationSize:uint64_t memoryTypeIndex',
  MemoryBind: 'resourceOffset:uint64_t size:uint64_t memory:* memoryOffset:uint64_t flags',
  OpaqueBind: 'image:* bindCount pBinds:MemoryBind*',
  BindSparse: `7 waitCount pWaits:* bufferCount pBuffers:* opaqueCount pOpaque:OpaqueBind* imageCount pImages:*
    signalCount pSignals:*`,
  MemoryFlags: '1000060000 flags deviceMask',
  BufferAddress: '1000244001 buffer:*',
  Buffer: '12 flags size:uint64_t usage sharingMode familyCount pFamilies:*',
  BufferView: '13 flags buffer:* format offset:uint64_t range:uint64_t',
  Image:
    '14 flags imageType format extent:Extent mipLevels arrayLayers samples tiling usage sharingMode familyCount pFamilies:* initialLayout',
  SubresourceRange: 'aspectMask baseMipLevel levelCount baseArrayLayer layerCount',
  ImageView: '15 flags image:* viewType format r g b a subresourceRange:SubresourceRange',
  ShaderModule: '16 flags codeSize:size_t pCode:*',
  SpecializationEntry: 'constantID offset size:size_t',
  Specialization: 'mapEntryCount pMapEntries:SpecializationEntry* dataSize:size_t pData:*',
  Stage: '18 flags stage module:* pName:str pSpecializationInfo:Specialization*',
  VertexBinding: 'binding stride inputRate',
  VertexAttribute: 'location binding format offset',
  VertexInput: '19 flags bindingCount pBindings:VertexBinding* attributeCount pAttributes:VertexAttribute*',
  InputAssembly: '20 flags topology primitiveRestartEnable',
  Tessellation: '21 flags patchControlPoints',
  Viewports: '22 flags viewportCount pViewports:Viewport* scissorCount pScissors:Rect*',
  Rasterization: '23 flags depthClamp discard polygonMode cullMode frontFace depthBias:uint32_t[4] lineWidth:float',
  Multisample:
    '24 flags rasterizationSamples sampleShading minSampleShading:float pSampleMask:* alphaToCoverage alphaToOne',
  DepthStencil: '25 flags depthTestEnable depthWriteEnable depthCompareOp stencilAndBounds:uint32_t[18]',
  BlendAttachment: 'blending:uint32_t[7] colorWriteMask',
  ColorBlend: '26 flags logicOpEnable logicOp attachmentCount pAttachments:BlendAttachment* blendConstants:float[4]',
  GraphicsPipelines: `28 flags stageCount pStages:Stage* pVertexInput:VertexInput* pInputAssembly:InputAssembly*
    pTessellation:Tessellation* pViewports:Viewports* pRasterization:Rasterization* pMultisample:Multisample*
    pDepthStencil:DepthStencil* pColorBlend:ColorBlend* pDynamic:* layout:* renderPass:* subpass base:* baseIndex`,
  ComputePipelines: '29 flags stage:Stage layout:* base:* baseIndex',
  PushConstantRange: 'stageFlags offset size',
  PipelineLayout:
    '30 flags setLayoutCount pSetLayouts:Handle* pushConstantRangeCount pPushConstantRanges:PushConstantRange*',
  Sampler: `31 flags magFilter minFilter mipmapMode addressModeU addressModeV addressModeW mipLodBias:float anisotropyEnable
    maxAnisotropy:float compareEnable compareOp minLod:float maxLod:float borderColor unnormalizedCoordinates`,
  SetLayoutBinding: 'binding descriptorType descriptorCount stageFlags pImmutableSamplers:*',
  DescriptorSetLayout: '32 flags bindingCount pBindings:SetLayoutBinding*',
  PoolSize: 'type descriptorCount',
  DescriptorPool: '33 flags maxSets poolSizeCount pPoolSizes:PoolSize*',
  DescriptorSets: '34 descriptorPool:* descriptorSetCount pSetLayouts:Handle*',
  DescriptorImage: 'sampler:* imageView:* imageLayout',
  DescriptorBuffer: 'buffer:* offset:uint64_t range:uint64_t',
  DescriptorWrite: `35 dstSet:* dstBinding dstArrayElement descriptorCount descriptorType pImageInfo:DescriptorImage*
    pBufferInfo:DescriptorBuffer* pTexelBufferView:Handle*`,
  Framebuffer: '37 flags renderPass:* attachmentCount pAttachments:Handle* width height layers',
  Attachment: 'flags format samples loadOp storeOp stencilLoadOp stencilStoreOp initialLayout finalLayout',
  AttachmentReference: 'attachment layout',
  Subpass: `flags bindPoint inputCount pInputs:AttachmentReference* colorCount pColors:AttachmentReference* pResolves:*
    pDepth:AttachmentReference* preserveCount pPreserves:*`,
  RenderPass:
    '38 flags attachmentCount pAttachments:Attachment* subpassCount pSubpasses:Subpass* dependencyCount pDependencies:*',
  CommandPool: '39 flags queueFamilyIndex',
  CommandBuffers: '40 commandPool:* level commandBufferCount',
  CommandBufferBegin: '42 flags pInheritanceInfo:*',
  RenderPassBegin: '43 renderPass:* framebuffer:* renderArea:Rect clearValueCount pClearValues:*',
  ImageBarrier:
    '45 srcAccessMask dstAccessMask oldLayout newLayout srcFamily dstFamily image:* subresourceRange:SubresourceRange',
  TriangleGeometry: `1000150006 geometryType gap innerType innerNext:* vertexFormat vertexData:uint64_t vertexStride:uint64_t
    maxVertex indexType indexData:uint64_t transformData:uint64_t flags`,
  BoxGeometry: '1000150006 geometryType gap innerType innerNext:* data:uint64_t stride:uint64_t rest:uint64_t[4] flags',
  InstanceGeometry:
    '1000150006 geometryType gap innerType innerNext:* arrayOfPointers data:uint64_t rest:uint64_t[4] flags',
  StructureBuild:
    '1000150000 type flags mode source:* target:* geometryCount pGeometries:* ppGeometries:* scratch:uint64_t',
  AccelerationStructureKHR: '1000150017 createFlags buffer:* offset:uint64_t size:uint64_t type deviceAddress:uint64_t',
  StructureWrite: '1000150007 count pStructures:Handle*',
  ShaderGroup: '1000150016 type general closestHit anyHit intersection pCaptureReplay:*',
  RayPipelines: `1000150015 flags stageCount pStages:Stage* groupCount pGroups:ShaderGroup* maxDepth pLibraries:*
    pInterface:* pDynamic:* layout:* base:* baseIndex`,
  TableRegion: 'address:uint64_t stride:uint64_t size:uint64_t',
  MemoryBarrier: '46 srcAccessMask dstAccessMask',
  BufferImageCopy:
    'bufferOffset:uint64_t rowLength imageHeight aspectMask mipLevel baseArrayLayer layerCount offset:int[3] extent:Extent',
};

export type StructName = keyof typeof STRUCTS;

/** The parameters of each function that is neither a `vkCreate*` nor a `vkDestroy*`, in the same notation. */
const FUNCTIONS = {
  CreateInstance: 'Instance* * *',
  CreateDevice: '* Device* * *',
  EnumeratePhysicalDevices: '* * *',
  EnumerateDeviceExtensionProperties: '* * * *',
  GetPhysicalDeviceFeatures2: '* *',
  GetDeviceQueue: '* int int *',
  CreateGraphicsPipelines: '* * int GraphicsPipelines* * *',
  CreateComputePipelines: '* * int ComputePipelines* * *',
  AllocateMemory: '* Memory* * *',
  FreeMemory: '* * *',
  MapMemory: '* * uint64_t uint64_t int *',
  GetImageMemoryRequirements: '* * *',
  BindBufferMemory: '* * * uint64_t',
  BindImageMemory: '* * * uint64_t',
  AllocateDescriptorSets: '* DescriptorSets* *',
  UpdateDescriptorSets: '* int DescriptorWrite* int *',
  AllocateCommandBuffers: '* CommandBuffers* *',
  BeginCommandBuffer: '* CommandBufferBegin*',
  EndCommandBuffer: '*',
  ResetCommandBuffer: '* int',
  QueueSubmit: '* int Submit* *',
  QueueBindSparse: '* int BindSparse* *',
  QueueWaitIdle: '*',
  CmdPipelineBarrier: '* int int int int MemoryBarrier* int * int ImageBarrier*',
  CmdCopyBufferToImage: '* * * int int BufferImageCopy*',
  CmdCopyImageToBuffer: '* * int * int BufferImageCopy*',
  CmdClearColorImage: '* * int * int SubresourceRange*',
  CmdBeginRenderPass: '* RenderPassBegin* int',
  CmdEndRenderPass: '*',
  CmdBindPipeline: '* int *',
  CmdBindDescriptorSets: '* int * int int Handle* int *',
  CmdBindVertexBuffers: '* int int Handle* uint64_t*',
  CmdPushConstants: '* * int int int *',
  CmdDraw: '* int int int int',
  CmdDispatch: '* int int int',
  CmdDrawMeshTasksEXT: '* int int int',
  CreateAccelerationStructureKHR: '* AccelerationStructureKHR* * *',
  DestroyAccelerationStructureKHR: '* * *',
  GetAccelerationStructureBuildSizesKHR: '* int StructureBuild* * *',
  CmdBuildAccelerationStructuresKHR: '* int StructureBuild* uint32_t**',
  CreateRayTracingPipelinesKHR: '* * * int RayPipelines* * *',
  GetRayTracingShaderGroupHandlesKHR: '* * int int size_t *',
  CmdTraceRaysKHR: '* TableRegion* TableRegion* TableRegion* TableRegion* int int int',
};

export type FunctionName = keyof typeof FUNCTIONS;

/** These return no `VkResult`. */
const VOID_FUNCTIONS = /^(Cmd|Get|Destroy|Free|Update)/;

/** A struct with its `sType`. */
export function struct(name: StructName, members: object): object {
  return { sType: Number.parseInt(STRUCTS[name], 10), ...members };
}

/** koffi's type names are global, and a test runner may load this module twice in a process, so none is registered. */
const types = new Map<string, ReturnType<typeof koffi.type>>();

function isStruct(name: string): name is StructName {
  return Object.hasOwn(STRUCTS, name);
}

function makeType(spelling: string): ReturnType<typeof koffi.type> {
  if (spelling === '*' || spelling === 'Handle') return koffi.pointer('void');
  if (spelling.endsWith('*')) return koffi.pointer(typeOf(spelling.slice(0, -1)));
  if (!isStruct(spelling)) return koffi.type(spelling);
  const members = STRUCTS[spelling]
    .replace(/^\d+/, 'sType pNext:*')
    .split(/\s+/)
    .map((member) => member.split(':'));
  return koffi.struct(Object.fromEntries(members.map(([name, type = 'uint32_t']) => [name, typeOf(type)])));
}

function typeOf(spelling: string): ReturnType<typeof koffi.type> {
  const type = types.get(spelling) ?? makeType(spelling);
  types.set(spelling, type);
  return type;
}

const functions = new Map<string, (...args: unknown[]) => number | undefined>();

/** What the validation layers have reported during the present call. */
const violations: string[] = [];

function invoke(name: string, parameters: string, args: unknown[]): void {
  let fn = functions.get(name);
  if (!fn) {
    fn = loadLibrary('libvulkan.so.1').func(
      `vk${name}`,
      VOID_FUNCTIONS.test(name) ? 'void' : 'int',
      parameters.split(' ').map(typeOf),
    );
    functions.set(name, fn);
  }
  checkResult(name, fn(...args) ?? 0);
}

function checkResult(name: string, result: number): void {
  if (violations.length > 0) throw new Error(`vk${name} is invalid: ${violations.splice(0).join('\n')}`);
  if (result < 0) throw new Error(`vk${name} failed with VkResult ${result}`);
}

/** Calls a function, and throws if it fails or breaks one of Vulkan's rules. */
export function vk(name: FunctionName, ...args: unknown[]): void {
  invoke(name, FUNCTIONS[name], args);
}

/** `vk`, for a function of one of the device's extensions, which the loader does not export. */
export function vkExtension(device: Handle, name: FunctionName, ...args: unknown[]): void {
  const pointer = typeOf('*');
  const findFunction = loadLibrary('libvulkan.so.1').func('vkGetDeviceProcAddr', pointer, [pointer, 'str']);
  const type = koffi.proto(VOID_FUNCTIONS.test(name) ? 'void' : 'int', FUNCTIONS[name].split(' ').map(typeOf));
  checkResult(name, koffi.call(findFunction(device, `vk${name}`), type, ...args) ?? 0);
}

/** Calls a function whose last parameter receives a handle. */
export function vkHandle(name: FunctionName, ...args: unknown[]): Handle {
  const handle = new BigUint64Array(1);
  vk(name, ...args, handle);
  return handle[0];
}

export function vkCreate(device: Handle, kind: StructName, members: object): Handle {
  const handle = new BigUint64Array(1);
  invoke(`Create${kind}`, `* ${kind}* * *`, [device, struct(kind, members), null, handle]);
  return handle[0];
}

export function vkDestroy(device: Handle, kind: StructName | 'Pipeline', handle: Handle): void {
  invoke(`Destroy${kind}`, '* * *', [device, handle, null]);
}

/** A struct as the `pNext` of another. */
export function chained(name: StructName, members: object): unknown {
  return koffi.as(struct(name, members), typeOf(`${name}*`));
}

export function bufferAddress(device: Handle, buffer: Handle): bigint {
  const pointer = typeOf('*');
  const findFunction = loadLibrary('libvulkan.so.1').func('vkGetDeviceProcAddr', pointer, [pointer, 'str']);
  const found = findFunction(device, 'vkGetBufferDeviceAddress') ?? findFunction(device, 'vkGetBufferDeviceAddressKHR');
  const type = koffi.proto('uint64_t', [pointer, typeOf('BufferAddress*')]);
  return BigInt(koffi.call(found, type, device, struct('BufferAddress', { buffer })));
}

const ERROR_SEVERITY = 0x1000;
const VALIDATION_MESSAGES = 0x2;
const SKIP_THE_CALL = 1;

/** From now on, an error that this instance's layers find keeps the call from the driver and makes it throw. */
export function throwOnViolations(instance: Handle): void {
  const pointer = typeOf('*');
  const onMessage = (_severity: number, _type: number, data: Handle): number => {
    violations.push(koffi.decode(data, typeOf('MessageData')).pMessage);
    return SKIP_THE_CALL;
  };
  const pfnUserCallback = koffi.register(
    onMessage,
    koffi.pointer(koffi.proto('int', ['int', 'int', pointer, pointer])),
  );
  const messenger = struct('Messenger', {
    messageSeverity: ERROR_SEVERITY,
    messageType: VALIDATION_MESSAGES,
    pfnUserCallback,
  });
  // The loader exports no function of an extension.
  const findFunction = loadLibrary('libvulkan.so.1').func('vkGetInstanceProcAddr', pointer, [pointer, 'str']);
  const type = koffi.proto('int', [pointer, typeOf('Messenger*'), pointer, pointer]);
  koffi.call(
    findFunction(instance, 'vkCreateDebugUtilsMessengerEXT'),
    type,
    instance,
    messenger,
    null,
    new BigUint64Array(1),
  );
}
