/** Holds a table of mistakes against both Tepui and glslang. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile, type Diagnostic, formatDiagnostics, link, type Stage } from '@tepui/compiler';
import { beforeAll, expect, test } from 'vitest';
import { glslangPath, glslcPath } from '../drivers/installation';

export interface Refusal {
  /** A whole shader, with `@` where its two forms differ. */
  readonly source: string;
  readonly wrong: string;
  /** With this the shader is valid, which shows that it is refused for nothing else. */
  readonly right: string;
  /** What our first error says. */
  readonly says: RegExp;
  /** Compute by default. */
  readonly stage?: Stage;
  /** Vulkan by default. */
  readonly api?: 'vulkan' | 'gl';
  /** Where glslang lets the mistake by: the rule of the specification that it breaks. */
  readonly glslangMisses?: string;
}

/** The suffixes by which glslang knows the stages. */
export const SUFFIXES: Readonly<Record<Stage, string>> = {
  vertex: 'vert',
  'tess-control': 'tesc',
  'tess-evaluation': 'tese',
  geometry: 'geom',
  fragment: 'frag',
  compute: 'comp',
  task: 'task',
  mesh: 'mesh',
  'ray-generation': 'rgen',
  intersection: 'rint',
  'any-hit': 'rahit',
  'closest-hit': 'rchit',
  miss: 'rmiss',
  callable: 'rcall',
};

interface Sample {
  readonly text: string;
  readonly stage: Stage;
  readonly api: 'vulkan' | 'gl';
}

function sample(refusal: Refusal, form: 'wrong' | 'right'): Sample {
  const { source, stage = 'compute', api = 'vulkan' } = refusal;
  return { text: source.replaceAll('@', () => refusal[form]), stage, api };
}

function ourErrors({ text, stage, api }: Sample): Diagnostic[] {
  const compiled = compile(text, { stage, api });
  const { diagnostics } = compiled.ok ? link([compiled.shader], { separable: true }) : compiled;
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** What glslang says of each sample, or nothing if it is valid. */
function glslangErrors(samples: readonly Sample[]): (string | undefined)[] {
  const cwd = mkdtempSync(join(tmpdir(), 'refusals-'));
  try {
    const files = samples.map(({ stage }, i) => `sample${i}.${SUFFIXES[stage]}`);
    for (const [i, file] of files.entries()) writeFileSync(join(cwd, file), samples[i].text);
    // glslc is glslang behind a command that takes many shaders at once, which saves most of the time.
    const forVulkan = files.filter((_, i) => samples[i].api === 'vulkan');
    const { stderr } = spawnSync(glslcPath(), ['--target-env=vulkan1.3', '-c', ...forVulkan], {
      cwd,
      encoding: 'utf8',
    });
    return files.map((file, i) => {
      if (samples[i].api === 'gl') {
        const { status, stdout } = spawnSync(glslangPath(), ['-l', file], { cwd, encoding: 'utf8' });
        return status === 0 ? undefined : stdout;
      }
      // It drops the suffixes of the newer stages.
      if ([file, `sample${i}`].some((name) => existsSync(join(cwd, `${name}.spv`)))) return undefined;
      const said = stderr.split('\n').filter((line) => line.startsWith(`${file}:`));
      if (said.length === 0) throw new Error(`glslc gave no verdict on ${file}: ${stderr}`);
      return said.join('\n');
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Declares a test for each row: both compilers refuse its wrong form, and take its right one. */
export function testRefusals(table: Readonly<Record<string, Refusal>>): void {
  const rows = Object.entries(table);
  let verdicts: (string | undefined)[];
  beforeAll(() => {
    verdicts = glslangErrors(rows.flatMap(([, row]) => [sample(row, 'wrong'), sample(row, 'right')]));
  });
  for (const [i, [name, row]] of rows.entries()) {
    test(`refuses ${name}`, () => {
      expect(verdicts[2 * i + 1], 'glslang takes the right form').toBeUndefined();
      expect(verdicts[2 * i] === undefined, 'glslang takes the wrong form').toBe(row.glslangMisses !== undefined);
      expect(formatDiagnostics(ourErrors(sample(row, 'right')))).toBe('');
      const [first] = ourErrors(sample(row, 'wrong'));
      expect(first?.message ?? 'no error').toMatch(row.says);
      expect(first.code).not.toMatch(/^(internal|unsupported)/);
    });
  }
}
