/** Gives each prototype the definition that another shader of the stage has: GLSL 4.60 section 6.1. */

import { appendTo } from '@tepui/base';
import {
  bestMatch,
  converts,
  createReference,
  describeSignature,
  type Expression,
  type IrFunction,
  matchesByConversion,
  matchesExactly,
  type Shader,
  sameType,
  type Type,
} from '@tepui/glsl-ir';
import { at, type LinkContext, report } from '../context';
import { signatureOf } from '../stage/call-graph';
import type { IrCopier } from './ir-copier';

interface Definition {
  readonly shader: Shader;
  readonly source: IrFunction;
  readonly copy: IrFunction;
}

function converted(value: Expression, type: Type): Expression {
  return sameType(type, value.type)
    ? value
    : { kind: 'construct', type, precision: 'none', pos: value.pos, args: [value] };
}

/** The overload that a call with the prototype's parameters would choose, under one shader's rules of conversion. */
function resolveByConversion(
  prototype: IrFunction,
  overloads: readonly IrFunction[],
  rules: Shader,
): IrFunction | undefined {
  const { parameters, returnType } = prototype;
  const matches = overloads.filter(
    (overload) =>
      matchesByConversion(rules, overload, parameters) &&
      overload.parameters.every(({ direction }, i) => direction === parameters[i].direction) &&
      converts(rules, overload.returnType, returnType),
  );
  return bestMatch(rules, matches, parameters);
}

/** Defines a prototype as a call of an overload that takes its arguments after implicit conversions. */
function forward(prototype: IrFunction, callee: IrFunction): void {
  const { pos } = prototype;
  // As in any call, what comes out is converted on its way back.
  const args = prototype.parameters.map((variable, i) => {
    const value = createReference(variable, pos);
    return variable.direction === 'in' ? converted(value, callee.parameters[i].type) : value;
  });
  const call: Expression = { kind: 'call', type: callee.returnType, precision: 'none', pos, callee, args };
  prototype.body = [
    prototype.returnType.kind === 'void'
      ? { kind: 'evaluate', expression: call, pos: prototype.pos }
      : { kind: 'return', value: converted(call, prototype.returnType), pos: prototype.pos },
  ];
  prototype.callees = [callee];
}

function checkPrototype(context: LinkContext, prototype: Definition, definition: Definition): void {
  const [ours, theirs] = [describeSignature(prototype.copy), describeSignature(definition.copy)];
  if (ours === theirs && sameType(prototype.copy.returnType, definition.copy.returnType)) return;
  report(context, {
    code: 'function-mismatch',
    message: `the declaration of '${signatureOf(prototype.copy)}' does not match its definition`,
    here: at(prototype.shader, prototype.source.pos, `declared as '${ours}' here`),
    there: at(definition.shader, definition.source.pos, `defined as '${theirs}' here`),
  });
}

/** Makes the merged functions and tells every copier of them. Bodies are left to the caller. */
export function mergeFunctions(context: LinkContext, copiers: ReadonlyMap<Shader, IrCopier>): IrFunction[] {
  const entries = [...copiers].flatMap(([shader, copier]) =>
    shader.functions.map((source): Definition => ({ shader, source, copy: copier.prototype(source) })),
  );
  const definitions = new Map<string, Definition[]>();
  const functions: IrFunction[] = [];
  for (const entry of entries.filter((definition) => definition.source.body)) {
    const earlier = definitions
      .get(entry.source.name)
      ?.find((definition) => matchesExactly(definition.copy, entry.copy.parameters));
    if (earlier) {
      report(context, {
        code: 'duplicate-function',
        message: `'${signatureOf(entry.copy)}' is defined in two ${entry.shader.stage} shaders`,
        here: at(entry.shader, entry.source.pos, 'defined again here'),
        there: at(earlier.shader, earlier.source.pos, 'first defined here'),
      });
    }
    appendTo(definitions, entry.source.name, entry);
    functions.push(entry.copy);
  }
  for (const entry of entries.filter((definition) => !definition.source.body)) {
    const overloads = definitions.get(entry.source.name) ?? [];
    const exact = overloads.find((definition) => matchesExactly(definition.copy, entry.copy.parameters));
    if (exact) {
      checkPrototype(context, entry, exact);
      copiers.get(entry.shader)?.functions.set(entry.source, exact.copy);
      continue;
    }
    // The caller's own version decides if it can. The stage as a whole has the conversions of its other shaders too.
    const candidates = overloads.map(({ copy }) => copy);
    let callee = resolveByConversion(entry.copy, candidates, entry.shader);
    for (const shader of copiers.keys()) callee ??= resolveByConversion(entry.copy, candidates, shader);
    if (callee) forward(entry.copy, callee);
    functions.push(entry.copy);
  }
  return functions;
}
