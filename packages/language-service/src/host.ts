/** What the service is told by the program that it runs in. */
import type { Diagnostic, MappedText, Position } from '@tepui/base';
import type { LinkOptions, Program, Shader } from '@tepui/compiler';
import type { AuthoredShader, ChooseOptions, DialectChoice } from '@tepui/engines';
import type { Expression } from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import type { Fix, Place } from './answers';
import type { LintLevels } from './lint/table';

/** The text of a file: the unsaved one if it is open. */
export type FileReader = (path: string) => string | undefined;

export interface ShaderSetup extends Omit<AuthoredShader, 'path' | 'source'> {
  path: string;
  /** For a shader that is not the whole of the file at `path`, such as a template literal. Its origins are the files. */
  source?: MappedText;
}

/** How some shaders are compiled and linked. */
export interface ProgramSetup {
  shaders: readonly ShaderSetup[];
  /** Without it, `chooseDialect` is asked, with `options`. */
  dialect?: DialectChoice;
  /**
   * Without `include`, a name is a path from the including file. An open document's text replaces what `include` gives
   * for its path. Without `api`, Vulkan is taken if it fits better.
   */
  options?: ChooseOptions;
  /** `false` leaves the shaders unlinked, as a library always is. */
  link?: LinkOptions | false;
  /** Stands in for what the compiler and the linker say, where the host has more to go on. Lints are still added. */
  diagnostics?: readonly Diagnostic[];
  /** Takes the place of the host's. */
  lintLevels?: LintLevels | false;
  /** Drops what may only follow from text that the host cannot know. */
  keeps?(diagnostic: Diagnostic): boolean;
}

/** A shader that has no errors. */
export interface CheckedShader {
  /** Its locator points at the author's lines. */
  readonly shader: Shader;
  readonly ast: ast.TranslationUnit;
  /** What the checker made of an expression, before any implicit conversion. */
  valueOf(node: ast.Expression): Expression | undefined;
  /** Undefined for text that nobody wrote, such as a dialect's own. */
  placeOf(pos: Position, end: Position): Place | undefined;
  /** Whether the token at a position came out of a macro's body. Its position is then that of the call. */
  isFromMacro(pos: Position): boolean;
}

export interface CheckedProgram {
  readonly setup: ProgramSetup;
  readonly dialect: DialectChoice;
  /** Those that have no errors, with any vertex shader that the dialect supplies. */
  readonly shaders: readonly CheckedShader[];
  /** Present if they linked. */
  readonly program: Program | undefined;
  /** The text of each file that went into it. */
  readonly read: FileReader;
}

/** One with no location, or in a dependency, is dropped. */
export interface Finding extends Diagnostic {
  fixes?: readonly Fix[];
}

export interface ServiceHost {
  /** A file that is not open. The answer is kept until `refresh`. */
  readFile?(path: string): string | undefined;
  /**
   * The programs that a file is part of: as a shader, as an include, or as the script that holds their shaders. Those
   * that turn out not to read the file are ignored, and if none does, it is checked alone. An empty list says that the
   * file has no GLSL, and undefined leaves it to the service. It is asked again after each edit, and must take texts from
   * `read`, since a rename tries its edits out that way.
   */
  programsOf?(path: string, read: FileReader): readonly ProgramSetup[] | undefined;
  /**
   * How to check a file that none of those programs reads, or for which there are none, given how the service would.
   * Undefined says that it has no GLSL.
   */
  programAlone?(guess: ProgramSetup, read: FileReader): ProgramSetup | undefined;
  /** Nothing in a dependency is renamed or linted. By default, these are the files under a `node_modules`. */
  isDependency?(path: string): boolean;
  /** `false` turns all the built-in lint rules off. */
  lintLevels?: LintLevels | false;
  /** Rules of the host's own. */
  lint?(program: CheckedProgram): readonly Finding[];
}
