import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap } from '@codemirror/view';
import type { Diagnostic, Location } from '@tepui/compiler';
import type { EditedStage } from '../sources';
import { appearance } from './appearance';

export class SourceEditor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(
    private readonly stage: EditedStage,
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
    this.view = new EditorView({ parent, extensions: this.extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts afresh, which is no edit and cannot be undone. */
  open(doc: string): void {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** Underlines each end of a diagnostic that is in this shader, so that a link error shows in both. */
  underline(diagnostics: readonly Diagnostic[]): void {
    const marks = diagnostics.flatMap(({ severity, message, label, location, notes }) =>
      [{ location, message: label }, ...notes].flatMap((end) =>
        end.location?.path === this.stage
          ? { ...this.rangeOf(end.location), severity, message: end.message ? `${message}: ${end.message}` : message }
          : [],
      ),
    );
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  reveal(location: Location): void {
    const { from, to } = this.rangeOf(location);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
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
