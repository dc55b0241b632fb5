/** Shaders that use `gl_PerVertex` must all redeclare it alike, or none must: GLSL 4.60 section 7.1. */

import { NO_POSITION } from '@tepui/base';
import type { Shader, Variable } from '@tepui/glsl-ir';
import { blockOf } from '@tepui/glsl-ir';
import { at, type LinkContext, type Place, report } from '../context';

type Direction = 'in' | 'out';

const CORE_MEMBERS = ['gl_Position', 'gl_PointSize', 'gl_ClipDistance', 'gl_CullDistance'];

/** One of the shader's variables that is, or is in, its `gl_PerVertex` block. */
function findMember(shader: Shader, direction: Direction): Variable | undefined {
  const members = shader.perVertex[direction] ?? CORE_MEMBERS;
  return shader.globals.find(
    (variable) =>
      variable.builtin &&
      variable.mode === direction &&
      (members.includes(variable.name) || blockOf(variable)?.name === 'gl_PerVertex'),
  );
}

function placeOf(shader: Shader, direction: Direction): Place {
  const members = shader.perVertex[direction];
  const label = members ? `redeclared here with ${members.join(', ')}` : 'used here without being redeclared';
  return at(shader, findMember(shader, direction)?.pos ?? NO_POSITION, label);
}

function takesPart(shader: Shader, direction: Direction): boolean {
  return shader.perVertex[direction] !== null || findMember(shader, direction) !== undefined;
}

function checkPair(context: LinkContext, first: Shader, from: Direction, second: Shader, to: Direction): void {
  if (String(first.perVertex[from]) === String(second.perVertex[to])) return;
  if (!takesPart(first, from) || !takesPart(second, to)) return;
  const scope = first.stage === second.stage ? `two ${first.stage} shaders` : 'two stages';
  report(context, {
    code: 'per-vertex-mismatch',
    message: `'gl_PerVertex' is declared differently in ${scope}`,
    here: placeOf(first, from),
    there: placeOf(second, to),
  });
}

/** Returns the redeclarations that hold for the whole stage. */
export function checkPerVertexWithinStage(context: LinkContext, shaders: readonly Shader[]): Shader['perVertex'] {
  const agree = (direction: Direction): readonly string[] | null => {
    const declarer = shaders.find((shader) => shader.perVertex[direction]);
    if (!declarer) return null;
    for (const shader of shaders) checkPair(context, declarer, direction, shader, direction);
    return declarer.perVertex[direction];
  };
  return { in: agree('in'), out: agree('out') };
}

/** ARB_separate_shader_objects: from GLSL 1.50 on, a separable program must spell out the block that it passes on. */
function checkRedeclaredIfSeparable(context: LinkContext, producer: Shader, consumer: Shader): void {
  if (!context.separable || context.es || context.version < 150 || context.api === 'vulkan') return;
  if (producer.perVertex.out || consumer.perVertex.in) return;
  if (!takesPart(producer, 'out') || !takesPart(consumer, 'in')) return;
  report(context, {
    code: 'per-vertex-mismatch',
    message: "a separable program must redeclare 'gl_PerVertex' to pass it between stages",
    here: placeOf(producer, 'out'),
    there: placeOf(consumer, 'in'),
  });
}

export function checkPerVertexBetweenStages(context: LinkContext, producer: Shader, consumer: Shader): void {
  if (consumer.stage === 'fragment' || context.api === 'vulkan') return;
  checkPair(context, producer, 'out', consumer, 'in');
  checkRedeclaredIfSeparable(context, producer, consumer);
}
