/** The renderer's WebGPU backend, all of which is private. */
import type { Color, ShaderMaterial, Texture, VertexData } from '../engine';
import { requireHooks } from '../hooks';
import type { Backend, RenderContext, Renderer } from '../renderer';

/** The open pass, and what the backend believes is set in it. */
export interface PassData {
  currentPass: GPURenderPassEncoder;
  currentSets: { pipeline: unknown; index: unknown; attributes: object; bindingGroups: unknown[] };
  currentStencilRef?: number;
  currentBlendColor?: Color;
  currentBlendAlpha?: number;
}

export interface WebGpuBackend extends Backend {
  device: GPUDevice;
  compatibilityMode: boolean;
  get(context: RenderContext): PassData;
  get(texture: Texture): { texture?: GPUTexture };
  get(data: VertexData): { buffer: GPUBuffer; _paddedItemSize?: number };
  finishRender(context: RenderContext): void;
  clear(color: boolean, depth: boolean, stencil: boolean, context?: RenderContext | null): void;
  copyTextureToTexture(source: Texture, destination: Texture, ...rest: unknown[]): void;
  utils: {
    getCurrentColorFormats(context: RenderContext): string[];
    getCurrentDepthStencilFormat(context: RenderContext): string | undefined;
    getSampleCountRenderContext(context: RenderContext): number;
  };
  pipelineUtils: {
    _getBlending(material: ShaderMaterial): GPUBlendState | undefined;
    _getDepthCompare(material: ShaderMaterial): GPUCompareFunction;
    _getStencilCompare(material: ShaderMaterial): GPUCompareFunction;
    _getStencilOperation(operation: number): GPUStencilOperation;
  };
}

const HOOKS = [
  'device',
  'get',
  'finishRender',
  'clear',
  'copyTextureToTexture',
  'utils.getCurrentColorFormats',
  'utils.getCurrentDepthStencilFormat',
  'utils.getSampleCountRenderContext',
  'pipelineUtils._getBlending',
  'pipelineUtils._getDepthCompare',
  'pipelineUtils._getStencilCompare',
  'pipelineUtils._getStencilOperation',
];

export function backendOf({ backend }: Renderer): WebGpuBackend {
  requireHooks(backend, 'backend', HOOKS);
  // It has just been checked.
  return backend as WebGpuBackend;
}

/** Commands that must run before the pass that is open, which is submitted only when it ends. */
export class Prelude {
  private open: GPUCommandEncoder | undefined;

  constructor(private readonly device: GPUDevice) {}

  get encoder(): GPUCommandEncoder {
    this.open ??= this.device.createCommandEncoder();
    return this.open;
  }

  submit(): void {
    if (this.open) this.device.queue.submit([this.open.finish()]);
    this.open = undefined;
  }
}
