/**
 * ARB assembly on Mesa. A job names things as the assembly does: the attributes `vertex.position` and
 * `vertex.attrib[3]`, the uniforms `program.env[2]` and `program.local[0]`, and the texture `texture[1]`.
 */
import type { InterfaceSlot } from '@tepui/gpu-backend';
import { uniformsOf } from '../../job/buffer-data';
import { emptyOutput, type Job, type Output } from '../../job/job';
import { textureData } from '../../job/texture-data';
import { GL } from './constants';
import type { GlSource } from './context';
import { draw } from './draw';
import { glCall, glIntegers } from './egl';
import { mesaContext } from './mesa-context';
import { Scope } from './scope';
import { createTexture, textureKind } from './textures';

const [VERTEX_PROGRAM, FRAGMENT_PROGRAM] = [0x8620, 0x8804];
const ASCII_FORMAT = 0x8875;
const ERROR_STRING = 0x8874;
const SHAPES: Record<string, string> = { CUBE: 'Cube', RECT: '2DRect', ARRAY1D: '1DArray', ARRAY2D: '2DArray' };

export function isAssembly({ shaders }: GlSource): boolean {
  return shaders[0].source.startsWith('!!ARB');
}

function loadProgram(scope: Scope, target: number, source: string, job: Job): void {
  const [program] = glIntegers('GenProgramsARB', 'vip', 1, 1);
  scope.onExit(() => glCall('DeleteProgramsARB', 'vip', 1, Int32Array.of(program)));
  glCall('BindProgramARB', 'vii', target, program);
  glCall('ProgramStringARB', 'viiis', target, ASCII_FORMAT, source.length, source);
  if (scope.context.gl.getError() !== 0)
    throw new Error(`Mesa refused the program: ${glCall('GetString', 'si', ERROR_STRING)}`);
  scope.enable(target);
  for (const [name, values] of uniformsOf(job)) {
    const [, space, index = '0'] = /^program\.(env|local)(?:\[(\d+)\])?$/.exec(name) ?? [];
    if (!space) continue;
    const set = (data: Float32Array): void =>
      glCall(
        `Program${space === 'env' ? 'Env' : 'Local'}Parameters4fvEXT`,
        'viiip',
        target,
        Number(index),
        values.length / 4,
        data,
      );
    set(Float32Array.from(values));
    if (space === 'env') scope.onExit(() => set(new Float32Array(values.length)));
  }
}

function bindTextures(scope: Scope, source: string, job: Job): void {
  for (const [, unit = '0', shadow, shape] of source.matchAll(/texture(?:\[(\d+)\])?\s*,\s*(SHADOW)?(\w+)/g)) {
    const kind = textureKind(`sampler${SHAPES[shape] ?? shape}${shadow ? 'Shadow' : ''}`);
    scope.context.gl.activeTexture(GL.TEXTURE0 + Number(unit));
    createTexture(scope, kind, textureData(`texture[${unit}]`, kind, job));
  }
}

function attributesOf(job: Job): InterfaceSlot[] {
  return [...new Set(['vertex.position', ...Object.keys(job.attributes ?? {})])].flatMap((name) => {
    const [, index] = name === 'vertex.position' ? ['', '0'] : (/^vertex\.attrib\[(\d+)\]$/.exec(name) ?? []);
    return index ? [{ name, type: 'vec4', location: Number(index), locationCount: 1, component: 0 }] : [];
  });
}

export function runAssembly({ shaders }: GlSource, job: Job): Output {
  const scope = new Scope(mesaContext(false));
  const output = emptyOutput();
  try {
    for (const { stage, source } of shaders) {
      loadProgram(scope, stage === 'vertex' ? VERTEX_PROGRAM : FRAGMENT_PROGRAM, source, job);
      bindTextures(scope, source, job);
    }
    draw(scope, attributesOf(job), { ...job, quad: 'vertex.position' }, output);
    return output;
  } finally {
    scope.exit();
  }
}
