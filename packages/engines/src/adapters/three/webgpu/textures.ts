/** The renderer uploads textures. Where it holds one otherwise than GL would, GLSL reads a copy that is kept up to date. */
import { getOrMake } from '@tepui/base';
import type { SampledTexture, TextureBinding } from '@tepui/gpu-backend/webgpu';
import type { Texture } from '../engine';
import { Holdings } from '../holdings';
import { wrap } from '../hooks';
import type { RenderContext, Renderer } from '../renderer';
import type { Prelude, WebGpuBackend } from './backend';
import { Mirror, type Reflection } from './mirror';
import { samplerOf } from './samplers';

interface Copy {
  readonly source: GPUTexture;
  readonly texture: GPUTexture;
  readonly reflection: Reflection | undefined;
  readonly record: (encoder: GPUCommandEncoder) => void;
  /** Of the source, when it was last copied. */
  version: number;
}

const BLANK_FORMATS = { float: 'rgba8unorm', sint: 'rgba8sint', uint: 'rgba8uint', depth: 'depth16unorm' } as const;
const STALE = -1;

export class Textures {
  private readonly mirror: Mirror;
  private readonly blanks = new Map<string, GPUTexture>();
  private readonly copies = new Holdings<Texture, Copy>(({ texture }) => texture.destroy());
  private readonly reflectedCubes = new WeakSet<Texture>();

  constructor(
    private readonly renderer: Renderer,
    private readonly backend: WebGpuBackend,
    private readonly prelude: Prelude,
  ) {
    this.mirror = new Mirror(backend.device);
    wrap(backend, 'finishRender', (finish) => (context) => {
      prelude.submit();
      finish(context);
      this.noteDrawn(context);
    });
    wrap(backend, 'clear', (clear) => (color, depth, stencil, context) => {
      clear(color, depth, stencil, context);
      if (context) this.noteDrawn(context);
    });
    wrap(backend, 'copyTextureToTexture', (copy) => (source, destination, ...rest) => {
      copy(source, destination, ...rest);
      this.noteWritten(destination);
    });
  }

  private noteWritten(texture: Texture): void {
    const copy = this.copies.get(texture);
    if (copy) copy.version = STALE;
  }

  private noteDrawn({ textures, depthTexture, camera }: RenderContext): void {
    if (!textures) return;
    for (const texture of depthTexture ? [depthTexture, ...textures] : textures) {
      this.noteWritten(texture);
      // A cube of depths is a point light's shadow.
      if (texture.isCubeTexture && (texture.isDepthTexture || camera?.parent?.type === 'CubeCamera'))
        this.reflectedCubes.add(texture);
    }
  }

  /** What a sampler with no texture reads, as on `WebGLRenderer`: zeros. */
  private blankFor({ dimension, sampleType }: TextureBinding): GPUTexture {
    const descriptor = {
      size: [1, 1, dimension === 'cube' ? 6 : 1],
      dimension: dimension === '3d' ? '3d' : '2d',
      format: BLANK_FORMATS[sampleType],
      usage: GPUTextureUsage.TEXTURE_BINDING,
      // WebGL has no other dimensions.
      textureBindingViewDimension: dimension as GPUTextureViewDimension,
    } as const;
    return getOrMake(this.blanks, `${dimension} ${sampleType}`, () => this.backend.device.createTexture(descriptor));
  }

  private reflectionOf(texture: Texture): Reflection | undefined {
    if (this.reflectedCubes.has(texture)) return 'cube';
    // WebGL ignores `flipY` for a bitmap, and this renderer does not.
    const isFlippedBitmap = texture.flipY && typeof ImageBitmap !== 'undefined' && texture.image instanceof ImageBitmap;
    return texture.isRenderTargetTexture || texture.isDepthTexture || isFlippedBitmap ? 'rows' : undefined;
  }

  private createCopy(texture: Texture, source: GPUTexture, reflection: Reflection | undefined): Copy {
    if (reflection) {
      const copy = this.mirror.createCopy(source, texture.isCubeTexture === true);
      return { source, texture: copy, reflection, record: this.mirror.plan(source, copy, reflection), version: STALE };
    }
    const size = [source.width, source.height];
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const copy = this.backend.device.createTexture({ size, format: 'rgba8unorm', usage });
    const record = (encoder: GPUCommandEncoder): void =>
      void encoder.copyTextureToTexture({ texture: source }, { texture: copy }, size);
    return { source, texture: copy, reflection, record, version: STALE };
  }

  private asGlHoldsIt(texture: Texture, source: GPUTexture): GPUTexture {
    const reflection = this.reflectionOf(texture);
    // `WebGLRenderer` leaves a video's colours for the shader to decode.
    if (!reflection && !(texture.isVideoTexture && source.format === 'rgba8unorm-srgb')) return source;
    let copy = this.copies.get(texture);
    if (copy?.source !== source || copy.reflection !== reflection)
      copy = this.copies.set(texture, texture.renderTarget ?? texture, this.createCopy(texture, source, reflection));
    if (copy.version !== texture.version) copy.record(this.prelude.encoder);
    copy.version = texture.version;
    return copy.texture;
  }

  sampledFor(binding: TextureBinding, texture: Texture | undefined): GPUTexture | SampledTexture {
    if (texture?.isFramebufferTexture)
      throw new Error(`a FramebufferTexture, as in '${binding.name}', is not supported`);
    const isEmpty =
      !texture ||
      (texture.version === 0 && !texture.renderTarget && !texture.isExternalTexture && !texture.isStorageTexture);
    if (isEmpty) return this.blankFor(binding);
    this.renderer.initTexture(texture);
    const source = this.backend.get(texture).texture;
    if (!source) return this.blankFor(binding);
    return { texture: this.asGlHoldsIt(texture, source), sampler: samplerOf(texture, binding, source.mipLevelCount) };
  }

  destroy(): void {
    this.copies.clear();
    for (const blank of this.blanks.values()) blank.destroy();
    this.blanks.clear();
  }
}
