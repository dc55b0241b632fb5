import { forEachInstruction, isPlace, type NirShader, type NirVariable, rootVariable } from '@tepui/nir';

/** Those that are stored to, or passed by reference. */
export function writtenOutputs({ functions }: NirShader): Set<NirVariable> {
  const written = new Set<NirVariable>();
  for (const { body } of functions) {
    forEachInstruction(body, (user) => {
      if (user.op === 'load' || isPlace(user)) return;
      for (const arg of user.args) if (isPlace(arg) && rootVariable(arg).mode === 'out') written.add(rootVariable(arg));
    });
  }
  return written;
}
