import { INT, IVEC2, isTexture, type TextureRole, type TextureType } from '@tepui/glsl-ir';
import type { Texture, Value } from '@tepui/nir';
import { withTexelAccess } from './memory-model';
import type { Module } from './module';
import { markIfNonUniform, pointerTo, writeLoad } from './places';
import { ImageOperand, Op } from './spec';
import { declaredId } from './spec-expressions';
import { offsetVaries } from './texture-offsets';
import { imageTypeId, isSampledImage, scalarId, typeId } from './types';
import { constantId, idOf, idsOf } from './values';

function textureTypeOf({ type }: Value): TextureType {
  if (!isTexture(type)) throw new Error(`'${type.name}' is not a texture`);
  return type;
}

const loadDescriptor = (m: Module, place: Value): number => markIfNonUniform(m, writeLoad(m, place), place);

function sampledImageOf(m: Module, operand: Value): number {
  if (operand.op !== 'combine') return loadDescriptor(m, operand);
  const [texture, sampler] = operand.args;
  const type = m.declareOnce(Op.TypeSampledImage, 0, [imageTypeId(m, textureTypeOf(texture))]);
  return markIfNonUniform(
    m,
    m.emit(Op.SampledImage, type, [loadDescriptor(m, texture), loadDescriptor(m, sampler)]),
    operand,
  );
}

function imageOf(m: Module, operand: Value): number {
  if (operand.op === 'combine') return loadDescriptor(m, operand.args[0]);
  const loaded = loadDescriptor(m, operand);
  return isSampledImage(operand.type)
    ? markIfNonUniform(m, m.emit(Op.Image, imageTypeId(m, textureTypeOf(operand)), [loaded]), operand)
    : loaded;
}

const hasLevels = ({ multisampled, dimension }: TextureType): boolean => !multisampled && dimension !== 'Buffer';

/** The mask of optional operands and then those operands, in the order of their bits. */
function optionalOperands(m: Module, texture: Texture, operandOf: (role: TextureRole) => Value | undefined): number[] {
  const operands = [0];
  const add = (bit: number, value: Value | undefined, identify = idOf): void => {
    if (!value) return;
    operands[0] |= bit;
    operands.push(identify(m, value));
  };
  const { action } = texture.data;
  add(ImageOperand.Bias, operandOf('bias'));
  if (action === 'fetch' && !operandOf('lod') && hasLevels(textureTypeOf(texture.args[0])))
    operands.splice(0, 1, ImageOperand.Lod, scalarId(m, INT, 0));
  if (action !== 'gather') add(ImageOperand.Lod, operandOf('lod'));
  add(ImageOperand.Grad, operandOf('ddx'));
  add(ImageOperand.Grad, operandOf('ddy'));
  const offset = operandOf('offset');
  if (offset && offsetVaries(m.shader, texture.data, offset)) add(ImageOperand.Offset, offset);
  else add(ImageOperand.ConstOffset, offset, declaredId);
  add(ImageOperand.ConstOffsets, operandOf('offsets'), declaredId);
  add(ImageOperand.Sample, operandOf('sample'));
  add(ImageOperand.MinLod, operandOf('lodClamp'));
  return withTexelAccess(m, texture.args[0], 'load', operands[0] === 0 ? [] : operands);
}

/** The instructions that also give a residency code, by their plain forms. */
const SPARSE_FORMS: Readonly<Record<number, number>> = {
  [Op.ImageSampleImplicitLod]: Op.ImageSparseSampleImplicitLod,
  [Op.ImageSampleExplicitLod]: Op.ImageSparseSampleExplicitLod,
  [Op.ImageSampleDrefImplicitLod]: Op.ImageSparseSampleDrefImplicitLod,
  [Op.ImageSampleDrefExplicitLod]: Op.ImageSparseSampleDrefExplicitLod,
  [Op.ImageFetch]: Op.ImageSparseFetch,
  [Op.ImageGather]: Op.ImageSparseGather,
  [Op.ImageDrefGather]: Op.ImageSparseDrefGather,
  [Op.ImageRead]: Op.ImageSparseRead,
};

/** With a place for the texel, it stores the texel there and gives the residency code. */
function emitRead(m: Module, opcode: number, result: number, operands: number[], texel: Value | undefined): number {
  if (!texel) return m.emit(opcode, result, operands);
  const texelType = typeId(m, texel.type);
  const pair = m.emit(SPARSE_FORMS[opcode], m.declareOnce(Op.TypeStruct, 0, [result, texelType]), operands);
  m.code.add(Op.Store, [pointerTo(m, texel), m.emit(Op.CompositeExtract, texelType, [pair, 1])]);
  return m.emit(Op.CompositeExtract, result, [pair, 0]);
}

