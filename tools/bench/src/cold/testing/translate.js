/** What a user of the library writes. `compiler` is one of its entries. */
export function translate({ compile, emitWgsl, link }, { id, api, extensions, shaders }) {
  const compiled = shaders.map(({ stage, source }) => compile(source, { stage, api, extensions }).shader);
  if (!emitWgsl(link(compiled).program).ok) throw new Error(`no WGSL for ${id}`);
}
