import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, lineNumbers, tooltips } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const KEYWORDS =
  /^(attribute|break|case|centroid|const|continue|continuing|default|discard|do|else|flat|fn|for|highp|if|in|inout|invariant|layout|let|loop|lowp|mediump|out|precision|return|smooth|struct|switch|uniform|var|varying|while)$/;
const TYPES =
  /^(void|bool|u?int|float|[fiu]32|[biu]?vec[234][fiu]?|mat[234](x[234])?f?|[iu]?sampler\w*|texture_\w+|array|ptr)$/;

/** GLSL, WGSL, NIR and JSON are close enough in their tokens for one tokenizer to colour them all. */
const shaderLike = StreamLanguage.define<{ inComment: boolean }>({
  startState: () => ({ inComment: false }),
  token(stream, state) {
    if (state.inComment || stream.match('/*')) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^(#\s*|@)\w+/)) return 'meta';
    if (stream.match(/^"[^"]*"/)) return 'string';
    if (stream.match(/^(\.?\d[\w.]*|true\b|false\b)/)) return 'number';
    if (!stream.match(/^%?\w+/)) stream.next();
    return KEYWORDS.test(stream.current()) ? 'keyword' : TYPES.test(stream.current()) ? 'typeName' : null;
  },
  languageData: { commentTokens: { line: '//' } },
});

/** The colours are the page's, so that they follow the light or dark scheme with it. */
const colors = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--quiet)' },
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: tags.typeName, color: 'var(--type)' },
  { tag: tags.number, color: 'var(--number)' },
  { tag: [tags.meta, tags.string], color: 'var(--meta)' },
]);

const underline = (color: string) => ({
  backgroundImage: 'none',
  textDecoration: `underline wavy ${color}`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'var(--code)' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--text)' },
  '.cm-gutters': { border: 'none', background: 'var(--pane)', color: 'var(--quiet)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '40px', paddingRight: '8px' },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: 'var(--wash)' },
  '.cm-lintRange-error': underline('var(--error)'),
  '.cm-lintRange-warning': underline('var(--warning)'),
  '.cm-tooltip, .cm-panels': { border: '1px solid var(--line)', background: 'var(--page)', color: 'var(--text)' },
  '.cm-tooltip code': { font: 'var(--code)', whiteSpace: 'pre-wrap' },
  '.cm-tooltip .about': { maxHeight: '240px', padding: '4px 8px', overflowY: 'auto' },
  '.cm-tooltip': { maxWidth: 'min(60ch, 90vw)' },
});

export function appearance(label: string): Extension {
  const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
  return [shaderLike, syntaxHighlighting(colors), theme, lineNumbers(), attributes, tooltips({ position: 'fixed' })];
}
