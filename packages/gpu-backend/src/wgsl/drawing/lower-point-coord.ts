import { VEC4 } from '@tepui/glsl-ir';
import { type Builder, createNirVariable, mainOf, prependTo, type Value } from '@tepui/nir';
import { endOfSlots, interfaceSlots } from '../../layout/interface-slots';
import type { GpuContext } from '../../legalize/context';
import { beforeOutput, makeOrdinary, makePrivate } from '../../legalize/stage-boundaries';

/**
 * A varying, which the entry points for points set for each corner: `gl_PointCoord`, and then the place in the viewport, in
 * pixels. Otherwise it is the centre of a point and of a pixel.
 */
export const CORNER_COORD = 'gl_CornerCoord';

/**
 * OpenGL ES 3.0 section 3.4.1 measures from the point's centre. The rasteriser rounds a quad's corners, which shifts all that
 * it interpolates. The shift shows in how far the place is from the middle of a pixel, and is taken back.
 */
function pointCoordOf(b: Builder, corner: Value): Value {
  const [coord, place] = [b.swizzle(corner, [0, 1]), b.swizzle(corner, [2, 3])];
  const shift = b.op('sub', b.op('fract', place), b.float(0.5));
  return b.op('sub', coord, b.op('mul', shift, b.op('dFdx', b.extract(corner, 0))));
}

/** Makes `gl_PointCoord` from a varying. */
export function lowerPointCoord({ program: { shaders }, layout }: GpuContext): void {
  if (!layout.points) return;
  const [vertex, fragment] = shaders;
  const coord = fragment?.globals.find(({ builtin, name }) => builtin && name === 'gl_PointCoord');
  if (!coord) return;
  const location = endOfSlots([...interfaceSlots(vertex, 'out'), ...interfaceSlots(fragment, 'in')]);
  const [output, input] = (['out', 'in'] as const).map((mode) => createNirVariable(CORNER_COORD, VEC4, mode));
  for (const side of [output, input]) makeOrdinary(side, location);
  vertex.globals.push(output);
  beforeOutput(vertex, (b) => b.store(output.place, b.construct(VEC4, [b.float(0.5)])));
  fragment.globals.push(input);
  makePrivate(coord);
  prependTo(mainOf(fragment), (b) => b.store(coord.place, pointCoordOf(b, b.load(input.place))));
}
