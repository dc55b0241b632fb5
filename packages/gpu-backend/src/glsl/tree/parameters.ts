import { createNirVariable, type NirFunction, type NirVariable, resolve, type Value } from '@tepui/nir';
import { loadOf } from '../../text/build-statements';
import type { Statement } from '../../text/statement';
import { forEachRoot, forEachStatement } from './walk';

function resolveTree({ args }: Value): void {
  for (let i = 0; i < args.length; i++) {
    if (args[i].op === 'param') args[i] = resolve(args[i]);
    else resolveTree(args[i]);
  }
}

/** In GLSL a parameter is a variable like any other, so it can be assigned once its first value is spent. */
export function parametersToVariables(fn: NirFunction, body: Statement[]): NirVariable[] {
  const variables = fn.params.map((param) => {
    if (param.op === 'variable') return param.data;
    const variable = createNirVariable(param.name, param.type, 'local', param.precision, fn.pos);
    param.replacement = loadOf(variable);
    return variable;
  });
  if (variables.length === 0) return variables;
  const ifParameter = (value: Value): Value => (value.op === 'param' ? resolve(value) : value);
  forEachStatement(body, (statement) => {
    forEachRoot(statement, resolveTree);
    if ('value' in statement && statement.value) statement.value = ifParameter(statement.value);
    else if ('condition' in statement && statement.condition) statement.condition = ifParameter(statement.condition);
    else if (statement.kind === 'switch') statement.selector = ifParameter(statement.selector);
  });
  return variables;
}
