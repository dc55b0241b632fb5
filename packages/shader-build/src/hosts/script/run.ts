/** What the parts of an evaluation share. */

import { appendTo, countUpTo, type MappedText } from '@tepui/base';
import { placeKey } from '../hosted-program';
import type { Imports } from './imports';
import type { Module } from './module';
import { keyOf, type Node } from './tree';
import { type Frame, type Lazy, plainOf, UNDEFINED, UNKNOWN, type Value } from './values';

/** One evaluation, under one set of answers to the conditions that cannot be known. */
export interface Run {
  imports: Imports;
  /** The conditions that are taken to be false. All others are taken to be true. */
  denied: ReadonlySet<string>;
  asked: Set<string>;
  /** The strings that it has met, by where they are written. */
  literals: Map<string, { path: string; start: number; end: number }>;
  /** The expressions that are being evaluated, one of which may be defined by itself. */
  active: Set<Node>;
  steps: number;
  evaluate(frame: Frame, node: Node): Value;
}

export const MOST_STEPS = 20_000;

export function topFrame(module: Module): Frame {
  return { module, calls: new Map() };
}

export function literalValue(run: Run, value: Value, path: string, start: number, end: number): Value {
  run.literals.set(placeKey(path, start), { path, start, end });
  return value;
}

/** Where the strings are written that a text was made of. */
export function literalsIn({ literals }: Run, { origins, pieces }: MappedText): string[] {
  const starts = new Map<string, number[]>();
  for (const { from } of pieces) if (from) appendTo(starts, origins[from.origin].path, from.start);
  for (const list of starts.values()) list.sort((a, b) => a - b);
  const upTo = (path: string, offset: number): number => countUpTo(starts.get(path) ?? [], offset);
  return [...literals].flatMap(([key, { path, start, end }]) =>
    upTo(path, end - 1) > upTo(path, start - 1) ? [key] : [],
  );
}

export function lazily(run: Run, frame: Frame, node: Node | null): Lazy {
  let value: Value | undefined;
  return () => (value ??= node ? run.evaluate(frame, node) : UNDEFINED);
}

export function itemsOf(run: Run, frame: Frame, nodes: readonly (Node | null)[]): Lazy[] {
  return nodes.flatMap((node) => {
    if (node?.type !== 'SpreadElement') return [lazily(run, frame, node)];
    const spread = run.evaluate(frame, node.argument);
    return spread.kind === 'array' ? spread.items : [(): Value => UNKNOWN];
  });
}

export function computedKey(run: Run, frame: Frame, key: Node, computed: boolean | undefined): string | undefined {
  return keyOf(key, computed) ?? plainOf(run.evaluate(frame, key))?.toString();
}
