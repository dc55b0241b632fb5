/** Where a qualifier stands, as one bit, so that a table row can list all the places that allow it. */
export type Place = number;

export const LOCAL = 1 << 0;
export const GLOBAL = 1 << 1;
export const PARAMETER = 1 << 2;
export const RETURN_TYPE = 1 << 3;
export const STRUCT_MEMBER = 1 << 4;
export const SHARED_VARIABLE = 1 << 5;
export const IN_VARIABLE = 1 << 6;
export const OUT_VARIABLE = 1 << 7;
export const UNIFORM_VARIABLE = 1 << 8;
export const BUFFER_VARIABLE = 1 << 9;
export const IN_BLOCK = 1 << 10;
export const OUT_BLOCK = 1 << 11;
export const UNIFORM_BLOCK = 1 << 12;
export const BUFFER_BLOCK = 1 << 13;
export const IN_MEMBER = 1 << 14;
export const OUT_MEMBER = 1 << 15;
export const UNIFORM_MEMBER = 1 << 16;
export const BUFFER_MEMBER = 1 << 17;
/** As in `layout(triangles) in;`. */
export const IN_DEFAULT = 1 << 18;
export const OUT_DEFAULT = 1 << 19;
export const UNIFORM_DEFAULT = 1 << 20;
export const BUFFER_DEFAULT = 1 << 21;
export const PAYLOAD_VARIABLE = 1 << 22;
export const PAYLOAD_BLOCK = 1 << 23;
export const PAYLOAD_MEMBER = 1 << 24;
/** As in `layout(primitive_culling);`. */
export const NO_STORAGE = 1 << 25;
export const SHARED_BLOCK = 1 << 26;
export const SHARED_MEMBER = 1 << 27;
export const SHARED_DEFAULT = 1 << 28;

export const INPUTS = IN_VARIABLE | IN_BLOCK | IN_MEMBER;
export const OUTPUTS = OUT_VARIABLE | OUT_BLOCK | OUT_MEMBER;
export const UNIFORMS = UNIFORM_VARIABLE | UNIFORM_BLOCK | UNIFORM_MEMBER;
export const BUFFERS = BUFFER_VARIABLE | BUFFER_BLOCK | BUFFER_MEMBER;
export const BLOCKS = IN_BLOCK | OUT_BLOCK | UNIFORM_BLOCK | BUFFER_BLOCK | PAYLOAD_BLOCK | SHARED_BLOCK;
const DEFAULTS = IN_DEFAULT | OUT_DEFAULT | UNIFORM_DEFAULT | BUFFER_DEFAULT | SHARED_DEFAULT | NO_STORAGE;
export const WITH_A_TYPE = ~(BLOCKS | DEFAULTS);
/** Where a buffer reference can have a memory qualifier, and nothing else can. */
export const REFERENCE_HOLDERS =
  LOCAL | GLOBAL | RETURN_TYPE | SHARED_VARIABLE | IN_VARIABLE | OUT_VARIABLE | UNIFORM_MEMBER;

/** Where a bindless image can have the qualifiers that other images have only as uniforms. */
export const HANDLE_HOLDERS = REFERENCE_HOLDERS | STRUCT_MEMBER | IN_MEMBER | OUT_MEMBER | BUFFER_MEMBER;

/** In the order of the bits. */
const DESCRIPTIONS = [
  'a local variable',
  "a variable that is not 'in', 'out' or 'uniform'",
  'a parameter',
  'a return type',
  'a member of a struct',
  'a shared variable',
  'an input variable',
  'an output variable',
  'a uniform outside a block',
  'a buffer variable',
  'an input block',
  'an output block',
  'a uniform block',
  'a buffer block',
  'a member of an input block',
  'a member of an output block',
  'a member of a uniform block',
  'a member of a buffer block',
  "'in' alone",
  "'out' alone",
  "'uniform' alone",
  "'buffer' alone",
  'a payload',
  'a payload block',
  'a member of a payload block',
  'nothing',
  'a shared block',
  'a member of a shared block',
  "'shared' alone",
];

export function describePlace(place: Place): string {
  return DESCRIPTIONS[31 - Math.clz32(place)];
}

export const LAID_OUT_BLOCKS = UNIFORM_BLOCK | BUFFER_BLOCK;
export const LAID_OUT_DEFAULTS = UNIFORM_DEFAULT | BUFFER_DEFAULT;
export const LAID_OUT_MEMBERS = UNIFORM_MEMBER | BUFFER_MEMBER | SHARED_MEMBER;
export const PACKABLE = LAID_OUT_BLOCKS | LAID_OUT_DEFAULTS | SHARED_BLOCK | SHARED_DEFAULT;
