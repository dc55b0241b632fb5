import { printable } from '@tepui/base';
import { InputError } from '@tepui/shader-build/files/input-error';
import { writeTogether } from '@tepui/shader-build/files/write';

export const STANDARD_OUTPUT = '-';

/** A reader that has seen enough, such as `head`, is not a failure. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

export function print(content: string | Uint8Array): void {
  if (process.stdout.listenerCount('error', ignoreClosedPipe) === 0) process.stdout.on('error', ignoreClosedPipe);
  process.stdout.write(content);
}

/** Writes a command's one result to a file, or to standard output. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  if (path !== STANDARD_OUTPUT) writeTogether([{ path, content }]);
  else if (!process.stdout.isTTY) print(content);
  else if (typeof content === 'string') print(content.replace(/[^\n\t]+/g, printable));
  else throw new InputError("this output is binary; name a file with '-o', or redirect it");
}
