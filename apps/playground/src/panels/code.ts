/** Generated text, with the ways to take it away. What no longer matches the editors cannot be taken. */
import { standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { copyOnClick } from '../buttons';
import { byId, create } from '../dom';
import { appearance } from '../editors/appearance';
import type { Artifacts } from '../pipeline/build';
import type { Output } from '../pipeline/output';

function describeSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(1)} KB`;
}

export function showDownloads(downloads: Artifacts['downloads'], isStale: boolean): void {
  const holder = byId('downloads', HTMLElement);
  for (const { href } of holder.querySelectorAll('a')) URL.revokeObjectURL(href);
  holder.replaceChildren(
    ...downloads.map(({ name, bytes }) => {
      const link = create('a', { download: name }, name, create('small', {}, describeSize(bytes.length)));
      if (!isStale) link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
      return link;
    }),
  );
}

export function showCopies({ parts, milliseconds }: Output, isStale: boolean): void {
  const buttons = parts.map(({ name, text }) => {
    const button = create('button', { type: 'button', ariaLive: 'polite', disabled: isStale }, `Copy ${name}`.trim());
    copyOnClick(button, () => text);
    return button;
  });
  byId('copies', HTMLElement).replaceChildren(...buttons);
  const size = describeSize(new Blob(parts.map(({ text }) => text)).size);
  const time = milliseconds === undefined ? '' : ` in ${milliseconds.toFixed(1)} ms`;
  const measure = parts.length > 0 ? size + time : '';
  byId('measure', HTMLElement).textContent = isStale ? 'Out of date: the shaders have errors' : measure;
}

/** Gives the function that shows some text, from its top if it is of another kind than the last. */
export function startCodeView(): (kind: string, output: Output | string) => void {
  const wrapping = new Compartment();
  const readOnly = [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: 'none' })];
  const view = new EditorView({
    parent: byId('code', HTMLElement),
    extensions: [appearance('output'), readOnly, keymap.of(standardKeymap), wrapping.of([])],
  });
  let shown = '';
  return (kind, output) => {
    const parts = typeof output === 'string' ? [{ name: '', text: output }] : output.parts;
    const insert = parts.map(({ name, text }) => `${name && `// ${name}\n`}${text.trimEnd()}\n`).join('\n');
    const scrollTop = kind === shown ? view.scrollDOM.scrollTop : 0;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      effects: wrapping.reconfigure(kind === 'Minified GLSL' ? EditorView.lineWrapping : []),
    });
    view.scrollDOM.scrollTop = scrollTop;
    shown = kind;
  };
}
