import { VOID } from '@tepui/glsl-ir';
import { createNode, filledConst } from '../ir/create';
import type { NirShader, NirVariable, Value } from '../ir/nir';
import { forEachAccess, mainOf } from '../ir/query';

/** A larger one is left to start as zero, which costs nothing to spell. */
const LARGEST_ZERO = 64;

/** Makes private globals that nothing writes constant, and those that only `main` uses its locals. */
export function optGlobals(shader: NirShader): boolean {
  const candidates = shader.globals.filter((variable) => variable.mode === 'global' && !variable.isConst);
  if (candidates.length === 0) return false;
  const main = mainOf(shader);
  const written = new Set<NirVariable>();
  const shared = new Set<NirVariable>();
  forEachAccess(shader, (variable, user, _, fn) => {
    if (variable.mode !== 'global') return;
    if (user.op !== 'load') written.add(variable);
    if (fn !== main) shared.add(variable);
  });
  const initializations: Value[] = [];
  let changed = false;
  for (const variable of candidates) {
    const { initializer, type, place } = variable;
    if (!written.has(variable) && !type.hasOpaque && (initializer || type.components <= LARGEST_ZERO)) {
      variable.initializer ??= filledConst(type, 0);
      variable.isConst = true;
      changed = true;
    } else if (!shared.has(variable)) {
      if (initializer)
        initializations.push(createNode('store', VOID, [place, initializer], null, 'none', variable.pos));
      variable.mode = 'local';
      variable.initializer = null;
      main.locals.push(variable);
      changed = true;
    }
  }
  main.body = initializations.concat(main.body);
  shader.globals = shader.globals.filter((variable) => variable.mode !== 'local');
  return changed;
}
