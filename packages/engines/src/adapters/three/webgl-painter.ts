/** On the renderer's WebGL fallback, the driver is given the GLSL itself. State goes through the renderer's cache of it. */
import type { InterfaceSlot, TextureBinding } from '@tepui/gpu-backend/webgpu';
import type { Attribute, ShaderMaterial, Texture, VertexData } from './engine';
import { requireHooks } from './hooks';
import type { Inputs } from './inputs';
import type { Brush, Painter } from './painter';
import type { Backend, Renderer } from './renderer';
import type { Subject } from './subject';
import type { Translated } from './translations';
import { isMirrored, type Vertices } from './vertices';

interface WebGlBackend extends Backend {
  gl: WebGL2RenderingContext;
  state: {
    setMaterial(material: ShaderMaterial, isMirrored: boolean, clipDistances: number): void;
    useProgram(program: WebGLProgram): void;
    setVertexState(array: WebGLVertexArrayObject): void;
    resetVertexState(): void;
    bindTexture(target: GLenum, texture: WebGLTexture | null, unit: GLenum): void;
    bindBufferBase(target: GLenum, index: number, buffer: WebGLBuffer): void;
  };
  get(texture: Texture): { textureGPU?: WebGLTexture };
  get(data: VertexData): { bufferGPU: WebGLBuffer; type: GLenum };
}

const HOOKS = ['setMaterial', 'useProgram', 'setVertexState', 'resetVertexState', 'bindTexture', 'bindBufferBase'];
const MODES = { points: 'POINTS', lines: 'LINES', 'line-strip': 'LINE_STRIP', triangles: 'TRIANGLES' } as const;

function targetOf(gl: WebGL2RenderingContext, { dimension }: TextureBinding): GLenum {
  if (dimension === 'cube') return gl.TEXTURE_CUBE_MAP;
  return dimension === '3d' ? gl.TEXTURE_3D : dimension === '2d-array' ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
}

