/** A device that only keeps a list of the calls made on it and on what it makes. */
export function fakeDevice(features: string[] = []) {
  const calls: [name: string, ...args: unknown[]][] = [];
  const object = (tag: string, fields: object, methods: string[] = []) => {
    const made = { [Symbol.toStringTag]: tag, label: '', ...fields };
    for (const name of methods) {
      made[name] = (...args) => {
        calls.push([
          name,
          ...args.map((arg) => (arg instanceof Uint32Array || arg instanceof ArrayBuffer ? arg.slice(0) : arg)),
        ]);
        return results[name]?.(...args) ?? object('GPUObject', {});
      };
    }
    return made;
  };
  const passMethods = ['setPipeline', 'setBindGroup', 'end'];
  const results = {
    createBuffer: (descriptor) => object('GPUBuffer', descriptor, ['destroy', 'mapAsync']),
    createTexture: (descriptor) => {
      const defaults = { dimension: '2d', depthOrArrayLayers: 1, mipLevelCount: 1, sampleCount: 1 };
      return object('GPUTexture', { ...defaults, ...descriptor }, ['createView']);
    },
    createComputePipeline: () => object('GPUComputePipeline', {}, ['getBindGroupLayout']),
    createCommandEncoder: () =>
      object('GPUCommandEncoder', {}, ['beginRenderPass', 'beginComputePass', 'copyBufferToBuffer']),
    beginComputePass: () => object('GPUComputePassEncoder', {}, [...passMethods, 'dispatchWorkgroups']),
    beginRenderPass: () =>
      object('GPURenderPassEncoder', {}, [
        ...passMethods,
        ...['setVertexBuffer', 'setIndexBuffer', 'executeBundles', 'draw', 'drawIndexed', 'drawIndexedIndirect'],
      ]),
  };
  const limits = {
    maxVertexAttributes: 16,
    maxVertexBuffers: 8,
    maxVertexBufferArrayStride: 2048,
    maxStorageBufferBindingSize: 2 ** 27,
    minUniformBufferOffsetAlignment: 256,
  };
  const made = [
    'Buffer',
    'Texture',
    'Sampler',
    'ShaderModule',
    'BindGroup',
    'BindGroupLayout',
    'PipelineLayout',
    'CommandEncoder',
  ];
  const pipelines = ['Render', 'Compute'].flatMap((kind) => [`${kind}Pipeline`, `${kind}PipelineAsync`]);
  const fields = { limits, features: new Set(features), queue: object('GPUQueue', {}, ['writeBuffer']) };
  const device = object(
    'GPUDevice',
    fields,
    [...made, ...pipelines].map((name) => `create${name}`),
  );
  /** The arguments of each call of a method. */
  const callsOf = (wanted: string) => calls.filter(([name]) => name === wanted).map(([, ...args]) => args);
  return { device, callsOf };
}
