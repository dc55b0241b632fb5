/** The values of strings, templates and sums. */

import type * as js from '@babel/types';
import { type MappedText, sliceText, standIn } from '@tepui/base';
import { HOLE } from '../hosted-program';
import { literalValue, type Run } from './run';
import { endOf, type Node, propertyOf, startOf } from './tree';
import {
  cookedText,
  type Frame,
  joined,
  plainOf,
  textOf,
  trimmedStart,
  UNKNOWN,
  type Value,
  writtenAt,
} from './values';

const ARITHMETIC = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
]);

export function isGlslTag(tag: Node): boolean {
  const name = tag.type === 'Identifier' ? tag.name : propertyOf(tag);
  return name?.toLowerCase() === 'glsl';
}

export function stringValue(run: Run, { module }: Frame, node: js.StringLiteral): Value {
  const written = sliceText(module.text, startOf(node) + 1, endOf(node) - 1);
  const hasEscapes = module.tree.parentOf(node)?.type !== 'JSXAttribute';
  return literalValue(
    run,
    { kind: 'text', text: hasEscapes ? cookedText(written) : written },
    module.path,
    startOf(node),
    endOf(node),
  );
}

export function templateValue(run: Run, frame: Frame, node: js.TemplateLiteral, tag?: Node): Value {
  const isRaw = tag !== undefined && propertyOf(tag) === 'raw';
  const parts = node.quasis.flatMap((quasi, index) => {
    const text = isRaw ? writtenAt(frame, quasi) : cookedText(writtenAt(frame, quasi));
    if (quasi.tail) return [text];
    const value = run.evaluate(frame, node.expressions[index]);
    const site = sliceText(frame.module.text, endOf(quasi), startOf(node.quasis[index + 1]));
    // A tag may write a number as a float.
    return [text, textOf(tag && !isRaw && value.kind === 'constant' ? UNKNOWN : value, site)];
  });
  if (tag && !isRaw) parts.splice(0, 1, trimmedStart(parts[0]));
  if (tag && !isRaw && !isGlslTag(tag)) parts.push(standIn(`\n${HOLE}`, writtenAt(frame, tag)));
  return literalValue(run, joined(parts), frame.module.path, startOf(node), endOf(node));
}

export function binaryValue(run: Run, frame: Frame, node: js.BinaryExpression): Value {
  const terms: Node[] = [node.right];
  let first: Node = node.left;
  for (; node.operator === '+' && first.type === 'BinaryExpression' && first.operator === '+'; first = first.left)
    terms.push(first.right);
  let value = run.evaluate(frame, first);
  const parts: MappedText[] = [];
  for (const term of terms.reverse()) {
    const next = run.evaluate(frame, term);
    if (parts.length === 0 && node.operator === '+' && (value.kind === 'text' || next.kind === 'text'))
      parts.push(textOf(value, writtenAt(frame, first)));
    if (parts.length > 0) parts.push(textOf(next, writtenAt(frame, term)));
    else {
      const [a, b, apply] = [plainOf(value), plainOf(next), ARITHMETIC.get(node.operator)];
      value =
        apply && typeof a === 'number' && typeof b === 'number' ? { kind: 'constant', value: apply(a, b) } : UNKNOWN;
    }
  }
  return parts.length > 0 ? joined(parts) : value;
}
