/** Puts a variable of the shader's own between its code and a built-in that the target makes worse than the source did. */
import { VOID } from '@tepui/glsl-ir';
import {
  createNirVariable,
  createNode,
  forEachInstruction,
  lowerOutputsToTemporaries,
  mainOf,
  type NirShader,
  type NirVariable,
  rootVariable,
} from '@tepui/nir';
import { loadOf } from '../../text/build-statements';
import type { Target } from '../target';

function loadedVariables({ functions }: NirShader): Set<NirVariable> {
  const loaded = new Set<NirVariable>();
  for (const { body } of functions)
    forEachInstruction(body, ({ op, args }) => void (op === 'load' && loaded.add(rootVariable(args[0]))));
  return loaded;
}

function readThroughCopy(shader: NirShader, input: NirVariable): void {
  const copy = createNirVariable(input.name, input.type, 'global', 'highp', input.pos);
  for (const { body } of shader.functions) {
    forEachInstruction(body, ({ args }) => {
      if (args[0] === input.place) args[0] = copy.place;
    });
  }
  const value = loadOf(input);
  mainOf(shader).body.unshift(value, createNode('store', VOID, [copy.place, value], null, 'none', input.pos));
  shader.globals.push(copy);
}

/**
 * `gl_PointCoord` is `mediump` in GLSL ES, and in ES 1.00 so are `gl_FragCoord` and the colour output. Arithmetic on them
 * would be too, where the source had more bits.
 */
export function shieldBuiltins(shader: NirShader, target: Target): void {
  if (shader.stage !== 'fragment' || !target.language.es) return;
  const loaded = loadedVariables(shader);
  const losesBits = (variable: NirVariable): boolean =>
    loaded.has(variable) && (variable.precision === 'highp' || !target.source.es);
  for (const input of shader.globals.filter(losesBits))
    if (input.name === 'gl_PointCoord' || (input.name === 'gl_FragCoord' && target.isEs100))
      readThroughCopy(shader, input);
  if (target.isEs100) lowerOutputsToTemporaries(shader, (output) => losesBits(output) && output.type.kind !== 'array');
}
