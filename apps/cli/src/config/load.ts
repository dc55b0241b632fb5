import { dirname, resolve } from 'node:path';
import { InputError, reasonOf } from '@tepui/shader-build/files/input-error';
import { portablePath, readText } from '@tepui/shader-build/files/read';
import { toDotPath } from 'zod/v4/core';
import { type Config, configSchema } from './schema';

function readJson(path: string): unknown {
  const { source } = readText(path);
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new InputError(`'${path}' is not JSON: ${reasonOf(error)}`);
  }
}

/** The settings of a config file, with its paths made relative to the working directory. */
export function loadConfig(path: string): Config {
  const parsed = configSchema.safeParse(readJson(path));
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => `${toDotPath(issue.path) || 'at the top'}: ${issue.message}`);
    throw new InputError(`in '${path}', ${faults.join('; ')}`);
  }
  const place = (relative: string): string => portablePath(resolve(dirname(path), relative.replaceAll('\\', '/')));
  const { outDir, prelude, includeDirs, includeRoots, programs } = parsed.data;
  return {
    ...parsed.data,
    outDir: outDir === undefined ? undefined : place(outDir),
    prelude: prelude && place(prelude),
    includeDirs: includeDirs?.map(place),
    includeRoots: includeRoots?.map(place),
    programs: programs?.map((program) => ({
      ...program,
      files: program.files.map(place),
      prelude: program.prelude && place(program.prelude),
    })),
  };
}
