/** A corpus case, as an editor has it open and as the judges see it. The judges share no code with the service. */
import type { CompileOptions } from '@tepui/compiler';
import type { CorpusCase } from '@tepui/corpus';
import { createLanguageService, type LanguageService } from '@tepui/language-service';

export interface Subject {
  readonly path: string;
  readonly source: string;
  readonly options: CompileOptions;
}

export function subjectsOf({ shaders, api, extensions }: CorpusCase): Subject[] {
  const offered = api.startsWith('webgl') ? extensions : undefined;
  return shaders.map(({ stage, source }, index) => ({
    path: `${index}.${stage}`,
    source,
    options: { stage, api, extensions: offered },
  }));
}

export function openProgram(subjects: readonly Subject[]): LanguageService {
  const { api, extensions } = subjects[0].options;
  const shaders = subjects.map(({ path, options: { stage } }) => ({ path, stage }));
  const service = createLanguageService({
    programsOf: () => [{ shaders, options: { api, extensions, dialect: 'none' } }],
  });
  for (const { path, source } of subjects) service.setDocument(path, source);
  return service;
}

export interface Word {
  readonly text: string;
  readonly start: number;
  readonly isName: boolean;
  /** The name of the directive that it is in. */
  readonly directive: string | undefined;
}

const WORD = /\/\/.*|\/\*[\s\S]*?\*\/|\\\r?\n|(\n)|([A-Za-z_]\w*)|(\.?\d[\w.]*|\S)/g;

export function wordsOf(source: string): Word[] {
  const words: Word[] = [];
  let directive: string | undefined;
  for (const { 0: text, 1: lineEnd, 2: name, 3: other, index: start } of source.matchAll(WORD)) {
    if (lineEnd) directive = undefined;
    else if (other === '#') directive ??= '';
    else if (name && directive === '') directive = name;
    if (name || other) words.push({ text, start, isName: name !== undefined, directive });
  }
  return words;
}

export class Tally extends Map<string, number> {
  add(key: string): void {
    this.set(key, this.of(key) + 1);
  }

  of(key: string): number {
    return this.get(key) ?? 0;
  }
}
