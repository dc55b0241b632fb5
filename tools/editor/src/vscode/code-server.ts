import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const SETTINGS = {
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'extensions.autoCheckUpdates': false,
  'json.schemaDownload.enable': false,
  'typescript.disableAutomaticTypeAcquisition': true,
};

const QUIET = ['--disable-telemetry', '--disable-update-check', '--disable-workspace-trust'];

/** Starts code-server on the loopback address, with one extension, and all that it keeps under `home`. */
export async function startCodeServer(
  installation: string,
  vsix: string,
  home: string,
): Promise<{ address: string; stop(): void }> {
  // Extensions do not start on Node 20, so it gets the Node that it came with.
  const node = join(installation, 'bin/node');
  const data = join(home, 'data');
  const args = [join(installation, 'share/code-server/out/node/entry.js'), '--user-data-dir', data];
  const env = { PATH: process.env.PATH, HOME: home, EXTENSIONS_GALLERY: '{}' };
  mkdirSync(join(data, 'User'), { recursive: true });
  writeFileSync(join(data, 'User/settings.json'), JSON.stringify(SETTINGS));
  execFileSync(node, [...args, '--install-extension', vsix], { env });

  const listening = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', ...QUIET];
  // In a process group of its own, so that its extension hosts end with it.
  const child = spawn(node, [...args, ...listening], { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const stop = (): void => void (child.pid && process.kill(-child.pid));
  for await (const line of createInterface(child.stdout)) {
    const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
    if (address) return { address, stop };
  }
  throw new Error('code-server ended before it listened');
}
