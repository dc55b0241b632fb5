/** `gl_FrontColor`, `gl_TexCoord` and their kind become ordinary varyings, at locations that both sides agree on. */

import { highestOf } from '@tepui/base';
import { exchangedType, locationCount, NO_QUALIFIERS } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { createNirVariable, type NirProgram, type NirShader, type NirVariable } from '@tepui/nir';
import { endOfSlots, interfaceSlots } from '../layout/interface-slots';
import { resizeInterfaceArray } from './resize-array';
import { adjustOutput, feedsRasterizer, makeOrdinary } from './stage-boundaries';

const COLORS = ['gl_FrontColor', 'gl_FrontSecondaryColor', 'gl_BackColor', 'gl_BackSecondaryColor'];
/** `gl_TexCoord` is last, so that its length moves no other. */
const SLOTS = /* @__PURE__ */ COLORS.concat('gl_FogFragCoord', 'gl_ClipVertex', 'gl_TexCoord');
/** Where a separable program cannot see the other side, slot N has this location plus N. */
const FIRST_SEPARABLE_LOCATION = 16;

/** Two-sided colouring is GL state that starts switched off, so a fragment takes the front colours. */
function slotName({ name }: NirVariable): string {
  return name === 'gl_Color' ? COLORS[0] : name === 'gl_SecondaryColor' ? COLORS[1] : name;
}

function findSlot(shader: NirShader | undefined, mode: 'in' | 'out', slot: string): NirVariable | undefined {
  return shader?.globals.find((variable) => variable.builtin && variable.mode === mode && slotName(variable) === slot);
}

/** GL clamps colours to 0..1 before it interpolates them: OpenGL 4.6 compatibility profile section 13.4. */
function clampColors(shader: NirShader): void {
  for (const slot of COLORS) {
    const output = findSlot(shader, 'out', slot);
    if (output) adjustOutput(shader, output, (b, color) => b.op('clamp', color, b.float(0), b.float(1)));
  }
}

/** Reading what was never written is undefined in GL, but fails to link on both targets. */
function addUnwrittenOutput(
  producer: NirShader,
  slot: string,
  consumer: NirShader,
  input: NirVariable,
): NirVariable | undefined {
  if (STAGE_INFO[producer.stage].sharesOutputs) return undefined;
  const output = createNirVariable(slot, exchangedType(consumer.stage, input), 'out');
  producer.globals.push(output);
  return output;
}

function connect(producer: NirShader | undefined, consumer: NirShader | undefined): void {
  const taken = [
    ...(producer ? interfaceSlots(producer, 'out') : []),
    ...(consumer ? interfaceSlots(consumer, 'in') : []),
  ];
  let next = endOfSlots(taken);
  const fixedStart = Math.max(next, FIRST_SEPARABLE_LOCATION);
  SLOTS.forEach((slot, index) => {
    const input = findSlot(consumer, 'in', slot);
    let output = findSlot(producer, 'out', slot);
    if (producer && consumer && input) output ??= addUnwrittenOutput(producer, slot, consumer, input);
    const sides: [NirShader, NirVariable][] = [];
    if (producer && output) sides.push([producer, output]);
    if (consumer && input) sides.push([consumer, input]);
    const count = highestOf(sides, ([{ stage }, variable]) => locationCount(exchangedType(stage, variable)));
    for (const [shader, variable] of sides) {
      resizeInterfaceArray(shader, variable, count);
      makeOrdinary(variable, producer && consumer ? next : fixedStart + index);
    }
    if (input && output && input.qualifiers.interpolation !== output.qualifiers.interpolation) {
      // Either side can be the only one to redeclare a colour `flat`.
      const { interpolation } = input.qualifiers.interpolation === 'none' ? output.qualifiers : input.qualifiers;
      input.qualifiers = { ...NO_QUALIFIERS, interpolation };
      output.qualifiers = { ...output.qualifiers, interpolation };
    }
    next += count;
  });
}

export function lowerCompatibilityVaryings(program: NirProgram): void {
  const { shaders } = program;
  if (shaders[0].stage !== 'vertex') connect(undefined, shaders[0]);
  shaders.forEach((shader, index) => {
    if (feedsRasterizer(program, shader)) clampColors(shader);
    if (shader.stage !== 'fragment') connect(shader, shaders[index + 1]);
  });
}
