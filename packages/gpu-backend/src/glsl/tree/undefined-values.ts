import { filledConst, type NirFunction, type NirShader } from '@tepui/nir';
import type { Statement } from '../../text/statement';
import { forEachStatement } from './walk';

/** WebGL starts every variable at zero, and shaders count on it. Elsewhere that has to be said. */
export function zeroGlobals({ globals }: NirShader): void {
  for (const variable of globals)
    if (variable.mode === 'global') variable.initializer ??= filledConst(variable.type, 0);
}

export function zeroLocals(body: Statement[]): void {
  forEachStatement(body, (statement) => {
    if (statement.kind === 'declare' && statement.zeroed) statement.value = filledConst(statement.variable.type, 0);
  });
}

/** A function with a result must have a `return`, even if it always discards. */
export function ensureReturn({ returnType }: NirFunction, body: Statement[]): void {
  if (returnType.kind === 'void' || body.at(-1)?.kind === 'return') return;
  let returns = false;
  forEachStatement(body, ({ kind }) => {
    if (kind === 'return') returns = true;
  });
  if (!returns) body.push({ kind: 'return', value: filledConst(returnType, 0) });
}