function linkProgram(gl: WebGL2RenderingContext, { vertex, fragment }: Translated['glsl']): WebGLProgram {
  const program = gl.createProgram();
  for (const [kind, source] of [[gl.VERTEX_SHADER, vertex] as const, [gl.FRAGMENT_SHADER, fragment] as const]) {
    const shader = gl.createShader(kind);
    if (!shader) continue;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  const log = gl.getProgramInfoLog(program);
  gl.deleteProgram(program);
  throw new Error(`the driver refuses its GLSL: ${log}`);
}

class WebGlBrush implements Brush {
  private readonly program: WebGLProgram;
  private readonly array: WebGLVertexArrayObject;
  private readonly attributes: readonly number[];
  private readonly locations = new Map<string, WebGLUniformLocation | null>();
  private readonly buffers: WebGLBuffer[] = [];

  constructor(
    private readonly renderer: Renderer,
    private readonly backend: WebGlBackend,
    private readonly translation: Translated,
  ) {
    const { gl } = backend;
    this.program = linkProgram(gl, translation.glsl);
    this.array = gl.createVertexArray();
    this.attributes = translation.wgsl.layout.attributes.map(({ name }) => gl.getAttribLocation(this.program, name));
  }

  private locate(name: string): WebGLUniformLocation | null {
    if (!this.locations.has(name)) this.locations.set(name, this.backend.gl.getUniformLocation(this.program, name));
    return this.locations.get(name) ?? null;
  }

  private setUniforms({ slots, blocks }: Inputs): void {
    const { gl, state } = this.backend;
    for (const { name, type, size, data } of slots) {
      const scalar = data instanceof Float32Array ? 'f' : data instanceof Int32Array ? 'i' : 'ui';
      const shape = /^mat(.*)/.exec(type)?.[1];
      if (shape) Reflect.get(gl, `uniformMatrix${shape}fv`).call(gl, this.locate(name), false, data);
      else Reflect.get(gl, `uniform${size}${scalar}v`).call(gl, this.locate(name), data);
    }
    Object.entries(blocks).forEach(([name, bytes], binding) => {
      const index = gl.getUniformBlockIndex(this.program, name);
      if (index === gl.INVALID_INDEX) return;
      this.buffers[binding] ??= gl.createBuffer();
      gl.uniformBlockBinding(this.program, index, binding);
      gl.bindBuffer(gl.UNIFORM_BUFFER, this.buffers[binding]);
      gl.bufferData(gl.UNIFORM_BUFFER, bytes, gl.DYNAMIC_DRAW);
      state.bindBufferBase(gl.UNIFORM_BUFFER, binding, this.buffers[binding]);
    });
  }

  private setTextures({ textures }: Inputs): void {
    const { backend, renderer } = this;
    const { gl, state } = backend;
    // An upload binds to a unit, so all come first.
    for (const texture of Object.values(textures)) if (texture) renderer.initTexture(texture);
    this.translation.wgsl.layout.textures.forEach((binding, unit) => {
      const texture = textures[binding.name];
      const handle = texture && backend.get(texture).textureGPU;
      state.bindTexture(targetOf(gl, binding), handle ?? null, gl.TEXTURE0 + unit);
      gl.uniform1i(this.locate(binding.name), unit);
    });
  }

  private setAttribute(location: number, { type, locationCount }: InterfaceSlot, source: Attribute | number[]): void {
    const { gl } = this.backend;
    for (let column = 0; column < locationCount; column++) {
      const at = location + column;
      if (Array.isArray(source)) {
        const [x = 0, y = 0, z = 0, w = 1] = source;
        gl.disableVertexAttribArray(at);
        gl.vertexAttrib4f(at, x, y, z, w);
        continue;
      }
      const data = source.data ?? source;
      const { bufferGPU, type: scalar } = this.backend.get(data);
      const size = source.itemSize / locationCount;
      const bytes = data.array.BYTES_PER_ELEMENT;
      const stride = (data.stride ?? data.itemSize ?? 0) * bytes;
      const offset = ((source.offset ?? 0) + column * size) * bytes;
      gl.bindBuffer(gl.ARRAY_BUFFER, bufferGPU);
      gl.enableVertexAttribArray(at);
      gl.vertexAttribDivisor(at, data.meshPerAttribute ?? 0);
      if (/^[iu]/.test(type)) gl.vertexAttribIPointer(at, size, scalar, stride, offset);
      else gl.vertexAttribPointer(at, size, scalar, source.normalized, stride, offset);
    }
  }

  draw(
    { object, material }: Subject,
    inputs: Inputs,
    { mode, first, count, instances, index, sources }: Vertices,
  ): void {
    const { backend } = this;
    const { gl, state } = backend;
    state.useProgram(this.program);
    this.setTextures(inputs);
    this.setUniforms(inputs);
    state.setMaterial(material, isMirrored(object), 0);
    state.setVertexState(this.array);
    this.translation.wgsl.layout.attributes.forEach((slot, i) => {
      if (this.attributes[i] >= 0) this.setAttribute(this.attributes[i], slot, sources[i]);
    });
    if (index) {
      const { bufferGPU, type } = backend.get(index);
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, bufferGPU);
      gl.drawElementsInstanced(gl[MODES[mode]], count, type, first * index.array.BYTES_PER_ELEMENT, instances);
    } else {
      gl.drawArraysInstanced(gl[MODES[mode]], first, count, instances);
    }
    state.resetVertexState();
  }

  destroy(): void {
    const { gl } = this.backend;
    gl.deleteProgram(this.program);
    gl.deleteVertexArray(this.array);
    for (const buffer of this.buffers) gl.deleteBuffer(buffer);
  }
}

export function createWebGlPainter(renderer: Renderer): Painter {
  requireHooks(renderer.backend, 'backend', ['gl', 'get', ...HOOKS.map((name) => `state.${name}`)]);
  // It has just been checked.
  const backend = renderer.backend as WebGlBackend;
  return {
    featureLevel: 'core',
    createBrush: (translation) => new WebGlBrush(renderer, backend, translation),
    endFrame(): void {},
    destroy(): void {},
  };
}