export function writeTexture(m: Module, texture: Texture): number {
  const { args, data } = texture;
  const [sampler] = args;
  const result = typeId(m, texture.type);
  const operandOf = (role: TextureRole): Value | undefined => {
    const index = data.roles.indexOf(role);
    return index < 0 ? undefined : args[index];
  };
  const required = (...roles: TextureRole[]): number[] =>
    idsOf(
      m,
      roles.flatMap((role) => operandOf(role) ?? []),
    );
  const read = (opcode: number, operands: number[]): number =>
    emitRead(m, opcode, result, operands, operandOf('texel'));
  const compares = data.roles.includes('comparator');
  if (data.action === 'sample') {
    const isExplicit = data.roles.includes('lod') || data.roles.includes('ddx');
    const opcode = (compares ? Op.ImageSampleDrefImplicitLod : Op.ImageSampleImplicitLod) + Number(isExplicit);
    return read(opcode, [
      sampledImageOf(m, sampler),
      ...required('coordinate', 'comparator'),
      ...optionalOperands(m, texture, operandOf),
    ]);
  }
  if (data.action === 'fetch')
    return read(Op.ImageFetch, [
      imageOf(m, sampler),
      ...required('coordinate'),
      ...optionalOperands(m, texture, operandOf),
    ]);
  if (data.action === 'gather') {
    const component = operandOf('component');
    const [selector = component ? declaredId(m, component) : scalarId(m, INT, 0)] = required('comparator');
    const operands = [
      sampledImageOf(m, sampler),
      ...required('coordinate'),
      selector,
      ...optionalOperands(m, texture, operandOf),
    ];
    return read(compares ? Op.ImageDrefGather : Op.ImageGather, operands);
  }
  m.capabilities.add('ImageQuery');
  if (data.action === 'query-lod')
    return m.emit(Op.ImageQueryLod, result, [sampledImageOf(m, sampler), ...required('coordinate')]);
  const image = imageOf(m, sampler);
  if (data.action !== 'size')
    return m.emit(data.action === 'levels' ? Op.ImageQueryLevels : Op.ImageQuerySamples, result, [image]);
  if (!hasLevels(textureTypeOf(sampler))) return m.emit(Op.ImageQuerySize, result, [image]);
  const [level = scalarId(m, INT, 0)] = required('lod');
  return m.emit(Op.ImageQuerySizeLod, result, [image, level]);
}

/** `imageLoad`, `imageStore`, `subpassLoad`, the image queries, and the intrinsic `sparseImageLoadARB`. */
export function writeImageAccess(m: Module, { op, type, args }: Value): number {
  const [place, ...rest] = args;
  const image = loadDescriptor(m, place);
  if (op === 'imageSize' || op === 'imageSamples') {
    m.capabilities.add('ImageQuery');
    return m.emit(op === 'imageSize' ? Op.ImageQuerySize : Op.ImageQuerySamples, typeId(m, type), [image]);
  }
  const texel = op === 'intrinsic' ? rest.pop() : undefined;
  const operands = idsOf(m, rest);
  const coordinate = op === 'subpassLoad' ? constantId(m, IVEC2, [0, 0]) : operands.splice(0, 1)[0];
  const sample = textureTypeOf(place).multisampled ? [ImageOperand.Sample, ...operands.splice(0, 1)] : [];
  const optional = withTexelAccess(m, place, op === 'imageStore' ? 'store' : 'load', sample);
  if (op !== 'imageStore') return emitRead(m, Op.ImageRead, typeId(m, type), [image, coordinate, ...optional], texel);
  m.code.add(Op.ImageWrite, [image, coordinate, operands[0], ...optional]);
  return 0;
}

/** The pointer that an image atomic acts on, and the operands that are left for it. */
export function texelPointer(
  m: Module,
  { args: [place, coordinate, ...rest] }: Value,
  pointerType: number,
): [pointer: number, operands: Value[]] {
  const { multisampled } = textureTypeOf(place);
  const sample = multisampled ? idOf(m, rest[0]) : scalarId(m, INT, 0);
  const pointer = m.emit(Op.ImageTexelPointer, pointerType, [pointerTo(m, place), idOf(m, coordinate), sample]);
  return [markIfNonUniform(m, pointer, place), rest.slice(Number(multisampled))];
}
