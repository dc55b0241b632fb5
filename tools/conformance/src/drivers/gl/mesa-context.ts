/** Mesa behind WebGL 2's interface. An object is its GL name, a number. */

import type { BufferMember } from '@tepui/gpu-backend';
import koffi from 'koffi';
import { GL } from './constants';
import type { GlContext, NativeCalls, WritableBlock } from './context';
import { glCall, glIntegers, glText, makeCurrent } from './egl';
import { describeActive } from './program';

/** The functions that C and WebGL declare alike, by signature. */
const DIRECT: Record<string, string> = {
  i: 'createProgram getError',
  ii: 'createShader',
  iis: 'getAttribLocation',
  vi: `compileShader deleteShader linkProgram deleteProgram activeTexture enable disable clear memoryBarrier
    enableVertexAttribArray disableVertexAttribArray`,
  vii: 'attachShader bindBuffer bindTexture bindFramebuffer bindRenderbuffer pixelStorei uniform1i vertexAttribDivisor patchParameteri',
  viii: 'texParameteri uniformBlockBinding bindBufferBase texBuffer dispatchCompute',
  viip: 'clearBufferfv clearBufferiv clearBufferuiv',
  viiii: 'viewport renderbufferStorage framebufferRenderbuffer drawArraysInstanced texStorage1D',
  viiiii: 'texStorage2D framebufferTexture2D framebufferTextureLayer',
  viiiiii: 'texStorage3D',
  viiiil: 'vertexAttribIPointer',
  viiibil: 'vertexAttribPointer',
  viiibiii: 'bindImageTexture',
  viiiiiip: 'readPixels texSubImage1D',
  viiiiiiiip: 'texSubImage2D',
  viiiiiiiiiip: 'texSubImage3D',
};
const MAP_READ = 1;
const PROGRAM_POINT_SIZE = 0x8642;
const POINT_SPRITE = 0x8861;
const SEAMLESS_CUBE_MAPS = 0x884f;

const INTERFACES = { uniform: 0x92e1, bufferVariable: 0x92e5, storageBlock: 0x92e6 };
const ACTIVE_RESOURCES = 0x92f5;
const PROPERTIES = {
  type: 0x92fa,
  size: 0x92fb,
  offset: 0x92fc,
  arrayStride: 0x92fe,
  matrixStride: 0x92ff,
  rowMajor: 0x9300,
  binding: 0x9302,
  dataSize: 0x9303,
  count: 0x9304,
  variables: 0x9305,
};

