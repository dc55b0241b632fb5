import type { Random } from './random';

/** Loose enough for GLSL, ARB assembly and NIR's text alike. Each token keeps the space and comments after it. */
const TOKEN =
  /(\d*\.?\d+(?:e[-+]?\d+)?\w*|\w+|[-+*/<>=!&|^%]=|<<|>>|\+\+|--|&&|\|\||\S)((?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*)/g;

/** Words that can stand for one another, so that a good share of mutants are still valid and reach the back ends. */
const FAMILIES = [
  '+ - * / % << >> & | ^',
  '< > <= >= == !=',
  '&& || ^^ ,',
  '= += -= *= /= %= <<= |=',
  '++ -- ! ~ -',
  'float int uint bool double void',
  'vec2 vec3 vec4 ivec2 ivec3 uvec4 bvec2 dvec3 mat2 mat3 mat4 mat2x3 mat4x2',
  'float16_t int8_t uint8_t int16_t uint16_t int64_t uint64_t float32_t float64_t',
  'f16vec2 f16vec4 i8vec4 u8vec4 i16vec2 u16vec2 i64vec2 u64vec2 f16mat2',
  'subgroupAdd subgroupMul subgroupMin subgroupMax subgroupAnd subgroupXor subgroupInclusiveAdd subgroupExclusiveMin',
  'subgroupBroadcast subgroupShuffle subgroupShuffleXor subgroupQuadBroadcast subgroupClusteredAdd',
  'atomicAdd atomicMin atomicMax atomicOr atomicExchange',
  'rayPayloadEXT rayPayloadInEXT hitAttributeEXT callableDataEXT callableDataInEXT taskPayloadSharedEXT',
  'gl_MatrixUseA gl_MatrixUseB gl_MatrixUseAccumulator',
  'sampler2D samplerCube sampler3D sampler2DShadow isampler2D sampler2DArray sampler2DMS sampler1D image2D',
  'in out inout const uniform buffer shared attribute varying',
  'highp mediump lowp flat smooth centroid sample patch invariant precise readonly writeonly coherent',
  'break continue discard return',
  'if while switch',
  'std140 std430 packed row_major column_major',
  'location binding offset component index set align',
  'min max mod pow step atan reflect dot distance cross',
  'abs sign floor fract sqrt log exp2 normalize length inversesqrt asin dFdx isnan transpose inverse',
  'mix clamp smoothstep fma refract faceforward',
  'x y z w xy yx xyz zzz xyzw rgb a',
  '0 1 2 3 7 31 32 255 65536 2147483647 0x80000000 0xffffffff 1u 0u',
  '0.0 1.0 0.5 2.0 1e38 1e39 1e-45 4294967296.0',
  'define undef ifdef ifndef elif else endif line pragma extension error',
].map((family) => family.split(' '));

const ODDITIES = [
  ...'( ) [ ] { } ; . ? : # ## \\ /* */ // " [] [2] () .length() struct case default do for layout precision'.split(
    ' ',
  ),
  ...'__proto__ constructor __LINE__ defined main gl_Position gl_FragCoord gl_FragDepth true false'.split(' '),
  ...['\n', '\r', '\n#', '\0', '\u00a0', '\ufeff', '\ud83d', '\u001b[2J'],
];

interface Token {
  text: string;
  space: string;
}

export function tokenize(source: string): Token[] {
  return [...source.matchAll(TOKEN)].map(([, text, space]) => ({ text, space }));
}

function joinTokens(tokens: readonly Token[]): string {
  return tokens.map(({ text, space }) => text + space).join('');
}

function classOf(text: string): string {
  return /^[\d.]+\d/.test(text) && text.includes('.')
    ? 'float'
    : /^\d/.test(text)
      ? 'integer'
      : /^\w/.test(text)
        ? 'word'
        : text;
}

function similar(random: Random, tokens: readonly Token[], at: number): string {
  const { text } = tokens[at];
  const kind = classOf(text);
  const family = FAMILIES.find((words) => words.includes(text) || (kind !== 'word' && classOf(words[0]) === kind));
  if (family) return random.pick(family);
  const nearby = tokens.slice(Math.max(at - 60, 0), at + 20).map((token) => token.text);
  return random.pick(
    nearby.filter((word) => classOf(word) === kind && !FAMILIES.some((words) => words.includes(word))),
  );
}

/** The tokens from the end of the statement before `at` to the end of the next, as a start and a length. */
function statementAround(tokens: readonly Token[], at: number): [start: number, length: number] {
  const start = tokens.findLastIndex(({ text }, i) => i < at && ';{}'.includes(text)) + 1;
  return [start, tokens.findIndex(({ text }, i) => i >= at && text === ';') + 1 - start];
}

function mutateOnce(random: Random, tokens: Token[]): void {
  const at = random.below(tokens.length);
  const elsewhere = random.below(tokens.length);
  const [start, length] = statementAround(tokens, at);
  const words = tokens.flatMap(({ text }, i) => (';,(){}[].'.includes(text) ? [] : [i]));
  const word = words.length > 0 ? random.pick(words) : at;
  const replace = (): unknown => tokens.splice(word, 1, { ...tokens[word], text: similar(random, tokens, word) });
  const copyStatement = (): unknown =>
    tokens.splice(statementAround(tokens, elsewhere)[0], 0, ...tokens.slice(start, start + length));
  random.pick([
    ...Array<() => unknown>(6).fill(replace),
    copyStatement,
    copyStatement,
    () => tokens.splice(start, length),
    () =>
      tokens.splice(start, 0, {
        text: random.pick(['return;', 'break;', 'discard;', 'if (false)', 'for (;;)']),
        space: ' ',
      }),
    () => tokens.splice(at, random.between(1, 3)),
    () => tokens.splice(at, 0, ...tokens.slice(elsewhere, elsewhere + random.between(1, 6))),
    () => tokens.splice(at, random.below(2), { text: random.pick(ODDITIES), space: ' ' }),
    () => tokens.splice(at, 0, { text: random.pick(random.pick(FAMILIES)), space: ' ' }),
  ])();
}

export function mutateTokens(random: Random, source: string): string {
  const tokens = tokenize(source);
  for (let left = random.pick([1, 1, 1, 2, 3]); left > 0 && tokens.length > 0; left--) mutateOnce(random, tokens);
  return joinTokens(tokens);
}

export function mutateBytes(random: Random, original: Uint8Array): Uint8Array {
  const bytes = original.slice(0, random.oneIn(8) ? random.below(original.length) + 1 : original.length);
  for (let left = random.between(1, 3); left > 0; left--) {
    const at = random.below(bytes.length);
    bytes[at] = random.pick([0, 0x7f, 0xff, bytes[at] + 1, bytes[at] - 1, bytes[at] ^ (1 << random.below(8))]);
  }
  return bytes;
}
