import * as z from 'zod';
import { COORDINATES } from '../host-flags';

const index = z.int().min(0);
const name = z.string().describe('wgsl: its exact name in the code.');
const place = z.strictObject({ group: index, binding: index, name }).partial();
const slots = z.record(z.string(), z.strictObject({ location: index, name }).partial());

const uniformBuffer = z.strictObject({
  uniforms: z
    .union([z.record(z.string(), index), z.array(z.string())], 'must be offsets by name, or a list of names')
    .describe('Loose uniforms with their offsets in bytes, or a list to be laid out in order.'),
  packing: z.enum(['std140', 'std430']).optional().describe('std430 packs arrays of scalars tightly, as WGSL does.'),
});

/** The settings with which a host dictates the interface. */
export const hostShape = {
  coordinates: z.enum(COORDINATES).describe('wgsl, spirv: "unchanged" touches neither y nor z.'),
  bindings: z
    .record(z.string(), place.extend({ sampler: place.optional().describe("wgsl: the texture's sampler.") }))
    .describe('wgsl, spirv: where buffers, textures and samplers go, by name.'),
  uniformBuffers: z.record(z.string(), uniformBuffer).describe('wgsl, spirv: buffers for some of the loose uniforms.'),
  attributes: slots.describe('wgsl, spirv: the locations and names of attributes.'),
  varyings: slots.describe('wgsl, spirv: the locations and names of varyings.'),
  singleModule: z.boolean().describe('wgsl: puts all stages in one module.'),
  stageFunctions: z
    .boolean()
    .describe('wgsl: writes each stage as a plain function, for a host that owns the entry point.'),
};
