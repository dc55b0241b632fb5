/** Usage: pnpm real-projects DIR [--verbose] [--seed N] [PACKAGE[:FOLDER]...], after a build. The packages are installed in DIR. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { plantTypos, type Typo } from './plant';

interface Subject {
  name: string;
  /** What is checked. */
  folder: string;
  /** The files to plant in: one copy of each shader, where a package ships several builds. */
  files: RegExp;
  /** What the check needs of the package, if not all. */
  parts?: string[];
}

interface Reported {
  severity: string;
  message: string;
  location?: { path: string; line: number; column: number };
}

const SUBJECTS: readonly Subject[] = [
  {
    name: 'three',
    folder: 'examples/jsm',
    files: /\.js$/,
    parts: ['package.json', 'src/renderers/shaders', 'examples/jsm'],
  },
  { name: '@react-three/drei', folder: '.', files: /(?<!\.cjs)\.js$/ },
  { name: 'postprocessing', folder: '.', files: /^build\/index\.js$/ },
  { name: 'pixi-filters', folder: '.', files: /^lib\/.*\.mjs$/ },
  { name: 'gl-transitions', folder: '.', files: /\.glsl$/ },
];

const FLOOR = 0.85;
const COMMAND = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url));

function tepuiCheck(cwd: string, folder: string, ...flags: string[]): { stdout: string; stderr: string } {
  return spawnSync(process.execPath, [COMMAND, 'check', folder, ...flags], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
}

function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function plantIn(root: string, { folder, files }: Subject, random: () => number): (Typo & { path: string })[] {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
    join(folder, name),
  );
  return names
    .filter((path) => files.test(path) && !path.includes('node_modules'))
    .sort()
    .flatMap((path) => {
      const { text, typos } = plantTypos(readFileSync(join(root, path), 'utf8'), random);
      if (typos.length > 0) writeFileSync(join(root, path), text);
      return typos.map((typo) => ({ path, ...typo }));
    });
}

/** Says whether the package is clean as it is, and enough typos are found. */
function measure(subject: Subject, modules: string, seed: number, isVerbose: boolean): boolean {
  const scratch = mkdtempSync(join(tmpdir(), 'tepui-real-'));
  try {
    const root = join(scratch, 'copy');
    symlinkSync(modules, join(scratch, 'node_modules'), 'junction');
    for (const part of subject.parts ?? ['.'])
      cpSync(join(modules, subject.name, part), join(root, part), { recursive: true, dereference: true });
    const lines = tepuiCheck(root, subject.folder, '--diagnostics', 'short').stderr.trim().split('\n');
    const errors = lines.filter((line) => /(?:^|: )error: /.test(line));
    const typos = plantIn(root, subject, randomFrom(seed));
    const reported: Reported[] = JSON.parse(tepuiCheck(root, subject.folder, '--json').stdout);
    const places = new Set(
      reported.flatMap(({ severity, location: at }) =>
        severity === 'error' && at ? [`${at.path}:${at.line}:${at.column}`] : [],
      ),
    );
    const missed = typos.filter(({ path, line, column }) => !places.has(`${path}:${line}:${column}`));
    const found = typos.length - missed.length;
    const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    console.log(
      `${subject.name} ${version}: ${errors.length} errors; ${found} of ${typos.length} typos found\n  ${lines.at(-1)}`,
    );
    for (const error of errors.slice(0, isVerbose ? undefined : 10)) console.log(`  ${error.slice(0, 200)}`);
    if (isVerbose)
      for (const { path, line, column, name } of missed) console.log(`  missed ${path}:${line}:${column} ${name}`);
    return errors.length === 0 && typos.length > 0 && found >= FLOOR * typos.length;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function subjectOf(argument: string): Subject {
  const [name, folder] = argument.split(':');
  const known = folder === undefined && SUBJECTS.find((subject) => subject.name === name);
  return (
    known || {
      name,
      folder: folder ?? '.',
      files: /(?<!\.min|\.d|\.cjs)\.(?:m?[jt]sx?|vue|svelte|html|glsl|vert|frag)$/,
    }
  );
}

const options = { verbose: { type: 'boolean', default: false }, seed: { type: 'string', default: '1' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [directory, ...names] = positionals;
if (!directory) throw new Error('name the directory in which the packages are installed');
const subjects = names.length > 0 ? names.map(subjectOf) : SUBJECTS;
const passed = subjects.map((subject) =>
  measure(subject, resolve(directory, 'node_modules'), Number(values.seed), values.verbose),
);
process.exitCode = passed.every(Boolean) ? 0 : 1;
