/** Calls a function with the same arguments from GLSL in WebGL, and from WGSL in Dawn by what its library says of it. */
import { emitWgsl, type LibraryParameter } from '@tepui/compiler';
import { childCount, childType, isNumeric, type ScalarKind, type Type } from '@tepui/glsl-ir';
import { runOnWebGl } from '../drivers/gl/chromium';
import { runOnDawn } from '../drivers/webgpu/run';
import { below, type Random, randomFor } from '../inputs/random';
import type { Job, Texture } from '../job/job';
import { buildProgram, unwrap } from '../routes';
import type { Exported } from './find-functions';

/** Each pixel of a square this wide has arguments of its own. There is a square for every four scalars that come out. */
const SIDE = 4;
const TOLERANCE = 1e-3;

interface Leaf {
  readonly path: string;
  readonly scalar: ScalarKind;
}

/** The two languages spell a path alike. */
function leavesOf(path: string, type: Type): Leaf[] {
  if (type.kind === 'scalar') return [{ path, scalar: type.scalar }];
  return Array.from({ length: childCount(type) }, (_, i) =>
    leavesOf(type.kind === 'struct' ? `${path}.${type.fields[i].name}` : `${path}[${i}]`, childType(type, i)),
  ).flat();
}

function typeOf({ shader, function: fn }: Exported, { name, source }: LibraryParameter): Type | undefined {
  return (source === 'parameter' ? fn.parameters : shader.globals).find((variable) => variable.name === name)?.type;
}

/** Whether WebGL has its language, it gives something, and arguments can be made up for it. */
export function isComparable(exported: Exported): boolean {
  const [{ parameters, returnType }] = exported.library.functions;
  const canBeGiven = (parameter: LibraryParameter): boolean => {
    const type = typeOf(exported, parameter);
    if (parameter.part) return parameter.type === 'sampler2D';
    if (parameter.source === 'parameter') return type !== undefined;
    return parameter.source === 'uniform' ? type !== undefined && isNumeric(type) : parameter.name === 'gl_FragCoord';
  };
  const gives = returnType !== 'void' || parameters.some(({ direction }) => direction !== 'in');
  return exported.dialect.api !== 'gl' && gives && parameters.every(canBeGiven);
}

/** From 0.125 to 0.625, in steps that both sides hold exactly. */
function fraction(random: Random): number {
  return Math.round(random(8, 40)) / 64;
}

interface Call {
  readonly glsl: string[];
  readonly wgsl: string[];
  readonly job: { uniforms: Record<string, number[]>; textures: Record<string, Texture> };
  readonly results: Leaf[];
}

function assignLeaves({ glsl, wgsl }: Call, leaves: readonly Leaf[], random: Random, isUniform: boolean): number[] {
  return leaves.map(({ path, scalar }) => {
    const value = scalar === 'float' ? fraction(random) : scalar === 'bool' ? below(2, random) : 1 + below(3, random);
    let literal = scalar === 'bool' ? `${value > 0}` : `${value}${scalar === 'uint' ? 'u' : ''}`;
    if (scalar === 'float' && !isUniform)
      literal += ` + (tested_x * ${fraction(random)} + tested_y * ${fraction(random)}) * 0.0625`;
    for (const lines of isUniform ? [wgsl] : [glsl, wgsl]) lines.push(`${path} = ${literal};`);
    return value;
  });
}

function writeCall(exported: Exported, texture: Texture, random: Random): Call {
  const [{ name, emittedName, parameters, returnType }] = exported.library.functions;
  const call: Call = { glsl: [], wgsl: [], job: { uniforms: {}, textures: { tested_map: texture } }, results: [] };
  const args: { glsl: string[]; wgsl: string[] } = { glsl: [], wgsl: [] };
  for (const [i, parameter] of parameters.entries()) {
    const { source, direction, part, emittedType } = parameter;
    const [variable, type] = [`tested_${i}`, typeOf(exported, parameter)];
    if (part) {
      args.wgsl.push(`tested_${part}`);
      if (source === 'uniform') call.job.textures[parameter.name] = texture;
      else if (part === 'texture') args.glsl.push('tested_map');
    } else if (source === 'input' || !type) args.wgsl.push('tested_position');
    else {
      const leaves = leavesOf(variable, type);
      call.wgsl.push(`var ${variable}: ${emittedType.replace(/^ptr<function, (.*)>$/, '$1')};`);
      args.wgsl.push(direction === 'in' ? variable : `&${variable}`);
      if (source === 'parameter') {
        call.glsl.push(`${type.name.replace(/\[.*|$/, (size) => ` ${variable}${size}`)};`);
        args.glsl.push(variable);
      }
      const values = direction === 'out' ? [] : assignLeaves(call, leaves, random, source === 'uniform');
      if (source === 'uniform') call.job.uniforms[parameter.name] = values;
      if (direction !== 'in') call.results.push(...leaves);
    }
  }
  const hasResult = returnType !== 'void';
  call.glsl.push(`${hasResult ? `${returnType} tested_result = ` : ''}${name}(${args.glsl});`);
  call.wgsl.push(`${hasResult ? 'let tested_result = ' : ''}${emittedName}(${args.wgsl});`);
  if (hasResult) call.results.push(...leavesOf('tested_result', exported.function.returnType));
  return call;
}

