/** With no `api`, what a program uses decides between OpenGL and Vulkan. */
import { isError, withoutComments } from '@tepui/base';
import type { Diagnostic, Result } from '@tepui/compiler';
import type { ShaderFile } from '../files/shader-file';
import { dialectOf } from './dialect';
import type { CompileSettings } from './settings';

const FIRST_VULKAN_VERSION = 140;
/** ES 3.00, which is the one later number that Vulkan does not take. */
const WEBGL2_VERSION = 300;

/** Vulkan would also take a shader with no `#version`, as 4.50, and so pass the faults of one for the web. */
function mayBeVulkan(files: readonly ShaderFile[], settings: CompileSettings): boolean {
  const isForVulkan = ({ source, prelude = settings.prelude ?? '' }: ShaderFile): boolean => {
    const version = Number(/#[ \t]*version[ \t]+(\d+)/.exec(withoutComments(`${source}\n${prelude}`))?.[1]);
    return version >= FIRST_VULKAN_VERSION && version !== WEBGL2_VERSION;
  };
  return settings.api === undefined && !dialectOf(files) && files.every(isForVulkan);
}

function errorsOf({ diagnostics }: Result<unknown>): Diagnostic[] {
  return diagnostics.filter(isError);
}

/** Under the wrong API a shader has the errors that it has under the right one, and more or earlier ones. */
function fitsBetter(one: Result<unknown>, other: Result<unknown>): boolean {
  const [ours, theirs] = [errorsOf(one), errorsOf(other)];
  if (ours.length !== theirs.length) return ours.length < theirs.length;
  return (ours[0]?.location?.line ?? 0) > (theirs[0]?.location?.line ?? 0);
}

/**
 * What `read` makes of the files under each API that takes them, OpenGL first. If neither does, it is the failure
 * under the one that they seem meant for. The second is made only if it is asked for.
 */
export function* readings<T>(
  files: readonly ShaderFile[],
  settings: CompileSettings,
  read: (settings: CompileSettings) => Result<T>,
): Generator<Result<T>> {
  const usual = read(settings);
  if (usual.ok) yield usual;
  const isOverLimit = usual.diagnostics.some(({ code }) => code.startsWith('limit-'));
  const vulkan = !isOverLimit && mayBeVulkan(files, settings) ? read({ ...settings, api: 'vulkan' }) : undefined;
  if (vulkan?.ok) yield vulkan;
  else if (!usual.ok) yield vulkan && fitsBetter(vulkan, usual) ? vulkan : usual;
}

/** The one result, if it does not matter which API was meant. `outputOf` gives what the user would get from it. */
export function whicheverApi<T>(
  files: readonly ShaderFile[],
  [first, second]: Iterable<Result<T>>,
  outputOf: (result: T) => unknown,
): Result<T> {
  const spell = (result: Result<T>): string | undefined => (result.ok ? JSON.stringify(outputOf(result)) : undefined);
  if (!second || spell(first) === spell(second)) return first;
  const names = files.map(({ path }) => `'${path}'`).join(' and ');
  const message = `${names} could be for OpenGL or for Vulkan, and the output would differ`;
  const notes = [
    { message: 'the two differ in their range of depth, the direction of y, and how resources are bound' },
    {
      message: "say which with '--api gl' ('gles' for ES) or '--api vulkan', or with 'api' in the config or the plugin",
    },
  ];
  return { ok: false, diagnostics: [{ severity: 'error', code: 'api-needed', message, notes }] };
}
