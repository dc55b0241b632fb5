/**
 * Scalars of 8 and 16 bits have one capability for each kind of memory that holds them, and another for all else. Many
 * devices have only the first, so a shader that just loads, converts and stores them must not ask for the second.
 */

import {
  holds,
  isNumeric,
  isScalarOrVector,
  isSized,
  type NumericType,
  SCALARS,
  type ScalarKind,
  type Type,
  withoutArrays,
} from '@tepui/glsl-ir';
import { isAvailable, type Language } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import { forEachInstruction, isPlace, type NirShader, type NirVariable, type Value } from '@tepui/nir';
import { movesValues, widenStoredScalars } from '../legalize/widen-stored-scalars';
import type { Needs } from './needs';
import type { Capability } from './spec';

const FOR_ARITHMETIC = [
  ['float16_t', 'Float16'],
  ['int16_t', 'Int16'],
  ['uint16_t', 'Int16'],
  ['int8_t', 'Int8'],
  ['uint8_t', 'Int8'],
] as const satisfies readonly (readonly [ScalarKind, Capability])[];

/** Spares most shaders the walks below. */
const mayHaveThem = (language: Language): boolean => isAvailable(conditions.NARROW_TYPES, language);

/** Calls `visit` on each scalar, vector and matrix of a narrow scalar in a type. */
function forEachNarrow(type: Type, visit: (part: NumericType) => void): void {
  const base = withoutArrays(type);
  if (base.kind === 'struct') for (const field of base.fields) forEachNarrow(field.type, visit);
  else if (isNumeric(base) && SCALARS[base.scalar].width < 32) visit(base);
}

export function addForArithmetic({ capabilities }: Needs, type: Type): void {
  forEachNarrow(type, (part) => {
    for (const [scalar, capability] of FOR_ARITHMETIC) if (scalar === part.scalar) capabilities.add(capability);
  });
}

/** `isUniform` says that a storage buffer is a kind of uniform, which only the capabilities for 16 bits tell apart. */
function storageCapability(
  { mode, qualifiers }: NirVariable,
  isByte: boolean,
  isUniform: boolean,
): Capability | undefined {
  if (qualifiers.pushConstant) return isByte ? 'StoragePushConstant8' : 'StoragePushConstant16';
  if (mode === 'in' || mode === 'out') return isByte ? undefined : 'StorageInputOutput16';
  if (mode !== 'uniform' && mode !== 'buffer') return undefined;
  if (!isByte) return mode === 'buffer' ? 'StorageBuffer16BitAccess' : 'UniformAndStorageBuffer16BitAccess';
  return mode === 'buffer' && !isUniform ? 'StorageBuffer8BitAccess' : 'UniformAndStorageBuffer8BitAccess';
}

/** Adds to `stored` each width that a capability for storage now allows types of. */
function addForGlobal(needs: Needs, variable: NirVariable, isUniform: boolean, stored: Set<number>): void {
  forEachNarrow(variable.type, (part) => {
    const { width } = SCALARS[part.scalar];
    const capability = storageCapability(variable, width === 8, isUniform);
    if (capability) {
      needs.capabilities.add(capability);
      stored.add(width);
    }
    // The optimiser may make a private variable of an input or an output.
    if ((variable.mode !== 'uniform' && variable.mode !== 'buffer') || part.kind === 'matrix')
      addForArithmetic(needs, part);
  });
}

/** Whether `widenStoredScalars` leaves nothing of it that needs the capability for arithmetic. */
function onlyStores(instruction: Value): boolean {
  if (instruction.op === 'store')
    return isScalarOrVector(instruction.args[1].type) && (instruction.data?.length ?? 1) === 1;
  if (instruction.op === 'load' || instruction.op === 'convert') return isScalarOrVector(instruction.type);
  return movesValues(instruction) && instruction.args.every(({ type }) => isScalarOrVector(type));
}

const mayHoldThem = ({ type }: Value): boolean => (isNumeric(type) ? isSized(type) : type.kind !== 'void');
const isOfBytes = (type: Type): boolean => isNumeric(type) && SCALARS[type.scalar].width === 8;

/** Runs after all else that can raise the version. `isStated` says that the user has fixed that. */
export function addForNarrowScalars(needs: Needs, shader: NirShader, isStated: boolean): void {
  const { language, globals, referents = [], functions } = shader;
  if (!mayHaveThem(language)) return;
  if (
    !isStated &&
    needs.version < '1.3' &&
    globals.some(({ mode, type }) => mode === 'buffer' && holds(type, isOfBytes))
  )
    needs.version = '1.3';
  const stored = new Set<number>();
  for (const variable of globals) addForGlobal(needs, variable, needs.version < '1.3', stored);
  for (const variable of referents) {
    addForGlobal(needs, variable, false, stored);
    // The validator takes the cast of an address to a pointer for a conversion of all that it points to.
    addForArithmetic(needs, variable.type);
  }
  const isStored = ({ type }: Value): boolean => isNumeric(type) && stored.has(SCALARS[type.scalar].width);
  for (const { params, locals, body } of functions) {
    for (const { type } of [...params, ...locals]) addForArithmetic(needs, type);
    forEachInstruction(body, (instruction) => {
      // Only with this do the instructions for interpolation take halves.
      if (instruction.info.interpolates && isSized(instruction.type))
        needs.extensions.add('SPV_AMD_gpu_shader_half_float');
      if (!mayHoldThem(instruction) && !instruction.args.some(mayHoldThem)) return;
      const isStorage = onlyStores(instruction);
      for (const value of [instruction, ...instruction.args])
        if (!isPlace(value) && !(isStorage && isStored(value))) addForArithmetic(needs, value.type);
    });
  }
}

/** For after the optimiser. */
export function keepToStorage(shader: NirShader, { capabilities }: Needs): void {
  if (!mayHaveThem(shader.language)) return;
  widenStoredScalars(
    shader,
    FOR_ARITHMETIC.filter(([, capability]) => !capabilities.has(capability)).map(([scalar]) => scalar),
  );
}
