/**
 * The renderer draws a linear picture and converts it in a last pass. `WebGLRenderer` leaves that to each material, and GLSL
 * relies on it: what it writes is what the canvas shows and blends. So from the first GLSL on the canvas, it is done that way.
 */

import { getOrMake } from '@tepui/base';
import { Color, ColorManagement, NoToneMapping } from 'three';
import type { Material, NodeBuilder, Object3D, Rgb, Scene, ShaderNode } from './engine';
import { wrap } from './hooks';
import type { ContextNode, Renderer } from './renderer';

function holdsGlsl({ visible, material, children }: Object3D): boolean {
  if (!visible) return false;
  const isGlsl = Array.isArray(material) ? material.some((each) => each?.isShaderMaterial) : material?.isShaderMaterial;
  return Boolean(isGlsl) || children.some(holdsGlsl);
}

function scale(color: Rgb, factor: number): void {
  color.r *= factor;
  color.g *= factor;
  color.b *= factor;
}

export class CanvasOutput {
  private isDirect = false;
  /** Each has an id that keys the renderer's shaders, so there is one for each conversion. */
  private readonly contexts = new WeakMap<ContextNode, Map<string, ContextNode>>();
  private readonly bases = new WeakMap<ContextNode, ContextNode>();

  constructor(private readonly renderer: Renderer) {
    Object.defineProperty(renderer, 'needsFrameBufferTarget', {
      configurable: true,
      get: () => !this.converts() && this.rendererWouldConvert(),
    });
    wrap(renderer, 'clear', (clear) => (...buffers) => {
      if (!this.converts()) return clear(...buffers);
      const [color, alpha] = [renderer.getClearColor(new Color()), renderer.getClearAlpha()];
      const encoded = color.clone();
      ColorManagement.workingToColorSpace(encoded, renderer.outputColorSpace);
      renderer.setClearColor(encoded, alpha);
      clear(...buffers);
      renderer.setClearColor(color, alpha);
    });
  }

  /** The backend is settled only once the renderer has started. */
  attachToBackend(): void {
    const { renderer } = this;
    wrap(renderer.backend, 'beginRender', (begin) => (context) => {
      const color = context.clearColorValue;
      if (context.clearColor && this.converts()) {
        const coverage = (renderer.alpha || renderer.backend.isWebGLBackend ? color.a : 1) || 1;
        scale(color, 1 / coverage);
        ColorManagement.workingToColorSpace(color, renderer.outputColorSpace);
        scale(color, coverage);
      }
      begin(context);
    });
  }

  private rendererWouldConvert(): boolean {
    return Reflect.get(Object.getPrototypeOf(this.renderer), 'needsFrameBufferTarget', this.renderer);
  }

  private isOnCanvas(): boolean {
    return !this.renderer.getRenderTarget() && !this.renderer.getOutputRenderTarget();
  }

  /** Whether the materials that are drawn now convert their own colours. */
  converts(): boolean {
    return this.isDirect && this.isOnCanvas() && this.rendererWouldConvert();
  }

  private convert(color: ShaderNode, { material }: NodeBuilder): ShaderNode {
    if (!this.converts()) return color;
    const { toneMapping, outputColorSpace, dithering } = this.renderer;
    const output = color.renderOutput(material.toneMapped ? toneMapping : NoToneMapping, outputColorSpace, dithering);
    output.premultipliedAlpha = material.premultipliedAlpha;
    return output;
  }

  private contextOver(current: ContextNode): ContextNode {
    const { toneMapping, outputColorSpace, dithering } = this.renderer;
    const base = this.bases.get(current) ?? current;
    const contexts = getOrMake(this.contexts, base, () => new Map());
    const key = `${toneMapping} ${outputColorSpace} ${dithering}`;
    const context = getOrMake(contexts, key, () => base.context({ getOutput: this.convert.bind(this) }));
    this.bases.set(context, base);
    return context;
  }

  render(scene: Scene, render: () => void): void {
    const { renderer } = this;
    if (!this.isDirect && this.isOnCanvas() && (scene.overrideMaterial?.isShaderMaterial || holdsGlsl(scene))) {
      this.isDirect = true;
      // Depths were kept beside the linear picture until now.
      if (!renderer.autoClear && this.converts()) renderer.clear(false, true, false);
    }
    const { contextNode } = renderer;
    if (this.converts()) renderer.contextNode = this.contextOver(contextNode);
    try {
      render();
    } finally {
      renderer.contextNode = contextNode;
    }
  }

  /** A material with a `fragmentNode` is not given the context's conversion. */
  drawOwn(material: Material, draw: () => void): void {
    const { setupOutput } = material;
    if (!material.fragmentNode || !setupOutput || !this.converts()) {
      draw();
      return;
    }
    const isOwn = Object.hasOwn(material, 'setupOutput');
    material.setupOutput = (builder, node) => this.convert(setupOutput.call(material, builder, node), builder);
    try {
      draw();
    } finally {
      if (isOwn) material.setupOutput = setupOutput;
      else delete material.setupOutput;
    }
  }
}
