import { APIS, STAGES } from '@tepui/compiler';
import { DEFAULT_LIMITS } from '@tepui/glsl-parser';
import { DIALECT_NAMES, ORIENTATIONS, SPIRV_VERSIONS, TARGET_ENVS } from '@tepui/shader-build/program/settings';
import * as z from 'zod';
import { TARGETS } from '../flags';
import { hostShape } from './host-schema';
import { lintSchema } from './lint-schema';

const macroValue = z.union([z.string(), z.number(), z.boolean()], 'must be a string, a number or a boolean');
const paths = z.array(z.string());
const index = z.int().min(0);
const locations = z.record(z.string(), index);

/** Set for all programs or for one. Most are the library's options of the same names. */
const shared = z.object({
  api: z.enum(APIS).describe('Whose rules to apply. By default, #version and what the program uses decide.'),
  dialect: z.enum(DIALECT_NAMES).describe('The engine or site that the shaders are for. By default it is recognised.'),
  defines: z.record(z.string(), macroValue).describe('Macros. true defines one as 1, and false leaves it undefined.'),
  prelude: z.string().describe('A file that is read before each shader, after its #version, or "three" for three.js.'),
  extensions: z.array(z.string()).describe('The extensions that shaders may enable. By default, all that the API has.'),
  resourceLimits: z
    .record(z.string(), z.union([z.int(), z.array(z.int())]))
    .describe('What the device has for limits such as gl_MaxDrawBuffers.'),

  exports: z
    .union([z.literal(true), z.array(z.string()).min(1)], 'must be true or a list of functions')
    .describe('Makes a library of these functions, or with true of all.'),
  separable: z.boolean().describe('Links for a pipeline of separate programs.'),
  attribLocations: locations.describe('As glBindAttribLocation.'),
  fragDataLocations: locations.describe('As glBindFragDataLocation.'),
  transformFeedback: z
    .object({ varyings: z.array(z.string()), mode: z.enum(['interleaved', 'separate']).optional() })
    .describe('As glTransformFeedbackVaryings.'),

  optimize: z.boolean().describe('true by default.'),
  inexact: z
    .boolean()
    .describe(
      "By default only a float's last bits may change. false forbids that; true lets NaN and infinities change.",
    ),
  constants: z
    .record(z.string(), z.union([z.number(), z.boolean()], 'must be a number or a boolean'))
    .describe('Fixes specialisation constants, by name or by id. Each program takes those that it has.'),
  prefix: z.string().describe("wgsl, glsl: goes before each of a library's names."),
  uniformParameters: z.boolean().describe("wgsl, glsl: false leaves a library's loose uniforms global."),
  sourceMap: z.boolean().describe('wgsl: also writes a source map for each module.'),
  minify: z.boolean().describe('glsl: makes it as small as possible.'),
  mangle: z.boolean().describe('glsl: with minify, also shortens the names that a host binds.'),
  glslVersion: z.union([z.string(), z.int()]).describe('glsl: retargets, such as to "300 es".'),
  orientation: z.enum(ORIENTATIONS).describe('wgsl, spirv: what is drawn to.'),
  mediump: z.enum(['f32', 'f16']).describe('wgsl, spirv: f16 does mediump and lowp arithmetic in 16 bits.'),
  group: index.describe('wgsl, spirv: the bind group or descriptor set to assign.'),
  firstBinding: index.describe('wgsl, spirv: the lowest binding number to assign.'),
  fragColorTargets: z
    .int()
    .min(1)
    .describe('How many colour targets gl_FragColor is written to. glsl: only with glslVersion.'),
  entryPoints: z.partialRecord(z.enum(STAGES), z.string()).describe('wgsl, spirv: names to use instead of main.'),
  ...hostShape,
  integerTextureWrap: z.enum(['repeat', 'clamp-to-edge', 'mirror-repeat']).describe('wgsl: how integer textures wrap.'),
  keepFunctions: z.boolean().describe('wgsl: false also inlines functions that are small or called once.'),
  boundFetches: z.boolean().describe('wgsl: texelFetch gives zero outside the texture. By default, for GLSL ES 3.00.'),
  featureLevel: z.enum(['core', 'compatibility']).describe("wgsl: the device's feature level."),
  targetEnv: z.enum(TARGET_ENVS).describe('spirv: the Vulkan to write for. By default, the oldest that will do.'),
  spirvVersion: z.enum(SPIRV_VERSIONS).describe('spirv: overrides the version that targetEnv implies.'),
  debugLines: z.boolean().describe('spirv: marks instructions with their file and line.'),
  clampIndices: z.boolean().describe('spirv: keeps dynamic indices in range. By default, for WebGL.'),
  demoteOnDiscard: z
    .boolean()
    .describe('spirv: keeps derivatives defined after discard. By default, but for Vulkan GLSL.'),
  debugNames: z.boolean().describe("spirv: false leaves out the author's names."),
  pointSize: z.number().describe('spirv: the size of points, if the shader does not write one.'),
});

export const programSchema = z.strictObject({
  files: paths
    .min(1)
    .describe('The shaders of one program if it has a name. Otherwise, any files, directories and globs.'),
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
  programs: z.array(programSchema),
  outDir: z.string().describe('Where the outputs go.'),
  targets: z.array(z.enum(TARGETS)).min(1).describe('What to write for each program.'),
  types: z.boolean().describe('Also writes TypeScript types for the uniforms.'),
  includeDirs: paths.describe('Where else to look for #include files.'),
  includeRoots: paths.describe('Allows #include only inside these directories.'),
  limits: z.partialRecord(z.enum(Object.keys(DEFAULT_LIMITS)), index).describe("Changes the compiler's limits."),
  lint: lintSchema.describe('For tepui lint and the language server.'),
  ...shared.shape,
});

/** Paths are relative to the file itself. `config.schema.json` is made from this. */
export const configSchema = z.strictObject(settings.partial().shape).meta({ title: 'tepui.config.json' });

export type Config = z.infer<typeof configSchema>;
export type ConfiguredProgram = z.infer<typeof programSchema>;
