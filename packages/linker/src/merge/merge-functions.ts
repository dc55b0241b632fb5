/** Gives each prototype the definition that another shader of the stage has: GLSL 4.60 section 6.1. */
import { type Expression, type IrFunction, isNumeric, type Shader, sameType, type Type } from '@tepui/glsl-ir';
import { createReference } from '@tepui/glsl-ir/internal';
import type { Language } from '@tepui/glsl-parser';
import { appendTo } from '@tepui/glsl-parser/internal';
import { at, type LinkContext, report } from '../context';
import { signatureOf } from '../stage/call-graph';
import type { IrCopier } from './ir-copier';

interface Definition {
  readonly shader: Shader;
  readonly source: IrFunction;
  readonly copy: IrFunction;
}

function sameParameters(a: IrFunction, b: IrFunction): boolean {
  return (
    a.parameters.length === b.parameters.length && a.parameters.every((p, i) => sameType(p.type, b.parameters[i].type))
  );
}

/** GLSL 4.60 section 4.1.10. */
function converts(from: Type, to: Type, language: Language): boolean {
  if (sameType(from, to)) return true;
  if (!isNumeric(from) || !isNumeric(to) || from.rows !== to.rows || from.columns !== to.columns) return false;
  if (language.version < 120 || from.scalar === 'bool' || from.scalar === 'double') return false;
  return (
    to.scalar === 'float' ||
    (language.version >= 400 && (to.scalar === 'double' || (to.scalar === 'uint' && from.scalar === 'int')))
  );
}

function canForward(prototype: IrFunction, target: IrFunction, language: Language): boolean {
  if (prototype.parameters.length !== target.parameters.length) return false;
  if (!sameType(prototype.returnType, target.returnType)) return false;
  return prototype.parameters.every((variable, i) => {
    const theirs = target.parameters[i];
    if (variable.direction !== theirs.direction) return false;
    return variable.direction === 'in'
      ? converts(variable.type, theirs.type, language)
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
  const describe = (fn: IrFunction): string =>
    `${fn.returnType.name} (${fn.parameters.map((variable) => `${variable.direction} ${variable.type.name}`).join(', ')})`;
  const [ours, theirs] = [prototype.copy, definition.copy];
  if (describe(ours) === describe(theirs) && sameType(ours.returnType, theirs.returnType)) return;
  report(
    context,
    'function-mismatch',
    `the declaration of '${signatureOf(ours)}' does not match its definition`,
    at(prototype.shader, prototype.source.pos, `declared as '${describe(ours)}' here`),
    at(definition.shader, definition.source.pos, `defined as '${describe(theirs)}' here`),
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
      ?.find((definition) => sameParameters(definition.copy, entry.copy));
    if (earlier) {
      report(
        context,
        'duplicate-function',
        `'${signatureOf(entry.copy)}' is defined in two ${entry.shader.stage} shaders`,
        at(entry.shader, entry.source.pos, 'defined again here'),
        at(earlier.shader, earlier.source.pos, 'first defined here'),
      );
    }
    appendTo(definitions, entry.source.name, entry);
    functions.push(entry.copy);
  }
  for (const entry of entries.filter((definition) => !definition.source.body)) {
    const overloads = definitions.get(entry.source.name) ?? [];
    const exact = overloads.find((definition) => sameParameters(definition.copy, entry.copy));
    if (exact) {
      checkPrototype(context, entry, exact);
      copiers.get(entry.shader)?.functions.set(entry.source, exact.copy);
      continue;
    }
    const near = overloads.filter(
      (definition) =>
        definition.shader !== entry.shader && canForward(entry.copy, definition.copy, entry.shader.language),
    );
    if (near.length === 1) forward(entry.copy, near[0].copy);
    functions.push(entry.copy);
  }
  return functions;
}
