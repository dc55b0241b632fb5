/** Holds each package's API reports to its version and changesets, since the last release and since its last version. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import readChangesets from '@changesets/read';
import { filesAt, git, LAST_RELEASE, textAt } from '@tepui/docs/history';
import { publishedPackages, WORKSPACE } from './packages';
import { findVersionFault } from './version-rule';

const changesets = await readChangesets(WORKSPACE);
for (const { name, version, directory } of publishedPackages()) {
  const folder = relative(WORKSPACE, directory);
  const api = join(directory, 'api');
  const reports = new Map(
    (existsSync(api) ? readdirSync(api) : []).map((file) => [file, readFileSync(join(api, file), 'utf8')]),
  );
  const lastVersioned = git('log', '-1', '--format=%h', '--', `${folder}/CHANGELOG.md`).trim();
  for (const commit of [LAST_RELEASE, lastVersioned]) {
    if (!commit || filesAt(commit, `${folder}/package.json`).length === 0) continue;
    const spent = filesAt(commit, '.changeset');
    const bumps = changesets
      .filter(({ id }) => !spent.includes(`.changeset/${id}.md`))
      .flatMap(({ releases }) => releases.filter((release) => release.name === name).map(({ type }) => type));
    const released = {
      version: JSON.parse(textAt(commit, `${folder}/package.json`)).version,
      reports: new Map(filesAt(commit, `${folder}/api`).map((path) => [basename(path), textAt(commit, path)])),
    };
    const fault = findVersionFault(released, { version, reports }, bumps);
    if (!fault) continue;
    console.error(`since ${commit}, ${name} ${fault}: run 'pnpm changeset'`);
    process.exitCode = 1;
  }
}
if (!process.exitCode) console.log('every change to an API has its changeset');
