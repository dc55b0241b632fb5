/** Compares each built entry with its report in `api/`. With `--update`, rewrites the reports. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entriesOf, type PublishedPackage, publishedPackages } from './packages';

function configure({ directory }: PublishedPackage, entry: string, scratch: string): ExtractorConfig {
  const compilerOptions = {
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    skipLibCheck: true,
    types: [],
  };
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(directory, 'package.json'),
    configObject: {
      projectFolder: directory,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: basename(entry, '.d.ts'),
        reportFolder: join(directory, 'api'),
        reportTempFolder: scratch,
        // A type that is only reachable through another is part of the promise too.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}

const update = process.argv.includes('--update');
const scratch = mkdtempSync(join(tmpdir(), 'tepui-api-'));
const stale: string[] = [];
for (const published of publishedPackages()) {
  const entries = entriesOf(published).map(({ types }) => types);
  if (entries.length === 0) continue;
  mkdirSync(join(published.directory, 'api'), { recursive: true });
  const configs = entries.map((entry) => configure(published, entry, scratch));
  const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: entries });
  for (const config of configs) {
    const { apiReportChanged, errorCount } = Extractor.invoke(config, {
      compilerState,
      localBuild: update,
      printApiReportDiff: !update,
      messageCallback(message): void {
        message.handled =
          message.logLevel !== ExtractorLogLevel.Error && message.messageId !== 'console-api-report-diff';
      },
    });
    if (errorCount > 0) process.exitCode = 1;
    if (apiReportChanged) stale.push(`${published.name} (${basename(config.mainEntryPointFilePath, '.d.ts')})`);
  }
}
rmSync(scratch, { recursive: true });

if (stale.length === 0) console.log('the API reports are up to date');
else if (update) console.log(`updated the API reports of ${stale.join(', ')}`);
else {
  console.error(`the public API of ${stale.join(', ')} has changed: run 'pnpm api:update', and add a changeset`);
  process.exitCode = 1;
}
