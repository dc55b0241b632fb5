import { addHelp, didYouMean } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { createConstant, createReference } from '../../ir/create';
import type { Expression } from '../../ir/ir';
import { allows, type Context, error } from '../context';
import { SEPARATE_FUNCTION_NAMES } from '../features';
import { hintForFunction, hintForVariable } from '../hints';
import { lookUp } from '../look-up';
import type { NameSymbol } from '../scope';
import { INVALID } from './invalid';

export const SYMBOL_KINDS: Readonly<Record<NameSymbol['kind'], string>> = {
  variable: 'a variable',
  member: 'a member of a block',
  struct: 'a type',
  functions: 'a function',
  'subroutine-type': 'a subroutine type',
  block: 'the name of a block',
};

/** Reports an unknown name once, with the nearest known one. */
export function rejectUnknownName(cx: Context, node: ast.Identifier, what: 'variable' | 'function'): Expression {
  const { name } = node;
  if (cx.code.unknownNames.has(name)) return INVALID;
  const isFunction = what === 'function';
  const diagnostic = isFunction
    ? cx.reporter.error('undeclared-function', `there is no function named '${name}'`, node.pos, node.end)
    : cx.reporter.error('undeclared-identifier', `'${name}' is not declared`, node.pos, node.end);
  cx.code.unknownNames.set(name, diagnostic);

  const declared = isFunction ? cx.scope.names('functions', 'struct') : cx.scope.names('variable', 'member');
  const builtins = cx.builtins.names(cx.language).filter((known) => known.startsWith('gl_') !== isFunction);
  const hint = isFunction ? hintForFunction(name, builtins) : hintForVariable(name);
  addHelp(diagnostic, didYouMean(name, hint ? declared : declared.concat(builtins)));
  const mayBeBuiltin = isFunction ? !didYouMean(name, declared) : name.startsWith('gl_');
  addHelp(diagnostic, hint ?? (mayBeBuiltin ? cx.helpForAbsent : undefined));
  return INVALID;
}

/** If a function has been called already, that it comes too late is the better explanation. */
export function explainEarlyCall(cx: Context, { name, pos, end }: ast.Identifier): void {
  const diagnostic = cx.code.unknownNames.get(name);
  if (diagnostic?.code !== 'undeclared-function' || diagnostic.notes[0]?.location) return;
  diagnostic.notes = [
    cx.reporter.note('it is declared here, after the call', pos, end),
    { message: 'GLSL reads from the top: move the function above its first call, or put its prototype there' },
  ];
}

export function checkName(cx: Context, node: ast.Identifier): Expression {
  const { name, pos } = node;
  let symbol = lookUp(cx, name, node);
  if (!symbol) return rejectUnknownName(cx, node, 'variable');
  if (symbol.kind === 'functions' && allows(cx, SEPARATE_FUNCTION_NAMES))
    symbol = cx.scope.findKind(name, 'variable') ?? symbol;

  if (symbol.kind === 'variable') {
    const { variable } = symbol;
    const { initializer } = variable;
    if (!variable.isConst || initializer?.kind !== 'constant' || variable.mode === 'spec-constant')
      return createReference(variable, pos);
    variable.read = true;
    return createConstant(variable.type, initializer.values, variable.precision, pos, name);
  }
  if (symbol.kind === 'member' && symbol.variable.type.kind === 'struct') {
    const { type, precision } = symbol.variable.type.fields[symbol.field];
    return { kind: 'field', type, precision, pos, object: createReference(symbol.variable, pos), field: symbol.field };
  }
  error(
    cx,
    'not-a-variable',
    `'${name}' is ${SYMBOL_KINDS[symbol.kind]}, not a variable`,
    node,
    'declared here',
    symbol.pos,
  );
  return INVALID;
}
