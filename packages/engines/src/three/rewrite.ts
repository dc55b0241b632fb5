/** What three.js does to the text of a shader before the preprocessor runs: chunks, then counts, then loops. */

import { concatText, editText, type MappedText, replaceText, sliceText, type TextEdit, times } from '@tepui/base';
import { type ChunkSyntax, COPY_COST, resolveChunks } from '../chunks';
import type { Context, ThreeParameters } from '../dialect';
import { countsOf } from './parameters';

/** From r154 to r163, the old names of these still work. */
const RENAMED_CHUNKS: Readonly<Record<string, string>> = {
  encodings_fragment: 'colorspace_fragment',
  encodings_pars_fragment: 'colorspace_pars_fragment',
  output_fragment: 'opaque_fragment',
};

interface LoopForm {
  /** Captures the first value of `i`, and its bound. */
  start: RegExp;
  end: RegExp;
  until: number;
}

/** A loop that is spelt in any other way stays a loop. */
const LOOP_FORMS: readonly LoopForm[] = [
  {
    start: /#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*\{/g,
    end: /\}\s+#pragma unroll_loop_end/g,
    until: Infinity,
  },
  { start: /#pragma unroll_loop\s+for \( int i = (\d+); i < (\d+); i \+\+ \) \{/g, end: /\}/g, until: 143 },
];

function chunkSyntax(release: number): ChunkSyntax {
  const takesOldNames = release >= 154 && release <= 163;
  return {
    pattern: /#(?<=^[ \t]*#)include +<([\w./]+)>/gm,
    nameOf: ([, name]) => (takesOldNames && Object.hasOwn(RENAMED_CHUNKS, name) ? RENAMED_CHUNKS[name] : name),
  };
}

/** The copies have no braces around them, and of the uses of `i` only a whole index is replaced. */
function unroll(text: MappedText, form: LoopForm, context: Context): MappedText {
  const edits: TextEdit[] = [];
  const end = new RegExp(form.end);
  for (const match of text.text.matchAll(form.start)) {
    if (match.index < end.lastIndex) continue;
    const bodyStart = match.index + match[0].length;
    end.lastIndex = bodyStart + 1;
    const close = end.exec(text.text);
    if (!close) break;
    const body = sliceText(text, bodyStart, close.index);
    const first = Number(match[1]);
    const count = Math.max(0, Number(match[2]) - first);
    context.spend(count * (body.text.length + COPY_COST), sliceText(text, match.index, bodyStart));
    const copies = times(count, (index) =>
      replaceText(body, /\[\s*i\s*\]|UNROLLED_LOOP_INDEX/g, ([use]) =>
        use[0] === '[' ? `[${first + index}]` : `${first + index}`,
      ),
    );
    edits.push({ start: match.index, end: end.lastIndex, text: concatText(copies) });
  }
  return editText(text, edits);
}

export function rewriteForThree(source: MappedText, parameters: ThreeParameters, context: Context): MappedText {
  const { release } = context;
  const counts = countsOf(parameters, release);
  const whole = resolveChunks(source, chunkSyntax(release), context);
  const counted = replaceText(whole, new RegExp([...counts.keys()].join('|'), 'g'), ([word]) => `${counts.get(word)}`);
  return LOOP_FORMS.reduce((text, form) => (release <= form.until ? unroll(text, form, context) : text), counted);
}
