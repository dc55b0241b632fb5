import { builtinType } from '@tepui/glsl-ir';
import { LOCAL_PARAMETERS, TEXTURE_UNITS } from '../bindings';
import {
  type Destination,
  ONE,
  type ParameterArray,
  type RelativeAccess,
  type Source,
  type Texture,
  ZERO,
} from '../program';
import type { Operand, Span, Step } from '../syntax';
import { bind, isRangeStep, selectedIndices } from './bindings';
import { type Context, lookUp, refuse, requireOption } from './context';

const XYZW = [0, 1, 2, 3];

const SAMPLERS = new Map([
  ['1D', 'sampler1D'],
  ['2D', 'sampler2D'],
  ['3D', 'sampler3D'],
  ['CUBE', 'samplerCube'],
  ['RECT', 'sampler2DRect'],
  ['SHADOW1D', 'sampler1DShadow'],
  ['SHADOW2D', 'sampler2DShadow'],
  ['SHADOWRECT', 'sampler2DRectShadow'],
]);

/** The text of an operand that is one bare name or number, apart from its sign. */
export function bareText({ atom, steps }: Operand): string {
  return atom.kind !== 'vector' && steps.length === 0 ? atom.text : '';
}

function resolve(cx: Context, operand: Operand): [Source['register'], readonly Step[]] {
  const bound = bind(cx, operand);
  if (bound?.isRange)
    refuse(cx, 'invalid-operand', "a range or a whole matrix can only be bound in a 'PARAM' array", operand);
  if (bound) return [bound.items[0], bound.rest];
  const { atom, steps, pos } = operand;
  const text = atom.kind === 'vector' ? '' : atom.text;
  const register = lookUp(cx, { text, pos, end: pos + text.length });
  if (register.kind !== 'array') return [register, steps];
  const step = steps.at(0);
  if (!step || step.kind === 'member' || isRangeStep(step))
    return refuse(cx, 'invalid-operand', `'${text}' is an array, and needs one index`, operand);
  if (step.kind === 'relative') return [relativeAccess(cx, register, step), steps.slice(1)];
  return [register.items[selectedIndices(cx, step, register.items.length)[0]], steps.slice(1)];
}

function relativeAccess(cx: Context, array: ParameterArray, step: Step & { kind: 'relative' }): RelativeAccess {
  const address = lookUp(cx, step.address);
  if (address.kind !== 'address' || step.component !== 'x')
    return refuse(cx, 'invalid-operand', "a relative index must be the 'x' of an 'ADDRESS' register", step);
  if (Math.abs(step.offset) >= LOCAL_PARAMETERS)
    refuse(cx, 'index-out-of-range', `the offset of a relative index must be below ${LOCAL_PARAMETERS}`, step);
  if (!cx.relativeArrays.has(array)) claimParameters(cx, array, step);
  return { kind: 'relative', array, address, offset: step.offset };
}

/** ARB_vertex_program section 2.14.3.2, "Program Parameter Arrays". */
function claimParameters(cx: Context, array: ParameterArray, span: Span): void {
  cx.relativeArrays.add(array);
  for (const item of array.items) {
    if (item.kind === 'constant') continue;
    const key = item.kind === 'state' ? item.name : `program.${item.kind}[${item.index}]`;
    if (cx.relativeParameters.has(key))
      refuse(cx, 'invalid-operand', `'${key}' is bound twice in arrays that are indexed by a register`, span);
    cx.relativeParameters.add(key);
  }
}

/** Letters must all come from `xyzw`, or in a fragment program all from `rgba`. */
function componentsOf(cx: Context, letters: string, span: Span): number[] {
  for (const set of cx.stage === 'fragment' ? ['xyzw', 'rgba'] : ['xyzw']) {
    const components = [...letters].map((letter) => set.indexOf(letter));
    if (!components.includes(-1)) return components;
  }
  const sets = cx.stage === 'fragment' ? "'xyzw' or from 'rgba'" : "'xyzw'";
  return refuse(cx, 'invalid-swizzle', `'${letters}' is not a list of components from ${sets}`, span);
}

function suffixOf(cx: Context, rest: readonly Step[]): number[] | null {
  if (rest.length === 0) return null;
  const [step] = rest;
  if (step.kind !== 'member') return refuse(cx, 'invalid-operand', "only a 'PARAM' array can be indexed", step);
  const components = componentsOf(cx, step.name, step);
  if (rest.length > 1) refuse(cx, 'invalid-swizzle', 'nothing can follow a list of components', rest[1]);
  return components;
}

