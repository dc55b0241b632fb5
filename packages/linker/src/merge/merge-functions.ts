/** Gives each prototype the definition that another shader of the stage has: GLSL 4.60 section 6.1. */

import { appendTo } from '@tepui/base';
import {
  converts,
  createReference,
  describeSignature,
  type Expression,
  type IrFunction,
  matchesExactly,
  type Shader,
  sameType,
} from '@tepui/glsl-ir';
import { at, type LinkContext, report } from '../context';
import { signatureOf } from '../stage/call-graph';
import type { IrCopier } from './ir-copier';

interface Definition {
  readonly shader: Shader;
  readonly source: IrFunction;
  readonly copy: IrFunction;
}

function canForward(prototype: IrFunction, target: IrFunction, caller: Shader): boolean {
  if (prototype.parameters.length !== target.parameters.length) return false;
  if (!sameType(prototype.returnType, target.returnType)) return false;
  return prototype.parameters.every((variable, i) => {
    const theirs = target.parameters[i];
    if (variable.direction !== theirs.direction) return false;
    return variable.direction === 'in'
      ? converts(caller, variable.type, theirs.type)
      : sameType(variable.type, theirs.type);
  });
}

/** Defines a prototype as a call of an overload that takes its arguments after implicit conversions. */
function forward(prototype: IrFunction, callee: IrFunction): void {
  const args = prototype.parameters.map((variable, i): Expression => {
    const value = createReference(variable, prototype.pos);
    const { type } = callee.parameters[i];
    return sameType(type, variable.type)
      ? value
      : { kind: 'construct', type, precision: 'none', pos: prototype.pos, args: [value] };
  });
  const call: Expression = {
    kind: 'call',
    type: prototype.returnType,
    precision: 'none',
    pos: prototype.pos,
    callee,
    args,
  };
  prototype.body = [
    prototype.returnType.kind === 'void'
      ? { kind: 'evaluate', expression: call, pos: prototype.pos }
      : { kind: 'return', value: call, pos: prototype.pos },
  ];
  prototype.callees = [callee];
}

function checkPrototype(context: LinkContext, prototype: Definition, definition: Definition): void {
  const [ours, theirs] = [describeSignature(prototype.copy), describeSignature(definition.copy)];
  if (ours === theirs && sameType(prototype.copy.returnType, definition.copy.returnType)) return;
  report(
    context,
    'function-mismatch',
    `the declaration of '${signatureOf(prototype.copy)}' does not match its definition`,
    at(prototype.shader, prototype.source.pos, `'${ours}' here`),
    at(definition.shader, definition.source.pos, `'${theirs}' here`),
  );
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
      report(
        context,
        'duplicate-function',
        `'${signatureOf(entry.copy)}' is defined in two ${entry.shader.stage} shaders`,
        at(entry.shader, entry.source.pos, 'defined here'),
        at(earlier.shader, earlier.source.pos, 'first defined here'),
      );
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
    const near = overloads.filter(
      (definition) => definition.shader !== entry.shader && canForward(entry.copy, definition.copy, entry.shader),
    );
    if (near.length === 1) forward(entry.copy, near[0].copy);
    functions.push(entry.copy);
  }
  return functions;
}
