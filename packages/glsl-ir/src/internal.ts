// For sibling packages only. Nothing here is stable.

export { checkWith, withOverrides } from './check/check-shader';
export * as expressionFeatures from './check/expressions/features';
export { whyNoValue } from './check/expressions/whole-value';
export * as declarationFeatures from './check/features';
export { doubleToBits, floatToBits } from './evaluate/bits';
export { evaluateChild, evaluateConstruct } from './evaluate/composites';
export { evaluateBuiltin, interpretBody } from './evaluate/interpreter';
export { evaluateOperation } from './evaluate/operations';
export { evaluateBinary, evaluateUnary } from './evaluate/operators';
export { normalizeScalar, type Value } from './evaluate/value';
export { numericTypeOf } from './ir/builder';
export { walkExpression, walkStatements } from './ir/walk';
export * from './types/location-count';
export * from './types/memory-layout';
