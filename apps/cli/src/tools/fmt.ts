import { printable } from '@tepui/base';
import { formatSource } from '@tepui/language-service';
import { InputError } from '@tepui/shader-build/files/input-error';
import { STANDARD_INPUT } from '@tepui/shader-build/files/read';
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import type { Flags } from '../flags';
import { runOnce } from '../jobs/repeat';
import { print, STANDARD_OUTPUT, writeOutput } from '../output';
import { plural, type Report } from '../report';
import { Status } from '../status';
import { readStyle } from './editorconfig';
import { findSources } from './find-sources';
import { readExactly, rewrite } from './rewrite';

/** Says whether the file is, or was, in need of formatting. */
function formatFile(file: string, flags: Flags, report: Report): boolean {
  const path = file === STANDARD_INPUT ? (flags.stdinPath ?? file) : file;
  if (hostKindOf(path)) throw new InputError(`cannot format '${path}': it is not a file of GLSL`);
  const source = readExactly(file);
  const result = formatSource(source, { path, ...readStyle(path === STANDARD_INPUT ? 'shader.glsl' : path) });
  report.add(result.diagnostics);
  const code = result.ok ? result.code : source;
  if (flags.check) {
    if (code !== source) print(`${printable(path)}\n`);
  }
  // An editor that filters its text through the command gets it back, whatever is wrong with it.
  else if (file === STANDARD_INPUT) writeOutput(STANDARD_OUTPUT, code);
  else if (code !== source) rewrite(file, code);
  return code !== source;
}

export async function run(inputs: string[], flags: Flags): Promise<Status> {
  let changed = 0;
  const isFilter = inputs.includes('-');
  const status = await runOnce({ ...flags, output: STANDARD_OUTPUT }, async (report) => {
    if (isFilter && inputs.length > 1) throw new InputError("'-' cannot be formatted together with files");
    const files = isFilter ? [STANDARD_INPUT] : findSources(inputs);
    if (files.length === 0) throw new InputError(`there are no shaders in '${inputs.join("', '")}'`);
    for (const file of files) {
      try {
        if (formatFile(file, flags, report)) changed++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        report.add([error.toDiagnostic()]);
      }
    }
    return isFilter
      ? undefined
      : `${flags.check ? 'would change' : 'changed'} ${changed} of ${plural(files.length, 'file')}`;
  });
  return status === Status.Fine && flags.check && changed > 0 ? Status.ShaderErrors : status;
}
