/** Where each value of a shader goes: into instructions, phis, parameters, results of functions, and variables. */

import { appendTo } from '@tepui/base';
import {
  forEachIncoming,
  forEachInstruction,
  isControl,
  isPlace,
  type NirFunction,
  type NirShader,
  rootVariable,
  type Value,
} from '@tepui/nir';

/** What has one width for all that it holds. A function stands for its result, and a variable's place for the variable. */
export type Holder = Value | NirFunction;

/** Operand number `index` of `user`, which goes from one holder into another. */
export interface Edge {
  readonly from: Holder;
  readonly into: Holder;
  readonly user: Value;
  readonly index: number;
}

export interface ValueFlow {
  readonly sources: ReadonlyMap<Holder, readonly Edge[]>;
  readonly uses: ReadonlyMap<Holder, readonly Edge[]>;
  /** The edges of each instruction's operands. */
  readonly operands: ReadonlyMap<Value, readonly Edge[]>;
}

export const isFunction = (holder: Holder): holder is NirFunction => 'body' in holder;

export const carriedBy = ({ user, index }: Edge): Value => user.args[index];

export function holderOf(value: Value): Holder {
  if (value.op === 'call') return value.data;
  if (value.op === 'load') return holderOf(value.args[0]);
  return isPlace(value) ? rootVariable(value).place : value;
}

export function traceValues(shader: NirShader): ValueFlow {
  const [sources, uses, operands] = [new Map<Holder, Edge[]>(), new Map<Holder, Edge[]>(), new Map<Value, Edge[]>()];
  /** The phis that the last operands of a jump or a loop go to. */
  const phis = new Map<Value, Value[]>();
  const connect = (edge: Edge): void => {
    appendTo(sources, edge.into, edge);
    appendTo(uses, edge.from, edge);
  };
  const destination = (fn: NirFunction, user: Value, index: number): Holder => {
    if (user.op === 'store') return holderOf(user.args[0]);
    if (user.op === 'call') return user.data.params[index];
    if (user.op === 'return') return fn;
    const receivers = phis.get(user) ?? [];
    return receivers[index - user.args.length + receivers.length] ?? user;
  };
  for (const fn of shader.functions)
    forEachInstruction(fn.body, (user) => {
      if (isControl(user)) forEachIncoming(user, (phi, _, source) => appendTo(phis, source, phi));
      if (isPlace(user) || user.op === 'load') return;
      for (let index = user.op === 'store' ? 1 : 0; index < user.args.length; index++) {
        const edge = { from: holderOf(user.args[index]), into: destination(fn, user, index), user, index };
        connect(edge);
        appendTo(operands, user, edge);
        // What is passed by reference also comes back.
        if (isPlace(user.args[index])) connect({ from: edge.into, into: edge.from, user, index });
      }
    });
  return { sources, uses, operands };
}

/** `start`, and all that can be reached from it by steps of `next`. */
export function reachFrom(start: Iterable<Holder>, next: (holder: Holder) => readonly Holder[]): Set<Holder> {
  const reached = new Set(start);
  // A set's iterator also visits what is added on the way.
  for (const holder of reached) for (const other of next(holder)) reached.add(other);
  return reached;
}
