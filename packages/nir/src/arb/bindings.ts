/** The attributes, results and GL state that a program can name: tables X.1 to X.4 of the two extensions. */
import { UNSET } from '@tepui/glsl-ir';
import type { ArbStage } from './program';

export const TEXTURE_COORDINATES = 8;
export const TEXTURE_UNITS = 16;
export const ENV_PARAMETERS = 256;
export const LOCAL_PARAMETERS = 1024;
const LIGHTS = 8;
const CLIP_PLANES = 8;
const PROGRAM_MATRICES = 8;
const DRAW_BUFFERS = 8;
const GENERIC_ATTRIBUTES = 16;

/** The same for every program, so that any vertex program fits any fragment program. */
export const VARYING_LOCATIONS = { color: 0, secondary: 1, fogcoord: 2, texcoord: 3, back: 11, backSecondary: 12 };

export interface BindingRow {
  readonly kind: 'input' | 'output' | 'env' | 'local' | 'state' | 'matrix';
  /** The binding as an identifier, with `#` where its index goes. Bindings that mean the same have the same name. */
  readonly name: string;
  /** The values that its index can take; 1 if it has none. */
  readonly count: number;
  /** At index 0. */
  readonly location: number;
}

/** `a{b,c}` is `ab` and `ac`. */
function expand(pattern: string): string[] {
  const choice = /\{([^}]*)\}/.exec(pattern);
  return choice ? choice[1].split(',').flatMap((part) => expand(pattern.replace(choice[0], part))) : [pattern];
}

function makeTable(stage: ArbStage): Map<string, BindingRow> {
  const table = new Map<string, BindingRow>();
  /** `[]` is an index, and `[?]` one that is 0 if left out. */
  const add = (kind: BindingRow['kind'], pattern: string, count = 1, location = UNSET): void => {
    for (const path of expand(pattern)) {
      const name = path
        .replace(/^state\.|\.front|\.primary/g, '')
        .replace(/\[\??\]/, count > 1 ? '#' : '')
        .replaceAll('.', '_');
      for (const shape of expand(path.replace('[?]', '{,[]}'))) table.set(shape, { kind, name, count, location });
    }
  };
  const face = '{,.front,.back}';
  const forms = '{,.inverse,.transpose,.invtrans}';
  add('env', 'program.env[]', ENV_PARAMETERS);
  add('local', 'program.local[]', LOCAL_PARAMETERS);
  add('state', `state.material${face}.{ambient,diffuse,specular,emission,shininess}`);
  add('state', 'state.light[].{ambient,diffuse,specular,position,attenuation,spot.direction,half}', LIGHTS);
  add('state', 'state.lightmodel.ambient');
  add('state', `state.lightmodel${face}.scenecolor`);
  add('state', `state.lightprod[]${face}.{ambient,diffuse,specular}`, LIGHTS);
  add('state', 'state.fog.{color,params}');
  add('matrix', `state.matrix.{modelview[?],projection,mvp}${forms}`);
  add('matrix', `state.matrix.texture[?]${forms}`, TEXTURE_COORDINATES);
  add('matrix', `state.matrix.program[]${forms}`, PROGRAM_MATRICES);

  const [kind, prefix, side] =
    stage === 'vertex' ? (['output', 'result', '{,.front}'] as const) : (['input', 'fragment', ''] as const);
  add(kind, `${prefix}.position`);
  add(kind, `${prefix}.color${side}{,.primary}`, 1, VARYING_LOCATIONS.color);
  add(kind, `${prefix}.color${side}.secondary`, 1, VARYING_LOCATIONS.secondary);
  add(kind, `${prefix}.fogcoord`, 1, VARYING_LOCATIONS.fogcoord);
  add(kind, `${prefix}.texcoord[?]`, TEXTURE_COORDINATES, VARYING_LOCATIONS.texcoord);

  if (stage === 'fragment') {
    add('output', 'result.color[?]', DRAW_BUFFERS, 0);
    add('output', 'result.depth');
    add('state', 'state.texenv[?].color', TEXTURE_COORDINATES);
    add('state', 'state.depth.range');
    return table;
  }
  // Each conventional attribute has the location of the generic one that it aliases.
  add('input', 'vertex.position', 1, 0);
  add('input', 'vertex.normal', 1, 2);
  add('input', 'vertex.color{,.primary}', 1, 3);
  add('input', 'vertex.color.secondary', 1, 4);
  add('input', 'vertex.fogcoord', 1, 5);
  add('input', 'vertex.texcoord[?]', TEXTURE_COORDINATES, 8);
  add('input', 'vertex.attrib[]', GENERIC_ATTRIBUTES, 0);
  add('output', 'result.color.back{,.primary}', 1, VARYING_LOCATIONS.back);
  add('output', 'result.color.back.secondary', 1, VARYING_LOCATIONS.backSecondary);
  add('output', 'result.pointsize');
  add('state', 'state.texgen[?].{eye,object}.{s,t,r,q}', TEXTURE_COORDINATES);
  add('state', 'state.clip[].plane', CLIP_PLANES);
  add('state', 'state.point.{size,attenuation}');
  return table;
}

const tables: Partial<Record<ArbStage, Map<string, BindingRow>>> = {};

/** By shape, which is a binding with its index left empty: `state.light[].half`. */
export function bindingTable(stage: ArbStage): ReadonlyMap<string, BindingRow> {
  tables[stage] ??= makeTable(stage);
  return tables[stage];
}
