/**
 * Which files a shader includes is known only after preprocessing it. So an entry records what the resolver was
 * asked and a digest of its answers, and is a hit only if the same questions get the same answers again.
 */
import type { IncludeResolver } from '@tepui/glsl-parser';
import type { Digester } from './cache-key';

export type IncludeQuestion = readonly [name: string, from: string, system: boolean];

export interface IncludeRecord {
  readonly questions: readonly IncludeQuestion[];
  readonly digest: string;
}

export class IncludeRecorder {
  private readonly questions: IncludeQuestion[] = [];
  private readonly answers: unknown[] = [];

  constructor(private readonly resolver: IncludeResolver | undefined) {}

  readonly resolve: IncludeResolver = (name, from, system) => {
    const answer = this.resolver?.(name, from, system);
    this.questions.push([name, from, system]);
    this.answers.push(typeof answer === 'object' ? [answer.path, answer.source] : answer);
    return answer;
  };

  async finish(digestOf: Digester): Promise<IncludeRecord> {
    return { questions: this.questions, digest: this.answers.length === 0 ? '' : await digestOf(this.answers) };
  }
}

export async function includesUnchanged(
  record: IncludeRecord,
  resolver: IncludeResolver | undefined,
  digestOf: Digester,
): Promise<boolean> {
  const again = new IncludeRecorder(resolver);
  try {
    for (const question of record.questions) again.resolve(...question);
  } catch {
    // The build will ask again, and report the failure where the `#include` is.
    return false;
  }
  return (await again.finish(digestOf)).digest === record.digest;
}
