/** Help for the names that people bring from other languages and hosts. */

/** What HLSL's functions are in GLSL. */
const HLSL_FUNCTIONS: Readonly<Record<string, string>> = {
  lerp: 'mix',
  frac: 'fract',
  rsqrt: 'inversesqrt',
  atan2: 'atan(y, x)',
  fmod: 'x - y * trunc(x / y)',
  saturate: 'clamp(x, 0.0, 1.0)',
  mul: 'a * b',
  mad: 'a * b + c',
  rcp: '1.0 / x',
  log10: 'log(x) / log(10.0)',
  clip: 'if (x < 0.0) discard',
  ddx: 'dFdx',
  ddy: 'dFdy',
  asfloat: 'uintBitsToFloat',
  asint: 'floatBitsToInt',
  asuint: 'floatBitsToUint',
};

/** HLSL's scalars, each with GLSL's and with the prefix of its vectors. */
const HLSL_SCALARS: Readonly<Record<string, [scalar: string, prefix: string]>> = {
  float: ['float', ''],
  half: ['float', ''],
  fixed: ['float', ''],
  double: ['double', 'd'],
  int: ['int', 'i'],
  uint: ['uint', 'u'],
  bool: ['bool', 'b'],
};

/** The type of each that Shadertoy declares, but for the channels, whose types depend on what they are fed. */
export const SHADERTOY_UNIFORMS: Readonly<Record<string, string>> = {
  iResolution: 'vec3',
  iTime: 'float',
  iTimeDelta: 'float',
  iFrameRate: 'float',
  iFrame: 'int',
  iMouse: 'vec4',
  iDate: 'vec4',
  iSampleRate: 'float',
  'iChannelTime[4]': 'float',
  'iChannelResolution[4]': 'vec3',
};

const SHADERTOY_CHANNEL = /^iChannel[0-3]$/;

const SHADERTOY_OTHERS: Readonly<Record<string, string>> = {
  iGlobalTime: "this is Shadertoy's old name for 'iTime'",
  fragCoord: "this is a parameter of Shadertoy's 'mainImage'; elsewhere, write 'gl_FragCoord.xy'",
  fragColor: "this is a parameter of Shadertoy's 'mainImage'; elsewhere, declare an output, or write 'gl_FragColor'",
};

function rowOf<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function fromHlsl(glsl: string | undefined): string | undefined {
  return glsl && `that is HLSL's name; in GLSL, write '${glsl}'`;
}

export function hintForType(name: string): string | undefined {
  const [, base = '', rows, columns] = /^([a-z]+)([1-4])(?:x([2-4]))?$/.exec(name) ?? [];
  const [scalar, prefix] = rowOf(HLSL_SCALARS, base) ?? [];
  if (!scalar) return undefined;
  if (!columns) return fromHlsl(rows === '1' ? scalar : `${prefix}vec${rows}`);
  // HLSL names the rows first, and GLSL the columns.
  const size = rows === columns ? rows : `${columns}x${rows}`;
  return rows !== '1' && (prefix === '' || prefix === 'd') ? fromHlsl(`${prefix}mat${size}`) : undefined;
}

/** `builtins` are the functions that the shader's language has. */
export function hintForFunction(name: string, builtins: readonly string[]): string | undefined {
  if (name === 'tex2D') return fromHlsl(builtins.includes('texture') ? 'texture' : 'texture2D');
  if (name === 'fmod' && !builtins.includes('trunc')) return fromHlsl('sign(x) * mod(abs(x), abs(y))');
  return fromHlsl(rowOf(HLSL_FUNCTIONS, name)) ?? hintForType(name);
}

export function hintForVariable(name: string): string | undefined {
  const declarator = Object.keys(SHADERTOY_UNIFORMS).find((key) => key.split('[')[0] === name) ?? name;
  const type = SHADERTOY_CHANNEL.test(name) ? 'sampler2D' : rowOf(SHADERTOY_UNIFORMS, declarator);
  if (!type) return rowOf(SHADERTOY_OTHERS, name);
  return `Shadertoy declares this; add 'uniform ${type} ${declarator};' and set it, or use the 'shadertoy' dialect`;
}
