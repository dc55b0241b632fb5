import { printable } from '@tepui/glsl-parser/internal';
import { InputError } from '@tepui/shader-build/files/input-error';
import { writeTogether } from '@tepui/shader-build/files/write';

export const STANDARD_OUTPUT = '-';

/** Writes a command's one result to a file, or to standard output. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  if (path !== STANDARD_OUTPUT) writeTogether([{ path, content }]);
  else if (!process.stdout.isTTY) process.stdout.write(content);
  else if (typeof content === 'string') process.stdout.write(content.replace(/[^\n\t]+/g, printable));
  else throw new InputError("this output is binary; name a file with '-o', or redirect it");
}
