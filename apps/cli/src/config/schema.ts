import { DEFAULT_LIMITS } from '@tepui/glsl-parser';
import { APIS, ORIENTATIONS } from '@tepui/shader-build/program/settings';
import * as z from 'zod';
import { TARGETS } from '../flags';

const macroValue = z.union([z.string(), z.number(), z.boolean()]);
const paths = z.array(z.string());
const index = z.int().min(0);

const shared = z.object({
  api: z.enum(APIS).describe('Whose rules to apply. By default, gles or gl, as #version says.'),
  defines: z.record(z.string(), macroValue).describe('Macros. true defines one as 1, and false leaves it undefined.'),
  prelude: z.string().describe('A file that is read before each shader, after its #version.'),
  separable: z.boolean().describe('Links for a pipeline of separate programs.'),
});

const program = z.strictObject({
  files: paths.min(1).describe('The shaders of one program if it has a name. Otherwise, any files and directories.'),
  name: z
    .string()
    .regex(/^(?![/\\]|[a-zA-Z]:)(?!(.*[/\\])?\.\.([/\\]|$)).+$/, 'must be a relative path without ".."')
    .optional()
    .describe('What the outputs are named after.'),
  permutations: z
    .record(z.string(), z.array(macroValue).min(1))
    .optional()
    .describe('Values for some macros. Every combination is built.'),
  ...shared.partial().shape,
});

const settings = z.object({
  $schema: z.string(),
  programs: z.array(program),
  outDir: z.string().describe('Where the outputs go.'),
  targets: z.array(z.enum(TARGETS)).min(1),
  includeDirs: paths.describe('Where else to look for #include files.'),
  includeRoots: paths.describe('Allows #include only inside these directories.'),
  limits: z.partialRecord(z.enum(Object.keys(DEFAULT_LIMITS)), index).describe("Changes the compiler's limits."),
  optimize: z.boolean().describe('true by default.'),
  minify: z.boolean().describe('For the glsl target.'),
  glslVersion: z.string().describe('Retargets the glsl target, such as to "300 es".'),
  orientation: z.enum(ORIENTATIONS).describe('What WGSL and SPIR-V draw to.'),
  group: index.describe('The bind group or descriptor set to assign.'),
  firstBinding: index.describe('The lowest binding number to assign.'),
  types: z.boolean().describe('Also writes TypeScript types for the uniforms.'),
  ...shared.shape,
});

/** Paths are relative to the file itself. `config.schema.json` is made from this. */
export const configSchema = z.strictObject(settings.partial().shape).meta({ title: 'tepui.config.json' });

export type Config = z.infer<typeof configSchema>;
export type ConfiguredProgram = z.infer<typeof program>;
