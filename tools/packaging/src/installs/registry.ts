/** Serves the packed packages on this machine, so that npm resolves their ranges as it would once they are published. */
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { inc } from 'semver';
import { publishedPackages } from '../packages';
import { run, SCRATCH } from './scratch';

export interface Packed {
  manifest: { name: string; version: string };
  tarball: string;
}

export interface Registry {
  /** Installs by name, or from any other source that npm takes. */
  install(project: string, ...specs: string[]): Promise<void>;
  close(): void;
}

export async function packAll(): Promise<Packed[]> {
  const packed: Packed[] = [];
  for (const { name, directory } of publishedPackages()) {
    const tarball = join(SCRATCH, `${name.replace(/\W+/g, '-')}.tgz`);
    await run(directory, 'pnpm', 'pack', '--out', tarball);
    packed.push({ manifest: JSON.parse(await run(SCRATCH, 'tar', '-xOzf', tarball, 'package/package.json')), tarball });
  }
  return packed;
}

/** The same code, as the next minor release. */
export async function bumpMinor({ manifest, tarball }: Packed): Promise<Packed> {
  const directory = mkdtempSync(join(SCRATCH, 'bumped-'));
  const bumped = { ...manifest, version: inc(manifest.version, 'minor') ?? '' };
  await run(directory, 'tar', '-xzf', tarball);
  writeFileSync(join(directory, 'package/package.json'), JSON.stringify(bumped));
  await run(directory, 'tar', '-czf', 'package.tgz', 'package');
  return { manifest: bumped, tarball: join(directory, 'package.tgz') };
}

export async function serve(packages: readonly Packed[]): Promise<Registry> {
  const server = createServer(({ url = '' }, response) => {
    const path = decodeURIComponent(url.slice(1));
    const tarball = packages.find((_, index) => path === `${index}.tgz`)?.tarball;
    const releases = packages.flatMap(({ manifest }, index) =>
      manifest.name === path ? [[manifest.version, { ...manifest, dist: { tarball: `${origin}/${index}.tgz` } }]] : [],
    );
    response.writeHead(tarball || releases.length > 0 ? 200 : 404, { 'cache-control': 'no-store' });
    response.end(
      tarball ? readFileSync(tarball) : JSON.stringify({ name: path, versions: Object.fromEntries(releases) }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // A TCP server's address is never a path.
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const flags = ['--no-audit', '--no-fund', '--prefer-offline', '--noproxy=127.0.0.1', `--@tepui:registry=${origin}`];
  return {
    async install(project, ...specs): Promise<void> {
      await run(project, 'npm', 'install', ...flags, ...specs);
    },
    close: (): void => void server.close(),
  };
}
