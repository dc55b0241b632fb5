import { type Qualifiers, type TextureType, UNSET } from '@tepui/glsl-ir';
import type { Binding, TextureBinding } from './layout';

const SHAPES: Readonly<Record<TextureType['dimension'], string>> = {
  '1D': '1d',
  '2D': '2d',
  '3D': '3d',
  Cube: 'cube',
  Rect: '2d',
  Buffer: 'buffer',
  External: '2d',
  Subpass: '2d',
};

function dimensionOf(type: TextureType): TextureBinding['dimension'] {
  const shape = SHAPES[type.dimension];
  // GLSL has no arrays of 3D or buffer textures.
  return (type.arrayed ? `${shape}-array` : shape) as TextureBinding['dimension'];
}

const KINDS = { sampler: 'combined', texture: 'texture', image: 'storage-image', subpass: 'input-attachment' } as const;
const SAMPLE_TYPES = { float: 'float', int: 'sint', uint: 'uint', int64_t: 'sint', uint64_t: 'uint' } as const;

export function describeTexture(
  binding: Binding & { name: string },
  type: TextureType,
  qualifiers: Qualifiers,
  compared: boolean,
): TextureBinding {
  const texture: TextureBinding = {
    kind: KINDS[type.kind],
    ...binding,
    type: type.name,
    dimension: dimensionOf(type),
    sampleType: compared ? 'depth' : SAMPLE_TYPES[type.texel],
    multisampled: type.multisampled,
  };
  if (type.kind === 'image') {
    if (qualifiers.format !== '') texture.format = qualifiers.format;
    texture.access = qualifiers.readonly ? 'read-only' : qualifiers.writeonly ? 'write-only' : 'read-write';
  }
  if (qualifiers.inputAttachmentIndex !== UNSET) texture.inputAttachmentIndex = qualifiers.inputAttachmentIndex;
  return texture;
}
