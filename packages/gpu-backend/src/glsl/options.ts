import type { Api } from '@tepui/glsl-parser';
import type { EmitOptions, Emitted } from '../emit-options';
import type { FixedConstant } from '../layout/layout';

type EsVersion = 100 | 300 | 310 | 320;
type DesktopVersion = 330 | 400 | 410 | 420 | 430 | 440 | 450 | 460;

/** As in `#version`. The `es` can be left out, since no number is both an ES and a desktop version. */
export type GlslVersion = EsVersion | DesktopVersion | `${EsVersion | DesktopVersion}` | `${EsVersion} es`;

export interface GlslOptions extends EmitOptions {
  /** Writes the fewest bytes, and not the most readable code. */
  minify?: boolean;
  /** With `minify`, also shortens the names that a host binds. `layout.names` gives the new ones. */
  mangle?: boolean;
  /** Defaults to each shader's own. */
  version?: GlslVersion;
  /** Whose rules and extensions apply to a new `version`. Defaults to WebGL for ES 1.00 and 3.00, where it can. */
  api?: Api;
  /** How many draw buffers get `gl_FragColor` in a new `version`, if the source sends it to all. Defaults to 8, or 4 in ES. */
  fragColorTargets?: number;
}

/** The name in the output of each variable or block that is still there, by its name in the source. */
export interface GlslNames {
  attributes: Record<string, string>;
  /** Of uniforms outside blocks. Members of structs and of blocks keep their names. */
  uniforms: Record<string, string>;
  blocks: Record<string, string>;
  varyings: Record<string, string>;
  outputs: Record<string, string>;
}

/** Plain JSON. */
export interface GlslLayout {
  /** As in `#version`, of the first stage: `100`, `300 es`, `450`. */
  version: string;
  /** Those that any stage enables. A WebGL host must get them from its context before it compiles. */
  extensions: string[];
  names: GlslNames;
  /** Attribute locations that the source gave and this version cannot, by output name. The host must bind them. */
  attributeLocations: Record<string, number>;
  /** Likewise the bindings of blocks and the texture units of samplers. */
  bindings: Record<string, number>;
  /** The specialisation constants that the `constants` option made plain. Absent if there are none. */
  fixedConstants?: FixedConstant[];
  /** The macros and `gl_Max*` limits that the code still leaves to the device. Absent if there are none. */
  deviceChoices?: string[];
}

export type EmittedGlsl = Emitted<string, GlslLayout>;
