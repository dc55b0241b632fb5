import { join } from 'node:path';
import { formatDiagnostics, type Program, type Result } from '@tepui/compiler';
import { buildCase, type CorpusCase, readCases } from '@tepui/corpus';

export interface Settings {
  /** Holds `corpus/` and `tools/glslang-bench.mjs`. */
  shared: string;
  /** The install prefix of glslang 16 and SPIRV-Tools. */
  peers: string;
  /** The path of shaderc's compiler. */
  glslc: string;
  scratch: string;
}

export type CorpusName = 'real-webgl' | 'real-vulkan' | 'wild/ggml';

export const corpusFile = (settings: Settings, name: CorpusName): string =>
  join(settings.shared, 'corpus', `${name}.jsonl.gz`);
export const casesOf = (settings: Settings, name: CorpusName): CorpusCase[] => readCases(corpusFile(settings, name));

/** A benchmark that timed a failure would be timing less work. */
export function succeeded<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result;
}

export const programOf = (test: CorpusCase): Program => succeeded(buildCase(test)).program;
