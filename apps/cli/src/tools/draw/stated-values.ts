/** The values that a shader's comments give its uniforms, in the dialects that read them. */
import type { DialectName } from '@tepui/engines';

type Stated = [name: string, values: number[]][];

/** The compiler has already accepted the header. */
function inIsfHeader(source: string): Stated {
  const header = /\/\*(.*?)\*\//s.exec(source)?.[1].trimStart();
  const inputs: unknown = header?.startsWith('{') && JSON.parse(header).INPUTS;
  if (!Array.isArray(inputs)) return [];
  return inputs.flatMap((input): Stated => {
    const values = [input?.DEFAULT].flat().map(Number);
    return values.every(Number.isFinite) ? [[input.NAME, values]] : [];
  });
}

/** As in `uniform vec2 a, b; // = vec2(0.5)`, with either kind of comment. */
function inTransitionComments(source: string): Stated {
  const stated = source.matchAll(/\buniform\s+\w+\s+([\w, \t]{1,256})(?:;[ \t]*\/\/|;?[ \t]*\/\*)[ \t]*=([^;*\n]*)/g);
  return [...stated].flatMap(([, names, text]) => {
    const words = text.match(/\btrue\b|\bfalse\b|(?<![\w.])-?[\d.]+(?:e-?\d+)?/g) ?? [];
    const values = words.map((word) => (word === 'true' ? 1 : Number(word) || 0));
    const spread = values.length === 1 ? [0, 1, 2, 3].map(() => values[0]) : values;
    return names.split(',').map((name): Stated[number] => [name.trim(), spread]);
  });
}

const READERS: Partial<Record<DialectName, (source: string) => Stated>> = {
  isf: inIsfHeader,
  'gl-transitions': inTransitionComments,
};

export function statedValues(dialect: DialectName | undefined, source: string): Map<string, number[]> {
  return new Map(READERS[dialect ?? 'none']?.(source));
}
