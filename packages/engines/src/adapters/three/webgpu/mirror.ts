/** Copies a texture with each image reflected. */
import { getOrMake, times } from '@tepui/base';

/** A `CubeCamera` or a point light draws a cube that is reflected in x. Anything else is upside down. */
export type Reflection = 'rows' | 'cube';

function codeFor({ format, dimension, sampleCount }: GPUTexture, reflection: Reflection): string {
  const isDepth = format.startsWith('depth');
  const scalar = format.endsWith('sint') ? 'i32' : format.endsWith('uint') ? 'u32' : 'f32';
  const shape = sampleCount > 1 ? 'multisampled_2d' : dimension;
  const texel = reflection === 'rows' ? 'at.x, last.y - at.y' : 'last.x - at.x, at.y';
  const load = `textureLoad(source, ${dimension === '3d' ? `vec3u(${texel}, slice)` : `vec2u(${texel})`}, 0)`;
  return `@group(0) @binding(0) var source: texture_${shape}<${scalar}>;
struct Corner { @builtin(position) position: vec4f, @location(0) @interpolate(flat, either) slice: u32 }
@vertex fn vertex(@builtin(vertex_index) i: u32, @builtin(instance_index) slice: u32) -> Corner {
  return Corner(vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0, 1), slice);
}
@fragment fn fragment(corner: Corner) -> ${isDepth ? '@builtin(frag_depth) f32' : `@location(0) vec4<${scalar}>`} {
  let at = vec2u(corner.position.xy);
  let last = textureDimensions(source).xy - 1;
  let slice = corner.slice;
  return ${load}${isDepth ? '.x' : ''};
}`;
}

export class Mirror {
  private readonly pipelines = new Map<string, GPURenderPipeline>();

  constructor(private readonly device: GPUDevice) {}

  /** A texture that can take the copy. Of several samples, the first is kept. */
  createCopy(source: GPUTexture, isCube: boolean): GPUTexture {
    const { width, height, depthOrArrayLayers, dimension, mipLevelCount, format, label } = source;
    const descriptor = {
      label,
      size: [width, height, depthOrArrayLayers],
      dimension,
      mipLevelCount,
      format: format.startsWith('depth') ? 'depth32float' : format,
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.RENDER_ATTACHMENT,
      textureBindingViewDimension: isCube ? 'cube' : undefined,
    } as const;
    return this.device.createTexture(descriptor);
  }

  private pipelineFor(source: GPUTexture, format: GPUTextureFormat, reflection: Reflection): GPURenderPipeline {
    const { device } = this;
    const { dimension, sampleCount } = source;
    return getOrMake(this.pipelines, `${format} ${dimension} ${sampleCount > 1} ${reflection}`, () => {
      const module = device.createShaderModule({ code: codeFor(source, reflection) });
      const isDepth = format.startsWith('depth');
      const sampleType = format.endsWith('sint') ? 'sint' : format.endsWith('uint') ? 'uint' : 'unfilterable-float';
      const texture = { sampleType, viewDimension: dimension, multisampled: sampleCount > 1 } as const;
      const group = device.createBindGroupLayout({
        entries: [{ binding: 0, visibility: GPUShaderStage.FRAGMENT, texture }],
      });
      return device.createRenderPipeline({
        layout: device.createPipelineLayout({ bindGroupLayouts: [group] }),
        vertex: { module },
        fragment: { module, targets: isDepth ? [] : [{ format }] },
        depthStencil: isDepth ? { format, depthWriteEnabled: true, depthCompare: 'always' } : undefined,
      });
    });
  }

  /** Gives a function that records the copy, with its views made once. */
  plan(source: GPUTexture, copy: GPUTexture, reflection: Reflection): (encoder: GPUCommandEncoder) => void {
    const pipeline = this.pipelineFor(source, copy.format, reflection);
    const { dimension, depthOrArrayLayers } = source;
    const isDepth = copy.format.startsWith('depth');
    const isVolume = dimension === '3d';
    const stepFor = (level: number, layer: number): [GPURenderPassDescriptor, GPUBindGroup, number] => {
      const image = (at: number): GPUTextureViewDescriptor => ({
        dimension,
        baseMipLevel: level,
        mipLevelCount: 1,
        baseArrayLayer: isVolume ? 0 : at,
        arrayLayerCount: 1,
      });
      // Reflecting a cube also swaps its first two faces.
      const from = image(reflection === 'cube' && layer < 2 ? 1 - layer : layer);
      const resource = source.createView({ aspect: isDepth ? 'depth-only' : 'all', ...from });
      const view = copy.createView(image(layer));
      const pass: GPURenderPassDescriptor = isDepth
        ? {
            colorAttachments: [],
            depthStencilAttachment: { view, depthClearValue: 0, depthLoadOp: 'clear', depthStoreOp: 'store' },
          }
        : { colorAttachments: [{ view, depthSlice: isVolume ? layer : undefined, loadOp: 'clear', storeOp: 'store' }] };
      const layout = pipeline.getBindGroupLayout(0);
      return [pass, this.device.createBindGroup({ layout, entries: [{ binding: 0, resource }] }), layer];
    };
    const steps = times(source.mipLevelCount, (level) =>
      times(isVolume ? Math.max(depthOrArrayLayers >> level, 1) : depthOrArrayLayers, (layer) => stepFor(level, layer)),
    ).flat();
    return (encoder) => {
      for (const [descriptor, group, layer] of steps) {
        const pass = encoder.beginRenderPass(descriptor);
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, group);
        pass.draw(3, 1, 0, layer);
        pass.end();
      }
    };
  }
}
