/** Babylon.js declares `uniform sampler2D map` as a texture, a sampler and a macro `map` that combines them. */

/** The names in `sampler2D(mapTexture, mapSampler)`. */
export interface Combination {
  readonly type: string;
  readonly texture: string;
  readonly sampler: string;
}

const SAMPLER_MACRO = /#(?<=^[ \t]*#)define (\w+) ([iu]?sampler\w+)\((\w+), (\w+)\)(?=[ \t]*$)/gm;

/**
 * Takes those macros out, and keeps the lines. A macro knows no scopes, so it would also replace a parameter or a variable
 * that has the uniform's name.
 */
export function extractSamplerMacros(source: string): { source: string; macros: Map<string, Combination> } {
  const macros = new Map<string, Combination>();
  const rest = source.replace(SAMPLER_MACRO, (_, name: string, type: string, texture: string, sampler: string) => {
    macros.set(name, { type, texture, sampler });
    return '';
  });
  return { source: rest, macros };
}