/** Statements that give each square its four scalars. */
function writeOutput(results: readonly Leaf[], float: string, vector: string): string[] {
  return Array.from({ length: Math.ceil(results.length / 4) }, (_, square) => {
    const parts = [0, 1, 2, 3].map((i) => `${float}(${results[square * 4 + i]?.path ?? 0})`);
    return `if (tested_position.y > ${square * SIDE}.0) { tested_color = ${vector}(${parts}); }`;
  });
}

function sourcesFor(
  { api, prelude, extensions }: Exported['dialect'],
  declarations: string,
  body: readonly string[],
): Parameters<typeof buildProgram>[0] {
  const isOld = api === 'webgl1';
  const vertex = `${isOld ? 'attribute' : `${prelude}in`} vec4 position; void main() { gl_Position = position; }`;
  const fragment = `${prelude}precision highp float; precision highp int; precision highp sampler2D;
${declarations}
uniform sampler2D tested_map; ${isOld ? '\n#define tested_color gl_FragColor' : 'out vec4 tested_color;'}
void main() {
  vec4 tested_position = gl_FragCoord; float tested_x = gl_FragCoord.x; float tested_y = mod(gl_FragCoord.y, ${SIDE}.0);
  ${body.join('\n')}
}`;
  return {
    api,
    extensions,
    shaders: [
      { stage: 'vertex', source: vertex },
      { stage: 'fragment', source: fragment },
    ],
  };
}

async function runInWgsl({ dialect, library }: Exported, call: Call, job: Job): Promise<number[]> {
  // It has the vertex stage, and the layout of a program with one texture.
  const frame = sourcesFor({ ...dialect, api: 'webgl1', prelude: '' }, '', [
    'tested_color = texture2D(tested_map, vec2(tested_x));',
  ]);
  const { stages, layout } = unwrap(emitWgsl(buildProgram(frame)));
  const code = `${library.code}
@group(0) @binding(${layout.textures[0].binding}) var tested_texture: texture_2d<f32>;
@group(0) @binding(${layout.samplers[0].binding}) var tested_sampler: sampler;
@fragment fn main(@builtin(position) tested_position: vec4f) -> @location(0) vec4f {
  let tested_x = tested_position.x; let tested_y = tested_position.y % ${SIDE}; var tested_color: vec4f;
  ${[...call.wgsl, ...writeOutput(call.results, 'f32', 'vec4f')].join('\n')}
  return tested_color;
}`;
  const [{ targets }] = await runOnDawn({ stages: { ...stages, fragment: { code } }, layout }, [job]);
  return targets[0];
}

/** Says how the two differ, if they do. */
export async function compareValues(exported: Exported): Promise<string | undefined> {
  const random = randomFor(exported.id);
  const texels = Array.from({ length: 8 * 8 * 4 }, () => Math.round(random(0, 255)) / 255);
  const call = writeCall(exported, { size: [8, 8], levels: [texels], filter: 'linear' }, random);
  const job: Job = { ...call.job, size: [SIDE, SIDE * Math.ceil(call.results.length / 4)], targets: ['rgba32f'] };
  const body = [...call.glsl, ...writeOutput(call.results, 'float', 'vec4')];
  const [{ targets }] = await runOnWebGl(sourcesFor(exported.dialect, exported.source(), body), [job]);
  const [expected, actual] = [targets[0], await runInWgsl(exported, call, { ...job, uniforms: {} })];
  const isClose = (value: number, i: number): boolean =>
    Object.is(value, actual[i]) || Math.abs(value - actual[i]) <= TOLERANCE * Math.max(1, Math.abs(value));
  const index = expected.findIndex((value, i) => !isClose(value, i));
  return index < 0 ? undefined : `value ${index} is ${actual[index]}, and in WebGL ${expected[index]}`;
}
