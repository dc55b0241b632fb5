import { portablePath, type Reading, readSource } from '@tepui/shader-build/files/read';
import { compileSettingsOf, emitSettingsOf, exportsOf, THREE } from '@tepui/shader-build/program/settings';
import type { Config, ConfiguredProgram } from '../config/schema';
import type { Flags } from '../flags';
import { hostSettingsOf } from '../host-flags';
import type { Job } from './job';

export type JobSettings = Pick<Job, 'settings' | 'emit' | 'includes'>;

/** The command line wins over a program's own settings, and those over the config's. */
export function settingsOf(entry: ConfiguredProgram, config: Config, flags: Flags, reading: Reading): JobSettings {
  const given = Object.fromEntries(flags.define ?? []);
  const options = {
    ...config,
    ...entry,
    ...flags,
    ...hostSettingsOf(config, entry, flags),
    defines: { ...config.defines, ...entry.defines, ...given },
    limits: { ...config.limits, ...flags.limit },
  };
  const constants = { ...config.constants, ...entry.constants, ...Object.fromEntries(flags.constant ?? []) };
  if (Object.keys(constants).length > 0) options.constants = constants;
  if (flags.export) options.exports = exportsOf(flags.export);
  if (flags.O !== undefined) options.optimize = flags.O !== '0';
  const preludePath = options.prelude && options.prelude !== THREE ? portablePath(options.prelude) : undefined;
  const settings = {
    ...compileSettingsOf(options),
    dialect: options.dialect ?? (options.prelude === THREE ? THREE : flags.fallbackDialect),
    prelude: preludePath ? readSource(preludePath, reading).source : options.prelude,
  };
  const includes = {
    includeDirs: [...(flags.includeDir ?? []), ...(config.includeDirs ?? [])],
    includeRoots: flags.includeRoot ?? config.includeRoots,
    preludePath,
  };
  return { settings, emit: emitSettingsOf(options), includes };
}
