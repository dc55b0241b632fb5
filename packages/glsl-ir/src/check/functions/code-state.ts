/** What the checks of functions, statements and expressions remember. */
export interface CodeState {
  loopDepth: number;
}

export function createCodeState(): CodeState {
  return { loopDepth: 0 };
}
