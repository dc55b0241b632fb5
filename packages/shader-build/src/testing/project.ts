import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const VERTEX =
  'attribute vec4 position;\nvarying vec2 uv;\nvoid main() { uv = position.xy; gl_Position = position; }\n';

export function fragment(color = 'vec4(uv, 0.0, 1.0)', head = ''): string {
  return `precision mediump float;\nvarying vec2 uv;\n${head}\nvoid main() { gl_FragColor = ${color}; }\n`;
}

/** A directory of files that lasts for one test. */
export function createProject(files: Record<string, string | Uint8Array> = {}, parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  const root = realpathSync(mkdtempSync(join(parent, 'tepui-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name: string) => join(root, name);
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    root,
    path,
    write,
    /** Makes a symbolic link, or points it elsewhere. */
    link(name: string, target: string) {
      mkdirSync(dirname(path(name)), { recursive: true });
      rmSync(path(name), { force: true });
      symlinkSync(path(target), path(name));
    },
    read: (name: string) => readFileSync(path(name), 'utf8'),
    bytes: (name: string) => readFileSync(path(name)),
    list: (folder: string) =>
      readdirSync(path(folder), { recursive: true, encoding: 'utf8' })
        .filter((name) => statSync(join(path(folder), name)).isFile())
        .sort(),
  };
}

export type Project = ReturnType<typeof createProject>;
