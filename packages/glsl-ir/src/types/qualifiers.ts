/** Always `none` in desktop GLSL, and for literals, booleans and structs. */
export type Precision = 'none' | 'lowp' | 'mediump' | 'highp';

export type BlockPacking = 'shared' | 'packed' | 'std140' | 'std430' | 'scalar';

/** Marks a number that a layout qualifier did not give. */
export const UNSET = -1;

/**
 * What a variable or a block member was declared with, after the defaults in force (`layout(std140) uniform;`, or
 * the enclosing block's) have been applied. Never changed in place: most variables share `NO_QUALIFIERS`.
 */
export interface Qualifiers {
  /** `none` where none was written. */
  readonly interpolation: 'none' | 'smooth' | 'flat' | 'noperspective' | 'pervertexEXT' | 'pervertexNV';
  readonly sampling: 'center' | 'centroid' | 'sample';
  readonly patch: boolean;
  /** A mesh shader gives it for each primitive, and not for each vertex. */
  readonly perPrimitive: boolean;
  /** Of an `inout` output of a fragment shader, and of `gl_LastFragData`: it starts as what the framebuffer holds. */
  readonly fetches: boolean;
  readonly noncoherent: boolean;
  readonly invariant: boolean;
  readonly precise: boolean;
  readonly coherent: boolean;
  readonly devicecoherent: boolean;
  readonly queuefamilycoherent: boolean;
  readonly workgroupcoherent: boolean;
  readonly subgroupcoherent: boolean;
  readonly shadercallcoherent: boolean;
  readonly nonprivate: boolean;
  readonly volatile: boolean;
  readonly restrict: boolean;
  readonly readonly: boolean;
  readonly writeonly: boolean;
  readonly location: number;
  readonly component: number;
  readonly index: number;
  readonly set: number;
  readonly binding: number;
  /** Of a block member if written; of an atomic counter always. */
  readonly offset: number;
  readonly align: number;
  readonly xfbBuffer: number;
  readonly xfbOffset: number;
  readonly stream: number;
  readonly constantId: number;
  readonly inputAttachmentIndex: number;
  /** Of a uniform or buffer block. */
  readonly packing: BlockPacking;
  /** Of a block member. It covers every matrix inside the member. */
  readonly rowMajor: boolean;
  readonly pushConstant: boolean;
  /** Of a loose sampler or image: the host can give it a handle in place of a unit. */
  readonly bindless: boolean;
  /** Of a buffer block that lies in the shader binding table. */
  readonly shaderRecord: boolean;
  /** An image format such as `rgba8`, or empty. */
  readonly format: string;
}

export const NO_QUALIFIERS: Qualifiers = {
  interpolation: 'none',
  sampling: 'center',
  patch: false,
  perPrimitive: false,
  fetches: false,
  noncoherent: false,
  invariant: false,
  precise: false,
  coherent: false,
  devicecoherent: false,
  queuefamilycoherent: false,
  workgroupcoherent: false,
  subgroupcoherent: false,
  shadercallcoherent: false,
  nonprivate: false,
  volatile: false,
  restrict: false,
  readonly: false,
  writeonly: false,
  location: UNSET,
  component: UNSET,
  index: UNSET,
  set: UNSET,
  binding: UNSET,
  offset: UNSET,
  align: UNSET,
  xfbBuffer: UNSET,
  xfbOffset: UNSET,
  stream: UNSET,
  constantId: UNSET,
  inputAttachmentIndex: UNSET,
  packing: 'shared',
  rowMajor: false,
  pushConstant: false,
  bindless: false,
  shaderRecord: false,
  format: '',
};

/** Whether a qualifier makes an input of a fragment shader an array of the values at its primitive's vertices. */
export function isPerVertexKeyword(keyword: string): boolean {
  return keyword === 'pervertexEXT' || keyword === 'pervertexNV';
}
