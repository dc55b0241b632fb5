import { lazy } from '@tepui/base';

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

/** Firefox also takes these, most of them the names of types, for keywords. */
const TYPES =
  /^(array|atomic|bitcast|bool|handle|[fiu](16|32|64)|ptr|sampler(_comparison)?|vec[2-4]|mat[2-4]x[2-4]|texture_(depth|storage|multisampled|external|[123]d|cube).*)(?<!_\d+)$/;

/** The predeclared names that the output can use, or that Firefox lets nothing hide. */
const PREDECLARED = `function private workgroup uniform storage read write read_write abs acos acosh all any arrayLength
asin asinh atan atan2 atanh ceil clamp cos cosh countOneBits cross degrees determinant distance dot exp exp2 extractBits
faceForward firstLeadingBit firstTrailingBit floor fma fract frexp fwidth fwidthCoarse fwidthFine insertBits inverseSqrt
ldexp length log log2 max min mix modf normalize pow radians reflect refract reverseBits round select sign sin sinh
smoothstep sqrt step tan tanh transpose trunc storageBarrier workgroupBarrier workgroupUniformLoad
acceleration_structure ray_query RayDesc RayIntersection`;

/** The predeclared names that come in families. */
const FAMILIES =
  /^(vec[2-4][fhiu]?|mat[2-4]x[2-4][fh]|RAY_(FLAG|QUERY)_.*|texture(Sample|Gather|Load|Store|Num|Dimensions|Barrier).*|(atomic|subgroup|quad)[A-Z].*|dot4[IU]8Packed|dpd[xy](Fine|Coarse)?|(un)?pack\dx\d.*|r(g|gb|gba)?\d\w*(norm|int|float))(?<!_\d+)$/;

const keywords = /* @__PURE__ */ lazy(() => new Set(KEYWORDS.split(/\s/)));
const predeclared = /* @__PURE__ */ lazy(() => new Set(PREDECLARED.split(/\s/)));

export function isKeyword(name: string): boolean {
  return keywords().has(name) || TYPES.test(name);
}

export function isReserved(name: string): boolean {
  return isKeyword(name) || predeclared().has(name) || FAMILIES.test(name);
}
