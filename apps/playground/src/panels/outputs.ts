import { standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { copyOnClick } from '../copy-button';
import { byId, create } from '../dom';
import { appearance } from '../editors/appearance';
import { type Artifacts, OUTPUT_NAMES } from '../pipeline/build';

function describeSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(1)} KB`;
}

function showDownloads({ downloads }: Artifacts): void {
  const holder = byId('downloads', HTMLElement);
  for (const { href } of holder.querySelectorAll('a')) URL.revokeObjectURL(href);
  holder.replaceChildren(
    ...downloads.map(({ name, bytes }) =>
      create(
        'a',
        { download: name, href: URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' })) },
        name,
        create('small', {}, describeSize(bytes.length)),
      ),
    ),
  );
}

/** The tabs of generated text. Returns the function that shows a new build in them. */
export function startOutputs(): (artifacts: Artifacts) => void {
  const panel = byId('panel', HTMLElement);
  const wrapping = new Compartment();
  const readOnly = [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: 'none' })];
  const view = new EditorView({
    parent: panel,
    extensions: [appearance('output'), readOnly, keymap.of(standardKeymap), wrapping.of([])],
  });
  let latest: Artifacts | undefined;
  let selected = 0;

  function render(): void {
    const name = OUTPUT_NAMES[selected];
    for (const [i, tab] of tabs.entries())
      Object.assign(tab, { ariaSelected: `${i === selected}`, tabIndex: i === selected ? 0 : -1 });
    panel.ariaLabel = name;
    if (!latest) return;
    const { text, bytes, milliseconds } = latest.outputs[name];
    const { scrollTop } = view.scrollDOM;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      effects: wrapping.reconfigure(name === 'Minified GLSL' ? EditorView.lineWrapping : []),
    });
    view.scrollDOM.scrollTop = scrollTop;
    const time = milliseconds === undefined ? '' : ` in ${milliseconds.toFixed(1)} ms`;
    byId('measure', HTMLElement).textContent = describeSize(bytes) + time;
  }

  function select(index: number): void {
    selected = (index + tabs.length) % tabs.length;
    view.scrollDOM.scrollTop = 0;
    render();
    tabs[selected].focus();
  }

  const tabs = OUTPUT_NAMES.map((name, i) =>
    create('button', { type: 'button', role: 'tab', onclick: () => select(i) }, name),
  );
  const list = byId('tabs', HTMLElement);
  list.append(...tabs);
  list.onkeydown = (event) => {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: selected - 1,
      ArrowRight: selected + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    select(target);
  };
  copyOnClick(byId('copy', HTMLButtonElement), () => view.state.doc.toString());
  render();

  return (artifacts) => {
    latest = artifacts;
    render();
    showDownloads(artifacts);
  };
}
