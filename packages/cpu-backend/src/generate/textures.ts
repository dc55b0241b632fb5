/** Lookups and image operations, which pass their operands to the runtime in the scratch array `X`. */
import { present, times } from '@tepui/base';
import { axisCount, isTexture, type TextureRole, type TextureType } from '@tepui/glsl-ir';
import { isPlace, type Texture, type Value } from '@tepui/nir';
import { LANE, LOOKUP, REQUEST } from '../runtime/manifest';
import { type Atom, type Context, define, emit, laneCell, refuse } from './context';
import { askQuad } from './derivatives';
import { addressOf, unlessHelper } from './places';
import { arithmeticFor } from './rounding';
import { atomsOf, readAtoms } from './values';

type Operands = Partial<Record<TextureRole, readonly Atom[]>>;

// biome-ignore format: a list
const KNOWN_ROLES: readonly TextureRole[] = [
  'sampler', 'coordinate', 'comparator', 'bias', 'lod', 'ddx', 'ddy', 'offset', 'offsets', 'component',
];

/** Right and up, in the order of a gather's components. */
const GATHERED = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

export function unitOf(cx: Context, opaque: Value): Atom {
  return (isPlace(opaque) ? readAtoms(cx, addressOf(cx, opaque), opaque.type) : atomsOf(cx, opaque))[0];
}

function textureOf(cx: Context, opaque: Value): { texture: Atom; type: TextureType } {
  const type = present(isTexture(opaque.type) && opaque.type, 'a lookup has no texture');
  return { texture: define(cx, `units[${unitOf(cx, opaque)}]`), type };
}

function passing(at: number, atoms: readonly Atom[]): string {
  return atoms.map((atom, i) => `X[${at + i}]=${atom};`).join('');
}

function texelOf(cx: Context, { type, precision }: Value): Atom[] {
  const { round } = arithmeticFor(cx, type, precision);
  return times(type.components, (i) => round(`X[${LOOKUP.texel + i}]`));
}

/** Code for x, y and the slice, layer or face. */
function texelPosition(type: TextureType, coordinate: readonly Atom[], offset: readonly Atom[] = []): string {
  const [x, y = '0', z = '0'] = coordinate.map((atom, i) => (offset[i] ? `${atom}+${offset[i]}` : atom));
  return axisCount(type) === 1 ? `${x},0,${y}` : `${x},${y},${z}`;
}

function needsImplicitLod(instruction: Value): boolean {
  if (instruction.op !== 'texture') return false;
  const { action, roles } = instruction.data;
  return action === 'query-lod' || (action === 'sample' && !roles.includes('lod') && !roles.includes('ddx'));
}

/** Whether it needs values from the other fragments of the quad. */
export function looksAround(instruction: Value): boolean {
  return instruction.info.derivative !== null || needsImplicitLod(instruction);
}

/** Passes everything that filtering needs, with the level of detail worked out. */
function passLookup(cx: Context, instruction: Texture, texture: Atom, type: TextureType, operands: Operands): void {
  const { action, projective } = instruction.data;
  const { coordinate: given = [], comparator, lod, bias, ddx, ddy = [], offset } = operands;
  const axes = axisCount(type);
  const divisor = given[given.length - 1];
  const coordinate = projective ? given.slice(0, -1).map((atom) => define(cx, `F(${atom}/${divisor})`)) : given;
  const position = coordinate.slice(0, axes);
  const isImplicit = needsImplicitLod(instruction) && cx.waitsFor === 'quad';
  const isCube = type.dimension === 'Cube';
  const isWanted = action === 'query-lod' ? 'true' : `${texture}.needsLod`;
  // The scratch array is shared, so the other lanes must have had their turn before it is filled.
  if (isImplicit) emit(cx, `if(${isWanted}){${askQuad(cx, position, isCube ? REQUEST.cube : REQUEST.coarse)}}`);

  emit(cx, passing(LOOKUP.coordinate, position) + passing(LOOKUP.offset, offset ?? times(axes, () => '0')));
  if (type.arrayed && action !== 'query-lod') emit(cx, passing(LOOKUP.layer, [coordinate[axes]]));
  if (type.shadow && action !== 'query-lod')
    emit(cx, passing(LOOKUP.reference, comparator ?? [coordinate[Math.max(2, axes + Number(type.arrayed))]]));
  emit(cx, passing(LOOKUP.lod, lod ?? bias ?? ['0']));

  const addLod = (method: string, dx: readonly Atom[], dy: readonly Atom[]): string =>
    `if(${isWanted}){${passing(LOOKUP.dx, dx)}${passing(LOOKUP.dy, dy)}lookups.${method}(X,${texture});}`;
  const slopes = (axis: number): Atom[] => times(axes, (i) => laneCell(cx, axis + i));
  if (ddx) emit(cx, addLod('addLod', ddx, ddy));
  if (!isImplicit) return;
  emit(cx, addLod(isCube ? 'addCubeLod' : 'addLod', slopes(LANE.dx), slopes(LANE.dy)));
  cx.fault = `${isWanted}&&${laneCell(cx, LANE.isDivided)}`;
}

