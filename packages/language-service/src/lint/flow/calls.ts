import { type Direction, type Expression, type IrFunction, type Shader, sortFunctions } from '@tepui/glsl-ir';

/** Of each argument, if the expression is a call. */
export function directionsOf(expression: Expression): readonly { readonly direction: Direction }[] | undefined {
  if (expression.kind === 'call') return expression.callee.parameters;
  if (expression.kind === 'subroutine-call') return expression.prototype.parameters;
  return expression.kind === 'builtin' ? expression.signature.parameters : undefined;
}

export function calleesFirst({ functions }: Shader): IrFunction[] {
  return sortFunctions(functions, () => {}).filter(({ body }) => body);
}

/** The subscripts of a chain such as `a[i].b[j]`, and what it starts from unless that is a variable. */
export function inputsOfChain(chain: Expression): Expression[] {
  const inputs: Expression[] = [];
  let link = chain;
  for (; link.kind === 'field' || link.kind === 'index' || link.kind === 'swizzle'; link = link.object)
    if (link.kind === 'index') inputs.unshift(link.index);
  return link.kind === 'variable' ? inputs : [link, ...inputs];
}
