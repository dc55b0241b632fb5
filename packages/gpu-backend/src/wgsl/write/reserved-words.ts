import { lazy } from '@tepui/glsl-parser/internal';
import { isBuiltinOpcode } from '@tepui/nir/internal';

/** WGSL's keywords and reserved words (its sections 16.1 and 16.2), which not even a struct member can be named. */
const KEYWORDS = `alias break case const const_assert continue continuing default diagnostic discard else enable false
fn for if let loop override requires return struct switch true var while NULL Self abstract active alignas alignof as
asm asm_fragment async attribute auto await become binding_array cast catch class co_await co_return co_yield coherent
column_major common compile compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype
delete demote demote_to_helper do dynamic_cast enum explicit export extends extern external fallthrough filter final
finally friend from fxgroup get goto groupshared highp impl implements import inline instanceof interface layout lowp
macro macro_rules match mediump meta mod module move mut mutable namespace new nil noexcept noinline nointerpolation
non_coherent noncoherent noperspective null nullptr of operator package packoffset partition pass patch pixelfragment
precise precision premerge priv protected pub public readonly ref regardless register reinterpret_cast require resource
restrict self set shared sizeof smooth snorm static static_assert static_cast std subroutine super target template this
thread_local throw trait try type typedef typeid typename typeof union unless unorm unsafe unsized use using varying
virtual volatile wgsl where with writeonly yield`;

/** Firefox also takes the names of types for keywords. */
const TYPES =
  /^(array|atomic|bool|[fiu](16|32|64)|ptr|sampler(_comparison)?|vec[2-4]|mat[2-4]x[2-4]|texture_(depth|storage|multisampled|external|[123]d|cube).*)(?<!_\d+)$/;

/** The predeclared names that the output can use, which a declaration would hide, beyond those that GLSL has too. */
const PREDECLARED = `function private workgroup uniform storage read write read_write arrayLength atan2 bitcast
countOneBits extractBits faceForward firstLeadingBit firstTrailingBit insertBits inverseSqrt reverseBits select
storageBarrier workgroupBarrier workgroupUniformLoad`;

/** The predeclared names that come in families. */
const FAMILIES =
  /^(vec[2-4][fiu]?|mat[2-4]x[2-4]f|texture(Sample|Gather|Load|Store|Num|Dimensions|Barrier).*|atomic[A-Z].*|dpd[xy](Fine|Coarse)?|(un)?pack\dx\d.*|r(g|gb|gba)?\d\w*(norm|int|float))(?<!_\d+)$/;

const keywords = /* @__PURE__ */ lazy(() => new Set(KEYWORDS.split(/\s/)));
const predeclared = /* @__PURE__ */ lazy(() => new Set(PREDECLARED.split(/\s/)));

export function isKeyword(name: string): boolean {
  return keywords().has(name) || TYPES.test(name);
}

export function isReserved(name: string): boolean {
  // WGSL has no `inverse`, and many shaders define their own.
  const isBuiltin = isBuiltinOpcode(name) && name !== 'inverse';
  return isKeyword(name) || isBuiltin || predeclared().has(name) || FAMILIES.test(name);
}
