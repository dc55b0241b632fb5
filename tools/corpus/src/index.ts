import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { type Api, compile, link, type Program, type Result, type Shader, type Stage } from '@tepui/compiler';

export interface CorpusShader {
  stage: Stage;
  source: string;
}

/** The fields that every GLSL case has. */
export interface CorpusCase {
  id: string;
  group: string;
  api: Api;
  version: string;
  extensions: string[];
  optional?: boolean;
  shaders: CorpusShader[];
  link: boolean;
  separable?: boolean;
  /** The version of Vulkan to compile for, if not `vulkan1.0`. */
  targetEnv?: string;
  expect: 'pass' | 'compile-error' | 'link-error' | 'error';
}

/** Reads gzipped JSON Lines, one case a line. */
export function readCases<Case = CorpusCase>(file: string): Case[] {
  const lines = gunzipSync(readFileSync(file)).toString().split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Compiles and links a case. A WebGL context offers only the case's extensions, and a lone shader is separable. */
export function buildCase(
  test: Pick<CorpusCase, 'api' | 'extensions' | 'shaders' | 'link' | 'separable'>,
): Result<{ program: Program }> {
  const extensions = test.api.startsWith('webgl') ? test.extensions : undefined;
  const shaders: Shader[] = [];
  for (const { stage, source } of test.shaders) {
    const result = compile(source, { stage, api: test.api, extensions });
    if (!result.ok) return result;
    shaders.push(result.shader);
  }
  return link(shaders, { separable: test.separable === true || !test.link });
}
