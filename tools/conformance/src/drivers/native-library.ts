import koffi, { type LibraryHandle } from 'koffi';
import { MissingDriverError } from '../job/job';

// LLVM recurses along a long chain of choices, and needs the stack that a native program would have.
koffi.config({ sync_stack_size: 8 * 2 ** 20 });

export function loadLibrary(file: string): LibraryHandle {
  try {
    return koffi.load(file);
  } catch (error) {
    throw new MissingDriverError(`${file} could not be loaded: ${error}`);
  }
}
