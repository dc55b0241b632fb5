/** Attributes and results, and what GL does to results when a program ends. */
import { FLOAT, NO_QUALIFIERS, UNSET, VEC4 } from '@tepui/glsl-ir';
import { createConst } from '../../ir/create';
import type { Value } from '../../ir/nir';
import { TEXTURE_COORDINATES, VARYING_LOCATIONS } from '../bindings';
import { saturate, vec4, XYZ } from '../instructions';
import type { CheckedProgram, Parameter, Port } from '../program';
import { readParameter } from './parameters';
import { addGlobal, addLocated, cached, type Translation } from './translation';

const FOG_MODES = ['ARB_fog_linear', 'ARB_fog_exp', 'ARB_fog_exp2'];
const FOG_PARAMS: Parameter = { kind: 'state', name: 'fog_params' };
const FOG_COLOR: Parameter = { kind: 'state', name: 'fog_color' };

const mvpRows = (): Parameter[] => [0, 1, 2, 3].map((row) => ({ kind: 'state', name: `matrix_mvp_row${row}` }));

/** The state that a program's options read for it. */
export function parametersOfOptions({ options }: CheckedProgram): Parameter[] {
  if (options.has('ARB_position_invariant')) return mvpRows();
  return FOG_MODES.some((mode) => options.has(mode)) ? [FOG_PARAMS, FOG_COLOR] : [];
}

export function readInput(cx: Translation, { name, location }: Port): Value {
  const { b } = cx;
  const place = cached(cx.inputs, location, () =>
    location === UNSET ? addGlobal(cx, 'gl_FragCoord', VEC4, 'in').place : addLocated(cx, name, 'in', location),
  );
  const value = b.load(place);
  if (name.endsWith('_fogcoord')) return vec4(b, b.extract(value, 0), 0, 0, 1);
  return name === 'vertex_normal' ? vec4(b, b.swizzle(value, XYZ), 1) : value;
}

/** What a program leaves unwritten is (0, 0, 0, 1), GL's default for an attribute. */
export function resultPlace(cx: Translation, port: Port): Value {
  return cached(cx.results, port.name, () => {
    const { place } = cx.b.local(port.name.replace('result_', ''), VEC4);
    cx.b.store(place, createConst(VEC4, [0, 0, 0, 1]));
    return { port, place };
  }).place;
}

function sortedResults(cx: Translation): { port: Port; place: Value }[] {
  return [...cx.results.values()].sort((a, b) => a.port.location - b.port.location);
}

export function finishVertex(cx: Translation): void {
  const { b } = cx;
  const output = (name: string, location: number): Value =>
    resultPlace(cx, { kind: 'output', name: `result_${name}`, location });
  const position = output('position', UNSET);
  const invariant = cx.program.options.has('ARB_position_invariant');
  if (invariant) {
    b.exact = true;
    const vertex = readInput(cx, { kind: 'input', name: 'vertex_position', location: 0 });
    b.store(position, vec4(b, ...mvpRows().map((row) => b.op('dot', readParameter(cx, row), vertex))));
    b.exact = false;
  }
  // WebGPU wants an output for each input of the fragment stage, so all that a fragment program can read are there.
  output('color', VARYING_LOCATIONS.color);
  output('color_secondary', VARYING_LOCATIONS.secondary);
  output('fogcoord', VARYING_LOCATIONS.fogcoord);
  for (let unit = 0; unit < TEXTURE_COORDINATES; unit++) output(`texcoord${unit}`, VARYING_LOCATIONS.texcoord + unit);

  for (const { port, place } of sortedResults(cx)) {
    const value = b.load(place);
    if (port.name === 'result_position') {
      const variable = addGlobal(cx, 'gl_Position', VEC4, 'out');
      variable.qualifiers = { ...NO_QUALIFIERS, invariant };
      b.store(variable.place, value);
    } else if (port.name === 'result_pointsize') {
      b.store(addGlobal(cx, 'gl_PointSize', FLOAT, 'out').place, b.extract(value, 0));
    } else {
      // ARB_vertex_program section 2.14.4.4: colours are clamped before they are interpolated.
      b.store(
        addLocated(cx, port.name, 'out', port.location),
        port.name.includes('color') ? saturate(b, value) : value,
      );
    }
  }
}

export function finishFragment(cx: Translation): void {
  const { b } = cx;
  const fog = FOG_MODES.find((mode) => cx.program.options.has(mode));
  for (const { port, place } of sortedResults(cx)) {
    const value = b.load(place);
    if (port.name === 'result_depth')
      b.store(addGlobal(cx, 'gl_FragDepth', FLOAT, 'out').place, saturate(b, b.extract(value, 2)));
    else b.store(addLocated(cx, port.name, 'out', port.location), fog ? applyFog(cx, fog, saturate(b, value)) : value);
  }
}

/** ARB_fragment_program section 3.11.4.5.1. The parameters are density, start, end and 1 / (end - start). */
function applyFog(cx: Translation, mode: string, color: Value): Value {
  const { b } = cx;
  const params = readParameter(cx, FOG_PARAMS);
  const distance = b.extract(
    readInput(cx, { kind: 'input', name: 'fragment_fogcoord', location: VARYING_LOCATIONS.fogcoord }),
    0,
  );
  let factor: Value;
  if (mode === 'ARB_fog_linear') {
    factor = b.op('mul', b.op('sub', b.extract(params, 2), distance), b.extract(params, 3));
  } else {
    const depth = b.op('mul', b.extract(params, 0), distance);
    factor = b.op('exp', b.op('neg', mode === 'ARB_fog_exp' ? depth : b.op('mul', depth, depth)));
  }
  const blended = b.op('mix', b.swizzle(readParameter(cx, FOG_COLOR), XYZ), b.swizzle(color, XYZ), saturate(b, factor));
  return vec4(b, blended, b.extract(color, 3));
}
