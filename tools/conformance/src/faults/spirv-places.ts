/** The places of a SPIR-V module. Each fault changes one word and keeps every type, so the module stays valid. */
import { times } from '../inputs/random';
import { type FaultKind, otherNumbers, type Place } from './place';

const HEADER_WORDS = 5;
const OP = {
  extInst: 12,
  typeInt: 21,
  typeFloat: 22,
  typeVector: 23,
  constant: 43,
  constantComposite: 44,
  functionParameter: 55,
  functionCall: 57,
  load: 61,
  store: 62,
  vectorShuffle: 79,
  compositeExtract: 81,
  copyObject: 83,
  phi: 245,
  label: 248,
  returnValue: 254,
};

/** An opcode becomes another of its row: arithmetic on floats and on integers, logic, comparisons and bits. */
const OPERATORS = [
  [129, 131, 133, 136, 141],
  [128, 130, 132],
  [164, 165, 166, 167],
  [170, 171, 172, 173, 174, 175, 176, 177, 178, 179],
  [180, 183, 184, 186, 188, 190],
  [194, 195, 196],
  [197, 198, 199],
];
/** Negations, which are dropped. */
const PREFIXES = [126, 127, 168, 200];

/** Which words of an instruction name values, for those that compute. */
function operandWords(opcode: number, length: number): number[] {
  const from = (first: number, end = length): number[] => times(end - first, (i) => first + i);
  if (opcode === OP.store) return [2];
  if (opcode === OP.returnValue) return [1];
  if (opcode === OP.extInst) return from(5);
  if (opcode === OP.functionCall) return from(4);
  if (opcode === OP.vectorShuffle) return [3, 4];
  if (opcode === OP.compositeExtract) return [3];
  // Sampling and fetching have a coordinate.
  if (opcode >= 87 && opcode <= 95) return [4];
  // Construction, and everything from conversions to derivatives.
  return opcode === 80 || opcode === 84 || (opcode >= 109 && opcode <= 215) ? from(3) : [];
}

export function spirvPlaces(code: Uint32Array): Place<Uint32Array>[] {
  const places: Place<Uint32Array>[] = [];
  const add = (kind: FaultKind, at: number, words: readonly number[], what: string): void => {
    const faults = words
      .filter((word) => word !== code[at])
      .map((word) => ({
        description: `word ${at}, ${what}: ${code[at]} → ${word}`,
        apply: () => code.map((old, i) => (i === at ? word : old)),
      }));
    places.push({ kind, faults: () => faults });
  };
  /** The opcode of each scalar type, the size of each vector type, and the type of each value. */
  const [scalars, sizes, types] = times(3, () => new Map<number, number>());
  const constants = new Map<number, number>();
  /** Made earlier in the same block, and so usable. */
  let atHand: number[] = [];
  const sizeOf = (value: number): number => sizes.get(types.get(value) ?? 0) ?? 0;
  const usedConstants = new Set<number>();

  for (let at = HEADER_WORDS; at < code.length; at += code[at] >>> 16) {
    const [opcode, length] = [code[at] & 0xffff, code[at] >>> 16];
    const words = code.subarray(at, at + length);
    const operands = operandWords(opcode, length);
    const what = `in opcode ${opcode}`;
    if (opcode === OP.typeInt || opcode === OP.typeFloat) scalars.set(words[1], opcode);
    if (opcode === OP.typeVector) sizes.set(words[1], words[3]);
    if (opcode === OP.label) atHand = [];
    if (opcode === OP.constant) constants.set(words[2], at);
    if (opcode === OP.constantComposite) for (const part of words.subarray(3)) usedConstants.add(part);

    const row = PREFIXES.includes(opcode) ? [OP.copyObject] : OPERATORS.find((each) => each.includes(opcode));
    if (row)
      add(
        'operator',
        at,
        row.map((other) => code[at] - opcode + other),
        what,
      );
    for (const i of operands) {
      const type = types.get(words[i]);
      usedConstants.add(words[i]);
      add(
        'operand',
        at + i,
        atHand.filter((value) => types.get(value) === type),
        what,
      );
    }
    if (opcode === OP.vectorShuffle)
      for (let i = 5; i < length; i++)
        add(
          'swizzle',
          at + i,
          times(sizeOf(words[3]), (lane) => lane),
          what,
        );
    if (opcode === OP.compositeExtract && length === 5)
      add(
        'swizzle',
        at + 4,
        times(sizeOf(words[3]), (lane) => lane),
        what,
      );

    const isValue = [OP.constant, OP.constantComposite, OP.functionParameter, OP.load, OP.phi].includes(opcode);
    if (isValue || (operands.length > 0 && opcode !== OP.store && opcode !== OP.returnValue)) {
      types.set(words[2], words[1]);
      atHand.push(words[2]);
    }
  }

  // An integer may also pick a member of a struct or size an array, so only floats are changed where they are declared.
  for (const [id, at] of constants) {
    if (!usedConstants.has(id) || scalars.get(code[at + 1]) !== OP.typeFloat) continue;
    const [value] = new Float32Array(Uint32Array.of(code[at + 3]).buffer);
    add(
      'constant',
      at + 3,
      [...new Uint32Array(Float32Array.from(otherNumbers(value, false)).buffer)],
      `the bits of ${value}`,
    );
  }
  return places;
}