function capitalized(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

function activeInfo(name: string, program: number, index: number): WebGLActiveInfo {
  const [length, size, type, text] = [new Int32Array(1), new Int32Array(1), new Int32Array(1), Buffer.alloc(2048)];
  glCall(name, 'viiipppp', program, index, text.length, length, size, type, text);
  return { name: text.toString('utf8', 0, length[0]), size: size[0], type: type[0] };
}

function resourceProperties(
  program: WebGLProgram,
  kind: number,
  index: number,
  properties: number[],
  count = properties.length,
): number[] {
  return glIntegers(
    'GetProgramResourceiv',
    'viiiipipp',
    count,
    program,
    kind,
    index,
    properties.length,
    Int32Array.from(properties),
    count,
    null,
  );
}

function blockMember(program: WebGLProgram, kind: number, index: number): BufferMember {
  const { type, size, offset, arrayStride, matrixStride, rowMajor } = PROPERTIES;
  const values = resourceProperties(program, kind, index, [type, size, offset, arrayStride, matrixStride, rowMajor]);
  const name = glText('GetProgramResourceName', 'viiiipp', program, kind, index);
  return {
    ...describeActive({ name, type: values[0], size: values[1] }),
    offset: values[2],
    arrayStride: values[3],
    matrixStride: values[4],
    rowMajor: values[5] === 1,
  };
}

function writableBlocks(program: WebGLProgram, es: boolean): WritableBlock[] {
  return [INTERFACES.storageBlock, GL.ATOMIC_COUNTER_BUFFER].flatMap((kind) => {
    const isStorage = kind === INTERFACES.storageBlock;
    const [length] = glIntegers('GetProgramInterfaceiv', 'viiip', 1, program, kind, ACTIVE_RESOURCES);
    return Array.from({ length }, (_, index) => {
      // Desktop shaders may leave their blocks' bindings to the host.
      if (isStorage && !es) glCall('ShaderStorageBlockBinding', 'viii', program, index, index);
      const [binding, size, count] = resourceProperties(program, kind, index, [
        PROPERTIES.binding,
        PROPERTIES.dataSize,
        PROPERTIES.count,
      ]);
      const variables = resourceProperties(program, kind, index, [PROPERTIES.variables], count);
      return {
        name: isStorage ? glText('GetProgramResourceName', 'viiiipp', program, kind, index) : `counters${binding}`,
        target: isStorage ? GL.SHADER_STORAGE_BUFFER : GL.ATOMIC_COUNTER_BUFFER,
        binding,
        size,
        members: variables.map((variable) =>
          blockMember(program, isStorage ? INTERFACES.bufferVariable : INTERFACES.uniform, variable),
        ),
      };
    });
  });
}

/** The functions that WebGL declares in its own way, and those of `NativeCalls` that are more than one call. */
function adaptedFunctions(es: boolean): Record<string, unknown> {
  return {
    shaderSource: (shader: number, source: string) => glCall('ShaderSource', 'viiSp', shader, 1, [source], null),
    getShaderInfoLog: (shader: number) => glText('GetShaderInfoLog', 'viipp', shader),
    getProgramInfoLog: (program: number) => glText('GetProgramInfoLog', 'viipp', program),
    getProgramParameter: (program: number, name: number) => glIntegers('GetProgramiv', 'viip', 1, program, name)[0],
    getActiveAttrib: (program: number, index: number) => activeInfo('GetActiveAttrib', program, index),
    getActiveUniform: (program: number, index: number) => activeInfo('GetActiveUniform', program, index),
    getActiveUniforms: (program: number, indices: number[], name: number) =>
      glIntegers(
        'GetActiveUniformsiv',
        'viipip',
        indices.length,
        program,
        indices.length,
        Int32Array.from(indices),
        name,
      ),
    getActiveUniformBlockName: (program: number, index: number) =>
      glText('GetActiveUniformBlockName', 'viiipp', program, index),
    getActiveUniformBlockParameter: (program: number, index: number, name: number) =>
      glIntegers('GetActiveUniformBlockiv', 'viiip', 1, program, index, name)[0],
    getUniformLocation(program: number, name: string) {
      const location = glCall<number>('GetUniformLocation', 'iis', program, name);
      return location < 0 ? null : location;
    },
    bufferData: (target: number, data: ArrayBufferView, usage: number) =>
      glCall('BufferData', 'vilpi', target, data.byteLength, data, usage),
    getBufferSubData(target: number, offset: number, bytes: Uint8Array) {
      const mapped = glCall<bigint>('MapBufferRange', 'pilli', target, offset, bytes.length, MAP_READ);
      bytes.set(new Uint8Array(koffi.view(mapped, bytes.length)));
      glCall('UnmapBuffer', 'bi', target);
    },
    drawBuffers: (buffers: number[]) => glCall('DrawBuffers', 'vip', buffers.length, Int32Array.from(buffers)),
    useProgram: (program: number | null) => glCall('UseProgram', 'vi', program ?? 0),
    imageUnit(program: number, location: number, wanted: number) {
      if (!es) glCall('Uniform1i', 'vii', location, wanted);
      return glIntegers('GetUniformiv', 'viip', 1, program, location)[0];
    },
    writableBlocks: (program: number) => writableBlocks(program, es),
  };
}

function makeContext(es: boolean): GlContext {
  const functions: Record<string, unknown> = {};
  for (const [signature, names] of Object.entries(DIRECT)) {
    for (const name of names.split(/\s+/))
      functions[name] = (...args: unknown[]) => glCall(capitalized(name), signature, ...args);
  }
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer']) {
    functions[`create${kind}`] = () => glIntegers(`Gen${kind}s`, 'vip', 1, 1)[0];
    functions[`delete${kind}`] = (name: number) => glCall(`Delete${kind}s`, 'vip', 1, Int32Array.of(name));
  }
  for (const rows of [1, 2, 3, 4]) {
    for (const suffix of ['fv', 'dv', 'iv', 'uiv']) {
      functions[`uniform${rows}${suffix}`] = (location: number, data: Float32Array) =>
        glCall(`Uniform${rows}${suffix}`, 'viip', location, data.length / rows, data);
      for (const columns of [2, 3, 4]) {
        const name = `Matrix${columns === rows ? rows : `${columns}x${rows}`}${suffix}`;
        functions[`uniform${name}`] = (location: number, transpose: boolean, data: Float32Array) =>
          glCall(`Uniform${name}`, 'viibp', location, data.length / (rows * columns), transpose, data);
      }
    }
  }
  // These are always on in ES, as in the other APIs.
  if (!es)
    for (const capability of [PROGRAM_POINT_SIZE, POINT_SPRITE, SEAMLESS_CUBE_MAPS]) glCall('Enable', 'vi', capability);
  // It has only the functions that the runner calls.
  const gl = Object.assign(functions, adaptedFunctions(es)) as unknown as WebGL2RenderingContext & NativeCalls;
  return { gl, native: gl };
}

const contexts = new Map<boolean, GlContext>();

/** Makes the context current, too. */
export function mesaContext(es: boolean): GlContext {
  makeCurrent(es);
  const context = contexts.get(es) ?? makeContext(es);
  contexts.set(es, context);
  return context;
}
