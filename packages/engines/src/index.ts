export { type AuthoredShader, DIALECT_NAMES, type DialectName, type Holder, type Values } from './dialect';
