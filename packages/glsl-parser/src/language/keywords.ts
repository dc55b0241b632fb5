import { lazy } from '@tepui/base';
import { Token } from '../lexer/token';
import { type Availability, all, any } from './availability';
import {
  ACCELERATION_STRUCTURES,
  COOPERATIVE_MATRICES,
  DESKTOP,
  explicitTypes,
  FLOAT16_ARITHMETIC,
  INT8_ARITHMETIC,
  INT16_ARITHMETIC,
  INT64_IMAGES,
  INT64_TYPES,
  RAY_QUERIES,
  STORAGE_8,
  STORAGE_16,
  VULKAN,
} from './capabilities';
import { availabilityOf, earlyKeywords, type Keyword, never, ofEachScalar, ofEachSize } from './early-keywords';

/** Every keyword. One that ES 1.00 or 3.00 has or reserves belongs in `early-keywords.ts`. */
export const keywordTable = /* @__PURE__ */ lazy((): ReadonlyMap<string, Keyword> => {
  const keywords = new Map(earlyKeywords());
  const type = (names: string, availability: Availability): void => {
    for (const name of names.split(' ')) keywords.set(name, { kind: Token.TypeName, availability, reserved: never });
  };

  const integers = (bits: number): string => `int${bits}_t uint${bits}_t ${ofEachSize(`i${bits}vec u${bits}vec`)}`;
  const floats = (bits: number): string => `float${bits}_t ${ofEachSize(`f${bits}vec`)}`;
  const matrices = (bits: number): string => ofEachSize('mat mat2x mat3x mat4x').replaceAll('mat', `f${bits}mat`);
  type(integers(8), any(INT8_ARITHMETIC, STORAGE_8));
  type(integers(16), any(INT16_ARITHMETIC, STORAGE_16));
  type(integers(32), explicitTypes('int32'));
  type(integers(64), INT64_TYPES);
  type(floats(16), any(FLOAT16_ARITHMETIC, STORAGE_16));
  type(matrices(16), FLOAT16_ARITHMETIC);
  type(`${floats(32)} ${matrices(32)}`, explicitTypes('float32'));
  type(`${floats(64)} ${matrices(64)}`, explicitTypes('float64'));

  type('accelerationStructureEXT', ACCELERATION_STRUCTURES);
  type('rayQueryEXT', RAY_QUERIES);
  type('coopmat', COOPERATIVE_MATRICES);

  const wideImages = (shapes: string): string => shapes.replace(/\w+/g, 'i64image$& u64image$&');
  type(wideImages('2D 3D Cube 2DArray CubeArray Buffer'), INT64_IMAGES);
  type(wideImages('1D 1DArray 2DRect 2DMS 2DMSArray'), all(INT64_IMAGES, DESKTOP));

  type(`sampler samplerShadow ${ofEachScalar('subpassInput subpassInputMS')}`, VULKAN);
  type(ofEachScalar('texture2D texture3D textureCube texture2DArray textureCubeArray'), VULKAN);
  type(ofEachScalar('textureBuffer texture2DMS texture2DMSArray'), VULKAN);
  type(ofEachScalar('texture1D texture1DArray texture2DRect'), all(VULKAN, DESKTOP));

  return keywords;
});

/** Where `name` is a keyword, so that a message about it can say which version has it. */
export function keywordAvailability(name: string): Availability | undefined {
  return availabilityOf(keywordTable().get(name));
}
