/** What a rule is given, and what it gives back. */
import { getOrMake, lazy, type Note, type Position } from '@tepui/base';
import type { Expression, IrFunction, Shader } from '@tepui/glsl-ir';
import type { ast, TolerantParse } from '@tepui/glsl-parser';
import type { Fix } from '../answers';
import type { Reading } from '../reading/read-shader';
import { type Statement, statementsIn } from './statements';

export interface Definition {
  readonly node: ast.FunctionDeclaration;
  readonly body: ast.BlockStatement;
  readonly fn: IrFunction;
  /** All of them, at any depth. */
  readonly statements: readonly Statement[];
}

/** A shader that has no errors. */
export interface Subject extends Reading {
  readonly shader: Shader;
  readonly parsed: TolerantParse;
  /** The functions that the user has written. */
  readonly definitions: readonly Definition[];
  readonly main: IrFunction | undefined;
  /** Whether the text at a position is the user's, and not a dependency's or a dialect's. */
  isOwn(pos: Position): boolean;
  /** Where an expression is written. */
  spanOf(expression: Expression): At;
}

/** The other shaders are those that have no errors. */
export interface Surroundings {
  readonly subjects: readonly Subject[];
}

/** Without an end, it is the token there. */
export interface At {
  readonly pos: Position;
  readonly end?: Position;
}

export interface Claim {
  readonly message: string;
  readonly at: At;
  readonly notes?: readonly Note[];
  readonly fix?: Fix;
}

export type Check = (subject: Subject, surroundings: Surroundings) => Iterable<Claim>;

export function noteAt({ shader }: Subject, message: string, { pos, end }: At): Note {
  return { message, location: shader.locator.locate(pos, end) };
}

/** Works something out once for each shader. */
export function perSubject<T>(make: (subject: Subject) => T): (subject: Subject) => T {
  const made = new WeakMap<Subject, T>();
  return (subject) => getOrMake(made, subject, () => make(subject));
}

function definitionsOf({ ast: tree }: TolerantParse, shader: Shader, isOwn: Subject['isOwn']): Definition[] {
  // What one macro's call defines has one position, and is told apart by its name.
  const functions = new Map(shader.functions.map((fn) => [`${fn.pos} ${fn.name}`, fn]));
  return tree.items.flatMap((node) => {
    if (node.kind !== 'function' || !node.body || !isOwn(node.name.pos)) return [];
    const fn = functions.get(`${node.name.pos} ${node.name.name}`);
    return fn ? [{ node, body: node.body, fn, statements: statementsIn(node.body) }] : [];
  });
}

export function subjectOf(reading: Reading): Subject | undefined {
  const { shader, parsed, errorCount, facts, texts } = reading;
  if (!shader || !parsed || errorCount > 0) return undefined;
  const isOwn = (pos: Position): boolean => pos >= 0 && texts.isEditable(parsed.locator, pos);
  const nodes = lazy(() => new Map(Array.from(facts.values, ([node, value]) => [value, node])));
  return {
    ...reading,
    shader,
    parsed,
    definitions: definitionsOf(parsed, shader, isOwn),
    main: shader.functions.find(({ name, body }) => name === 'main' && body),
    isOwn,
    spanOf: (expression) => nodes().get(expression) ?? { pos: expression.pos },
  };
}
