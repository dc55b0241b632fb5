import { lazy } from '@tepui/base';
import { builtinType } from '@tepui/glsl-ir';
import { keywordTable } from '@tepui/glsl-parser';
import { isBuiltinOpcode } from '@tepui/nir';

/**
 * WGSL's keywords and reserved words (its sections 16.1 and 16.2), which not even a struct member can be named. Those
 * that GLSL has too come from the parser's table, which a bundle holds already.
 */
const KEYWORDS = `alias const_assert continuing diagnostic enable fn let loop override requires var NULL Self abstract
alignas alignof as asm_fragment async auto await become binding_array catch co_await co_return co_yield column_major
compile compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype delete
demote_to_helper dynamic_cast explicit export extends fallthrough final finally friend from fxgroup get groupshared impl
implements import instanceof macro macro_rules match meta mod module move mut mutable new nil noexcept nointerpolation
non_coherent noncoherent null nullptr of operator package packoffset pass pixelfragment premerge priv protected pub ref
regardless register reinterpret_cast require self set snorm static_assert static_cast std super target thread_local
throw trait try type typeid typename typeof unless unorm unsafe unsized use virtual wgsl where with yield`;

/** Words of GLSL that are free in WGSL, and likely as names. */
const FREED = /^((in|out)(put)?|sample|buffer|packed|centroid)$/;

/** Firefox also takes these, most of them the names of types, for keywords. */
const TYPES =
  /^(array|atomic|bitcast|bool|handle|[fiu](16|32|64)|ptr|sampler(_comparison)?|vec[2-4]|mat[2-4]x[2-4]|texture_(depth|storage|multisampled|external|[123]d|cube).*)(?<!_\d+)$/;

/** The predeclared names that the output can use, or that Firefox lets nothing hide, beyond those that GLSL has too. */
const PREDECLARED = `function private workgroup uniform storage read write read_write arrayLength atan2
countOneBits extractBits faceForward firstLeadingBit firstTrailingBit insertBits inverseSqrt reverseBits select
storageBarrier workgroupBarrier workgroupUniformLoad acceleration_structure ray_query RayDesc RayIntersection`;

/** The predeclared names that come in families. */
const FAMILIES =
  /^(vec[2-4][fhiu]?|mat[2-4]x[2-4][fh]|RAY_(FLAG|QUERY)_.*|texture(Sample|Gather|Load|Store|Num|Dimensions|Barrier).*|atomic[A-Z].*|dpd[xy](Fine|Coarse)?|(un)?pack\dx\d.*|r(g|gb|gba)?\d\w*(norm|int|float))(?<!_\d+)$/;

const keywords = /* @__PURE__ */ lazy(() => new Set(KEYWORDS.split(/\s/)));
const predeclared = /* @__PURE__ */ lazy(() => new Set(PREDECLARED.split(/\s/)));

export function isKeyword(name: string): boolean {
  if (keywordTable().has(name) && !builtinType(name)) return !FREED.test(name);
  return keywords().has(name) || TYPES.test(name);
}

export function isReserved(name: string): boolean {
  // WGSL has no `inverse`, and many shaders define their own.
  const isBuiltin = isBuiltinOpcode(name) && name !== 'inverse';
  return isKeyword(name) || isBuiltin || predeclared().has(name) || FAMILIES.test(name);
}
