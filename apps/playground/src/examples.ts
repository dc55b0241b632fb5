import { EDITED_STAGES, type Sources } from './sources';

const files = import.meta.glob<string>('../../../examples/*.{vert,frag}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each vertex shader of the repository's examples that has a fragment shader of the same name. */
export const EXAMPLES: ReadonlyMap<string, Sources> = new Map(
  Object.entries(files).flatMap(([path, vertex]) => {
    const name = /([^/]+)\.vert$/.exec(path)?.[1];
    const fragment = files[path.replace(/vert$/, 'frag')];
    return name && fragment ? [[name, { api: 'auto', vertex, fragment }] as const] : [];
  }),
);

export function nameOfExample(sources: Sources): string | undefined {
  const isSame = (example: Sources): boolean =>
    example.api === sources.api && EDITED_STAGES.every((stage) => example[stage] === sources[stage]);
  return [...EXAMPLES].find(([, example]) => isSame(example))?.[0];
}
