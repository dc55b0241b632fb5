import type { InterfaceSlot } from '@tepui/gpu-backend';
import { FORMATS } from '../../job/formats';
import { drawState, type Format, type Job, type Output, type Topology } from '../../job/job';
import { vertexStreams } from '../../job/vertex-data';
import { GL } from './constants';
import { checkErrors, nativeCalls } from './context';
import type { Scope } from './scope';
import { readPixels } from './textures';

const MODES: Record<Topology, number> = {
  points: 0,
  lines: 1,
  'line-strip': 3,
  triangles: 4,
  'triangle-strip': 5,
  'lines-adjacency': 0xa,
  'triangles-adjacency': 0xc,
  patches: 0xe,
};
const PATCH_VERTICES = 0x8e72;
const CLIP_DISTANCE0 = 0x3000;

function bindAttributes(scope: Scope, attributes: readonly InterfaceSlot[], job: Job): void {
  const { gl } = scope.context;
  for (const { bytes, stride, perInstance, locations } of vertexStreams(attributes, job)) {
    scope.buffer(GL.ARRAY_BUFFER, bytes);
    for (const { location, offset, scalar } of locations) {
      gl.enableVertexAttribArray(location);
      scope.onExit(() => gl.disableVertexAttribArray(location));
      if (scalar === 'float') gl.vertexAttribPointer(location, 4, GL.FLOAT, false, stride, offset);
      else gl.vertexAttribIPointer(location, 4, scalar === 'int' ? GL.INT : GL.UNSIGNED_INT, stride, offset);
      gl.vertexAttribDivisor(location, Number(perInstance));
    }
  }
}

function attach(
  scope: Scope,
  attachment: number,
  format: Format | 'depth32f',
  [width, height]: readonly number[],
): WebGLRenderbuffer {
  const { gl } = scope.context;
  const renderbuffer = gl.createRenderbuffer();
  scope.onExit(() => gl.deleteRenderbuffer(renderbuffer));
  gl.bindRenderbuffer(GL.RENDERBUFFER, renderbuffer);
  gl.renderbufferStorage(GL.RENDERBUFFER, FORMATS[format].gl[0], width, height);
  gl.framebufferRenderbuffer(GL.FRAMEBUFFER, attachment, GL.RENDERBUFFER, renderbuffer);
  return renderbuffer;
}

function clear(gl: WebGL2RenderingContext, target: number, format: Format): void {
  if (format.endsWith('ui')) gl.clearBufferuiv(GL.COLOR, target, new Uint32Array(4));
  else if (format.endsWith('i')) gl.clearBufferiv(GL.COLOR, target, new Int32Array(4));
  else gl.clearBufferfv(GL.COLOR, target, new Float32Array(4));
}

/** Draws with the program, uniforms and textures that are bound, and reads the targets. */
export function draw(scope: Scope, attributes: readonly InterfaceSlot[], job: Job, output: Output): void {
  const { gl, native } = scope.context;
  const { topology, patchSize, vertexCount, instanceCount, size, targets } = drawState(job);
  gl.bindFramebuffer(GL.FRAMEBUFFER, scope.framebuffer());
  const colors = targets.map((format, i) => attach(scope, GL.COLOR_ATTACHMENT0 + i, format, size));
  gl.drawBuffers(targets.map((_, i) => GL.COLOR_ATTACHMENT0 + i));
  for (const [i, format] of targets.entries()) clear(gl, i, format);
  if (job.depth) {
    attach(scope, GL.DEPTH_ATTACHMENT, 'depth32f', size);
    gl.clear(GL.DEPTH_BUFFER_BIT);
    scope.enable(GL.DEPTH_TEST);
  }
  if (job.cullBack) scope.enable(GL.CULL_FACE);
  for (let i = 0; i < (job.clipDistances ?? 0); i++) scope.enable(CLIP_DISTANCE0 + i);
  if (topology === 'patches') nativeCalls(scope.context, 'tessellation').patchParameteri(PATCH_VERTICES, patchSize);
  gl.viewport(0, 0, ...size);
  bindAttributes(scope, attributes, job);
  checkErrors(gl, 'setting up the draw');
  gl.drawArraysInstanced(MODES[topology], 0, vertexCount, instanceCount);
  checkErrors(gl, 'drawing');

  if (job.depth && native) output.depth = readPixels(gl, 'depth32f', ...size);
  // WebGL 1 reads only from the first attachment, so each target is moved there.
  gl.bindFramebuffer(GL.FRAMEBUFFER, scope.framebuffer());
  output.targets = targets.map((format, i) => {
    gl.framebufferRenderbuffer(GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.RENDERBUFFER, colors[i]);
    return readPixels(gl, format, ...size);
  });
}
