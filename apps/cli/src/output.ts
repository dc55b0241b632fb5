import { fstatSync, writeFileSync } from 'node:fs';
import { printable } from '@tepui/base';
import { InputError, reasonOf } from '@tepui/shader-build/files/input-error';
import { writeTogether } from '@tepui/shader-build/files/write';
import { Status } from './status';

export const STANDARD_OUTPUT = '-';

const DESCRIPTORS = { stdout: 1, stderr: 2 } as const;
type StreamName = keyof typeof DESCRIPTORS;

const opened = new Set<StreamName>();

/** A reader that has seen enough, such as `head`, is not a failure. A full disk is, and leaves nothing to do. */
function onFailure(name: StreamName, error: unknown): void {
  if (error instanceof Error && 'code' in error && error.code === 'EPIPE') return;
  if (name === 'stdout') printError(`error: cannot write to standard output: ${reasonOf(error)}\n`);
  process.exit(Status.BadInput);
}

function write(name: StreamName, content: string | Uint8Array): void {
  const descriptor = DESCRIPTORS[name];
  try {
    // Node's stream for a file does not notice when only a part is written.
    if (fstatSync(descriptor).isFile()) writeFileSync(descriptor, content);
    else {
      if (!opened.has(name)) process[name].on('error', (error) => onFailure(name, error));
      opened.add(name);
      process[name].write(content);
    }
  } catch (error) {
    onFailure(name, error);
  }
}

export function print(content: string | Uint8Array): void {
  write('stdout', content);
}

export function printError(text: string): void {
  write('stderr', text);
}

/** For a run's last line. Making `process.stderr` just for that would slow a small check. */
export function printLastLine(line: string): void {
  if (opened.has('stderr')) printError(`${line}\n`);
  else {
    try {
      writeFileSync(DESCRIPTORS.stderr, `${line}\n`);
    } catch {
      printError(`${line}\n`);
    }
  }
}

/** Writes a command's one result to a file, or to standard output. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  if (path !== STANDARD_OUTPUT) writeTogether([{ path, content }]);
  else if (!process.stdout.isTTY) print(content);
  else if (typeof content === 'string') print(content.replace(/[^\n\t]+/g, printable));
  else throw new InputError("this output is binary; name a file with '-o', or redirect it");
}
