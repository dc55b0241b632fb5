/** Atomics on floats and 64-bit integers, and the scoped atomics and barriers of GL_KHR_memory_scope_semantics. */

import {
  type AtomicAction,
  INT,
  numericType,
  SCALARS,
  SCOPES,
  type ScalarKind,
  SEMANTICS,
  STORAGE_SEMANTICS,
  type TextureType,
  type Type,
  VOID,
} from '@tepui/glsl-ir';
import { type Availability, all, always, withExtension } from '@tepui/glsl-parser';
import { IMAGES, MEMORY_SCOPES, RAY_TRACING } from '@tepui/glsl-parser/conditions';
import { type ParameterPattern, type Row, type Table, when } from '../row';
import { texelAddress } from '../textures/images';
import { shapeAvailability } from '../textures/shape';
import { forEachType } from '../textures/texture-row';
import type { VariableTable } from '../variables/variable-row';
import { declareConstant } from './named-constants';

/** By the ends of the functions' names. */
const ACTIONS: Readonly<Record<string, AtomicAction>> = {
  Add: 'add',
  Min: 'min',
  Max: 'max',
  And: 'and',
  Or: 'or',
  Xor: 'xor',
  Exchange: 'exchange',
  CompSwap: 'compare-swap',
  Load: 'load',
  Store: 'store',
};

const FLOAT_1 = 'GL_EXT_shader_atomic_float';
const FLOAT_2 = 'GL_EXT_shader_atomic_float2';
const NV_FLOAT = 'GL_NV_shader_atomic_float';
const INTEL_FLOAT = 'GL_INTEL_shader_atomic_float_minmax';

type Sources = Readonly<Partial<Record<AtomicAction, readonly string[]>>>;

const WIDE_FLOATS: Sources = {
  add: [FLOAT_1],
  exchange: [FLOAT_1],
  load: [FLOAT_1],
  store: [FLOAT_1],
  min: [FLOAT_2],
  max: [FLOAT_2],
};

/** The extensions that give each action on floats in memory. */
const IN_MEMORY: Readonly<Partial<Record<ScalarKind, Sources>>> = {
  float: {
    load: [FLOAT_1],
    store: [FLOAT_1],
    add: [FLOAT_1, NV_FLOAT],
    exchange: [FLOAT_1, NV_FLOAT, INTEL_FLOAT],
    min: [FLOAT_2, INTEL_FLOAT],
    max: [FLOAT_2, INTEL_FLOAT],
    'compare-swap': [INTEL_FLOAT],
  },
  double: WIDE_FLOATS,
  float16_t: { add: [FLOAT_2], exchange: [FLOAT_2], load: [FLOAT_2], store: [FLOAT_2], min: [FLOAT_2], max: [FLOAT_2] },
};

/** The same for images, where core GLSL has the exchange. */
const IN_IMAGES: Sources = {
  add: [FLOAT_1, NV_FLOAT],
  load: [FLOAT_1],
  store: [FLOAT_1],
  min: [FLOAT_2],
  max: [FLOAT_2],
};

const scope = (name: string): ParameterPattern => ({ name, pattern: INT, demand: 'scope' });

function ordering(suffix = ''): ParameterPattern[] {
  return [
    { name: `storage${suffix}`, pattern: INT, demand: 'storage' },
    { name: `sem${suffix}`, pattern: INT, demand: 'semantics' },
  ];
}

/** Where the form without a scope exists, and what the scoped form needs besides its extension. Either may be absent. */
interface Forms {
  readonly plain?: Availability;
  readonly scoped?: Availability;
}

function floatForms(extensions: readonly string[] | undefined, action: AtomicAction): Forms {
  if (!extensions) return {};
  const available = withExtension(...extensions);
  return { plain: available, scoped: action === 'compare-swap' ? undefined : available };
}

