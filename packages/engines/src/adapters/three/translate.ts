/** From a material's text and parameters to WGSL. */
import { compile, type Diagnostic, emitWgsl, formatDiagnostics, link, type Shader } from '@tepui/compiler/webgl';
import type { WgslProgram } from '@tepui/gpu-backend/webgpu';
import { REVISION, ShaderChunk } from 'three';
import { expandIn } from '../../expand';
import { relocateCompiled } from '../../relocate-result';
import { three, threeRaw } from '../../three/material';
import { RecentCache } from '../recent-cache';

export interface Request {
  readonly isRaw: boolean;
  readonly vertex: string;
  readonly fragment: string;
  readonly parameters: Readonly<Record<string, unknown>>;
  readonly featureLevel: 'core' | 'compatibility';
}

export interface Translation {
  readonly wgsl: WgslProgram;
  /** As `WebGLRenderer` would hand it to the driver. */
  readonly glsl: Readonly<Record<Stage, string>>;
}

type Stage = (typeof STAGES)[number];

const STAGES = ['vertex', 'fragment'] as const;

/** Shared by all renderers. */
const cache = new RecentCache<Translation>();

function fail(diagnostics: readonly Diagnostic[]): never {
  throw new Error(
    `its GLSL has errors\n${formatDiagnostics(diagnostics.filter(({ severity }) => severity === 'error'))}`,
  );
}

/** A program can replace a chunk at any time, so the text as it is expanded is what keys the cache. */
export function translate(request: Request): Translation {
  const { isRaw, parameters, featureLevel } = request;
  const choice = { name: isRaw ? 'three-raw' : 'three', release: Number.parseInt(REVISION, 10), parameters } as const;
  const chunks = (name: string): string | undefined =>
    Object.hasOwn(ShaderChunk, name) ? ShaderChunk[name] : undefined;
  const expansions = STAGES.map((stage) => {
    const expansion = expandIn(
      isRaw ? threeRaw : three,
      { stage, source: request[stage], path: `${stage}Shader` },
      choice,
      { chunks },
    );
    return expansion.ok ? expansion : fail(expansion.diagnostics);
  });
  const [vertex, fragment] = expansions.map(({ source }) => source);
  const key = `${featureLevel} ${vertex.length} ${vertex}${fragment}`;
  return cache.get(key, () => {
    const results = expansions.map((each) => relocateCompiled(compile(each.source, each.options), each));
    const shaders = results.map(
      (each): Shader => (each.ok ? each.shader : fail(results.flatMap((r) => r.diagnostics))),
    );
    const linked = link(shaders);
    if (!linked.ok) fail(linked.diagnostics);
    // The renderer's targets have their top row first, like a canvas.
    const wgsl = emitWgsl(linked.program, { orientation: 'canvas', featureLevel });
    if (!wgsl.ok) fail(wgsl.diagnostics);
    return { wgsl: { stages: wgsl.stages, layout: wgsl.layout }, glsl: { vertex, fragment } };
  });
}
