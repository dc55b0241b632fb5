import { VEC4, VOID } from '@tepui/glsl-ir';
import type { Rewrite } from '@tepui/nir';
import { slice } from '../code/build';
import { builtinInput } from '../interface/lower-builtin-variables';
import type { Module } from '../module';
import { TextureAccess } from './texture-access';

/** Images become storage textures. A subpass input is an ordinary texture, read at the fragment's own pixel. */
export function lowerImages(module: Module): Rewrite {
  return ({ op, args, type }, b) => {
    if (op === 'subpassLoad') {
      const pixel = b.convert(slice(b, b.load(builtinInput(module, 'position', VEC4).place), 0, 2), 'int');
      return new TextureAccess(b, args[0]).texel('textureLoad', type, [args[0], pixel, args[1] ?? b.int(0)]);
    }
    if (op !== 'imageSize' && op !== 'imageLoad' && op !== 'imageStore') return undefined;
    const access = new TextureAccess(b, args[0]);
    if (op === 'imageSize') return access.size(type);
    const operands = [args[0], ...access.address(args[1])];
    if (op === 'imageLoad') return access.texel('textureLoad', type, operands);
    return b.target('textureStore', VOID, [...operands, args[2]]);
  };
}
