import { type Assignment, assignments, blockData, recordBlock } from '../../job/buffer-data';
import { FORMATS } from '../../job/formats';
import { emptyOutput, type Job, type Output } from '../../job/job';
import { numericShape } from '../../job/numeric-type';
import { textureData } from '../../job/texture-data';
import { GL } from './constants';
import { checkErrors, type GlContext, type GlSource, nativeCalls } from './context';
import { draw } from './draw';
import { type ActiveUniform, type GlInterface, linkProgram, queryInterface } from './program';
import { Scope } from './scope';
import { createTexture, textureKind } from './textures';

const READ_WRITE = 0x88ba;
const ALL_BARRIERS = -1;
const SETTERS = {
  float: ['f', Float32Array],
  double: ['d', Float64Array],
  int: ['i', Int32Array],
  bool: ['i', Int32Array],
  uint: ['ui', Uint32Array],
} as const;

function isOpaque({ type }: ActiveUniform): boolean {
  return /sampler|image|atomic/.test(type);
}

function setUniform(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  { member, element, values }: Assignment<ActiveUniform>,
): void {
  const location = gl.getUniformLocation(program, element > 0 ? `${member.name}[${element}]` : member.name);
  if (location === null) return;
  const { scalar, rows, columns } = numericShape(member.type);
  const [suffix, storage] = SETTERS[scalar];
  const data = new storage(values.slice(0, rows * columns * (member.arrayLength ?? 1)));
  const shape = columns === 1 ? rows : columns === rows ? `Matrix${rows}` : `Matrix${columns}x${rows}`;
  Reflect.apply(
    Reflect.get(gl, `uniform${shape}${suffix}v`),
    gl,
    columns === 1 ? [location, data] : [location, false, data],
  );
}

/** Gives what is to be read back afterwards. */
function bindTextures(
  scope: Scope,
  program: WebGLProgram,
  uniforms: readonly ActiveUniform[],
  job: Job,
  output: Output,
): (() => void)[] {
  const { gl } = scope.context;
  const elements = uniforms
    .filter(({ type }) => /sampler|image/.test(type))
    .flatMap(({ name, type, arrayLength }) =>
      Array.from({ length: arrayLength ?? 1 }, (_, i) => ({ type, name: arrayLength ? `${name}[${i}]` : name })),
    );
  return elements.flatMap(({ name, type }, unit) => {
    const location = gl.getUniformLocation(program, name);
    if (location === null) return [];
    const kind = textureKind(type);
    const data = textureData(name, kind, job);
    gl.activeTexture(GL.TEXTURE0 + unit);
    const { texture, read } = createTexture(scope, kind, data);
    if (type.includes('sampler')) {
      gl.uniform1i(location, unit);
      return [];
    }
    const native = nativeCalls(scope.context, 'images');
    native.bindImageTexture(
      native.imageUnit(program, location, unit),
      texture,
      0,
      true,
      0,
      READ_WRITE,
      FORMATS[data.format].gl[0],
    );
    return [() => Object.assign(output.images, { [name]: read() })];
  });
}

/** Gives what is to be read back afterwards. */
function bindBlocks(
  scope: Scope,
  program: WebGLProgram,
  { blocks }: GlInterface,
  job: Job,
  output: Output,
): (() => void)[] {
  const { gl, native } = scope.context;
  for (const [index, block] of blocks.entries()) {
    gl.uniformBlockBinding(program, index, index);
    gl.bindBufferBase(GL.UNIFORM_BUFFER, index, scope.buffer(GL.UNIFORM_BUFFER, blockData(block, job)));
  }
  return (native?.writableBlocks(program) ?? []).map((block) => {
    const bytes = blockData(block, job);
    const buffer = scope.buffer(block.target, bytes);
    gl.bindBufferBase(block.target, block.binding, buffer);
    return () => recordBlock(output, block, scope.readBuffer(buffer, bytes.length));
  });
}

function runJob(context: GlContext, program: WebGLProgram, active: GlInterface, job: Job): Output {
  const scope = new Scope(context);
  const output = emptyOutput();
  try {
    const plain = active.uniforms.filter((uniform) => !isOpaque(uniform));
    for (const assignment of assignments(job, plain)) setUniform(context.gl, program, assignment);
    const reads = [
      ...bindTextures(scope, program, active.uniforms, job, output),
      ...bindBlocks(scope, program, active, job, output),
    ];
    if (job.dispatch) nativeCalls(context, 'compute shaders').dispatchCompute(...job.dispatch);
    else draw(scope, active.attributes, job, output);
    if (reads.length > 0) context.native?.memoryBarrier(ALL_BARRIERS);
    for (const read of reads) read();
    checkErrors(context.gl, 'running the job');
    return output;
  } finally {
    scope.exit();
  }
}

/** Runs GLSL through GL, binding by what GL itself reports. */
export function runOnGl(context: GlContext, source: GlSource, jobs: readonly Job[]): Output[] {
  const { gl } = context;
  gl.pixelStorei(GL.UNPACK_ALIGNMENT, 1);
  gl.pixelStorei(GL.PACK_ALIGNMENT, 1);
  const program = linkProgram(gl, source);
  try {
    gl.useProgram(program);
    const active = queryInterface(gl, program);
    return jobs.map((job, i) => {
      // Linking again is the one way to put uniforms back to their initializers.
      if (Object.keys(jobs[i - 1]?.uniforms ?? {}).some((name) => job.uniforms?.[name] === undefined))
        gl.linkProgram(program);
      return runJob(context, program, active, job);
    });
  } finally {
    gl.useProgram(null);
    gl.deleteProgram(program);
  }
}
