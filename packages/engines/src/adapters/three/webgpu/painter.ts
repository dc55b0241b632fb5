/** Draws with `createProgram` into the renderer's own passes, between its own draws. */
import {
  type AttributeArray,
  createProgram,
  type DrawCall,
  type Drawer,
  type DrawTarget,
} from '@tepui/gpu-backend/webgpu';
import type { Brush, Painter } from '../painter';
import type { RenderContext, Renderer } from '../renderer';
import type { Translated } from '../translations';
import type { View } from '../view';
import { Attributes } from './attributes';
import { backendOf, Prelude } from './backend';
import { shareState, stateOf } from './state';
import { Textures } from './textures';
import { inGlOrder, wantsGlOrder } from './vertex-order';

/** WebGPU's default limit. */
const VERTEX_BUFFERS = 8;

function isNative(source: AttributeArray | number[]): boolean {
  return Array.isArray(source) || (source.format?.startsWith('float32') === true && (source.divisor ?? 0) <= 1);
}

export function createWebGpuPainter(renderer: Renderer): Painter {
  const backend = backendOf(renderer);
  const { device, utils } = backend;
  const prelude = new Prelude(device);
  const textures = new Textures(renderer, backend, prelude);
  const attributes = new Attributes(backend);
  const used = new Set<Drawer>();
  const targets = new WeakMap<View, DrawTarget>();

  function targetOf(view: View, context: RenderContext): DrawTarget {
    let target = targets.get(view);
    if (target) return target;
    target = {
      width: context.width,
      height: context.height,
      formats: utils.getCurrentColorFormats(context),
      depthFormat: utils.getCurrentDepthStencilFormat(context),
      sampleCount: utils.getSampleCountRenderContext(context),
      canvas: true,
    };
    targets.set(view, target);
    return target;
  }

  function createBrush({ wgsl }: Translated): Brush {
    const { layout } = wgsl;
    const drawer = createProgram(device, wgsl);
    const isOrdered = wantsGlOrder(wgsl);
    const arrays: Record<string, AttributeArray | number[]> = {};
    const sampled: Record<string, ReturnType<Textures['sampledFor']>> = {};
    return {
      draw(subject, inputs, vertices): void {
        const { mode, first, count, instances, index, sources } = vertices;
        const turned = isOrdered ? inGlOrder(vertices) : undefined;
        const context = renderer._currentRenderContext;
        // Preparing costs an upload of its own, so it is left out where it cannot be needed.
        let mayRewrite =
          sources.length >= VERTEX_BUFFERS - 1 || Boolean(index && (layout.flatVaryings || mode === 'points'));
        layout.attributes.forEach((slot, i) => {
          const source = sources[i];
          arrays[slot.name] = Array.isArray(source) ? source : attributes.arrayOf(source, slot);
          mayRewrite ||= !isNative(arrays[slot.name]);
        });
        for (const binding of layout.textures)
          sampled[binding.name] = textures.sampledFor(binding, inputs.textures[binding.name]);
        const call: DrawCall = {
          mode,
          first: turned ? 0 : first,
          count,
          instances,
          indices: turned ?? (index ? attributes.indicesOf(index, mode === 'line-strip') : undefined),
          attributes: arrays,
          uniforms: inputs.uniforms,
          blocks: inputs.blocks,
          textures: sampled,
          target: targetOf(subject.view, context),
          state: stateOf(backend, context, subject),
        };
        used.add(drawer);
        if (mayRewrite) drawer.prepare(prelude.encoder, call);
        const data = backend.get(context);
        shareState(data, context, subject.material);
        drawer.draw(data.currentPass, call);
      },
      destroy: () => drawer.destroy(),
    };
  }

  return {
    featureLevel: backend.compatibilityMode ? 'compatibility' : 'core',
    createBrush,
    endFrame(): void {
      for (const drawer of used) drawer.endFrame();
      used.clear();
    },
    destroy: () => textures.destroy(),
  };
}
