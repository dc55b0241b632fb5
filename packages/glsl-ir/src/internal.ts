// For sibling packages only. Nothing here is stable.

export { checkWith } from './check/check-shader';
export { LAYOUT_DESCRIPTIONS, verticesIn } from './check/declarations/stage/stage-layout';
export { isInteger } from './check/expressions/arithmetic';
export { converts } from './check/expressions/conversion';
export * from './check/expressions/features';
export { describeSignature, matchesExactly } from './check/expressions/overloads';
export { higherPrecision, highestPrecision } from './check/expressions/precision';
export { whyNoValue } from './check/expressions/whole-value';
export * from './check/features';
export { doubleToBits, floatToBits } from './evaluate/bits';
export { evaluateChild, evaluateConstruct } from './evaluate/composites';
export { evaluateBuiltin, interpretBody } from './evaluate/interpreter';
export { evaluateOperation } from './evaluate/operations';
export { evaluateBinary, evaluateByComponent, evaluateUnary } from './evaluate/operators';
export { normalizeScalar, type Value } from './evaluate/value';
export * from './index';
export { rootVariable as chainRoot } from './ir/access-chain';
export * from './ir/calls';
export { createField, createReference } from './ir/create';
export { hasSideEffects } from './ir/side-effects';
export { operandsOf } from './ir/walk';
export * from './types/feedback-layout';
export * from './types/location-count';
export * from './types/memory-layout';
export * from './types/memory-qualifiers';
export * from './types/queries';
