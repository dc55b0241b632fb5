import { type AnyFormat, decodeTexels, encodeTexels, FORMATS, texelSize } from '../../job/formats';
import { type Extent, type TextureData, type TextureKind, texelCount } from '../../job/texture-data';
import { GL } from './constants';
import { type GlContext, nativeCalls } from './context';
import type { Scope } from './scope';

interface Shape {
  readonly dimension: TextureKind['dimension'];
  readonly target: number;
  /** How many sizes GL takes for it. */
  readonly rank: number;
}

/** By what follows `sampler` or `image` in a type's name. */
const SHAPES: Record<string, Shape | undefined> = {
  '1D': { dimension: '1d', target: 0x0de0, rank: 1 },
  '2D': { dimension: '2d', target: GL.TEXTURE_2D, rank: 2 },
  '3D': { dimension: '3d', target: 0x806f, rank: 3 },
  Cube: { dimension: 'cube', target: GL.TEXTURE_CUBE_MAP, rank: 2 },
  '2DRect': { dimension: '2d', target: GL.TEXTURE_RECTANGLE, rank: 2 },
  '1DArray': { dimension: '1d-array', target: 0x8c18, rank: 2 },
  '2DArray': { dimension: '2d-array', target: 0x8c1a, rank: 3 },
  CubeArray: { dimension: 'cube-array', target: 0x9009, rank: 3 },
  Buffer: { dimension: 'buffer', target: GL.TEXTURE_BUFFER, rank: 0 },
};
const WRAPS = { clamp: 0x812f, repeat: 0x2901, mirror: 0x8370 };
const FILTERS = { nearest: { plain: 0x2600, mipmapped: 0x2700 }, linear: { plain: 0x2601, mipmapped: 0x2703 } };

export type GlTextureKind = Shape & TextureKind;

export function textureKind(type: string): GlTextureKind {
  const [, prefix, suffix, shadow] = /^([iu]?)(?:sampler|image)(.*?)(Shadow)?$/.exec(type) ?? [];
  const shape = SHAPES[suffix];
  if (!shape) throw new Error(`cannot feed a ${type} through GL`);
  return { ...shape, sampleType: shadow ? 'depth' : prefix === 'i' ? 'sint' : prefix === 'u' ? 'uint' : 'float' };
}

function allocate(context: GlContext, { target, rank, dimension }: Shape, { format, levels }: TextureData): void {
  const [internalFormat] = FORMATS[format].gl;
  const [width, height, depth] = levels[0].extent;
  if (rank === 1) nativeCalls(context, '1D textures').texStorage1D(target, levels.length, internalFormat, width);
  else if (rank === 2)
    context.gl.texStorage2D(target, levels.length, internalFormat, width, dimension === '1d-array' ? depth : height);
  else context.gl.texStorage3D(target, levels.length, internalFormat, width, height, depth);
}

function upload(context: GlContext, { target, rank, dimension }: Shape, data: TextureData): void {
  const { gl } = context;
  const [, format, type] = FORMATS[data.format].gl;
  for (const [level, { extent, texels }] of data.levels.entries()) {
    const [width, height, depth] = extent;
    if (dimension === 'cube') {
      const size = texels.length / 6;
      for (let face = 0; face < 6; face++) {
        gl.texSubImage2D(
          GL.TEXTURE_CUBE_MAP_POSITIVE_X + face,
          level,
          0,
          0,
          width,
          height,
          format,
          type,
          texels.subarray(face * size, (face + 1) * size),
        );
      }
    } else if (rank === 1)
      nativeCalls(context, '1D textures').texSubImage1D(target, level, 0, width, format, type, texels);
    else if (rank === 2) gl.texSubImage2D(target, level, 0, 0, width, height * depth, format, type, texels);
    else gl.texSubImage3D(target, level, 0, 0, 0, width, height, depth, format, type, texels);
  }
}

function setSampling(
  gl: WebGL2RenderingContext,
  { target, rank, sampleType }: GlTextureKind,
  { filter, wrap, levels }: TextureData,
): void {
  gl.texParameteri(target, GL.TEXTURE_MAG_FILTER, FILTERS[filter].plain);
  gl.texParameteri(
    target,
    GL.TEXTURE_MIN_FILTER,
    levels.length > 1 ? FILTERS[filter].mipmapped : FILTERS[filter].plain,
  );
  for (const axis of [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T, GL.TEXTURE_WRAP_R].slice(0, rank))
    gl.texParameteri(target, axis, WRAPS[wrap]);
  if (sampleType === 'depth') gl.texParameteri(target, GL.TEXTURE_COMPARE_MODE, GL.COMPARE_REF_TO_TEXTURE);
}

/** Reads the colour buffer that is selected for reading, or the depth buffer. */
export function readPixels(gl: WebGL2RenderingContext, format: AnyFormat, width: number, height: number): number[] {
  const pixels = encodeTexels(format, width * height);
  gl.readPixels(0, 0, width, height, FORMATS[format].gl[1], FORMATS[format].gl[2], pixels);
  return decodeTexels(format, pixels.buffer);
}

function readLayers(
  scope: Scope,
  texture: WebGLTexture,
  { target, rank, dimension }: Shape,
  format: AnyFormat,
  [width, height, depth]: Extent,
): number[] {
  const { gl } = scope.context;
  gl.bindFramebuffer(GL.FRAMEBUFFER, scope.framebuffer());
  return Array.from({ length: depth }, (_, layer) => {
    const face = dimension === 'cube' ? GL.TEXTURE_CUBE_MAP_POSITIVE_X + layer : target;
    if (rank === 3 || dimension === '1d-array')
      gl.framebufferTextureLayer(GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, texture, 0, layer);
    else gl.framebufferTexture2D(GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, face, texture, 0);
    return readPixels(gl, format, width, height);
  }).flat();
}

/** Makes a texture on the active unit. `read` gives its first level as it is then. */
export function createTexture(
  scope: Scope,
  kind: GlTextureKind,
  data: TextureData,
): { texture: WebGLTexture; read(): number[] } {
  const { context } = scope;
  const { format, levels } = data;
  const texture = scope.texture();
  context.gl.bindTexture(kind.target, texture);
  if (kind.dimension === 'buffer') {
    const buffer = scope.buffer(GL.TEXTURE_BUFFER, levels[0].texels);
    nativeCalls(context, 'buffer textures').texBuffer(GL.TEXTURE_BUFFER, FORMATS[format].gl[0], buffer);
    return {
      texture,
      read: () =>
        decodeTexels(format, scope.readBuffer(buffer, texelCount(levels[0].extent) * texelSize(format)).buffer),
    };
  }
  allocate(context, kind, data);
  upload(context, kind, data);
  setSampling(context.gl, kind, data);
  return { texture, read: () => readLayers(scope, texture, kind, format, levels[0].extent) };
}
