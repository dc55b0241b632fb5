import type { Plugin } from 'rolldown';
import { type MinifyOptions, minify } from 'terser';
import { asArrowFunctions } from './arrow-functions';

/** Does what a user's minifier cannot know to be safe, such as giving private properties their `newNames`. */
export function shrink(newNames: ReadonlyMap<string, string>): Plugin {
  const printing: MinifyOptions = {
    module: true,
    ecma: 2020,
    compress: false,
    mangle: false,
    // Line breaks in place of semicolons cost nothing, and give a stack its line numbers.
    format: { preserve_annotations: true, semicolons: false },
  };
  const compressing = (): MinifyOptions => ({
    ...printing,
    compress: {
      passes: 2,
      // These two assume that nothing has replaced a standard function, and that no getter has a side effect.
      unsafe: true,
      pure_getters: true,
      hoist_funs: true,
      // A function that is inlined with its variables gets other names for them, which then compress worse.
      inline: 1,
      reduce_funcs: false,
    },
    // Functions keep their names for the stack in an `internal-error`.
    mangle: {
      module: false,
      toplevel: false,
      properties: { builtins: true, regex: new RegExp(`^(${[...newNames.keys()].join('|')})$`) },
    },
    nameCache: { props: { props: Object.fromEntries([...newNames].map(([name, short]) => [`$${name}`, short])) } },
  });
  return {
    name: 'shrink',
    async generateBundle(_, bundle): Promise<void> {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const { code = '' } = await minify(chunk.code, compressing());
        chunk.code = (await minify(asArrowFunctions(code), printing)).code ?? '';
      }
    },
  };
}
