// Checking a shader

export type { BuiltinLibrary, BuiltinVariable } from './builtin-library';
export { CHECKER_FAMILIES, PLAIN_VULKAN_CHECKER_FAMILIES } from './check/all-families';
export { type CheckOptions, check, checkWith } from './check/check-shader';
export type { CheckerFamilies } from './check/context';
export { SHADERTOY_UNIFORMS } from './check/hints';
export type { CheckObserver, ScopeView } from './check/observer';
export type { NameSymbol } from './check/scope';
export { expectOwnIr, expectOwnType } from './ir/foreign';
export { API_LIMITS, overrideResourceLimits } from './ir/resource-limits';
export { writeDeviceSource } from './ir/write-device-source';

// Types and qualifiers

export { WEBGL_STRUCT_DEPTH } from './check/declarations/types/type-specifier';
export * from './types/builtin-types';
export { handleTarget, isHandle } from './types/handles';
export { IMAGE_FORMATS, type ImageFormat } from './types/image-formats';
export { MEMORY_QUALIFIERS } from './types/memory-qualifiers';
export * from './types/qualifiers';
export {
  arrayLength,
  axisCount,
  baseKind,
  blockOf,
  constantsNamedBy,
  cooperativeResult,
  elementCount,
  fillsCooperative,
  holds,
  holdsAddress,
  holdsArray,
  isAggregate,
  isInteger,
  isScalarOrVector,
  isSharedBlock,
  isUnsized,
  isValueType,
  numericTypeOf,
  productType,
  sumLeaves,
  withBase,
  withFields,
} from './types/queries';
export {
  arithmeticOf,
  isSizedScalar,
  SCALARS,
  type ScalarInfo,
  type ScalarKind,
  scalarOf,
  scalarsOf,
  widenedScalar,
} from './types/scalars';
export * from './types/type';

// Layout in memory and in locations

export { feedbackAlignment, feedbackSize } from './types/feedback-layout';
export { exchangedType, isPerVertex, locationCount } from './types/location-count';
export { blockLayout, layOut, leastSize, type MemoryLayout, roundUp } from './types/memory-layout';

// The tree IR: its nodes, and how to build, walk, print and validate it

export { chainRoot } from './ir/access-chain';
export * from './ir/attributes';
export { type FunctionHeader, IrBuilder, type Operand, type SignatureFinder } from './ir/builder';
export { type BuiltinFacts, builtinFacts, coreName } from './ir/builtin-facts';
export { describeCall, describeCycle, implementationsOf, sortFunctions } from './ir/calls';
export { cooperativeMatrixOf, isMatrixFunction, MATRIX_CONSTANTS, matrixSignature } from './ir/cooperative-matrices';
export { createConstant, createField, createFunction, createReference, createVariable } from './ir/create';
export type * from './ir/ir';
export { type LayoutDeclaration, type LayoutSetting, layoutDeclarations } from './ir/layout-settings';
export { findPayload, isPayload, isWorkgroupMemory, PAYLOADS } from './ir/payloads';
export { printExpression, printFunction, printShader } from './ir/print';
export { bytesOfString, PRINTF, printfSignature } from './ir/printf';
export type * from './ir/shader';
export { hasSideEffects } from './ir/side-effects';
export { declaredName, hoistedName, workgroupSizeParts } from './ir/specialization-constants';
export { operandsOf, walkExpression, walkStatements } from './ir/walk';
export type { IrUnit } from './validate/recheck/recheck';
export { irRules } from './validate/rules';
export type { Enclosure } from './validate/statement-rules';
export { validateIr } from './validate/validate-ir';

// Constant evaluation

export { doubleToBits, floatToBits, halfToBits } from './evaluate/bits';
export { evaluateChild, evaluateConstruct, splitAddress } from './evaluate/composites';
export { evaluateBuiltin, evaluateTree, interpretBody } from './evaluate/interpreter';
export { evaluateOperation } from './evaluate/operations';
export { evaluateBinary, evaluateByComponent, evaluateUnary } from './evaluate/operators';
export { describeDefault, describeInitializer, normalizeScalar, type Scalar } from './evaluate/value';

// The checker's rules, for the layers that must agree with them

export { describeNesting } from './check/declarations/interface/interface-types';
export { DERIVATIVE_GROUPS, layoutAvailability, layoutNames } from './check/declarations/qualifiers/layout-table';
export { findImageFault } from './check/declarations/resources/images';
export { findDerivativeGroupFault } from './check/declarations/stage/quad-layouts';
export { LAYOUT_DESCRIPTIONS, verticesIn } from './check/declarations/stage/stage-layout';
export { argumentRange } from './check/expressions/builtin-arguments';
export { converts } from './check/expressions/conversion';
export { bestMatch, describeSignature, matchesByConversion, matchesExactly } from './check/expressions/overloads';
export { higherPrecision, highestPrecision } from './check/expressions/precision';
export { evaluateWithDefaults, isSpecializationExpression } from './check/expressions/specialization';
export { whyNoValue } from './check/expressions/whole-value';
export { features } from './check/shared-features';
export {
  type Atomic,
  type AtomicAction,
  type GroupDemand,
  orderOf,
  SCOPES,
  SEMANTICS,
  STORAGE_SEMANTICS,
} from './ir/synchronization';
