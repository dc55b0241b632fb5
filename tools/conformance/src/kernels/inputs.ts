/** Seeded inputs for a kernel, from the types in its layout. No name is looked at. */
import type { ScalarInfo } from '@tepui/glsl-ir';
import type { BufferBinding, BufferMember, Layout } from '@tepui/gpu-backend';
import { bufferNames, type Dispatch } from '../families/dispatch';
import { below, pick, type Random, randomFor, shuffled, times } from '../inputs/random';
import { forEachScalar, isRuntimeSized, writeScalar } from './scalars';

/** What a runtime-sized array gets. */
const ARRAY_BYTES = 16 << 10;

/** How the integers outside arrays are chosen. They are sizes, strides, offsets and modes, and none is 0, since many divide. */
interface Recipe {
  readonly usual: readonly number[];
  /** Given to two of them. Any more, and nested loops would take too long. */
  readonly large?: number;
  /** The first, which is most often the count of elements, is one of the two. */
  readonly leads?: true;
}

const RECIPES: readonly Recipe[] = [
  { usual: [1], large: 256, leads: true },
  { usual: [2], large: 256, leads: true },
  { usual: [3] },
  { usual: [4] },
  { usual: [8] },
  { usual: [1, 2], large: 512, leads: true },
  { usual: [1, 2, 3, 4], large: 64, leads: true },
  { usual: [1, 2, 3, 4], large: 256 },
  { usual: [2, 3, 5, 7] },
  { usual: [4, 8, 16], large: 256 },
];

/** Multiples of 1/64, so that a half holds each, and short sums are exact in any order. */
function someFloat(random: Random, low: number): number {
  return Math.round(random(low, 2) * 64) / 64 + 0;
}

function parameters(members: readonly BufferMember[], size: number, recipe: Recipe, random: Random): DataView {
  const view = new DataView(new ArrayBuffer(size));
  const integers: [number, ScalarInfo][] = [];
  for (const member of members)
    forEachScalar(member, size, (offset, scalar) => {
      if (scalar.kind === 'float') return writeScalar(view, offset, scalar, someFloat(random, 0.25));
      if (scalar.kind === 'bool') return writeScalar(view, offset, scalar, below(2, random));
      writeScalar(view, offset, scalar, pick(recipe.usual, random));
      integers.push([offset, scalar]);
    });
  const chosen = [...integers.slice(0, recipe.leads ? 1 : 0), ...shuffled(integers, random)].slice(0, 2);
  if (recipe.large) for (const [offset, scalar] of chosen) writeScalar(view, offset, scalar, recipe.large);
  return view;
}

/** A word may be an index or packed bits, so it is small in some dispatches and anything in the others. */
function contents({ members, size }: BufferBinding, anyWords: boolean, random: Random): DataView {
  const length = members.some(isRuntimeSized) ? 4 * Math.ceil(size / 4) + ARRAY_BYTES : size;
  const view = new DataView(new ArrayBuffer(length));
  // Floats come last, so that they are finite where another block on the binding has integers.
  for (const floats of [false, true])
    for (const member of members) {
      const wordBits = anyWords && isRuntimeSized(member) ? 16 : 0;
      forEachScalar(member, length, (offset, scalar) => {
        if (floats !== (scalar.kind === 'float')) return;
        if (floats) return writeScalar(view, offset, scalar, someFloat(random, -2));
        if (scalar.kind === 'bool') return writeScalar(view, offset, scalar, below(2, random));
        if (scalar.width < 32) return writeScalar(view, offset, scalar, below(2 ** scalar.width, random));
        const word = wordBits
          ? below(2 ** wordBits, random) * 2 ** wordBits + below(2 ** wordBits, random)
          : below(8, random);
        writeScalar(view, offset, scalar, word);
      });
    }
  return view;
}

/** Each is given its default, since two compilers may disagree where several constants share an id. */
function defaultConstants({ specializationConstants }: Layout): Record<string, number> {
  const words = specializationConstants.filter(({ type }) => ['int', 'uint', 'float', 'bool'].includes(type));
  return Object.fromEntries(words.map((constant) => [constant.name, Number(constant.default)]));
}

/** With the constants at those values. */
export function workgroupSizeOf({ workgroupSize = [1, 1, 1], specializationConstants }: Layout): number[] {
  return [...'xyz'].map(
    (axis, i) =>
      specializationConstants.find(({ aliases }) => aliases?.includes(`gl_WorkGroupSize.${axis}`))?.default ??
      workgroupSize[i],
  );
}

export function dispatchesFor(layout: Layout, seed: string): Dispatch[] {
  const random = randomFor(seed);
  const constants = defaultConstants(layout);
  const invocations = workgroupSizeOf(layout).reduce((a, b) => a * b);
  const blocks = layout.buffers.flatMap((block) => bufferNames(block, {}).map((name) => ({ name, block })));
  const stored = times(2, (anyWords) => blocks.map(({ block }) => contents(block, anyWords === 1, random)));
  return RECIPES.map((recipe, index) => {
    const buffers = blocks.map(({ name, block }, i) => [
      name,
      block.kind === 'uniform' ? parameters(block.members, block.size, recipe, random) : stored[index % 2][i],
    ]);
    const { pushConstants: pushed } = layout;
    return {
      constants,
      workgroups: invocations < 8 ? [8, 3, 2] : index % 3 ? [2, 2, 2] : [1],
      buffers: Object.fromEntries(buffers),
      pushConstants: pushed && parameters(pushed.members, pushed.size, recipe, random),
    };
  });
}
