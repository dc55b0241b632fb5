import { findSignature } from '@tepui/builtins';
import {
  BOOL,
  type BuiltinSignature,
  FLOAT,
  INT,
  normalizeScalar,
  type Precision,
  type TextureForm,
  type TextureRole,
  type Type,
  UINT,
  VOID,
} from '@tepui/glsl-ir';
import type { ActionDict, Node } from 'ohm-js';
import { createConst, createIntrinsic, createNode, createPhi } from '../ir/create';
import type { Block, Case, Control, Phi, Value } from '../ir/nir';
import { isOpcode, type Opcode } from '../ir/opcodes';
import { nameOf, type Reader } from './reader';

export interface Definition {
  label: Node;
  type: Type;
  precision: Precision;
}

const ACTIONS: readonly TextureForm['action'][] = [
  'sample',
  'fetch',
  'gather',
  'size',
  'levels',
  'samples',
  'query-lod',
];
const ROLES: readonly TextureRole[] = [
  'sampler',
  'coordinate',
  'comparator',
  'bias',
  'lod',
  'ddx',
  'ddy',
  'offset',
  'offsets',
  'sample',
  'component',
];
const NOT_PLAIN: readonly Opcode[] = ['const', 'variable', 'param', 'phi', 'if', 'loop', 'switch'];

export const readerOf = (node: Node): Reader => node.args.reader;
export const read = <T>(node: Node, reader: Reader): T => node.read(reader);
export const readEach = <T>(nodes: Node, reader: Reader): T[] => nodes.children.map((child) => read<T>(child, reader));
export const readList = <T>(list: Node, reader: Reader): T[] => readEach(list.asIteration(), reader);

function readDetail(reader: Reader, op: Opcode, at: Node, text: string | undefined): unknown {
  const needed = (pattern: RegExp): string =>
    text !== undefined && pattern.test(text) ? text : reader.fail(at, `'${op}' lacks its detail in brackets`);
  switch (op) {
    case 'field':
    case 'extract':
      return Number(needed(/^\d+$/));
    case 'store':
    case 'swizzle':
      return op === 'store' && text === undefined
        ? null
        : [...needed(/^[xyzw]{1,4}$/)].map((letter) => 'xyzw'.indexOf(letter));
    case 'call':
      return reader.find(reader.functions, at, needed(/^@/));
    case 'target':
      return needed(/./);
    case 'texture': {
      const [action, ...words] = needed(/./).split(' ');
      const roles = words.filter((word) => word !== 'projective').map((word) => reader.oneOf(ROLES, at, word));
      return { action: reader.oneOf(ACTIONS, at, action), projective: words.includes('projective'), roles };
    }
    default:
      return text === undefined ? null : reader.fail(at, `'${op}' takes nothing in brackets`);
  }
}

function readSignature(reader: Reader, at: Node, name: string, args: readonly Value[]): BuiltinSignature {
  const types = args.map(({ type }) => type);
  return findSignature(name, types) ?? reader.fail(at, `no built-in '${name}' takes these operands`);
}

function readPhis(phis: Node, reader: Reader): Phi[] {
  return readList<Definition>(phis.child(1), reader).map(({ label, type, precision }) => {
    const phi = createPhi(type, precision, nameOf(label));
    reader.operands.set(label.sourceString, phi);
    return phi;
  });
}

/** The actions for blocks, instructions and operands. */
export const codeActions: ActionDict<unknown> = {
  ValueDefinition(label, _colon, type): Definition {
    return { label, ...read<Omit<Definition, 'label'>>(type, readerOf(this)) };
  },
  Block(_open, instructions, _close): Block {
    return readEach(instructions, readerOf(this));
  },
  Instruction_control(results, _equals, control): Value {
    const reader = readerOf(this);
    const construct = read<Control>(control, reader);
    construct.pos = this.source.startIdx;
    for (const phis of results.children) construct.data.results = readPhis(phis, reader);
    return construct;
  },
  Instruction_plain(result, _equals, exact, word, detail, operands): Value {
    const reader = readerOf(this);
    const op = word.sourceString;
    if (!isOpcode(op) || NOT_PLAIN.includes(op)) return reader.fail(word, `'${op}' is not an instruction`);
    const [definition] = readEach<Definition | undefined>(result, reader);
    const text = detail.children[0]?.sourceString.slice(1, -1);
    const [type, precision = 'none'] = [definition?.type ?? VOID, definition?.precision];
    const args = read<Value[]>(operands, reader);
    // `readDetail` pairs each opcode with its own kind of data.
    const instruction =
      op === 'intrinsic'
        ? createIntrinsic(readSignature(reader, word, text ?? '', args), type, args, precision)
        : (createNode(op, type, args, readDetail(reader, op, word, text), precision) as Value);
    instruction.pos = word.source.startIdx;
    instruction.exact = exact.numChildren > 0;
    if (definition) {
      instruction.name = nameOf(definition.label);
      reader.operands.set(definition.label.sourceString, instruction);
    }
    return instruction;
  },
  Control_if(_if, operands, whenTrue, _else, whenFalse): Control {
    const reader = readerOf(this);
    return createNode('if', VOID, read(operands, reader), {
      whenTrue: read<Block>(whenTrue, reader),
      whenFalse: read<Block>(whenFalse, reader),
      results: [],
    });
  },
  Control_loop(_loop, operands, _test, params, test, _body, body, _step, stepParams, step): Control {
    const reader = readerOf(this);
    return createNode('loop', VOID, read(operands, reader), {
      params: readPhis(params, reader),
      test: read<Block>(test, reader),
      body: read<Block>(body, reader),
      stepParams: readPhis(stepParams, reader),
      step: read<Block>(step, reader),
      results: [],
    });
  },
  Control_switch(_switch, operands, cases): Control {
    const reader = readerOf(this);
    return createNode('switch', VOID, read(operands, reader), { cases: readEach<Case>(cases, reader), results: [] });
  },
  Case(_case, list, body): Case {
    const words = list.asIteration().children.map((label: Node) => label.sourceString);
    const labels = words.filter((word: string) => word !== 'default').map(Number);
    return { labels, isDefault: words.includes('default'), body: read(body, readerOf(this)) };
  },
  Operands(_open, list, _close): Value[] {
    return readList(list, readerOf(this));
  },
  Operand(operand): Value {
    const reader = readerOf(this);
    return operand.ctorName === 'Constant' ? read(operand, reader) : reader.find(reader.operands, operand);
  },
  Constant_bool(word): Value {
    return createConst(BOOL, [Number(word.sourceString === 'true')]);
  },
  Constant_typed(typed, _open, list, _close): Value {
    const { type } = read<Definition>(typed, readerOf(this));
    const values: number[] = list.asIteration().children.map((number: Node) => Number(number.sourceString));
    if (values.length !== type.components)
      readerOf(this).fail(this, `'${type.name}' has ${type.components} components`);
    return createConst(type, 'scalar' in type ? values.map((value) => normalizeScalar(type.scalar, value)) : values);
  },
  scalar(number, suffix): Value {
    const type = suffix.numChildren > 0 ? UINT : /^-?\d+$/.test(number.sourceString) ? INT : FLOAT;
    return createConst(type, [normalizeScalar(type.scalar, Number(number.sourceString))]);
  },
};
