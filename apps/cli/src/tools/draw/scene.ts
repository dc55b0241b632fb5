/** All that a draw needs beside the program. It is plain data, so that it can cross threads. */
import type { Program, ReflectedVariable, Reflection } from '@tepui/compiler';
import type { Input, Inputs, Texture } from '@tepui/cpu-backend';
import { builtinType, isInteger, isNumeric } from '@tepui/glsl-ir';
import type { ShaderFile } from '@tepui/shader-build/files/shader-file';
import { dialectOf } from '@tepui/shader-build/program/dialect';
import { DEFAULT_FPS, type DrawFlags, type Size } from '../draw-flags';
import { type Camera, cameraFor, identity, multiply } from './camera';
import { conventionsOf } from './conventions';
import { type Mesh, meshFor } from './mesh';
import { statedValues } from './stated-values';
import { loadTextures } from './textures';
import { fitted, hasView, sizeUniformsOf, usualValue } from './usual-uniforms';

export interface Scene {
  size: Size;
  isTopFirst: boolean;
  /** The colour output has no alpha. */
  isOpaque: boolean;
  /** What an output of 1 becomes in a byte. */
  scale: number;
  call: Mesh['call'];
  camera: Camera;
  startTime: number;
  fps: number;
  /** The uniforms that get the usual value for their names, which can change from frame to frame. */
  usual: ReflectedVariable[];
  /** Textures, their sizes, and what the shader's comments state. */
  fixed: Inputs;
  /** The user's, which win. */
  given: Inputs;
  /** For people: what was not given, and would change the picture. */
  assumptions: string[];
}

function inputOf(values: number[]): Input {
  return values.length === 1 ? values[0] : values;
}

/** Each element of an array by itself, under the name that `setUniforms` knows. */
function numericUniforms({ uniforms, uniformBlocks, pushConstants }: Reflection): ReflectedVariable[] {
  const members = [...uniformBlocks, ...pushConstants].flatMap(({ name: block, instanceName, members: own }) =>
    own.map((member) => (instanceName ? { ...member, name: member.name.replace(/^\w+/, block) } : member)),
  );
  const unset = uniforms.filter(({ initializer, name }) => !initializer && !name.startsWith('gl_DepthRange.'));
  return [...unset, ...members].flatMap(({ name, type, size }) => {
    const shape = builtinType(type);
    const length = shape && isNumeric(shape) ? size : 0;
    return Array.from({ length }, (_, i) => ({ name: name.replace(/\[0\]$/, `[${i}]`), type, size: 1 }));
  });
}

function textureSizes(textures: ReadonlyMap<string, Texture>): [name: string, values: number[]][] {
  return [...textures].flatMap(([texture, { width, height = 1, depth = 1 }]) =>
    sizeUniformsOf(texture).map((name): [string, number[]] => [name, [width, height, depth]]),
  );
}

/** A member of a block can also be set through the block's instance. */
function underBlockName(path: string, { uniformBlocks, pushConstants }: Reflection): string {
  const block = [...uniformBlocks, ...pushConstants].find(({ instanceName }) => path.startsWith(`${instanceName}.`));
  return block ? path.replace(/^\w+/, block.name) : path;
}

function rootOf(name: string): string {
  return name.replace(/\[.*/, '');
}

function listed(label: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${label}: ${[...new Set(names)].join(', ')}`] : [];
}

/** `files` are the program's own, of which a binary has none. */
export function sceneFor(program: Program, files: readonly ShaderFile[], size: Size, flags: DrawFlags): Scene {
  const { reflection, stages } = program;
  const dialect = files.length > 0 ? dialectOf(files)?.name : undefined;
  const conventions = conventionsOf(dialect, stages[0].language.api === 'vulkan');
  const hasOwnVertexShader = (files[0] ?? stages[0]).stage === 'vertex';
  const mesh = meshFor(reflection, hasOwnVertexShader, conventions, flags);
  const textures = loadTextures(reflection, flags.texture ?? [], conventions);
  const uniforms = numericUniforms(reflection);
  const camera = cameraFor(size, flags.mesh ?? 'plane', conventions);
  // A program with only a projection needs the camera's place in that.
  if (!hasView(uniforms))
    Object.assign(camera, { projection: multiply(camera.projection, camera.view), view: identity(4, 4) });

  const known = new Map([...textureSizes(textures.byName), ...statedValues(dialect, files.at(-1)?.source ?? '')]);
  const given = flags.uniformValues ?? [];
  const givenNames = new Set(given.map(([path]) => underBlockName(path, reflection)));
  const isGiven = (name: string): boolean => givenNames.has(name) || givenNames.has(name.replace(/\[\d+\]$/, ''));
  const fixed: [string, Input][] = [...textures.byName];
  const usual: ReflectedVariable[] = [];
  const zero: string[] = [...mesh.unset];
  for (const uniform of uniforms) {
    const values = fitted(known.get(uniform.name) ?? [], uniform.type);
    if (values) fixed.push([uniform.name, inputOf(values)]);
    else if (usualValue(uniform, { frame: 0, time: 0, fps: 1, ...size, ...camera })) usual.push(uniform);
    else if (!isGiven(uniform.name)) zero.push(rootOf(uniform.name));
  }
  const color = builtinType(reflection.outputs.find(({ location }) => location === 0)?.type ?? 'vec4');
  return {
    size,
    isTopFirst: conventions.isTargetTopFirst,
    isOpaque: color !== undefined && color.components < 4,
    scale: color && isInteger(color) ? 1 : 255,
    call: mesh.call,
    camera,
    startTime: flags.time ?? 0,
    fps: flags.fps ?? DEFAULT_FPS,
    usual,
    fixed: Object.fromEntries(fixed),
    given: Object.fromEntries(given.map(([name, values]) => [name, inputOf(values)])),
    assumptions: [...listed('left at zero', zero), ...listed('given a test pattern', textures.patterned)],
  };
}

export function uniformsAt(frame: number, { size, camera, startTime, fps, usual, given }: Scene): Inputs {
  const moment = { frame, time: startTime + frame / fps, fps, ...size, ...camera };
  const values = usual.map((uniform) => [uniform.name, inputOf(usualValue(uniform, moment) ?? [])]);
  return { ...Object.fromEntries(values), ...given };
}

/** The row of the target that a row of the picture shows, and the other way round. */
export function otherRow(row: number, { size, isTopFirst }: Scene): number {
  return isTopFirst ? row : size.height - 1 - row;
}
