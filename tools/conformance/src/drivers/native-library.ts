import koffi, { type LibraryHandle } from 'koffi';
import { MissingDriverError } from '../job/job';

export function loadLibrary(file: string): LibraryHandle {
  try {
    return koffi.load(file);
  } catch (error) {
    throw new MissingDriverError(`${file} could not be loaded: ${error}`);
  }
}
