import { BOOL, INT, type Type, UINT, UVEC3, VEC2, VEC4 } from '@tepui/glsl-ir';
import type { Builder, NirVariable, Value } from '@tepui/nir';
import { filledConst } from '@tepui/nir';
import { type Module, refuse } from '../module';
import { hasFragmentShader, isDistance } from './lower-clip-distances';
import type { Copy } from './lower-locations';
import { addPort, internalize } from './variables';

/** The built-in values that WGSL has too, though its indices and masks are unsigned. */
const COUNTERPARTS: Readonly<Record<string, readonly [name: string, type: Type] | undefined>> = {
  gl_VertexID: ['vertex_index', UINT],
  gl_VertexIndex: ['vertex_index', UINT],
  gl_InstanceID: ['instance_index', UINT],
  gl_InstanceIndex: ['instance_index', UINT],
  gl_Position: ['position', VEC4],
  gl_FragCoord: ['position', VEC4],
  gl_FrontFacing: ['front_facing', BOOL],
  gl_PrimitiveID: ['primitive_index', UINT],
  gl_SampleID: ['sample_index', UINT],
  gl_SampleMaskIn: ['sample_mask', UINT],
  gl_SampleMask: ['sample_mask', UINT],
  gl_NumWorkGroups: ['num_workgroups', UVEC3],
  gl_WorkGroupID: ['workgroup_id', UVEC3],
  gl_LocalInvocationID: ['local_invocation_id', UVEC3],
  gl_GlobalInvocationID: ['global_invocation_id', UVEC3],
  gl_LocalInvocationIndex: ['local_invocation_index', UINT],
  gl_SubgroupSize: ['subgroup_size', UINT],
  gl_SubgroupInvocationID: ['subgroup_invocation_id', UINT],
  gl_NumSubgroups: ['num_subgroups', UINT],
  gl_SubgroupID: ['subgroup_id', UINT],
};

const LONE_POINT_COORD = "'gl_PointCoord' is always a point's centre, unless this stage is linked with a vertex stage";

/** The one variable for a built-in input of WGSL's, which cannot be declared twice. */
export function builtinInput(module: Module, name: string, type: Type): NirVariable {
  const attribute = `@builtin(${name})`;
  for (const [variable, text] of module.attributes) if (text === attribute && variable.mode !== 'out') return variable;
  return addPort(module, 'in', name, type, attribute);
}

/** A helper invocation covers no sample. */
export function isHelper(module: Module, b: Builder): Value {
  return b.op('eq', b.load(builtinInput(module, 'sample_mask', UINT).place), b.uint(0));
}

/** The value of an input that WGSL has nothing quite like. */
function derivedInput(module: Module, variable: NirVariable): ((b: Builder) => Value) | undefined {
  switch (variable.name) {
    // With a vertex stage in the program, it is a varying by now.
    case 'gl_PointCoord':
      module.context.reporter.warning('changed-point-size', LONE_POINT_COORD, variable.pos);
      return () => filledConst(VEC2, 0.5);
    // No stage of WebGPU's can set these.
    case 'gl_Layer':
    case 'gl_ViewportIndex':
      return () => filledConst(INT, 0);
    case 'gl_HelperInvocation':
      return (b) => isHelper(module, b);
    default:
      return undefined;
  }
}

function scalarPlace(b: Builder, { type, place }: NirVariable): Value {
  return type.kind === 'array' ? b.child(place, 0) : place;
}

function lowerInput(module: Module, variable: NirVariable): Copy | undefined {
  const derive = derivedInput(module, variable);
  if (derive) return (b) => b.store(variable.place, derive(b));
  const counterpart = COUNTERPARTS[variable.name];
  if (!counterpart) return undefined;
  return (b) => {
    const value = b.load(builtinInput(module, ...counterpart).place);
    b.store(scalarPlace(b, variable), value.type === variable.type ? value : b.convert(value, 'int'));
  };
}

function lowerOutput(module: Module, variable: NirVariable): Copy | undefined {
  if (isDistance(variable) && hasFragmentShader(module)) return () => {};
  if (variable.name !== 'gl_SampleMask') return undefined;
  const port = addPort(module, 'out', 'sample_mask', UINT, '@builtin(sample_mask)');
  return (b) => b.store(port.place, b.convert(b.load(scalarPlace(b, variable)), 'uint'));
}

/** The attributes of a built-in that can stay as it is. */
function directAttributes(module: Module, { name, type, mode, qualifiers }: NirVariable): string | undefined {
  if (name === 'gl_FragDepth') return '@builtin(frag_depth)';
  if (name === 'gl_ClipDistance' && mode === 'out' && !hasFragmentShader(module)) return '@builtin(clip_distances)';
  const counterpart = COUNTERPARTS[name];
  if (counterpart?.[1] !== type) return undefined;
  const attribute = `@builtin(${counterpart[0]})`;
  if (mode === 'out') return qualifiers.invariant ? `${attribute} @invariant` : attribute;
  return [...module.attributes.values()].includes(attribute) ? undefined : attribute;
}

export function lowerBuiltinVariables(module: Module, mode: 'in' | 'out'): Copy[] {
  const { shader, context, attributes } = module;
  const copies: Copy[] = [];
  for (const variable of shader.globals.slice()) {
    const isWanted = variable.mode === mode || (mode === 'in' && variable.mode === 'system-value');
    if (!isWanted || !variable.builtin || attributes.has(variable)) continue;
    const direct = directAttributes(module, variable);
    if (direct) {
      attributes.set(variable, direct);
      continue;
    }
    const { name, pos } = variable;
    const copy = mode === 'in' ? lowerInput(module, variable) : lowerOutput(module, variable);
    copies.push(copy ?? refuse(context, 'unsupported-builtin-variable', `WebGPU has nothing like '${name}'`, pos));
    internalize(module, variable);
  }
  return copies;
}
