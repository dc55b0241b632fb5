/** Makes well-typed programs that always end. */
import { builtinLibrary } from '@tepui/builtins';
import {
  arrayOf,
  type BuiltinSignature,
  builtinType,
  type Direction,
  isNumeric,
  numericType,
  type Type,
  VEC4,
  VOID,
} from '@tepui/glsl-ir';
import type { Language, Stage } from '@tepui/glsl-parser';
import { isAvailable } from '@tepui/glsl-parser';
import type { ShaderSource } from '../pipeline';
import { Random } from '../random';
import { literal, value } from './expressions';
import { freshName, type Generator, type Named } from './generator';
import { declaration, observe, type Position, statements } from './statements';
import { declareStruct, randomType, randomVector } from './types';

const SAMPLERS = [
  'sampler2D',
  'sampler3D',
  'samplerCube',
  'sampler2DArray',
  'sampler2DShadow',
  'isampler2D',
  'usampler3D',
];
const CALLS_PER_FUNCTION = 3;
const NOTE = 'uint digest = 1u;\nvoid note(uint n) { digest = digest * 31u + n; }';
const DIGEST_AS_VECTOR = 'vec4(uvec4(digest) >> uvec4(0, 8, 16, 24) & 255u) / 256.0';

const builtinsByDialect = new Map<string, BuiltinSignature[]>();

/** The built-ins that take and give plain values or samplers. */
function usableBuiltins(stage: Stage, version: number): BuiltinSignature[] {
  const language: Language = { api: 'gles', stage, version, es: true, compatibility: false, extensions: new Map() };
  const key = `${stage} ${version}`;
  const usable =
    builtinsByDialect.get(key) ??
    builtinLibrary
      .names(language)
      .flatMap((name) => builtinLibrary.overloads(name) ?? [])
      .filter(({ availability }) => isAvailable(availability, language))
      .filter(({ parameters }) =>
        parameters.every(
          ({ type, demand }) => demand !== 'memory' && (isNumeric(type) || SAMPLERS.includes(type.name)),
        ),
      );
  builtinsByDialect.set(key, usable);
  return usable;
}

function input(g: Generator, type: Type, prefix: string): Named {
  const variable = { name: freshName(g, prefix), type, writable: false };
  g.variables.push(variable);
  return variable;
}

function spell({ name, type }: Named): string {
  return `${type.name} ${name};`;
}

function declareUniforms(g: Generator): string[] {
  const { random } = g;
  const lines = random.repeat(2, 4, () => `uniform ${spell(input(g, randomType(g), 'u'))}`);
  if (g.exact) return lines;
  const members = random.repeat(1, 4, () => spell(input(g, randomType(g), 'u')));
  lines.push(
    `layout(std140${random.pick(['', ', row_major'])}) uniform ${freshName(g, 'B')} { ${members.join(' ')} };`,
  );
  for (const sampler of random.repeat(1, 3, () => builtinType(random.pick(SAMPLERS)) ?? VOID))
    lines.push(`uniform highp ${spell(input(g, random.oneIn(5) ? arrayOf(sampler, 2) : sampler, 't'))}`);
  return lines;
}

function defineFunction(g: Generator, canDiscard: boolean): string {
  const { random } = g;
  const name = freshName(g, 'f');
  const returnType = random.oneIn(4) ? VOID : randomType(g);
  const visible = g.variables.length;
  const parameters = random.repeat(0, 3, () => ({
    name: freshName(g, 'p'),
    type: randomType(g),
    direction: random.pick<Direction>(['in', 'in', 'out', 'inout']),
    writable: true,
  }));
  const list = parameters.map((parameter) => `${parameter.direction} ${parameter.type.name} ${parameter.name}`);
  const outs = parameters.filter(({ direction }) => direction === 'out');
  g.variables.push(...parameters);
  g.callsLeft = CALLS_PER_FUNCTION;
  const lines = [
    ...outs.map((parameter) => `${parameter.name} = ${literal(g, parameter.type)};`),
    statements(g, { returnType, inLoop: false, inSwitch: false, canDiscard, room: 2 }, 1, 4),
    returnType === VOID ? '' : `return ${g.value(returnType, 3)};`,
  ];
  g.variables.length = visible;
  g.functions.push({ name, returnType, parameters });
  return `${returnType.name} ${name}(${list.join(', ')}) {\n${lines.join('\n')}\n}`;
}

