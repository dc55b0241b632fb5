/** Writes a shader that shows what each module of a package computes. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const COLUMN_WIDTH = 8;
export const HEIGHT = 16;

/** For the packages whose modules take arguments. */
const ARGUMENTS: Readonly<Record<string, string>> = {
  'glsl-raytrace': ', map = scene, steps = 20',
  'glsl-sdf-normal': ', map = scene',
  'glsl-hash-blur': ', sample = paint, iterations = 4',
};

/** `permute` is here to clash with the modules' own. */
const HEAD = `#extension GL_OES_standard_derivatives : enable
precision highp float;
uniform sampler2D picture;
const float permute = 0.7;
vec2 scene(vec3 p) { return vec2(length(p - vec3(1.0, 1.0, 1.5)) - 1.0, 1.0); }
vec3 paint(vec2 p) { return vec3(p, permute); }
`;

const INPUTS: Readonly<Record<string, (seed: string) => string>> = {
  float: (seed) => `${seed}.x`,
  int: () => '3',
  bool: () => 'true',
  vec2: (seed) => `${seed}.xy`,
  vec3: (seed) => `${seed}.xyz`,
  vec4: (seed) => seed,
  mat2: (seed) => `mat2(${seed})`,
  mat3: (seed) => `mat3(${seed}, ${seed}.wzyx, 2.0)`,
  mat4: (seed) => `mat4(${seed}, ${seed}.wzyx, ${seed}.yxwz, 1.0, 0.0, 0.0, 2.0)`,
  sampler2D: () => 'picture',
};

const COLORS: Readonly<Record<string, (value: string) => string>> = {
  float: (value) => `vec4(${value})`,
  vec2: (value) => `${value}.xyxy`,
  vec3: (value) => `${value}.xyzx`,
  vec4: (value) => value,
  mat2: (value) => `vec4(${value})`,
  mat3: (value) => `(${value} * vec3(1.0)).xyzx`,
  mat4: (value) => `${value} * vec4(1.0)`,
};

/** A colour from a call of the module's last overload that takes and gives plain values. */
function callOf(source: string, alias: string): string | undefined {
  const name = /#pragma glslify:\s*export\((\w+)\)/.exec(source)?.[1];
  const definitions = name ? [...source.matchAll(new RegExp(`(\\w+)\\s+${name}\\s*\\(([^()]*)\\)\\s*\\{`, 'g'))] : [];
  for (const [, result, list] of definitions.reverse()) {
    const types = list.split(',').map((parameter) => parameter.trim().split(/\s+/).at(-2) ?? '');
    if (/\b(?:in)?out\b/.test(list) || !COLORS[result] || !types.every((type) => INPUTS[type])) continue;
    return COLORS[result](`${alias}(${types.map((type, index) => INPUTS[type](`seed(${index}.0)`)).join(', ')})`);
  }
  return undefined;
}

/** Each module has a column of the picture. `modules` is empty if the package has none that can be called. */
export function writeShader(packages: string, name: string): { source: string; modules: string[] } {
  const files = readdirSync(join(packages, name), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.glsl') && !/node_modules|test|example|demo/.test(file))
    .sort();
  const columns = files.flatMap((file, index) => {
    const call = callOf(readFileSync(join(packages, name, file), 'utf8'), `module${index}`);
    const module = `${name}/${file}`.replace(/(?:\/index)?\.glsl$/, '');
    const pragma = `#pragma glslify: module${index} = require('${module}'${ARGUMENTS[name] ?? ''})`;
    return call ? [{ module, pragma, call }] : [];
  });
  const source = `${HEAD}${columns.map(({ pragma }) => pragma).join('\n')}
vec4 seed(float i) {
  vec2 p = mod(gl_FragCoord.xy, vec2(${COLUMN_WIDTH}, ${HEIGHT})) / vec2(${COLUMN_WIDTH}, ${HEIGHT});
  return 0.05 + 0.9 * fract(vec4(p, p.x + p.y, p.x * 3.0 - p.y) + i * 0.37);
}
void main() {
  int column = int(gl_FragCoord.x) / ${COLUMN_WIDTH};
  vec4 value;
${columns.map(({ call }, index) => `  if (column == ${index}) value = ${call};`).join('\n')}
  gl_FragColor = 0.5 + 0.5 * value / (1.0 + abs(value));
}
`;
  return { source, modules: columns.map(({ module }) => module) };
}
