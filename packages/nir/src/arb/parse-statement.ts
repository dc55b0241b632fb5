/// <reference path="../grammar-file.d.ts" />
import type { Reporter } from '@tepui/base';
import { type Grammar, grammar, type Node, type Semantics } from 'ohm-js';
import grammarText from './arb.ohm';
import type { Atom, Name, Operand, Span, Statement, Step } from './syntax';

/** The one operation, `build(base)`, takes the position of the statement's first character. */
function span(node: Node, base: number): Span {
  return { pos: base + node.source.startIdx, end: base + node.source.endIdx };
}

function name(node: Node, base: number): Name {
  return { text: node.sourceString, ...span(node, base) };
}

function list<T>(node: Node, base: number): T[] {
  return node.asIteration().children.map((child) => child.build(base));
}

function optionalNumber(node: Node): number | null {
  return node.numChildren > 0 ? Number(node.child(0).sourceString) : null;
}

function optionalText(node: Node): string {
  return node.numChildren > 0 ? node.child(0).sourceString : '';
}

function createSemantics(arb: Grammar): Semantics {
  return arb.createSemantics().addOperation<unknown>('build(base)', {
    Statement_option(_keyword, option): Statement {
      return { kind: 'option', name: name(option, this.args.base), ...span(this, this.args.base) };
    },
    Statement_registers(keyword, list): Statement {
      const { base } = this.args;
      const names = list.asIteration().children.map((child) => name(child, base));
      return { kind: 'registers', keyword: keyword.sourceString, names, ...span(this, base) };
    },
    Statement_array(_keyword, array, _open, size, _close, _equals, _brace, items, _end): Statement {
      const { base } = this.args;
      return {
        kind: 'array',
        name: name(array, base),
        size: optionalNumber(size),
        items: list(items, base),
        ...span(this, base),
      };
    },
    Statement_binding(keyword, bound, _equals, value): Statement {
      const { base } = this.args;
      return {
        kind: 'binding',
        keyword: keyword.sourceString,
        name: name(bound, base),
        value: value.build(base),
        ...span(this, base),
      };
    },
    Statement_instruction(opcode, operands): Statement {
      const { base } = this.args;
      return { kind: 'instruction', opcode: name(opcode, base), operands: list(operands, base), ...span(this, base) };
    },
    Operand(sign, atom, steps): Operand {
      const { base } = this.args;
      const built: Step[] = steps.children.map((step) => step.build(base));
      const { pos, end } = span(atom, base);
      return { sign: optionalText(sign), atom: atom.build(base), steps: built, pos, end: built.at(-1)?.end ?? end };
    },
    Atom_vector: (_open, values, _close): Atom => ({ kind: 'vector', values: list(values, 0) }),
    Atom_target: (target): Atom => ({ kind: 'name', text: target.sourceString }),
    Atom_number: (number): Atom => ({ kind: 'number', text: number.sourceString }),
    Atom_name: (text): Atom => ({ kind: 'name', text: text.sourceString }),
    Signed: (sign, number): number => Number(optionalText(sign) + number.sourceString),
    Offset: (sign, number): number => Number(sign.sourceString + number.sourceString),
    Step_member(_dot, member): Step {
      return { kind: 'member', name: member.sourceString, ...span(this, this.args.base) };
    },
    Step_range(_open, first, _dots, last, _close): Step {
      return {
        kind: 'range',
        first: Number(first.sourceString),
        last: optionalNumber(last),
        ...span(this, this.args.base),
      };
    },
    Step_relative(_open, address, _dot, component, offset, _close): Step {
      const { base } = this.args;
      return {
        kind: 'relative',
        address: name(address, base),
        component: component.sourceString,
        offset: offset.numChildren > 0 ? offset.child(0).build(base) : 0,
        ...span(this, base),
      };
    },
  });
}

/** A character that cannot be told by sight, such as a no-break space, goes by its code. */
function describeToken(text: string): string {
  const visible = /^(?:[\w$]+|[!-~])/.exec(text || ';');
  if (visible) return `'${visible[0]}'`;
  return `the character U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

let parser: { arb: Grammar; semantics: Semantics } | undefined;

/** `text` starts at the position `base`, and stops before a semicolon. */
export function parseStatement(text: string, base: number, reporter: Reporter): Statement | undefined {
  if (!parser) {
    const arb = grammar(grammarText);
    parser = { arb, semantics: createSemantics(arb) };
  }
  const match = parser.arb.match(text, 'Statement');
  if (!match.failed()) return parser.semantics(match).build(base);
  const at = match.getRightmostFailurePosition();
  const expected = match.getExpectedText().replace('end of input', '";"').replaceAll('"', "'");
  reporter.error('syntax-error', `expected ${expected}, but found ${describeToken(text.slice(at))}`, base + at);
  return undefined;
}
