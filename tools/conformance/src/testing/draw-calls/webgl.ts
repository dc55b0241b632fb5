import { formatParts, HEIGHT, indexBytes, type Outcome, type Scene, type SceneCall, WIDTH } from './scene';

/** GL's names, where they are not WebGPU's in capitals. */
const NAMES = {
  'less-equal': 'LEQUAL',
  'greater-equal': 'GEQUAL',
  'not-equal': 'NOTEQUAL',
  add: 'FUNC_ADD',
  subtract: 'FUNC_SUBTRACT',
  'reverse-subtract': 'FUNC_REVERSE_SUBTRACT',
  src: 'SRC_COLOR',
  dst: 'DST_COLOR',
  constant: 'CONSTANT_COLOR',
  'increment-clamp': 'INCR',
  'increment-wrap': 'INCR_WRAP',
  'decrement-wrap': 'DECR_WRAP',
  uint8: 'UNSIGNED_BYTE',
  uint16: 'UNSIGNED_SHORT',
  uint32: 'UNSIGNED_INT',
  uint10: 'UNSIGNED_INT_2_10_10_10_REV',
  sint8: 'BYTE',
  sint16: 'SHORT',
  sint32: 'INT',
  sint10: 'INT_2_10_10_10_REV',
  float16: 'HALF_FLOAT',
  float32: 'FLOAT',
};

let gl: WebGL2RenderingContext;
const programs = new Map<string, WebGLProgram>();
const named = (name: string): number => gl[NAMES[name] ?? name.toUpperCase().replaceAll('-', '_')];
const enable = (capability: number, on: unknown) => (on ? gl.enable(capability) : gl.disable(capability));

function link({ vertex, fragment, transformFeedback }: Scene): WebGLProgram {
  const key = JSON.stringify([vertex, fragment, transformFeedback]);
  if (programs.has(key)) return programs.get(key);
  const program = gl.createProgram();
  for (const [stage, source] of Object.entries({ vertex, fragment })) {
    const shader = gl.createShader(named(`${stage}-shader`));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  if (transformFeedback)
    gl.transformFeedbackVaryings(
      program,
      transformFeedback.varyings,
      named(`${transformFeedback.mode ?? 'interleaved'}-attribs`),
    );
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
  programs.set(key, program);
  return program;
}

function createBuffer(target: number, data: ArrayBufferView): WebGLBuffer {
  const buffer = gl.createBuffer();
  gl.bindBuffer(target, buffer);
  gl.bufferData(target, data, gl.STATIC_DRAW);
  return buffer;
}

function setState({
  blend,
  writeMask = 15,
  stencilFront,
  stencilBack = stencilFront,
  ...state
}: SceneCall['state'] = {}) {
  enable(gl.BLEND, blend);
  if (blend) {
    const { color, alpha } = blend;
    gl.blendEquationSeparate(named(color.operation), named(alpha.operation));
    gl.blendFuncSeparate(...[color.srcFactor, color.dstFactor, alpha.srcFactor, alpha.dstFactor].map(named));
  }
  gl.blendColor(...(state.blendConstant ?? [0, 0, 0, 0]));
  gl.colorMask(...[1, 2, 4, 8].map((bit) => Boolean(writeMask & bit)));
  enable(gl.CULL_FACE, state.cullMode);
  gl.cullFace(named(state.cullMode ?? 'back'));
  gl.frontFace(named(state.frontFace ?? 'ccw'));
  enable(gl.DEPTH_TEST, state.depthCompare);
  gl.depthFunc(named(state.depthCompare ?? 'less'));
  gl.depthMask(state.depthWriteEnabled ?? true);
  gl.depthRange(...(state.depthRange ?? [0, 1]));
  gl.enable(gl.POLYGON_OFFSET_FILL);
  gl.polygonOffset(state.depthBiasSlopeScale ?? 0, state.depthBias ?? 0);
  enable(gl.STENCIL_TEST, stencilFront);
  gl.stencilMask(state.stencilWriteMask ?? 255);
  for (const [side, face] of Object.entries(stencilFront ? { front: stencilFront, back: stencilBack } : {})) {
    gl.stencilFuncSeparate(named(side), named(face.compare), state.stencilReference ?? 0, state.stencilReadMask ?? 255);
    gl.stencilOpSeparate(named(side), ...[face.failOp, face.depthFailOp, face.passOp].map((op) => named(op ?? 'keep')));
  }
  gl.viewport(...(state.viewport ?? [0, 0, WIDTH, HEIGHT]));
  enable(gl.SCISSOR_TEST, state.scissor);
  if (state.scissor) gl.scissor(...state.scissor);
}

/** Such as `['INT', 'VEC', '2']`. */
function typeParts(type: number): string[] {
  const name = Object.keys(WebGL2RenderingContext).find((key) => gl[key] === type);
  return /^(FLOAT|INT|UNSIGNED_INT|BOOL|SAMPLER)_?([A-Z]*)(\d?)/.exec(name).slice(1);
}

function setAttributes(program: WebGLProgram, { attributes }: SceneCall, buffers: WebGLBuffer[]) {
  gl.bindVertexArray(gl.createVertexArray());
  for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES); i++) {
    const { name, type } = gl.getActiveAttrib(program, i);
    const [scalar, shape, size] = typeParts(type);
    const [first, given, columns] = [
      gl.getAttribLocation(program, name),
      attributes?.[name],
      shape === 'MAT' ? +size : 1,
    ];
    for (let column = 0; first >= 0 && column < columns; column++) {
      const location = first + column;
      if (Array.isArray(given)) {
        const values = columns > 1 ? given.slice(column * size, (column + 1) * size) : given;
        const setter = { FLOAT: 'vertexAttrib4fv', INT: 'vertexAttribI4iv', UNSIGNED_INT: 'vertexAttribI4uiv' }[scalar];
        gl[setter](location, Object.assign([0, 0, 0, 1], values));
        continue;
      }
      const { kind, bits, components, size: bytes } = formatParts(given.format);
      const component = named(kind.replace('norm', 'int') + bits);
      const place = [given.stride || bytes * columns, (given.offset ?? 0) + column * bytes];
      gl.bindBuffer(gl.ARRAY_BUFFER, buffers[given.buffer]);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, given.divisor ?? 0);
      if (scalar === 'FLOAT') gl.vertexAttribPointer(location, components, component, kind.endsWith('norm'), ...place);
      else gl.vertexAttribIPointer(location, components, component, ...place);
    }
  }
  gl.bindBuffer(gl.ARRAY_BUFFER, null);
}

