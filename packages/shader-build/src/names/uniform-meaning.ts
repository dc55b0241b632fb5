/** What hosts usually put in a uniform, going by the whole words of its name. Each tool chooses the values itself. */
import type { NumericType } from '@tepui/glsl-ir';
import { wordsOf } from './words';

/** Each matches all the words of a name, run together, since ISF and others write `TIMEDELTA`. */
const VALUES = [
  ['time', /^(?:global|elapsed|current|channel)?(?:time|seconds)$/],
  ['time step', /^(?:timedelta|deltatime|delta|dt)$/],
  ['progress', /^progress$/],
  ['frame', /^frame(?:count|index|number)?$/],
  ['frame rate', /^(?:framerate|fps)$/],
  ['sample rate', /^samplerate$/],
  ['date', /^date$/],
  ['mouse', /^(?:mouse|pointer)(?:pos|position)?$/],
  ['aspect', /^(?:aspect|ratio|aspectratio)$/],
  ['texture size', /^(?:channel|tex|texture|image)(?:resolution|size)$/],
  ['canvas size', /^(?:res|resolution|(?:render|screen|canvas|viewport|window)size)$/],
  ['viewport', /^(?:un)?viewport$/],
  ['texel size', /^texelsize$/],
  ['eye', /^(?:camera|cam|eye|view)pos(?:ition)?$/],
  ['near plane', /^cameranear$/],
  ['far plane', /^camerafar$/],
  ['factor', /^(?:opacity|alpha|scale|pixelratio|(?:tonemapping)?exposure|worldcoloralpha)$/],
  ['mode', /^(?:passindex|isorthographic)$/],
  // PixiJS's filters.
  ['input size', /^input(?:size|pixel)$/],
  ['input clamp', /^inputclamp$/],
  ['output frame', /^(?:output|global)frame$/],
  ['output texture', /^outputtexture$/],
] as const;

/** Each matches some of the words of a name, joined by spaces. The first that does so decides. */
const MATRICES = [
  [undefined, /\b(?:inv|inverse|transpose|camera world)\b/],
  [
    'model view projection',
    /\b(?:mvp|wvp|pvm|(?:model ?view|world ?view|mv) ?proj(?:ection)?|proj(?:ection)? (?:view model|model view))\b/,
  ],
  ['view projection', /\b(?:vp|pv|view ?proj(?:ection)?|proj(?:ection)? ?view)\b/],
  ['projection', /\b(?:p|proj|projection|perspective)\b/],
  ['model view', /\b(?:mv|model ?view|world ?view)\b/],
  ['view', /\b(?:v|view|camera)\b/],
  ['world transform', /^(?:world transform|translation)$/],
  ['normal', /^(?:(?:model|world) )?(?:n|normal)$/],
  ['model', /\b(?:m|model|world)\b/],
] as const;

export type UniformMeaning = NonNullable<(typeof VALUES | typeof MATRICES)[number][0]>;

/** `path` is as GL names the uniform. Only its last member counts. */
export function uniformMeaning(path: string, { columns }: Pick<NumericType, 'columns'>): UniformMeaning | undefined {
  const words = wordsOf(path.replace(/.*\./, ''));
  if (columns === 1) {
    const name = words.join('');
    const whole = VALUES.find(([, pattern]) => pattern.test(name))?.[0];
    return whole ?? (words.at(-1) === 'resolution' ? 'canvas size' : undefined);
  }
  // A matrix that says nothing more is usually the whole transform, but only in four dimensions.
  if (words.length === 0) return columns === 4 ? 'model view projection' : undefined;
  const phrase = words.join(' ').replace(/\Bmatrix\b/, '');
  return MATRICES.find(([, pattern]) => pattern.test(phrase))?.[0];
}
