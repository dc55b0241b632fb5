import { VOID } from '@tepui/glsl-ir';
import {
  createNode,
  filledConst,
  forEachInstruction,
  mainOf,
  type NirFunction,
  type NirShader,
  type NirVariable,
  rootVariable,
  type Value,
} from '@tepui/nir';
import type { Statement } from '../../text/statement';
import { forEachStatement } from './walk';

/** WebGL starts every variable at zero, and shaders count on it. Elsewhere that has to be said. */
export function zeroGlobals({ globals }: NirShader): void {
  for (const variable of globals)
    if (variable.mode === 'global') variable.initializer ??= filledConst(variable.type, 0);
}

/** The outputs that are written whole before anything can read them or return. */
function surelyWritten(shader: NirShader): Set<NirVariable> {
  const written = new Set<NirVariable>();
  const readEarly = new Set<NirVariable>();
  const noteRead = ({ op, args }: Value): void => {
    if (op === 'load' && !written.has(rootVariable(args[0]))) readEarly.add(rootVariable(args[0]));
  };
  for (const { body } of shader.functions.slice(0, -1)) forEachInstruction(body, noteRead);
  let mayHaveReturned = false;
  for (const instruction of mainOf(shader).body) {
    forEachInstruction([instruction], (inner) => {
      noteRead(inner);
      if (inner.op === 'return') mayHaveReturned = true;
    });
    const [place] = instruction.args;
    const isWhole = instruction.op === 'store' && !instruction.data && place.op === 'variable';
    if (isWhole && !mayHaveReturned && !readEarly.has(place.data)) written.add(place.data);
  }
  return written;
}

export function zeroOutputs(shader: NirShader): void {
  const written = surelyWritten(shader);
  const stores = shader.globals
    // To write the other built-ins at all changes what is drawn.
    .filter(
      ({ mode, builtin, name }) => mode === 'out' && (!builtin || name === 'gl_FragColor' || name === 'gl_Position'),
    )
    .filter((output) => !written.has(output) && !output.qualifiers.fetches)
    .map(({ place, type, pos }): Value => createNode('store', VOID, [place, filledConst(type, 0)], null, 'none', pos));
  mainOf(shader).body = stores.concat(mainOf(shader).body);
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
