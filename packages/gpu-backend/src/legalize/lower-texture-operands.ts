/**
 * Gives each operand of a texture function one meaning: nothing is projective, a comparator stands apart from the
 * coordinate, and only shaders with derivatives leave the level to derivatives. A rectangle texture is read as a 2D one.
 */

import { axisCount, IVEC2, isTexture, type TextureForm, type TextureRole, type TextureType } from '@tepui/glsl-ir';
import { type Builder, hasDerivatives, type NirShader, rewriteShader, type Texture, type Value } from '@tepui/nir';
import type { Survey } from './survey';
import { TEXTURE_SIZE } from './texture-operands';

type Operands = Map<TextureRole, Value>;

const COMPONENTS = [0, 1, 2, 3];

function splitCoordinate(builder: Builder, type: TextureType, projective: boolean, operands: Operands): void {
  const packed = operands.get('coordinate');
  if (!packed) return;
  const size = axisCount(type) + (type.arrayed ? 1 : 0);
  const divisor = projective && builder.extract(packed, packed.type.components - 1);
  const project = (value: Value): Value => (divisor ? builder.op('div', value, divisor) : value);
  if (size < packed.type.components)
    operands.set('coordinate', project(builder.swizzle(packed, COMPONENTS.slice(0, size))));
  // A 1D shadow lookup leaves its second component unused.
  if (type.shadow && !operands.has('comparator'))
    operands.set('comparator', project(builder.extract(packed, Math.max(size, 2))));
}

/** A rectangle texture is addressed in texels and has one level. */
export function normalizeRectangle(builder: Builder, type: TextureType, lookup: Texture, operands: Operands): void {
  const { data: form, args } = lookup;
  if (!operands.has('coordinate') || form.action === 'fetch') {
    operands.set('lod', builder.int(0));
    return;
  }
  const size = builder.texture(TEXTURE_SIZE, IVEC2, [args[0], builder.int(0)]);
  size.precision = 'none';
  // Gradients choose no level here, but still choose between the two filters. WGSL cannot compare with them.
  if (type.shadow && operands.delete('ddx') && operands.delete('ddy')) operands.set('lod', builder.float(0));
  const extent = builder.convert(size, 'float');
  for (const role of ['coordinate', 'ddx', 'ddy'] as const) {
    const inTexels = operands.get(role);
    if (inTexels) operands.set(role, builder.op('div', inTexels, extent));
  }
}

function needsLevel({ action, roles }: TextureForm, isImplicit: boolean): boolean {
  return action === 'sample' && !isImplicit && !roles.includes('lod') && !roles.includes('ddx');
}

function needsLowering({ data: form, args: [{ type }] }: Texture, isImplicit: boolean): boolean {
  if (!isTexture(type)) return false;
  const isPacked = form.action === 'sample' && (form.projective || type.shadow);
  return isPacked || type.dimension === 'Rect' || needsLevel(form, isImplicit);
}

function lowerTexture(
  instruction: Texture,
  builder: Builder,
  isImplicit: boolean,
  lowerRectangle?: typeof normalizeRectangle,
): Value | undefined {
  const { data: form, args } = instruction;
  const { type } = args[0];
  if (!isTexture(type) || !needsLowering(instruction, isImplicit)) return undefined;
  const operands: Operands = new Map(form.roles.map((role, index) => [role, args[index]]));
  if (form.action === 'sample') splitCoordinate(builder, type, form.projective, operands);
  if (needsLevel(form, isImplicit)) {
    operands.set('lod', operands.get('bias') ?? builder.float(0));
    operands.delete('bias');
  }
  if (type.dimension === 'Rect') lowerRectangle?.(builder, type, instruction, operands);
  const lowered = builder.copy(instruction, [...operands.values()]);
  lowered.data = { action: form.action, projective: false, roles: [...operands.keys()] };
  return lowered;
}

export function lowerTextureOperands(
  shader: NirShader,
  used: Survey,
  lowerRectangle: typeof normalizeRectangle | undefined,
): void {
  const isImplicit = hasDerivatives(shader);
  if (!used.lookups.some((lookup) => needsLowering(lookup, isImplicit))) return;
  rewriteShader(shader, (instruction, builder) =>
    instruction.op === 'texture' ? lowerTexture(instruction, builder, isImplicit, lowerRectangle) : undefined,
  );
}
