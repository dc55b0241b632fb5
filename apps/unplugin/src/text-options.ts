export type Patterns = string | RegExp | readonly (string | RegExp)[];

/** The options of vite-plugin-glsl and of glslify's loaders, under their own names. */
export interface TextOptions {
  /** Globs or patterns for the files to load, in place of the usual extensions. */
  include?: Patterns;
  /** Globs or patterns for shader files to leave to other plugins. */
  exclude?: Patterns;
  /** The folder, below the working directory, that `#include /name` starts from. */
  root?: string;
  /** Tried first on an included name that has no extension. */
  defaultExtension?: string;
  /** The words that include a file, besides an `#include` that starts a line. Defaults to `['#include']`. */
  importKeywords?: readonly string[];
  /** Copies every file once. By default a later copy is dropped only if it is guarded, or could only be an error. */
  removeDuplicatedImports?: boolean;
  /** Changes the text of a plain import, last of all. The path is absolute. */
  onComplete?: (shader: string, path: string) => string | undefined | Promise<string | undefined>;
  /** `true` is `minify`. A function changes the text of a plain import. */
  compress?: boolean | ((shader: string) => string | Promise<string>);
  /** Has no effect: a duplicate that would do harm is dropped. */
  warnDuplicatedImports?: boolean;
  /** Has no effect: includes are always watched. */
  watch?: boolean;
}
