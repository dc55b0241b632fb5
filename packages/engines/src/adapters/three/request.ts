/** From a material's text and parameters to the GLSL that `WebGLRenderer` would hand to the driver. */
import type { Diagnostic, MappedTexts, Result } from '@tepui/base';
import type { ThreeParameters } from '../../dialect';
import { type ChunkResolver, expandIn } from '../../expand';
import { three, threeRaw } from '../../three/material';
import { errorsIn, type Translation } from '../translation';

export const STAGES = ['vertex', 'fragment'] as const;

export interface MaterialSource {
  readonly isRaw: boolean;
  readonly vertex: string;
  readonly fragment: string;
  readonly parameters: ThreeParameters;
  readonly release: number;
  readonly chunks: ChunkResolver;
}

export interface MaterialRequest {
  readonly adapter: 'three';
  readonly vertex: string;
  readonly fragment: string;
  readonly featureLevel: 'core' | 'compatibility';
  /** The way back to the author's lines, for errors. */
  readonly texts?: MappedTexts;
}

export function pathOf(stage: (typeof STAGES)[number]): string {
  return `${stage}Shader`;
}

export function faultyGlsl(diagnostics: readonly Diagnostic[]): Translation<never> {
  return { report: `its GLSL has errors\n${errorsIn(diagnostics)}` };
}

export function requestFor(
  material: MaterialSource,
  featureLevel: MaterialRequest['featureLevel'],
): Result<{ request: MaterialRequest }> {
  const { isRaw, release, parameters, chunks } = material;
  const choice = { name: isRaw ? 'three-raw' : 'three', release, parameters } as const;
  const [vertex, fragment] = STAGES.map((stage) =>
    expandIn(isRaw ? threeRaw : three, { stage, source: material[stage], path: pathOf(stage) }, choice, { chunks }),
  );
  if (!vertex.ok || !fragment.ok) return { ok: false, diagnostics: [...vertex.diagnostics, ...fragment.diagnostics] };
  const texts: MappedTexts = (path) => vertex.texts(path) ?? fragment.texts(path);
  const request = { adapter: 'three', vertex: vertex.source, fragment: fragment.source, featureLevel, texts } as const;
  return { ok: true, request, diagnostics: [] };
}
