import type { Stage } from '@tepui/compiler';
import type { BufferMember, InterfaceSlot } from '@tepui/gpu-backend';
import type { Block } from '../../job/buffer-data';
import { numericShape } from '../../job/numeric-type';
import { GL, typeName } from './constants';
import type { GlSource } from './context';

const SHADER_TYPES: Partial<Record<Stage, number>> = {
  vertex: 0x8b31,
  'tess-control': 0x8e88,
  'tess-evaluation': 0x8e87,
  geometry: 0x8dd9,
  fragment: 0x8b30,
  compute: 0x91b9,
};

/** An array's name has no `[0]`. */
export interface ActiveUniform {
  readonly name: string;
  readonly type: string;
  readonly arrayLength?: number;
}

/** What GL says is active in a program. */
export interface GlInterface {
  readonly attributes: InterfaceSlot[];
  /** Those outside blocks. */
  readonly uniforms: ActiveUniform[];
  readonly blocks: Block[];
}

export function linkProgram(gl: WebGL2RenderingContext, { shaders }: GlSource): WebGLProgram {
  const program = gl.createProgram();
  const objects = shaders.map(({ stage, source }) => {
    const shader = gl.createShader(SHADER_TYPES[stage] ?? 0);
    if (!shader) throw new Error(`GL has no ${stage} shaders`);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  const isLinked = gl.getProgramParameter(program, GL.LINK_STATUS);
  const logs = isLinked ? [] : [...objects.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
  for (const shader of objects) gl.deleteShader(shader);
  if (isLinked) return program;
  gl.deleteProgram(program);
  const lines = logs.join('\n').split('\n');
  throw new Error(
    `GL did not link the program: ${lines.filter((line) => /\w/.test(line) && !/warning/i.test(line)).join('\n')}`,
  );
}

export function describeActive({ name, type, size }: WebGLActiveInfo): ActiveUniform {
  // Mesa leaves the `[0]` off an array of attributes.
  return name.endsWith('[0]') || size > 1
    ? { name: name.replace(/\[0\]$/, ''), type: typeName(type), arrayLength: size }
    : { name, type: typeName(type) };
}

function listActive(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  kind: number,
  get: (index: number) => WebGLActiveInfo | null,
): ActiveUniform[] {
  const infos = Array.from({ length: gl.getProgramParameter(program, kind) }, (_, index) => get(index));
  return infos.flatMap((info) => (info ? [describeActive(info)] : []));
}

function activeAttributes(gl: WebGL2RenderingContext, program: WebGLProgram): InterfaceSlot[] {
  return listActive(gl, program, GL.ACTIVE_ATTRIBUTES, (index) => gl.getActiveAttrib(program, index)).flatMap(
    ({ name, type, arrayLength = 1 }) => {
      // The compatibility profile's `gl_Vertex` is attribute 0 under another name.
      const location = name === 'gl_Vertex' ? 0 : gl.getAttribLocation(program, name);
      return location < 0
        ? []
        : [{ name, type, location, locationCount: numericShape(type).columns * arrayLength, component: 0 }];
    },
  );
}

export function queryInterface(gl: WebGL2RenderingContext, program: WebGLProgram): GlInterface {
  const attributes = activeAttributes(gl, program);
  const active = listActive(gl, program, GL.ACTIVE_UNIFORMS, (index) => gl.getActiveUniform(program, index));
  const blockCount = gl.getProgramParameter(program, GL.ACTIVE_UNIFORM_BLOCKS);
  if (blockCount === 0) return { attributes, uniforms: active, blocks: [] };

  const query = (property: number): number[] => gl.getActiveUniforms(program, [...active.keys()], property);
  const properties = [
    GL.UNIFORM_BLOCK_INDEX,
    GL.UNIFORM_OFFSET,
    GL.UNIFORM_ARRAY_STRIDE,
    GL.UNIFORM_MATRIX_STRIDE,
    GL.UNIFORM_IS_ROW_MAJOR,
  ];
  const [blockIndices, offsets, arrayStrides, matrixStrides, rowMajors] = properties.map(query);
  const names = Array.from({ length: blockCount }, (_, index) => gl.getActiveUniformBlockName(program, index) ?? '');
  // The members of an array of blocks are reported for its first element alone.
  const bases = names.map((name) => name.replace(/\[.*/, ''));
  const blocks = names.map((name, index) => ({
    name,
    size: gl.getActiveUniformBlockParameter(program, index, GL.UNIFORM_BLOCK_DATA_SIZE),
    members: active.flatMap((uniform, i): BufferMember[] =>
      bases[blockIndices[i]] === bases[index]
        ? [
            {
              ...uniform,
              offset: offsets[i],
              arrayStride: arrayStrides[i],
              matrixStride: matrixStrides[i],
              rowMajor: Boolean(rowMajors[i]),
            },
          ]
        : [],
    ),
  }));
  return { attributes, uniforms: active.filter((_, i) => blockIndices[i] < 0), blocks };
}
