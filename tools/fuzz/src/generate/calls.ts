import { type BuiltinSignature, sameType, type Type } from '@tepui/glsl-ir';
import type { Callee, Generator } from './generator';
import { place } from './places';

function callTo(g: Generator, { name, parameters }: Callee, depth: number): string | undefined {
  const args = parameters.map(({ type, direction }) =>
    direction === 'in' && !type.hasOpaque ? g.value(type, depth) : place(g, type, depth, direction !== 'in'),
  );
  return args.includes(undefined) ? undefined : `${name}(${args.join(', ')})`;
}

/** A call to one of the functions so far that return `type`, or to any of them. */
export function functionCall(g: Generator, type: Type | undefined, depth: number): string | undefined {
  const found = g.functions.filter(({ returnType }) => !type || sameType(returnType, type));
  if (found.length === 0 || g.callsLeft === 0) return undefined;
  g.callsLeft--;
  return callTo(g, g.random.pick(found), depth);
}

function builtinCallTo(g: Generator, { name, parameters }: BuiltinSignature, depth: number): string | undefined {
  const args = parameters.map(({ type, direction, demand }) => {
    if (demand === 'constant') return `${type.name}(${g.random.below(4)})`;
    return direction === 'in' && !type.hasOpaque ? g.value(type, depth) : place(g, type, depth, direction !== 'in');
  });
  return args.includes(undefined) ? undefined : `${name}(${args.join(', ')})`;
}

export function builtinCall(g: Generator, type: Type, depth: number): string | undefined {
  const found = g.builtins.filter(({ returnType }) => returnType === type);
  return found.length > 0 ? builtinCallTo(g, g.random.pick(found), depth) : undefined;
}