export function checkSource(cx: Context, operand: Operand, isScalar: boolean): Source {
  const [register, rest] = resolve(cx, operand);
  if (register.kind === 'output')
    refuse(cx, 'invalid-operand', "a result cannot be read; keep the value in a 'TEMP'", operand);
  if (register.kind === 'address')
    refuse(cx, 'invalid-operand', 'an address register can only be used as an index', operand);
  const suffix = suffixOf(cx, rest) ?? XYZW;
  if (isScalar && suffix.length !== 1)
    refuse(cx, 'invalid-swizzle', "this operand is a scalar, and needs one component, such as '.x'", operand);
  if (suffix.length !== 1 && suffix.length !== 4)
    refuse(cx, 'invalid-swizzle', 'a swizzle has 1 or 4 components', rest[0]);
  const components = suffix.length === 1 && !isScalar ? XYZW.map(() => suffix[0]) : suffix;
  return { register, components, negated: components.map(() => operand.sign === '-') };
}

/** The source of `SWZ`, and its four selectors. */
export function checkExtendedSwizzle(cx: Context, operand: Operand, selectors: readonly Operand[]): Source {
  const { register, components } = checkSource(cx, operand, false);
  if (operand.sign || components !== XYZW)
    refuse(cx, 'invalid-swizzle', "the source of 'SWZ' takes no sign or swizzle", operand);
  const texts = selectors.map(bareText);
  const wrong = texts.findIndex((text) => !/^[01a-z]$/.test(text));
  if (wrong >= 0) refuse(cx, 'invalid-swizzle', "a selector of 'SWZ' must be 0, 1 or one component", selectors[wrong]);
  const named = componentsOf(cx, texts.join('').replace(/[01]/g, ''), { pos: selectors[0].pos, end: selectors[3].end });
  let next = 0;
  return {
    register,
    components: texts.map((text) => (text === '0' ? ZERO : text === '1' ? ONE : named[next++])),
    negated: selectors.map(({ sign }) => sign === '-'),
  };
}

export function checkDestination(cx: Context, operand: Operand, isAddress: boolean, saturate: boolean): Destination {
  const [register, rest] = resolve(cx, operand);
  const mask = suffixOf(cx, rest) ?? XYZW;
  if (operand.sign) refuse(cx, 'invalid-operand', 'a destination cannot have a sign', operand);
  if (isAddress) {
    if (register.kind === 'address' && mask.length === 1 && mask[0] === 0) return { register, mask, saturate };
    refuse(cx, 'invalid-operand', "'ARL' must write the 'x' of an 'ADDRESS' register", operand);
  }
  if (register.kind !== 'temporary' && register.kind !== 'output')
    return refuse(cx, 'invalid-operand', "only a 'TEMP' or a result can be written", operand);
  if (mask.some((component, i) => i > 0 && component <= mask[i - 1]))
    refuse(cx, 'invalid-swizzle', 'a write mask lists its components in order, once each', rest[0]);
  return { register, mask, saturate };
}

export function checkTexture(cx: Context, image: Operand, targetOperand: Operand): Texture {
  const { atom, steps, sign } = image;
  if (
    sign ||
    atom.kind !== 'name' ||
    atom.text !== 'texture' ||
    steps.length > 1 ||
    steps.some((step) => step.kind !== 'range' || isRangeStep(step))
  )
    refuse(cx, 'invalid-operand', "expected a texture unit, such as 'texture[0]'", image);
  const [unit] = steps.length > 0 ? selectedIndices(cx, steps[0], TEXTURE_UNITS) : [0];
  const target = bareText(targetOperand);
  const type = builtinType(SAMPLERS.get(target) ?? '');
  if (!type || targetOperand.sign)
    return refuse(
      cx,
      'invalid-operand',
      `expected a texture target: one of ${[...SAMPLERS.keys()].join(', ')}`,
      targetOperand,
    );
  if (target.startsWith('SHADOW')) requireOption(cx, 'ARB_fragment_program_shadow', `'${target}'`, targetOperand);

  const texture = cx.textures.get(unit) ?? { unit, target, type, pos: targetOperand.pos };
  if (texture.target !== target) {
    const message = `texture unit ${unit} is used as ${target} here, but as ${texture.target} earlier`;
    refuse(cx, 'conflicting-targets', message, targetOperand, cx.reporter.note('first used here', texture.pos));
  }
  cx.textures.set(unit, texture);
  return texture;
}
