/**
 * Where WebGPU draws. Each picture is read back and put on a 2D canvas, which costs little at this size. A `webgpu`
 * context would be the usual way, but in Chromium on Linux without Vulkan it loses every device of the page, WebGL's too.
 */
import { BACKGROUND } from './renderer';

export const COLOR_FORMAT = 'rgba8unorm';
export const DEPTH_FORMAT = 'depth24plus';
/** As WebGL's own antialiasing commonly has. */
export const SAMPLE_COUNT = 4;
/** In pixels. WebGPU copies rows in multiples of 256 bytes. */
const ROW_ALIGNMENT = 64;

export class WebGpuTarget {
  private readonly color: GPUTexture;
  private readonly depth: GPUTexture;
  private readonly picture: GPUTexture;
  private readonly readback: GPUBuffer;
  private readonly image: ImageData;

  constructor(
    private readonly device: GPUDevice,
    readonly width: number,
    readonly height: number,
  ) {
    const size = [width, height];
    const usage = GPUTextureUsage.RENDER_ATTACHMENT;
    this.color = device.createTexture({ size, format: COLOR_FORMAT, sampleCount: SAMPLE_COUNT, usage });
    this.depth = device.createTexture({ size, format: DEPTH_FORMAT, sampleCount: SAMPLE_COUNT, usage });
    this.picture = device.createTexture({ size, format: COLOR_FORMAT, usage: usage | GPUTextureUsage.COPY_SRC });
    this.image = new ImageData(Math.ceil(width / ROW_ALIGNMENT) * ROW_ALIGNMENT, height);
    this.readback = device.createBuffer({
      size: this.image.data.length,
      usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
    });
  }

  /** One call must end before the next begins. The image is wider than the target, by its rows' padding. */
  async render(record: (pass: GPURenderPassEncoder) => void): Promise<ImageData> {
    const { device, color, depth, picture, readback, image } = this;
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [
        {
          view: color.createView(),
          resolveTarget: picture.createView(),
          clearValue: [...BACKGROUND],
          loadOp: 'clear',
          storeOp: 'discard',
        },
      ],
      depthStencilAttachment: {
        view: depth.createView(),
        depthClearValue: 1,
        depthLoadOp: 'clear',
        depthStoreOp: 'discard',
      },
    });
    record(pass);
    pass.end();
    encoder.copyTextureToBuffer({ texture: picture }, { buffer: readback, bytesPerRow: 4 * image.width }, [
      this.width,
      this.height,
    ]);
    device.queue.submit([encoder.finish()]);
    await readback.mapAsync(GPUMapMode.READ);
    image.data.set(new Uint8Array(readback.getMappedRange()));
    readback.unmap();
    return image;
  }

  destroy(): void {
    for (const resource of [this.color, this.depth, this.picture, this.readback]) resource.destroy();
  }
}
