import { posix, sep } from 'node:path';
import type { Stage } from '@tepui/compiler';
import { STAGE_INFO } from '@tepui/compiler';
import { extensionOf } from '@tepui/shader-build/files/stage';
import type { Target } from '../flags';
import type { Job } from './job';

export const FILE_EXTENSIONS: Readonly<Record<Target, string>> = {
  wgsl: 'wgsl',
  spirv: 'spv',
  glsl: 'glsl',
  binary: 'tepui',
};

export function sourceMapPath(codePath: string): string {
  return `${codePath}.map`;
}

/** The names of one job's outputs under a directory. */
export class OutputPaths {
  private readonly base: string;
  /** What the outputs of the whole program are named after. */
  readonly stem: string;

  constructor(directory: string, { name, input }: Job) {
    const stage = input.format === 'binary' ? undefined : input.files[0].stage;
    // Compute shaders, ray tracing and ARB programs stand alone, often beside others of the same base name.
    const standsAlone = stage && (STAGE_INFO[stage].pipeline !== 'graphics' || input.format === 'arb');
    this.base = posix.join(directory.replaceAll(sep, '/'), name);
    this.stem = standsAlone ? `${this.base}.${extensionOf(stage)}` : this.base;
  }

  code(stage: Stage, target: Target): string {
    // The binary of a compute shader has its stage in its name already.
    const base = stage === 'compute' ? this.base.replace(/\.comp$/, '') : this.base;
    return `${base}.${extensionOf(stage)}.${FILE_EXTENSIONS[target]}`;
  }

  library(target: Target): string {
    return `${this.stem}.${FILE_EXTENSIONS[target]}`;
  }

  layout(target: Target): string {
    return `${this.stem}.${target}.json`;
  }

  get binary(): string {
    return `${this.stem}.${FILE_EXTENSIONS.binary}`;
  }

  get types(): string {
    return `${this.stem}.d.ts`;
  }
}
