import { GL } from './constants';
import type { GlContext } from './context';

/** Makes GL objects, and undoes what one job did to the context. */
export class Scope {
  private readonly cleanups: (() => void)[] = [];

  constructor(readonly context: GlContext) {}

  onExit(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  enable(capability: number): void {
    this.context.gl.enable(capability);
    this.onExit(() => this.context.gl.disable(capability));
  }

  /** It is left bound to `target`. */
  buffer(target: number, data: ArrayBufferView): WebGLBuffer {
    const { gl } = this.context;
    const buffer = gl.createBuffer();
    gl.bindBuffer(target, buffer);
    gl.bufferData(target, data, GL.STATIC_DRAW);
    this.onExit(() => gl.deleteBuffer(buffer));
    return buffer;
  }

  readBuffer(buffer: WebGLBuffer, size: number): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(size);
    this.context.gl.bindBuffer(GL.ARRAY_BUFFER, buffer);
    this.context.gl.getBufferSubData(GL.ARRAY_BUFFER, 0, bytes);
    return bytes;
  }

  texture(): WebGLTexture {
    const texture = this.context.gl.createTexture();
    this.onExit(() => this.context.gl.deleteTexture(texture));
    return texture;
  }

  framebuffer(): WebGLFramebuffer {
    const framebuffer = this.context.gl.createFramebuffer();
    this.onExit(() => this.context.gl.deleteFramebuffer(framebuffer));
    return framebuffer;
  }

  exit(): void {
    for (const cleanup of this.cleanups.reverse()) cleanup();
  }
}
