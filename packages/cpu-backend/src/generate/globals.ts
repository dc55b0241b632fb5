/** Gives addresses to the globals of a stage, and describes its inputs and outputs. */
import { present, times } from '@tepui/base';
import { isFloat, NO_QUALIFIERS, type Qualifiers, type Type, UNSET, withoutArrays } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import type { NirVariable } from '@tepui/nir';
import { BUILTIN_INPUTS } from '../runtime/builtin-inputs';
import { type InterpolatedRun, LANE, type StagePort } from '../runtime/manifest';
import { type Address, allocate, allocateCommon, type Context, refuse } from './context';
import { uniformKey } from './resources';
import { cellCount, expectSupported, fieldOffset, shapeOf } from './shapes';
import { initializeWith } from './values';

export interface Globals {
  readonly inputs: StagePort[];
  readonly outputs: StagePort[];
  /** What each invocation starts anew. */
  readonly own: NirVariable[];
  readonly shared: NirVariable[];
}

/** The built-in outputs that are colours, and the outputs that the built-in inputs of old fragment shaders come from. */
const COLOR_OUTPUTS = ['gl_FragColor', 'gl_FragData'];
const SOURCES: ReadonlyMap<string, string> = new Map([
  ['gl_Color', 'gl_FrontColor'],
  ['gl_SecondaryColor', 'gl_FrontSecondaryColor'],
]);

function interpolatedRuns(cx: Context, type: Type, { interpolation }: Qualifiers, start: number): InterpolatedRun[] {
  if (interpolation === 'none' && type.kind === 'struct')
    return type.fields.flatMap((field, i) =>
      interpolatedRuns(cx, field.type, field.qualifiers, start + fieldOffset(type, i)),
    );
  const size = cellCount(type);
  if (interpolation === 'none' && type.kind === 'array' && type.element.kind === 'struct') {
    const { element, length } = type;
    const runs = (i: number): InterpolatedRun[] =>
      interpolatedRuns(cx, element, NO_QUALIFIERS, start + (i * size) / length);
    return times(length, runs).flat();
  }
  if (interpolation === 'smooth' || interpolation === 'flat' || interpolation === 'noperspective')
    return [{ start, size, mode: interpolation }];
  if (interpolation !== 'none') refuse(cx, `an input that is '${interpolation}'`);
  return [{ start, size, mode: isFloat(withoutArrays(type)) ? 'smooth' : 'flat' }];
}

function targetOf(cx: Context, { mode, builtin, name, location, index }: NirVariable): number {
  if (cx.shader.stage !== 'fragment' || mode !== 'out' || index > 0) return UNSET;
  if (builtin) return COLOR_OUTPUTS.includes(name) ? 0 : UNSET;
  return Math.max(location, 0);
}

/** A block with no instance name goes by its own. */
function portOf(cx: Context, variable: NirVariable, address: number): StagePort {
  const { name, type, qualifiers, builtin, location, component } = variable;
  const channel = Math.max(component, 0);
  const link =
    builtin || location === UNSET ? (SOURCES.get(name) ?? interfaceName(variable)) : `${location}.${channel}`;
  const target = targetOf(cx, variable);
  const interpolation = interpolatedRuns(cx, type, qualifiers, 0);
  return { name: name || interfaceName(variable), link, target, channel, address, shape: shapeOf(type), interpolation };
}

/** The caller of a library sets all its inputs, and a vertex's built-in `in` variables are attributes. */
function canFeed({ shader }: Context, { builtin, mode, name }: NirVariable): boolean {
  if (!builtin || shader.exports || (mode === 'in' && shader.stage === 'vertex')) return true;
  return Object.values(BUILTIN_INPUTS).some((names) => names.includes(name));
}

function addressFor(cx: Context, variable: NirVariable, globals: Globals): Address {
  const { mode, name, initializer } = variable;
  const size = cellCount(variable.type);
  if (mode === 'uniform') return present(cx.program.uniforms.get(uniformKey(variable)), `'${name}' has no address`);
  if (BUILTIN_INPUTS.isHelper.includes(name)) return { heap: 'M', offset: LANE.isHelper, index: '' };
  if (mode === 'shared' || (initializer && (variable.isConst || mode === 'spec-constant'))) {
    const address = allocateCommon(cx.program, size);
    if (mode === 'shared') globals.shared.push(variable);
    else initializeWith(cx, address, initializer?.data ?? []);
    return address;
  }
  const address = allocate(cx, size);
  if ((mode === 'in' || mode === 'system-value') && canFeed(cx, variable))
    globals.inputs.push(portOf(cx, variable, address.offset));
  else if (mode === 'out' || mode === 'global') globals.own.push(variable);
  else refuse(cx, `'${name || interfaceName(variable)}'`);
  if (mode === 'out') globals.outputs.push(portOf(cx, variable, address.offset));
  return address;
}

export function declareGlobals(cx: Context): Globals {
  const globals: Globals = { inputs: [], outputs: [], own: [], shared: [] };
  for (const variable of cx.shader.globals) {
    cx.pos = variable.pos;
    expectSupported(variable.type, variable.pos);
    if (variable.mode !== 'buffer') cx.variables.set(variable, addressFor(cx, variable, globals));
    else if (variable.type.kind === 'array' && variable.type.length === 0)
      refuse(cx, 'an array of blocks with no length');
  }
  return globals;
}