function writeGather(
  cx: Context,
  instruction: Texture,
  texture: Atom,
  { offsets, component = ['0'] }: Operands,
): Atom[] {
  const { round } = arithmeticFor(cx, instruction.type, instruction.precision);
  return GATHERED.map((corner, i) => {
    if (offsets) emit(cx, passing(LOOKUP.offset, offsets.slice(2 * i, 2 * i + 2)));
    return round(`lookups.gather(X,${texture},${offsets ? [0, 0] : corner},${component})`);
  });
}

export function writeTexture(cx: Context, instruction: Texture): Atom[] {
  const { action, roles } = instruction.data;
  const unknown = roles.find((role) => !KNOWN_ROLES.includes(role));
  if (unknown) refuse(cx, `a lookup with a '${unknown}' argument`);
  const { texture, type } = textureOf(cx, instruction.args[0]);
  const operands: Operands = {};
  for (let i = 1; i < roles.length; i++) operands[roles[i]] = atomsOf(cx, instruction.args[i]);
  const { coordinate = [], offset, lod = ['0'] } = operands;
  switch (action) {
    case 'levels':
      return [define(cx, `${texture}.levels.length`)];
    case 'size':
      emit(cx, `lookups.measure(X,${texture},${lod});`);
      return texelOf(cx, instruction);
    case 'fetch':
      cx.fault = define(cx, `!lookups.fetch(X,${texture},${texelPosition(type, coordinate, offset)},${lod})`);
      return texelOf(cx, instruction);
    case 'gather':
      passLookup(cx, instruction, texture, type, operands);
      return writeGather(cx, instruction, texture, operands);
    case 'sample':
    case 'query-lod':
      passLookup(cx, instruction, texture, type, operands);
      emit(cx, `lookups.${action === 'sample' ? 'sample' : 'queryLod'}(X,${texture});`);
      return texelOf(cx, instruction);
    default:
      return refuse(cx, 'this texture function');
  }
}

/** `update` gives what an atomic operation stores, from what was there. */
export function writeImageAccess(cx: Context, instruction: Value, update?: (old: Atom) => Atom): Atom[] {
  const { op, args } = instruction;
  const { texture, type } = textureOf(cx, args[0]);
  if (op === 'imageSize') {
    emit(cx, `lookups.measure(X,${texture},0);`);
    return texelOf(cx, instruction);
  }
  const position = texelPosition(type, atomsOf(cx, args[1]));
  const storeTexel = (texel: readonly Atom[]): void =>
    emit(cx, `${passing(LOOKUP.texel, texel)}${unlessHelper(cx)}lookups.storeTexel(X,${texture},${position});`);
  if (op === 'imageStore') {
    storeTexel(atomsOf(cx, args[2]));
    return [];
  }
  emit(cx, `lookups.fetch(X,${texture},${position},0);`);
  const texel = texelOf(cx, instruction);
  if (update) storeTexel([update(texel[0])]);
  return texel;
}
