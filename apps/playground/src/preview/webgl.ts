/** Draws the source as it was typed, or Tepui's GLSL where WebGL cannot take that. */
import type { ReflectedBlock } from '@tepui/compiler';
import type { Inputs, Values } from '../inputs/inputs';
import { type Shape, shapeOf } from '../inputs/shape';
import { TEXTURE_SIZE, type Texture } from '../inputs/textures';
import type { WebGlCode } from '../pipeline/build';
import { EDITED_STAGES } from '../sources';
import { BACKGROUND, type Cleanup, type Renderer } from './renderer';

type Gl = WebGL2RenderingContext;

/** What the code calls something of the source. */
function nameIn({ names }: WebGlCode, kind: 'attributes' | 'uniforms' | 'blocks', name: string): string {
  return name.replace(/^\w+/, (root) => (names && Object.hasOwn(names[kind], root) ? names[kind][root] : root));
}

function linkProgram(gl: Gl, { code }: WebGlCode, cleanup: Cleanup): WebGLProgram {
  const program = gl.createProgram();
  cleanup.push(() => gl.deleteProgram(program));
  let log = '';
  for (const stage of EDITED_STAGES) {
    const shader = gl.createShader(stage === 'vertex' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) throw new Error('WebGL is not back yet. The next edit tries again.');
    gl.shaderSource(shader, code[stage]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(`This browser's WebGL refused it: ${log || gl.getProgramInfoLog(program)}`);
  return program;
}

function createBuffer(gl: Gl, target: GLenum, data: BufferSource, cleanup: Cleanup): WebGLBuffer {
  const buffer = gl.createBuffer();
  cleanup.push(() => gl.deleteBuffer(buffer));
  gl.bindBuffer(target, buffer);
  gl.bufferData(target, data, gl.DYNAMIC_DRAW);
  return buffer;
}

function bindGeometry(gl: Gl, program: WebGLProgram, code: WebGlCode, inputs: Inputs, cleanup: Cleanup): void {
  const vertexArray = gl.createVertexArray();
  cleanup.push(() => gl.deleteVertexArray(vertexArray));
  gl.bindVertexArray(vertexArray);
  createBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, inputs.geometry.indices, cleanup);
  for (const { name, type } of inputs.build.artifacts.reflection.inputs) {
    const first = gl.getAttribLocation(program, nameIn(code, 'attributes', name));
    const shape = shapeOf(type);
    if (first < 0 || !shape) continue;
    createBuffer(gl, gl.ARRAY_BUFFER, inputs.attributeData(name, shape.scalar), cleanup);
    for (let location = first; location < first + shape.columns; location++) {
      gl.enableVertexAttribArray(location);
      if (shape.scalar === 'float') gl.vertexAttribPointer(location, 4, gl.FLOAT, false, 0, 0);
      else gl.vertexAttribIPointer(location, 4, shape.scalar === 'int' ? gl.INT : gl.UNSIGNED_INT, 0, 0);
    }
  }
}

function bindTexture(gl: Gl, { dimension, layers }: Texture, cleanup: Cleanup): void {
  const target = {
    '2d': gl.TEXTURE_2D,
    cube: gl.TEXTURE_CUBE_MAP,
    '3d': gl.TEXTURE_3D,
    '2d-array': gl.TEXTURE_2D_ARRAY,
  }[dimension];
  const texture = gl.createTexture();
  cleanup.push(() => gl.deleteTexture(texture));
  gl.bindTexture(target, texture);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  const size = TEXTURE_SIZE;
  const isStack = target === gl.TEXTURE_3D || target === gl.TEXTURE_2D_ARRAY;
  if (isStack) gl.texStorage3D(target, 1, gl.RGBA8, size, size, layers.length);
  else gl.texStorage2D(target, 1, gl.RGBA8, size, size);
  for (const [layer, pixels] of layers.entries()) {
    const face = target === gl.TEXTURE_2D ? target : gl.TEXTURE_CUBE_MAP_POSITIVE_X + layer;
    if (isStack) gl.texSubImage3D(target, 0, 0, 0, layer, size, size, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    else gl.texSubImage2D(face, 0, 0, 0, size, size, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }
}

function bindSamplers(gl: Gl, program: WebGLProgram, code: WebGlCode, inputs: Inputs, cleanup: Cleanup): void {
  for (const [unit, { name, type, size }] of inputs.build.artifacts.reflection.samplers.entries()) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    bindTexture(gl, inputs.textureOf(name, type), cleanup);
    gl.uniform1iv(gl.getUniformLocation(program, nameIn(code, 'uniforms', name)), new Array(size).fill(unit));
  }
}

function setUniform(
  gl: Gl,
  location: WebGLUniformLocation | null,
  { scalar, rows, columns }: Shape,
  values: readonly number[],
): void {
  // The casts name the sizes that a GLSL type can have.
  const shape = (rows === columns ? rows : `${columns}x${rows}`) as
    | 2
    | 3
    | 4
    | '2x3'
    | '2x4'
    | '3x2'
    | '3x4'
    | '4x2'
    | '4x3';
  const suffix = scalar === 'float' ? 'f' : scalar === 'uint' ? 'ui' : 'i';
  if (columns > 1) gl[`uniformMatrix${shape}fv`](location, false, values);
  else gl[`uniform${rows as 1 | 2 | 3 | 4}${suffix}v`](location, values);
}

function fillBlock({ size, members }: ReflectedBlock, values: Values): DataView<ArrayBuffer> {
  const view = new DataView(new ArrayBuffer(size));
  for (const [{ owner, element, shape }, numbers] of values) {
    const member = members.find((candidate) => candidate === owner);
    if (!member) continue;
    for (const [i, value] of numbers.entries()) {
      const [column, row] = [Math.floor(i / shape.rows), i % shape.rows];
      const [major, minor] = member.rowMajor ? [row, column] : [column, row];
      const at = member.offset + element * member.arrayStride + major * member.matrixStride + minor * 4;
      view[shape.scalar === 'float' ? 'setFloat32' : 'setInt32'](at, value, true);
    }
  }
  return view;
}

export function startWebGl(canvas: HTMLCanvasElement, onLost: () => void): Renderer {
  const gl = canvas.getContext('webgl2', { alpha: false });
  if (!gl) throw new Error('This browser has no WebGL 2, so the source is not drawn. Everything else works.');
  const askForRestoration = (event: Event): void => {
    event.preventDefault();
    onLost();
  };
  canvas.addEventListener('webglcontextlost', askForRestoration, { once: true });

  return (inputs, cleanup) => {
    const { webgl: code, reflection } = inputs.build.artifacts;
    if (typeof code === 'string') throw new Error(code);
    for (const name of gl.getSupportedExtensions() ?? []) if (!name.includes('debug')) gl.getExtension(name);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.clearColor(...BACKGROUND);
    const { uniformBlocks } = reflection;
    const { indices } = inputs.geometry;
    const program = linkProgram(gl, code, cleanup);
    gl.useProgram(program);
    bindGeometry(gl, program, code, inputs, cleanup);
    bindSamplers(gl, program, code, inputs, cleanup);
    const buffers = uniformBlocks.map((block, binding) => {
      const index = gl.getUniformBlockIndex(program, nameIn(code, 'blocks', block.name));
      if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, binding);
      return createBuffer(gl, gl.UNIFORM_BUFFER, new ArrayBuffer(block.size), cleanup);
    });
    const locations = new Map<string, WebGLUniformLocation | null>();
    return (values) => {
      for (const [{ name, shape }, numbers] of values) {
        if (!locations.has(name)) locations.set(name, gl.getUniformLocation(program, nameIn(code, 'uniforms', name)));
        setUniform(gl, locations.get(name) ?? null, shape, numbers);
      }
      for (const [binding, block] of uniformBlocks.entries()) {
        gl.bindBufferBase(gl.UNIFORM_BUFFER, binding, buffers[binding]);
        gl.bufferSubData(gl.UNIFORM_BUFFER, 0, fillBlock(block, values));
      }
      gl.viewport(0, 0, canvas.width, canvas.height);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);
    };
  };
}
