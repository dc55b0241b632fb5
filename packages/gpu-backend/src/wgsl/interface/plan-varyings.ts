import { type NirShader, packVaryings, piecesOf } from '@tepui/nir';
import { mayPackVaryings } from '../../legalize/place-slots';
import type { Module } from '../module';
import { lowerClipDistances } from './lower-clip-distances';
import { slotsOf } from './slots';

/** Each of these takes the place of one varying. A shader that sets a point's size draws points, which cost one too. */
const COUNTED_BUILTINS = [
  'gl_FrontFacing',
  'gl_SampleID',
  'gl_SampleMaskIn',
  'gl_HelperInvocation',
  'gl_PrimitiveID',
  'gl_PointSize',
];

function countBuiltins({ globals }: NirShader): number {
  return globals.filter(({ builtin, name }) => builtin && COUNTED_BUILTINS.includes(name)).length;
}

/** Fits the varyings into WebGPU's default limit if it can, and settles the slots that both stages declare. */
export function planVaryings(modules: readonly Module[]): void {
  const [{ context, options }] = modules;
  const { program } = context;
  const [vertex, fragment] = ['vertex', 'fragment'].map((name) => program.shaders.find(({ stage }) => stage === name));
  if (vertex && fragment) {
    lowerClipDistances(vertex, fragment);
    const limit = options.featureLevel === 'compatibility' ? 15 : 16;
    if (mayPackVaryings(context))
      packVaryings(program, limit - Math.max(countBuiltins(vertex), countBuiltins(fragment)));
  }
  const slots = slotsOf([...(vertex ? piecesOf(vertex, 'out') : []), ...(fragment ? piecesOf(fragment, 'in') : [])]);
  for (const module of modules) module.varyings = slots;
}
