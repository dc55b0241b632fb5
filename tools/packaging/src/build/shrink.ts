import type { Plugin } from 'rolldown';
import { type MinifyOptions, minify } from 'terser';
import { asArrowFunctions } from './arrow-functions';

/** Does what a user's minifier cannot know to be safe, such as renaming `privateNames`. */
export function shrink(privateNames: readonly string[]): Plugin {
  const options: MinifyOptions = {
    module: true,
    ecma: 2020,
    // A function that is inlined with its variables gets other names for them, which then compress worse.
    compress: { passes: 2, unsafe: true, pure_getters: true, hoist_funs: true, inline: 1, reduce_funcs: false },
    // Functions keep their names for the stack in an `internal-error`.
    mangle: {
      module: false,
      toplevel: false,
      properties: { builtins: true, regex: new RegExp(`^(${privateNames.join('|')})$`) },
    },
    // Line breaks in place of semicolons cost nothing, and give that stack line numbers.
    format: { preserve_annotations: true, semicolons: false },
  };
  return {
    name: 'shrink',
    async generateBundle(_, bundle): Promise<void> {
      // Chunks pass objects to each other, so they share the new names of properties, though not those of variables.
      let props = { props: {} };
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const nameCache = { props };
        const { code = '' } = await minify(chunk.code, { ...options, nameCache });
        props = nameCache.props;
        chunk.code = (await minify(asArrowFunctions(code), { ...options, compress: false, mangle: false })).code ?? '';
      }
    },
  };
}
