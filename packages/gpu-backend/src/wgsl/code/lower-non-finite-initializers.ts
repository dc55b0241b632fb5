import type { NirShader } from '@tepui/nir';
import { mainOf, prependTo } from '@tepui/nir';

/** An infinity or a NaN can only be made at run time, so a global that starts with one gets it from `main`. */
export function lowerNonFiniteInitializers(shader: NirShader): void {
  prependTo(mainOf(shader), (b) => {
    for (const variable of shader.globals) {
      if (variable.mode !== 'global' || !variable.initializer?.data.some((value) => !Number.isFinite(value))) continue;
      b.store(variable.place, variable.initializer);
      variable.initializer = null;
      variable.isConst = false;
    }
  });
}
