import { formatDiagnostics } from '@tepui/base';
import { link } from '@tepui/linker';
import { compile } from '../../../../builtins/src/testing/compile';
import { emitWgsl } from '../../index';

function checked(result) {
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result;
}

/** The WGSL layout of some GLSL 4.50, as a host that read it from a file has it. */
export function layoutOf(sources: Record<string, string>, options = {}, api = 'gl') {
  const shaders = Object.entries(sources).map(
    ([stage, text]) => checked(compile(`#version 450\n${text}`, { stage, api })).shader,
  );
  return JSON.parse(
    JSON.stringify(checked(emitWgsl(checked(link(shaders, { separable: true })).program, options)).layout),
  );
}
