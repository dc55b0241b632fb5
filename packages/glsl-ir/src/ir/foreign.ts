/** Built-in types are compared by identity, so IR that another copy of this package made would be misread in silence. */
import { InputError, type Locator } from '@tepui/base';
import { builtinType, VOID } from '../types/builtin-types';
import type { Type } from '../types/type';

interface Holder {
  readonly locator: Locator;
  readonly functions: readonly { readonly returnType: Type }[];
}

/** For a struct or an array, only the built-in types inside it can tell. */
function isForeign(type: Type): boolean {
  if (type.kind === 'array') return isForeign(type.element);
  if (type.kind === 'cooperative-matrix') return isForeign(type.component);
  if (type.kind === 'struct') return type.fields.some((field) => isForeign(field.type));
  return (
    type.kind !== 'subroutine' &&
    type.kind !== 'reference' &&
    type !== (type.kind === 'void' ? VOID : builtinType(type.name))
  );
}

/** `what` names the thing that has the type, as in "the program". */
export function expectOwnType(type: Type, what: string): void {
  if (!isForeign(type)) return;
  throw new InputError(
    'invalid-input',
    `${what} came from another copy of @tepui/glsl-ir`,
    "run 'npm dedupe' or the like so that one copy is installed, and load Tepui's packages all with 'import' or all with 'require'",
  );
}

/** Takes a shader, a linked stage or a NIR shader. All of one comes from one copy, so any one type tells. */
export function expectOwnIr({ locator, functions }: Holder, what: string): void {
  if (typeof locator?.locate !== 'function') {
    throw new InputError(
      'invalid-input',
      `${what} has been copied as plain data, as by structuredClone, postMessage or JSON`,
      'a program crosses threads as a binary: use saveProgram and loadProgram from @tepui/program-binary',
    );
  }
  if (functions.length > 0) expectOwnType(functions[functions.length - 1].returnType, what);
}
