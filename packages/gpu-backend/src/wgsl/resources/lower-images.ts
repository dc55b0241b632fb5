import { VEC4, VOID } from '@tepui/glsl-ir';
import { filledConst, type Rewrite, type Value } from '@tepui/nir';
import { slice } from '../code/build';
import { builtinInput } from '../interface/lower-builtin-variables';
import type { Module } from '../module';
import { TextureAccess } from './texture-access';

/** Outside an image GL loads zero and stores nothing (OpenGL 4.6 section 8.26), where WGSL may take another texel. */
function isInImage(access: TextureAccess, [texel, layer]: Value[]): Value {
  const isInPlane = access.isInside(texel, access.extent('uint'));
  if (!layer) return isInPlane;
  return access.b.select(isInPlane, access.isInside(layer, access.query('textureNumLayers')), access.b.bool(false));
}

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
    const address = access.address(args[1]);
    const load = (): Value => access.texel('textureLoad', type, [args[0], ...address]);
    const store = (): Value => b.target('textureStore', VOID, [args[0], ...address, args[2]]);
    if (module.options.boundFetches === false) return op === 'imageLoad' ? load() : store();
    const isInside = isInImage(access, address);
    if (op === 'imageLoad') return b.select(isInside, load(), filledConst(type, 0));
    b.if(isInside, store);
    return null;
  };
}