/** Globals, functions and `run`, which leaves in `digest` a trace of all that they did. */
function defineCode(g: Generator, canDiscard: boolean): string[] {
  const { random } = g;
  const lines = [NOTE, ...random.repeat(1, 3, () => declaration(g, random.oneIn(3), true))];
  lines.push(...random.repeat(0, 3, () => defineFunction(g, canDiscard)));
  const at: Position = { returnType: VOID, inLoop: false, inSwitch: false, canDiscard, room: 3 };
  g.callsLeft = 2 * CALLS_PER_FUNCTION;
  const body = statements(g, at, 3, 8);
  const results = g.variables.filter(({ type, writable }) => writable && type.components <= 16);
  return [...lines, `void run() {\n${body}\n${results.map(({ name, type }) => observe(name, type)).join('\n')}\n}`];
}

function createGenerator(random: Random, exact: boolean, names: Set<string>, builtins: BuiltinSignature[]): Generator {
  const g: Generator = {
    random,
    exact,
    names,
    builtins,
    structs: [],
    variables: [],
    functions: [],
    callsLeft: 0,
    value: (type, depth) => value(g, type, depth),
  };
  return g;
}

function preamble(g: Generator, version: number): string[] {
  const header = `#version ${version} es\nprecision highp float;\nprecision highp int;`;
  return [header, ...g.random.repeat(0, 2, () => declareStruct(g)), ...declareUniforms(g)];
}

/**
 * A vertex and a fragment shader. If `exact`, the fragment shader's only inputs are loose uniforms, and its output
 * `color` is fully defined so long as each float among them is a multiple of 1/4 from -8 to 8.
 */
export function generateProgram(seed: number, exact: boolean): ShaderSource[] {
  const random = new Random(seed);
  const version = exact ? 300 : random.pick([300, 310]);
  const names = new Set<string>();
  const vertex = createGenerator(random, exact, names, usableBuiltins('vertex', version));
  const fragment = createGenerator(random, exact, names, usableBuiltins('fragment', version));
  const varyings = random.repeat(0, exact ? 0 : 3, () => {
    const type = random.oneIn(5) ? numericType('float', 2, 2) : randomVector(fragment, random.pick(['float', 'int']));
    const variable = input(fragment, random.oneIn(5) ? arrayOf(type, 2) : type, 'w');
    return { ...variable, qualifier: type.scalar === 'int' ? 'flat' : random.pick(['', 'flat', 'centroid']) };
  });

  vertex.variables.push({ name: 'corner', type: VEC4, writable: false });
  const vertexLines = [...preamble(vertex, version), 'in vec4 corner;'];
  const vertexGlobals = vertex.variables.length;
  if (!exact) vertexLines.push(...defineCode(vertex, false));
  vertex.variables.length = vertexGlobals;
  const writes = varyings.map(({ name, type }) => `${name} = ${vertex.value(type, 2)};`);
  vertexLines.push(
    ...varyings.map((varying) => `${varying.qualifier} out ${spell(varying)}`),
    `void main() {\n${writes.join('\n')}\n${exact ? 'gl_Position = corner;' : `run(); gl_Position = ${DIGEST_AS_VECTOR};`}\n}`,
  );
  const fragmentLines = [
    ...preamble(fragment, version),
    ...varyings.map((varying) => `${varying.qualifier} in ${spell(varying)}`),
    'out vec4 color;',
    ...defineCode(fragment, true),
    `void main() {\nrun();\ncolor = ${DIGEST_AS_VECTOR};\n}`,
  ];
  return [
    { stage: 'vertex', source: `${vertexLines.join('\n')}\n` },
    { stage: 'fragment', source: `${fragmentLines.join('\n')}\n` },
  ];
}
