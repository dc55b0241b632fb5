import { UNSET } from '@tepui/glsl-ir';
import { type NirProgram, type NirShader, type NirVariable, packVaryings } from '@tepui/nir';
import { piecesOf, type Slot, slotsOf } from './slots';

/** What the two stages must agree on. */
export interface Varyings {
  readonly slots: ReadonlyMap<number, Slot>;
  /** Where the clip distances travel to the fragment shader, which then clips. `UNSET` if they do not. */
  readonly clipLocation: number;
  readonly clipDistances: NirVariable | undefined;
}

/** WebGPU's default `maxInterStageShaderVariables`. */
const VARYING_LIMIT = 16;
/** Each of these takes the place of one varying. */
const COUNTED_BUILTINS = /^gl_(FrontFacing|SampleID|SampleMaskIn|PrimitiveID)$/;

export function planVaryings(program: NirProgram): Varyings {
  const stage = (name: string): NirShader | undefined => program.shaders.find((shader) => shader.stage === name);
  const [vertex, fragment] = [stage('vertex'), stage('fragment')];
  const clipDistances =
    fragment && !program.separable
      ? vertex?.globals.find(({ builtin, name }) => builtin && name === 'gl_ClipDistance')
      : undefined;
  const builtins = fragment?.globals.filter(({ builtin, name }) => builtin && COUNTED_BUILTINS.test(name)) ?? [];
  packVaryings(program, VARYING_LIMIT - builtins.length - Math.ceil((clipDistances?.type.components ?? 0) / 4));

  const slotsWith = (clipLocation: number): Map<number, Slot> =>
    slotsOf([
      ...(vertex ? piecesOf(vertex, 'out', clipLocation) : []),
      ...(fragment ? piecesOf(fragment, 'in', clipLocation) : []),
    ]);
  const slots = slotsWith(UNSET);
  if (!clipDistances) return { slots, clipLocation: UNSET, clipDistances };
  const clipLocation = [...slots.values()].reduce((next, slot) => Math.max(next, slot.location + 1), 0);
  return { slots: slotsWith(clipLocation), clipLocation, clipDistances };
}
