import type { NameSymbol } from '../scope';

/** What the checks of declarations remember. */
export interface DeclarationState {
  /** The built-in variables that the shader has used or redeclared. */
  readonly builtinSymbols: Map<string, NameSymbol>;
}

export function createDeclarationState(): DeclarationState {
  return { builtinSymbols: new Map() };
}
