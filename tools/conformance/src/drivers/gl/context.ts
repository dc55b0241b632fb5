/** The GL runner is written once, against WebGL 2's interface. Mesa and WebGL 1 are each adapted to that. */
import type { Api, Stage } from '@tepui/compiler';
import type { Block } from '../../job/buffer-data';

/** GLSL of any version, or ARB assembly. */
export interface GlSource {
  readonly api: Api;
  readonly shaders: readonly { readonly stage: Stage; readonly source: string }[];
  /** For WebGL, the shader extensions to enable on the context. */
  readonly extensions?: readonly string[];
}

/** A storage block or a buffer of atomic counters. */
export interface WritableBlock extends Block {
  readonly target: number;
  readonly binding: number;
}

/** What only native GL has. */
export interface NativeCalls {
  texStorage1D(target: number, levels: number, format: number, width: number): void;
  texSubImage1D(
    target: number,
    level: number,
    x: number,
    width: number,
    format: number,
    type: number,
    texels: ArrayBufferView,
  ): void;
  texBuffer(target: number, format: number, buffer: WebGLBuffer): void;
  bindImageTexture(
    unit: number,
    texture: WebGLTexture,
    level: number,
    layered: boolean,
    layer: number,
    access: number,
    format: number,
  ): void;
  patchParameteri(name: number, value: number): void;
  dispatchCompute(x: number, y: number, z: number): void;
  memoryBarrier(barriers: number): void;
  /** The unit that an image uniform reads. `wanted` is taken where the API allows. */
  imageUnit(program: WebGLProgram, location: WebGLUniformLocation, wanted: number): number;
  writableBlocks(program: WebGLProgram): WritableBlock[];
}

export interface GlContext {
  readonly gl: WebGL2RenderingContext;
  readonly native?: NativeCalls;
}

export function nativeCalls({ native }: GlContext, what: string): NativeCalls {
  if (!native) throw new Error(`WebGL has no ${what}`);
  return native;
}

export function checkErrors(gl: WebGL2RenderingContext, during: string): void {
  const error = gl.getError();
  if (error !== 0) throw new Error(`GL error 0x${error.toString(16)} while ${during}`);
}
