import { appendTo, sumOf, times } from '@tepui/base';
import {
  isPerVertexKeyword,
  locationCount,
  NO_QUALIFIERS,
  numericType,
  numericTypeOf,
  type Qualifiers,
  SCALARS,
  type Type,
} from '@tepui/glsl-ir';
import type { Builder } from '../ir/builder';
import { createNirVariable } from '../ir/create';
import type { NirProgram, NirShader, NirVariable, Value } from '../ir/nir';
import { mainOf, someInstruction } from '../ir/query';
import { beforeReturns, prependTo } from '../ir/rewrite';
import { childPlace, leaveInterface, slotKey, stagePairs, varyingsOf } from './varyings/interface';
import { type Piece, piecesOf } from './varyings/pieces';

/** A piece of an input, with the output that feeds it. */
interface Leaf extends Piece {
  readonly output: NirVariable | undefined;
}

function interpolationOf({ type, qualifiers: { interpolation } }: Leaf): Qualifiers['interpolation'] {
  if (type.scalar !== 'float') return 'flat';
  return interpolation === 'smooth' ? 'none' : interpolation;
}

/** Leaves can share a location only if they are interpolated alike. */
function groupByInterpolation(leaves: readonly Leaf[]): Leaf[][] {
  const groups = new Map<string, Leaf[]>();
  for (const leaf of leaves) appendTo(groups, interpolationOf(leaf) + leaf.qualifiers.sampling, leaf);
  // Widest first, so that as few as possible straddle two locations.
  return [...groups.values()].map((group) =>
    group.sort((a, b) => (a.type.rows % 2) - (b.type.rows % 2) || b.type.rows - a.type.rows),
  );
}

/** Flat values of all kinds travel as the bits of a `uint`. A float would not do, as a driver may change a NaN. */
function reinterpret(b: Builder, value: Value, to: { type: Type }): Value {
  const from = numericTypeOf(value).scalar;
  const { scalar } = numericTypeOf(to);
  if (from === scalar) return value;
  const op = from === 'float' ? 'floatBitsToUint' : scalar === 'float' ? 'uintBitsToFloat' : 'convert';
  // With the precision of a `mediump` value, the upper bits could be lost.
  return b.typed(op, numericType(scalar, 1), [value], 'highp');
}

/** Declares the vectors of each group, and returns what copies between them and the old varyings. */
function declarePacked(shader: NirShader, groups: readonly Leaf[][], mode: 'in' | 'out'): (b: Builder) => void {
  let location = 0;
  const vectorsOfGroups = groups.map((group) => {
    const size = sumOf(group, (leaf) => leaf.type.rows);
    const { qualifiers, variable: first } = group[0];
    const interpolation = interpolationOf(group[0]);
    return times(Math.ceil(size / 4), () => {
      const vector = createNirVariable(
        `packed${location}`,
        numericType(interpolation === 'flat' ? 'uint' : 'float', 4),
        mode,
        shader.language.es ? 'highp' : 'none',
        mode === 'in' ? first.pos : undefined,
      );
      vector.qualifiers = { ...NO_QUALIFIERS, interpolation, sampling: qualifiers.sampling };
      vector.location = location++;
      shader.globals.push(vector);
      return vector.place;
    });
  });
  return (b) => {
    for (const [g, group] of groups.entries()) {
      let next = 0;
      for (const leaf of group) {
        const slots = times(leaf.type.rows, () => [vectorsOfGroups[g][next >> 2], next++ & 3] as const);
        const root = mode === 'in' ? leaf.variable : leaf.output;
        if (!root) continue;
        const place = childPlace(b, root, leaf.path);
        if (mode === 'in')
          b.store(
            place,
            b.construct(
              leaf.type,
              slots.map(([vector, i]) => reinterpret(b, b.extract(b.load(vector), i), leaf)),
            ),
          );
        else
          for (const [from, [vector, i]] of slots.entries())
            b.store(vector, reinterpret(b, b.extract(b.load(place), from), vector), [i]);
      }
    }
  };
}

function pack(producer: NirShader, consumer: NirShader, maxLocations: number): boolean {
  const outputs = varyingsOf(producer, 'out');
  const inputs = varyingsOf(consumer, 'in');
  const fits = (varying: NirVariable): boolean => varying.location + locationCount(varying.type) <= maxLocations;
  if (outputs.every(fits) && inputs.every(fits)) return false;
  const isInterpolatedByHand = consumer.functions.some((fn) =>
    someInstruction(fn.body, ({ info }) => info.interpolates),
  );
  if (inputs.some(({ qualifiers }) => isPerVertexKeyword(qualifiers.interpolation))) return false;
  if (isInterpolatedByHand || outputs.some((output) => output.feedback.length > 0)) return false;

  const outputsBySlot = new Map(outputs.map((output) => [slotKey(output), output]));
  const leaves = piecesOf(consumer, 'in').map((piece) => ({
    output: outputsBySlot.get(slotKey(piece.variable)),
    ...piece,
  }));
  if (
    leaves.some(
      (leaf) =>
        SCALARS[leaf.type.scalar].width !== 32 ||
        (leaf.output && leaf.output.type.components !== leaf.variable.type.components),
    )
  )
    return false;
  for (const varying of [...outputs, ...inputs]) leaveInterface(varying);
  const groups = groupByInterpolation(leaves);

  beforeReturns(mainOf(producer), declarePacked(producer, groups, 'out'));
  prependTo(mainOf(consumer), declarePacked(consumer, groups, 'in'));
  return true;
}

/** If the varyings from a vertex to a fragment shader reach past `maxLocations`, packs them into full vectors. */
export function packVaryings(program: NirProgram, maxLocations: number): boolean {
  const pair = stagePairs(program).find(
    ([producer, consumer]) => producer.stage === 'vertex' && consumer.stage === 'fragment',
  );
  return pair !== undefined && pack(pair[0], pair[1], maxLocations);
}
