import type { Uploads } from './arena';
import type { DrawCall } from './call';

/** After one of these, what was bound is no longer known. */
const BINDING_METHODS = ['setPipeline', 'setVertexBuffer', 'setIndexBuffer', 'executeBundles'] as const;

const watched = new WeakMap<GPURenderPassEncoder, WatchedPass>();

/**
 * A render pass, with what is bound in it. WebGPU tells neither that nor when a pass ends, and without them each draw
 * would upload its own uniforms and bind everything again. So five methods of this one object are wrapped.
 */
export class WatchedPass {
  private readonly own: Pick<GPURenderPassEncoder, 'setPipeline' | 'setVertexBuffer' | 'setIndexBuffer'>;
  private readonly uploads = new Set<Uploads>();
  private pipeline: GPURenderPipeline | undefined;
  private readonly buffers: GPUBuffer[] = [];
  private readonly offsets: number[] = [];
  private indexBuffer: GPUBuffer | undefined;
  private indexFormat: GPUIndexFormat | undefined;
  /** Which of the pass's other settings the last draw made, and the next must take back. */
  private readonly changed = { viewport: false, scissor: false, blendConstant: false, stencilReference: false };

  /** `uploads` will be flushed when the pass ends. */
  static of(pass: GPURenderPassEncoder, uploads: Uploads): WatchedPass {
    const found = watched.get(pass) ?? new WatchedPass(pass);
    found.uploads.add(uploads);
    return found;
  }

  private constructor(readonly pass: GPURenderPassEncoder) {
    if (!pass?.end) throw new TypeError('draw takes a GPURenderPassEncoder');
    watched.set(pass, this);
    this.own = {
      setPipeline: pass.setPipeline.bind(pass),
      setVertexBuffer: pass.setVertexBuffer.bind(pass),
      setIndexBuffer: pass.setIndexBuffer.bind(pass),
    };
    for (const name of BINDING_METHODS) this.before(name, () => this.forget());
    this.before('end', () => {
      for (const uploads of this.uploads) uploads.flush();
    });
  }

  private before(name: (typeof BINDING_METHODS)[number] | 'end', notice: () => void): void {
    const { pass } = this;
    const method = pass[name];
    const value = (...args: unknown[]): unknown => {
      notice();
      return Reflect.apply(method, pass, args);
    };
    Object.defineProperty(pass, name, { value, configurable: true, writable: true });
  }

  private forget(): void {
    this.pipeline = undefined;
    this.indexBuffer = undefined;
    this.buffers.length = 0;
  }

  setPipeline(pipeline: GPURenderPipeline): void {
    if (pipeline !== this.pipeline) this.own.setPipeline(pipeline);
    this.pipeline = pipeline;
  }

  setVertexBuffer(slot: number, buffer: GPUBuffer, offset: number): void {
    if (buffer === this.buffers[slot] && offset === this.offsets[slot]) return;
    this.own.setVertexBuffer(slot, buffer, offset);
    this.buffers[slot] = buffer;
    this.offsets[slot] = offset;
  }

  setIndexBuffer(buffer: GPUBuffer, format: GPUIndexFormat): void {
    if (buffer !== this.indexBuffer || format !== this.indexFormat) this.own.setIndexBuffer(buffer, format);
    this.indexBuffer = buffer;
    this.indexFormat = format;
  }

  /** The state that is the pass's and not the pipeline's. */
  setState({ state, target }: DrawCall): void {
    const { pass, changed } = this;
    const { width, height, canvas } = target;
    if (state?.viewport || state?.depthRange || changed.viewport) {
      const [x, y, w, h] = state?.viewport ?? [0, 0, width, height];
      const [near, far] = state?.depthRange ?? [0, 1];
      pass.setViewport(x, canvas ? height - y - h : y, w, h, near, far);
      changed.viewport = Boolean(state?.viewport ?? state?.depthRange);
    }
    if (state?.scissor || changed.scissor) {
      const [x, y, w, h] = state?.scissor ?? [0, 0, width, height];
      // GL lets the box reach outside the target.
      const [left, right] = [clamp(x, width), clamp(x + w, width)];
      const [bottom, top] = [clamp(y, height), clamp(y + h, height)];
      pass.setScissorRect(left, canvas ? height - top : bottom, right - left, top - bottom);
      changed.scissor = Boolean(state?.scissor);
    }
    if (state?.blendConstant || changed.blendConstant) {
      pass.setBlendConstant(state?.blendConstant ?? [0, 0, 0, 0]);
      changed.blendConstant = Boolean(state?.blendConstant);
    }
    if (state?.stencilReference !== undefined || changed.stencilReference) {
      pass.setStencilReference(clamp(state?.stencilReference ?? 0, 255));
      changed.stencilReference = state?.stencilReference !== undefined;
    }
  }
}

function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}
