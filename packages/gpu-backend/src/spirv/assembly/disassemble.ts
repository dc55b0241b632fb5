import { present } from '@tepui/base';
import { Decoration, MemoryAccess, Op } from '../spec';
import { type Enumeration, listEnumerations, listOperands, type Names, type Operand, USUAL_OPERANDS } from './grammar';

const HEADER_WORDS = 5;
/** Results are aligned to the right of this column. */
const RESULT_WIDTH = 15;

interface Listing {
  readonly enumerations: Record<Enumeration, Names>;
  readonly operands: ReadonlyMap<number, readonly Operand[]>;
  /** The debug name of each id that is the first to have it. */
  readonly names: Map<number, string>;
  /** The instruction that declares each scalar type. */
  readonly scalars: Map<number, Uint32Array>;
}

const opcodeOf = (instruction: Uint32Array): number => instruction[0] & 0xffff;
const bytesOf = (words: Uint32Array): Uint8Array => new Uint8Array(words.buffer, words.byteOffset, words.byteLength);

function readString(words: Uint32Array): { text: string; length: number } {
  const bytes = bytesOf(words);
  const end = bytes.indexOf(0);
  return { text: new TextDecoder().decode(bytes.subarray(0, end)), length: (end >> 2) + 1 };
}

function spellFloat(words: Uint32Array): string {
  const isDouble = words.length === 2;
  const [value] = new (isDouble ? Float64Array : Float32Array)(words.slice().buffer);
  const sign = words[words.length - 1] >>> 31 ? '-' : '';
  // The assembler knows these only by an exponent one past the largest.
  if (!Number.isFinite(value)) return `${sign}0x1${Number.isNaN(value) ? '.8' : ''}p+${isDouble ? 1024 : 128}`;
  const size = Math.abs(value);
  const shorter = [6, 7, 8, 9].map((digits) => Number(size.toPrecision(digits)));
  return sign + (isDouble ? size : shorter.find((each) => Math.fround(each) === size));
}

/** In hexadecimal, in which the assembler also knows an infinity and a NaN. */
function spellHalf(bits: number): string {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = ((bits & 0x3ff) << 2).toString(16).padStart(3, '0');
  return `${bits >> 15 ? '-' : ''}0x${Math.min(exponent, 1)}.${fraction}p${exponent < 15 ? '' : '+'}${Math.max(exponent, 1) - 15}`;
}

function spellValue(type: Uint32Array, words: Uint32Array): string {
  if (opcodeOf(type) === Op.TypeFloat) return type[2] === 16 ? spellHalf(words[0]) : spellFloat(words);
  const isSigned = type[3] === 1;
  if (words.length === 2) return String(new (isSigned ? BigInt64Array : BigUint64Array)(words.slice().buffer)[0]);
  return String(isSigned ? words[0] | 0 : words[0]);
}

function spellInstruction({ enumerations, operands, names, scalars }: Listing, instruction: Uint32Array): string {
  const id = (word: number): string => `%${names.get(word) ?? word}`;
  const named = (kind: Enumeration, word: number): string =>
    present(enumerations[kind].get(word), `the ${kind} ${word} has no name`);
  const kinds = [...(operands.get(opcodeOf(instruction)) ?? USUAL_OPERANDS)];
  const parts = [`Op${named('opcode', opcodeOf(instruction))}`];
  let result = '';
  for (let at = 1, index = 0; at < instruction.length; at++, index++) {
    const word = instruction[at];
    const kind = kinds[Math.min(index, kinds.length - 1)];
    switch (kind) {
      case 'result':
        result = `${id(word)} = `;
        break;
      case 'id':
        parts.push(id(word));
        break;
      case 'number':
        parts.push(String(word));
        break;
      case 'string': {
        const { text, length } = readString(instruction.subarray(at));
        parts.push(`"${text.replace(/["\\]/g, '\\$&')}"`);
        at += length - 1;
        break;
      }
      case 'value':
        parts.push(
          spellValue(present(scalars.get(instruction[1]), 'a constant has no type'), instruction.subarray(at)),
        );
        at = instruction.length;
        break;
      case 'extended':
        // GLSL.std.450 is always the first id. The assembler knows the instructions of other sets by number.
        parts.push(instruction[at - 1] === 1 ? named(kind, word) : String(word));
        break;
      case 'case':
        // The selector's type is not at hand, and the assembler takes the bits in hexadecimal for either sign.
        parts.push(word >>> 31 ? `0x${word.toString(16)}` : String(word), id(instruction[++at]));
        break;
      case 'memoryAccess':
      case 'selectionControl':
      case 'loopControl':
      case 'functionControl':
      case 'matrixOperands':
      case 'imageOperand':
        parts.push([...enumerations[kind]].flatMap(([bit, name]) => (word & bit ? name : [])).join('|') || 'None');
        if (kind === 'memoryAccess' && word & MemoryAccess.Aligned) parts.push(String(instruction[++at]));
        break;
      default:
        parts.push(named(kind, word));
        if (kind === 'decoration' && word === Decoration.BuiltIn) kinds[index + 1] = 'builtin';
    }
  }
  return result.padStart(RESULT_WIDTH) + parts.join(' ');
}

/** A module from `emitSpirv` as text, which `spirv-as` takes. It knows only the instructions that Tepui writes. */
export function disassembleSpirv(code: Uint32Array): string {
  const instructions: Uint32Array[] = [];
  for (let at = HEADER_WORDS; at < code.length; at += Math.max(code[at] >>> 16, 1))
    instructions.push(code.subarray(at, at + (code[at] >>> 16)));

  const listing: Listing = {
    enumerations: listEnumerations(),
    operands: listOperands(),
    names: new Map(),
    scalars: new Map(),
  };
  const taken = new Set<string>();
  for (const instruction of instructions) {
    const opcode = opcodeOf(instruction);
    if (opcode === Op.TypeInt || opcode === Op.TypeFloat) listing.scalars.set(instruction[1], instruction);
    if (opcode !== Op.Name) continue;
    const { text } = readString(instruction.subarray(2));
    if (!taken.has(text) && /^[A-Za-z_]\w*$/.test(text)) listing.names.set(instruction[1], text);
    taken.add(text);
  }

  const [, version, , bound] = code;
  const header = [
    'SPIR-V',
    `Version: ${version >> 16}.${(version >> 8) & 0xff}`,
    'Generator: Tepui',
    `Bound: ${bound}`,
  ];
  const lines = instructions.map((instruction) => spellInstruction(listing, instruction));
  return `${[...header.map((line) => `; ${line}`), ...lines].join('\n')}\n`;
}
