import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { type Action, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap } from '@codemirror/view';
import type { Diagnostic, Location } from '@tepui/compiler';
import type { Fix } from '@tepui/language-service';
import type { EditedStage } from '../sources';
import { appearance } from './appearance';

export type Problem = Diagnostic & { readonly fixes?: readonly Fix[] };

export class SourceEditor {
  private readonly slot = new Compartment();
  private added: Extension = [];
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(
    readonly stage: EditedStage,
    parent: HTMLElement,
    onChange: () => void,
  ) {
    // Tab is left unbound, so that the keyboard can leave the editor.
    const keys = keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]);
    const listener = EditorView.updateListener.of(({ docChanged }) => docChanged && onChange());
    this.extensions = [
      appearance(`${stage} shader`),
      history(),
      bracketMatching(),
      highlightActiveLine(),
      keys,
      listener,
    ];
    this.view = new EditorView({ parent, extensions: [this.extensions, this.slot.of([])] });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts afresh, which is no edit and cannot be undone. */
  open(doc: string): void {
    this.view.setState(EditorState.create({ doc, extensions: [this.extensions, this.slot.of(this.added)] }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** An edit, which can be undone. */
  replace(text: string): void {
    const { doc, selection } = this.view.state;
    const anchor = Math.min(selection.main.head, text.length);
    if (text !== this.text)
      this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, selection: { anchor } });
  }

  /** Takes the parts that are loaded later. */
  extend(extension: Extension): void {
    this.added = extension;
    this.view.dispatch({ effects: this.slot.reconfigure(extension) });
  }

  run(command: (view: EditorView) => void): void {
    command(this.view);
  }

  /** Underlines each end of a diagnostic that is in this shader, so that a link error shows in both. */
  underline(problems: readonly Problem[]): void {
    const marks = problems.flatMap(({ severity, message, label, location, notes, fixes = [] }) => {
      const hints = notes.filter((note) => !note.location).map((note) => `\nHint: ${note.message}`);
      const actions = fixes.flatMap((fix) => this.actionFor(fix) ?? []);
      return [{ location, message: label }, ...notes].flatMap((end) => {
        if (end.location?.path !== this.stage) return [];
        const text = (end.message ? `${message}: ${end.message}` : message) + hints.join('');
        return { ...this.rangeOf(end.location), severity, message: text, actions };
      });
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  reveal(location: Location): void {
    const { from, to } = this.rangeOf(location);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  /** Its offsets hold only until the next edit. */
  private actionFor({ title, edits }: Fix): Action | undefined {
    if (edits.some(({ path }) => path !== this.stage)) return undefined;
    const { doc } = this.view.state;
    const changes = edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text }));
    return { name: title, apply: (view) => view.state.doc === doc && view.dispatch({ changes }) };
  }

  private rangeOf({ line, column, endLine, endColumn }: Location): { from: number; to: number } {
    const { doc } = this.view.state;
    const offsetOf = (lineNumber: number, columnNumber: number): number => {
      const { from, to } = doc.line(Math.min(lineNumber, doc.lines));
      return Math.min(from + columnNumber - 1, to);
    };
    return { from: offsetOf(line, column), to: offsetOf(endLine, endColumn) };
  }
}
