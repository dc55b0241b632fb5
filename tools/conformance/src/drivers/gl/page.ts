/** The part of the WebGL driver that runs inside the browser. */
import { FORMATS } from '../../job/formats';
import type { Job, Output } from '../../job/job';
import { GL } from './constants';
import type { GlSource } from './context';
import { type GlInterface, linkProgram, queryInterface } from './program';
import { runOnGl } from './run';

/** WebGL's name for a shader extension, where it is not the same without `GL_`. */
const CONTEXT_EXTENSIONS: Record<string, string> = {
  GL_EXT_draw_buffers: 'WEBGL_draw_buffers',
  GL_EXT_blend_func_extended: 'WEBGL_blend_func_extended',
  GL_ANGLE_multi_draw: 'WEBGL_multi_draw',
  GL_ANGLE_clip_cull_distance: 'WEBGL_clip_cull_distance',
  GL_ANGLE_base_vertex_base_instance: 'WEBGL_draw_instanced_base_vertex_base_instance',
  GL_OVR_multiview: 'OVR_multiview2',
};
const [RGBA, DEPTH_COMPONENT16] = [0x1908, 0x81a5];
/** Each version of WebGL has some of these. */
const FLOAT_EXTENSIONS = [
  'EXT_color_buffer_float',
  'OES_texture_float',
  'WEBGL_color_buffer_float',
  'OES_texture_float_linear',
];

/** Adds what the runner uses of WebGL 2, for `rgba8` and `rgba32f` textures and targets. */
function upgrade(gl: WebGLRenderingContext): WebGL2RenderingContext {
  const instancing = gl.getExtension('ANGLE_instanced_arrays');
  const { getProgramParameter, renderbufferStorage, framebufferRenderbuffer } = WebGLRenderingContext.prototype;
  const colors = new WeakMap<WebGLRenderbuffer, WebGLTexture>();
  const additions = {
    getProgramParameter: (program: WebGLProgram, name: number) =>
      name === GL.ACTIVE_UNIFORM_BLOCKS ? 0 : getProgramParameter.call(gl, program, name),
    vertexAttribDivisor: (index: number, divisor: number) => instancing?.vertexAttribDivisorANGLE(index, divisor),
    drawArraysInstanced: (mode: number, first: number, count: number, instances: number) =>
      instancing?.drawArraysInstancedANGLE(mode, first, count, instances),
    drawBuffers: (buffers: number[]) =>
      buffers.length > 1 && gl.getExtension('WEBGL_draw_buffers')?.drawBuffersWEBGL(buffers),
    clearBufferfv: () => gl.clear(GL.COLOR_BUFFER_BIT),
    texStorage2D(target: number, levels: number, format: number, width: number, height: number) {
      const [, , type] = FORMATS[format === FORMATS.rgba32f.gl[0] ? 'rgba32f' : 'rgba8'].gl;
      const faces =
        target === GL.TEXTURE_CUBE_MAP
          ? [0, 1, 2, 3, 4, 5].map((face) => GL.TEXTURE_CUBE_MAP_POSITIVE_X + face)
          : [target];
      for (let level = 0; level < levels; level++) {
        for (const face of faces)
          gl.texImage2D(face, level, RGBA, width >> level || 1, height >> level || 1, 0, RGBA, type, null);
      }
    },
    // WebGL 1 has no 8-bit renderbuffers, so a texture stands in for each.
    renderbufferStorage(target: number, format: number, width: number, height: number) {
      if (format === FORMATS.depth32f.gl[0])
        return renderbufferStorage.call(gl, target, DEPTH_COMPONENT16, width, height);
      const [texture, previous] = [gl.createTexture(), gl.getParameter(gl.TEXTURE_BINDING_2D)];
      gl.bindTexture(GL.TEXTURE_2D, texture);
      additions.texStorage2D(GL.TEXTURE_2D, 1, format, width, height);
      gl.bindTexture(GL.TEXTURE_2D, previous);
      return void colors.set(gl.getParameter(gl.RENDERBUFFER_BINDING), texture);
    },
    framebufferRenderbuffer(target: number, attachment: number, kind: number, renderbuffer: WebGLRenderbuffer) {
      const texture = colors.get(renderbuffer);
      if (texture) gl.framebufferTexture2D(target, attachment, GL.TEXTURE_2D, texture, 0);
      else framebufferRenderbuffer.call(gl, target, attachment, kind, renderbuffer);
    },
  };
  // It has only the functions that the runner calls.
  return Object.assign(gl, additions) as unknown as WebGL2RenderingContext;
}

let current: { key: string; gl: WebGL2RenderingContext } | undefined;

/** An extension cannot be turned off again, so another set of them takes another context. */
function contextFor({ api, extensions = [] }: GlSource): WebGL2RenderingContext {
  const key = [api, ...extensions].join();
  if (current?.key === key && !current.gl.isContextLost()) return current.gl;
  current?.gl.getExtension('WEBGL_lose_context')?.loseContext();
  const canvas = new OffscreenCanvas(1, 1);
  const old = api === 'webgl1' && canvas.getContext('webgl');
  const gl = old ? upgrade(old) : canvas.getContext('webgl2');
  if (!gl) throw new Error(`the browser has no ${api}`);
  for (const name of [...FLOAT_EXTENSIONS, ...extensions])
    gl.getExtension(CONTEXT_EXTENSIONS[name] ?? name.replace(/^GL_/, ''));
  current = { key, gl };
  return gl;
}

export function run(source: GlSource, jobs: readonly Job[]): Output[] {
  return runOnGl({ gl: contextFor(source) }, source, jobs);
}

export function reflect(source: GlSource): GlInterface {
  const gl = contextFor(source);
  const program = linkProgram(gl, source);
  const active = queryInterface(gl, program);
  gl.deleteProgram(program);
  return active;
}
