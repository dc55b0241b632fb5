import { type NirShader, packVaryings, piecesOf } from '@tepui/nir';
import type { GpuContext } from '../../legalize/context';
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

function warnOfFlat(fragment: NirShader, context: GpuContext): void {
  if (fragment.language.api === 'vulkan') return;
  context.reporter.locator = fragment.locator;
  const flat = piecesOf(fragment, 'in').filter((piece) => piece.qualifiers.interpolation === 'flat');
  for (const { name, type, pos } of new Set(flat.map((piece) => piece.variable))) {
    const message = `'${name || type.name}' is flat: WebGPU takes it from a primitive's first vertex, and GL from the last`;
    context.reporter.warning('changed-provoking-vertex', message, pos).notes.push({
      message: 'if it differs between the vertices of a primitive, rotate the indices so that the last comes first',
    });
  }
}

/** Fits the varyings into WebGPU's default limit if it can, and settles the slots that both stages declare. */
export function planVaryings(modules: readonly Module[]): void {
  const [{ context, options }] = modules;
  const { program } = context;
  const [vertex, fragment] = ['vertex', 'fragment'].map((name) => program.shaders.find(({ stage }) => stage === name));
  if (fragment) warnOfFlat(fragment, context);
  if (vertex && fragment) {
    lowerClipDistances(vertex, fragment);
    const limit = options.featureLevel === 'compatibility' ? 15 : 16;
    if (mayPackVaryings(context))
      packVaryings(program, limit - Math.max(countBuiltins(vertex), countBuiltins(fragment)));
  }
  const slots = slotsOf([...(vertex ? piecesOf(vertex, 'out') : []), ...(fragment ? piecesOf(fragment, 'in') : [])]);
  for (const module of modules) module.varyings = slots;
}