function atomicRows(
  on: 'memory' | 'image',
  action: AtomicAction,
  place: Row['parameters'],
  type: Type,
  forms: Forms,
): Row[] {
  const operands = action === 'load' ? [] : action === 'compare-swap' ? ['compare', 'data'] : ['data'];
  const orderings = action === 'compare-swap' ? [...ordering('Equal'), ...ordering('Unequal')] : ordering();
  const row = (available: Availability, last: readonly ParameterPattern[]): Row => ({
    returns: action === 'store' ? VOID : type,
    parameters: [...place, ...operands.map((name) => ({ name, pattern: type })), ...last],
    families: when(available),
    precision: 'highp',
    imageAccess: on === 'memory' ? null : action === 'load' ? 'read' : action === 'store' ? 'write' : 'atomic',
    // Even a load, since it can order other accesses.
    intrinsic: { effect: 'write', atomic: { on, action } },
  });
  return [
    ...(forms.plain && action !== 'load' && action !== 'store' ? [row(forms.plain, [])] : []),
    ...(forms.scoped ? [row(all(MEMORY_SCOPES, forms.scoped), [scope('scope'), ...orderings])] : []),
  ];
}

function memoryRows(action: AtomicAction): Row[] {
  const direction = action === 'load' ? 'in' : action === 'store' ? 'out' : 'inout';
  const wide = withExtension('GL_EXT_shader_atomic_int64', 'GL_NV_shader_atomic_int64');
  return (['uint', 'int', 'uint64_t', 'int64_t', 'float', 'double', 'float16_t'] as const).flatMap((scalar) => {
    const type = numericType(scalar);
    const { kind, width } = SCALARS[scalar];
    const forms =
      kind === 'float'
        ? floatForms(IN_MEMORY[scalar]?.[action], action)
        : { plain: width === 64 ? wide : undefined, scoped: always };
    return atomicRows('memory', action, [{ name: 'mem', pattern: type, direction, demand: 'memory' }], type, forms);
  });
}

/** The plain forms on integers are core rows, which come with the type of the image. */
function imageRows(action: AtomicAction, type: TextureType): Row[] {
  const hasScopedOnly = type.texel !== 'float' || action === 'exchange';
  const { plain, scoped } = hasScopedOnly
    ? { plain: undefined, scoped: always }
    : floatForms(IN_IMAGES[action], action);
  const exists = all(IMAGES, shapeAvailability(type));
  const forms = { plain: plain && all(plain, exists), scoped: scoped && all(scoped, exists) };
  return atomicRows('image', action, [type, ...texelAddress(type)], numericType(type.texel), forms);
}

export function defineAtomics({ define, defer }: Table): void {
  for (const [suffix, action] of Object.entries(ACTIONS)) {
    defer(`atomic${suffix}`, () => memoryRows(action));
    defer(`imageAtomic${suffix}`, () => forEachType(['image'], (type) => imageRows(action, type)));
  }
  const execution: ParameterPattern = { name: 'execution', pattern: INT, demand: 'execution-scope' };
  define('controlBarrier', VOID, [execution, scope('memory'), ...ordering()], when(MEMORY_SCOPES), {
    intrinsic: { effect: 'write', barrier: true, convergent: true },
  });
  define('memoryBarrier', VOID, [scope('memory'), ...ordering()], when(MEMORY_SCOPES), {
    intrinsic: { effect: 'write', barrier: true },
  });
}

export function declareMemoryScopes(table: VariableTable): void {
  const tables = { Scope: SCOPES, Semantics: SEMANTICS, StorageSemantics: STORAGE_SEMANTICS };
  for (const [prefix, values] of Object.entries(tables)) {
    for (const [suffix, value] of Object.entries(values)) {
      const isForRays = values === SCOPES && value === SCOPES.ShaderCallEXT;
      const availability = isForRays ? all(MEMORY_SCOPES, RAY_TRACING) : MEMORY_SCOPES;
      declareConstant(table, prefix + suffix, value, availability);
    }
  }
}