function setResources(program: WebGLProgram, { uniforms = {}, blocks = {}, textures = {} }: SceneCall) {
  for (const [name, value] of Object.entries(uniforms)) {
    const [index] = gl.getUniformIndices(program, [name]);
    if (index === gl.INVALID_INDEX) continue;
    const [scalar, shape, size] = typeParts(gl.getActiveUniform(program, index).type);
    const [location, values] = [gl.getUniformLocation(program, name), [value].flat()];
    if (shape === 'MAT') gl[`uniformMatrix${size}fv`](location, false, values);
    else gl[`uniform${size || 1}${{ FLOAT: 'f', UNSIGNED_INT: 'ui' }[scalar] ?? 'i'}v`](location, values);
  }
  for (const [binding, [name, values]] of Object.entries(blocks).entries()) {
    gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, name), binding);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, binding, createBuffer(gl.UNIFORM_BUFFER, new Float32Array(values)));
  }
  for (const [unit, [name, { format, texels, sampler }]] of Object.entries(textures).entries()) {
    const side = Math.sqrt(texels.length / 4);
    const [internal, type, Texels] =
      format === 'rgba8unorm' ? [gl.RGBA8, gl.UNSIGNED_BYTE, Uint8Array] : [gl.RGBA32F, gl.FLOAT, Float32Array];
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, internal, side, side);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, side, side, gl.RGBA, type, new Texels(texels));
    if (!sampler) continue;
    const { magFilter = 'nearest', minFilter = 'nearest', addressModeU: u, addressModeV: v } = sampler;
    const settings = { 'mag-filter': magFilter, 'min-filter': minFilter, 'wrap-s': u, 'wrap-t': v };
    for (const [key, value = 'clamp-to-edge'] of Object.entries(settings))
      gl.texParameteri(gl.TEXTURE_2D, named(`texture-${key}`), named(value));
  }
}

function draw(
  { mode, first = 0, count, instances = 1, indices, feedback }: SceneCall,
  buffers: WebGLBuffer[],
  sizes: number[],
) {
  enable(gl.RASTERIZER_DISCARD, feedback);
  for (const [i, { buffer, offset = 0 }] of feedback?.entries() ?? [])
    gl.bindBufferRange(gl.TRANSFORM_FEEDBACK_BUFFER, i, buffers[buffer], offset, sizes[buffer] - offset);
  if (feedback) gl.beginTransformFeedback(named(mode));
  if (indices) {
    createBuffer(gl.ELEMENT_ARRAY_BUFFER, indexBytes(indices));
    const offset = (indices.offset ?? 0) + first * formatParts(indices.format).size;
    gl.drawElementsInstanced(named(mode), count, named(indices.format), offset, instances);
  } else gl.drawArraysInstanced(named(mode), first, count, instances);
  if (feedback) gl.endTransformFeedback();
  for (const i of feedback?.keys() ?? []) gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, i, null);
  gl.disable(gl.RASTERIZER_DISCARD);
}

function bindTarget({ colorOnly }: Scene) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  const attachments = {
    color_attachment0: gl.RGBA8,
    ...(!colorOnly && { depth_stencil_attachment: gl.DEPTH24_STENCIL8 }),
  };
  for (const [attachment, format] of Object.entries(attachments)) {
    const renderbuffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.renderbufferStorage(gl.RENDERBUFFER, format, WIDTH, HEIGHT);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, named(attachment), gl.RENDERBUFFER, renderbuffer);
  }
}

export function drawWithWebGl(scene: Scene): Outcome {
  gl ??= new OffscreenCanvas(1, 1).getContext('webgl2');
  const program = link(scene);
  gl.useProgram(program);
  bindTarget(scene);
  const sizes = (scene.buffers ?? []).map(({ length }) => length);
  const buffers = (scene.buffers ?? []).map((bytes) => createBuffer(gl.ARRAY_BUFFER, new Uint8Array(bytes)));
  for (const call of scene.calls) {
    setState(call.state);
    setAttributes(program, call, buffers);
    setResources(program, call);
    draw(call, buffers, sizes);
  }
  const pixels = new Uint8Array(4 * WIDTH * HEIGHT);
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const captured = (scene.transformFeedback ? buffers : []).map((buffer, i) => {
    const bytes = new Uint8Array(sizes[i]);
    gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, bytes);
    return [...bytes];
  });
  const error = gl.getError();
  if (error) throw new Error(`WebGL error 0x${error.toString(16)}`);
  return { pixels: [...pixels], buffers: captured };
}
