import { InputError, lazy } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import { irRules } from '@tepui/glsl-ir';
import { findLinkFault, type StoredProgram } from '@tepui/linker';
import { describeInvalid } from '../bytes/bad-binary';

/** Holds well-typed stages to the rules that the checker and the linker hold source to. */
function findFault(program: StoredProgram): string | undefined {
  try {
    for (const { language, layout, globals, functions, resourceLimits } of program.stages) {
      const variables = globals.map(({ variable }) => variable);
      irRules.recheck({ language, layout, globals: variables, functions, resourceLimits }, builtinLibrary);
    }
  } catch (error) {
    if (error instanceof irRules.InvalidIr) return error.message;
    throw error;
  }
  return findLinkFault(program);
}

/** Those rules take longer than decoding, and matter only to whoever makes code of the program. */
export function verifierOf(program: StoredProgram): () => void {
  const fault = lazy(() => findFault(program) ?? '');
  return () => {
    if (fault()) throw new InputError('invalid-binary', describeInvalid(fault()));
  };
}
