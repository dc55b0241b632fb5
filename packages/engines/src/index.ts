export { type ChooseOptions, chooseDialect } from './choose';
export { compileShader } from './compile-shader';
export type { ThreeParameters } from './dialect';
export {
  type Assumptions,
  type AuthoredShader,
  DIALECT_NAMES,
  type DialectChoice,
  type DialectName,
  type EngineName,
  type Holder,
  type Values,
} from './dialect';
export { describeDialect } from './dialects';
export { type ChunkResolver, type ExpandOptions, type Expansion, expandShader, supplyVertexShader } from './expand';
export { recognizeDialects, stageByDialect } from './recognize';
export { relocateCompiled, relocateLocator, relocateResult } from './relocate-result';
