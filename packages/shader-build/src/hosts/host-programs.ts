/** Puts the programs in host files together with those that a search has found as files. */
import { type FoundProgram, noShadersError, pathsOf, type Search } from '../files/find-programs';
import { InputError } from '../files/input-error';
import type { TextFile } from '../files/read';
import { findShaders } from './find-shaders';
import { type Findings, filesOf, type HostedProgram, heldFiles, programsToCheck } from './hosted-program';
import { createImportResolver } from './resolve-import';

function findingsOf(hosts: readonly TextFile[], { reading, onSkipped, onUnknown }: Search): Findings[] {
  const resolve = createImportResolver(reading);
  return hosts.flatMap((host) => {
    try {
      const findings = findShaders(host, resolve);
      onUnknown?.(findings.unknown);
      return [findings];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = error.location ? ` at ${error.location.line}:${error.location.column}` : '';
      onSkipped?.({ path: host.path, kind: 'unread-host', reason: error.message + place });
      return [];
    }
  });
}

function asFound(program: HostedProgram): FoundProgram {
  const files = filesOf(program);
  const name = files[files.length - 1].path;
  return { name, input: program.isPlain ? { format: 'glsl', files } : { format: 'hosted', files, program } };
}

/** A shader file that a host hands to an engine, or makes a longer text of, is checked there and not by itself. */
function withoutHeld(found: readonly FoundProgram[], isHeld: (path: string) => boolean): FoundProgram[] {
  return found.flatMap(({ name, input }): FoundProgram[] => {
    if (input.format !== 'glsl') return [{ name, input }];
    const files = input.files.filter(({ path }) => !isHeld(path));
    return files.length > 0 ? [{ name, input: { format: 'glsl', files } }] : [];
  });
}

/** `inputs` are those that led to the hosts. To name a host that has no shaders is no mistake. */
export function withHostPrograms(
  found: readonly FoundProgram[],
  hosts: readonly TextFile[],
  inputs: readonly string[],
  search: Search,
): FoundProgram[] {
  const findings = findingsOf(hosts, search);
  const own = withoutHeld(found, heldFiles(findings));
  const programOf = new Map(own.flatMap((program) => pathsOf(program.input).map((path) => [path, program])));
  const isNew = ({ input }: FoundProgram): boolean => {
    const [first, ...others] = pathsOf(input).map((path) => programOf.get(path));
    return input.format === 'hosted' || !first || others.some((other) => other !== first);
  };
  const programs = [...own, ...programsToCheck(findings).map(asFound).filter(isNew)];
  const error =
    programs.length === 0 && findings.every(({ unknown }) => unknown === 0) && noShadersError(inputs, search);
  if (error) search.onError(error);
  return programs;
}
