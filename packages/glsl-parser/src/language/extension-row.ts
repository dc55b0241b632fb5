import { type Api, NEVER } from './availability';
import type { Language } from './language';

export interface Extension {
  readonly name: string;
  readonly apis: readonly Api[];
  /** The first desktop and ES versions that can enable it. */
  readonly gl: number;
  readonly es: number;
  /** The last ES version that can. */
  readonly lastEs: number;
}

export const NATIVE: readonly Api[] = ['gles', 'gl', 'vulkan'];

/** A row for each of `names`, which leave out `GL_` and are separated by spaces. */
export function rows(apis: readonly Api[], gl: number, es: number, names: string, lastEs: number = NEVER): Extension[] {
  return names.split(' ').map((name) => ({ name: `GL_${name}`, apis, gl, es, lastEs }));
}

export function namesForApi(table: readonly Extension[], api: Api): string[] {
  return table
    .filter(({ apis }) => apis.includes(api))
    .map(({ name }) => name)
    .sort();
}

export function namesForLanguage(table: readonly Extension[], { api, version, es }: Language): string[] {
  return table
    .filter((row) => (es ? version >= row.es && version <= row.lastEs : version >= row.gl) && row.apis.includes(api))
    .map((row) => row.name);
}
