import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printTable } from './report';
import { casesOf, type Settings } from './suite';
import { wallMilliseconds } from './timing';

const MATERIAL = 'three/standard-gltf/MeshStandardMaterial';
/** Each switches a part of that material on. */
const FEATURES =
  'USE_FOG USE_COLOR USE_ALPHATEST USE_ALPHAHASH USE_LOGARITHMIC_DEPTH_BUFFER DITHERING PREMULTIPLIED_ALPHA DOUBLE_SIDED FLIP_SIDED DECODE_VIDEO_TEXTURE'.split(
    ' ',
  );

function writeProject(settings: Settings, config: string): void {
  const material = casesOf(settings, 'real-webgl').find(({ id }) => id === MATERIAL);
  if (!material) throw new Error(`the corpus has no ${MATERIAL}`);
  const files = material.shaders.map(({ stage, source }) => {
    writeFileSync(join(settings.scratch, `material.${stage}`), source);
    return `material.${stage}`;
  });
  const permutations = Object.fromEntries(FEATURES.map((name) => [name, [false, true]]));
  writeFileSync(
    config,
    JSON.stringify({ api: 'webgl2', targets: ['wgsl'], outDir: 'out', programs: [{ files, permutations }] }),
  );
}

function digestOf(directory: string): string {
  const hash = createHash('sha256');
  for (const name of readdirSync(directory).sort()) hash.update(name).update(readFileSync(join(directory, name)));
  return hash.digest('hex');
}

/** Whole `tepui build` processes, held to one core and to two. Needs Linux's `taskset`, and an idle machine. */
export function printPermutations(settings: Settings): void {
  const config = join(settings.scratch, 'tepui.config.json');
  const outputs = join(settings.scratch, 'out');
  writeProject(settings, config);
  const command = [
    process.execPath,
    'apps/cli/dist/main.js',
    'build',
    '--config',
    config,
    '--no-cache',
    '--no-warnings',
  ];
  const [one, two] = ['0', '0,1'].map((cores) => {
    const time = wallMilliseconds(() => execFileSync('taskset', ['--cpu-list', cores, ...command]));
    const digest = digestOf(outputs);
    rmSync(outputs, { recursive: true });
    return { time, digest };
  });
  if (one.digest !== two.digest) throw new Error('one core and two wrote different bytes');
  const seconds = ({ time }: { time: number }): string => `${(time / 1000).toFixed(1)} s`;
  printTable('Permutations to WGSL, with the same bytes from both runs', [
    ['permutations', 'one core', 'two cores', 'speed-up', 'target'],
    [`${2 ** FEATURES.length}`, seconds(one), seconds(two), `${(one.time / two.time).toFixed(2)}×`, '≥ 1.5×'],
  ]);
}
