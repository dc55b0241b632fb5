/** Sends the open documents' diagnostics once typing pauses, one document at a time. */
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import * as lsp from 'vscode-languageserver';
import { toDiagnostic } from './answers';
import type { OpenDocument } from './documents';
import type { FoundConfig } from './project/configs';
import type { Session } from './session';

const PAUSE_MS = 80;
const START = lsp.Range.create(0, 0, 0, 0);

function configDiagnostic({ error }: FoundConfig): lsp.Diagnostic | undefined {
  if (!error) return undefined;
  const { code, message, location: at } = error.toDiagnostic();
  const range = at ? lsp.Range.create(at.line - 1, at.column - 1, at.endLine - 1, at.endColumn - 1) : START;
  return { range, severity: lsp.DiagnosticSeverity.Error, source: 'tepui', code, message };
}

export class Publisher {
  /** Whether the editor fades what is marked as unnecessary. Otherwise inactive code would only be underlined. */
  canFade = false;
  /** Documents that wait to hear which shaders include them. */
  readonly held = new Set<OpenDocument>();
  private due: OpenDocument[] = [];
  private timer: NodeJS.Timeout | undefined;
  private readonly sent = new Map<string, string>();

  constructor(
    private readonly connection: lsp.Connection,
    private readonly session: Session,
    private readonly guarded: (action: () => void) => void,
  ) {}

  /** A change to one document can bear on any other. */
  schedule(first?: OpenDocument): void {
    this.due = [...new Set([first ?? [], this.due.slice(0, 1), this.session.documents.all()].flat())];
    // The editor has moved the edited document's marks by its own guess.
    if (first) this.sent.delete(first.text.uri);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.publishNext(), PAUSE_MS);
  }

  private publishNext(): void {
    const document = this.due.shift();
    this.guarded(() => (document ? this.publish(document) : this.publishOthers()));
    if (document) this.timer = setTimeout(() => this.publishNext());
  }

  private publish(document: OpenDocument): void {
    const { service, configs, documents } = this.session;
    const { path, text } = document;
    if (documents.get(text.uri) !== document || this.held.has(document)) return;
    const placer = this.session.placer();
    const diagnostics = service.diagnostics(path).map((each) => toDiagnostic(each, placer));
    const config = configs.of(path);
    const fault = config && !hostKindOf(path) && configDiagnostic(config);
    if (fault) {
      const location = { uri: placer.uri(config.path), range: fault.range };
      const message = `'${config.path}' cannot be used: ${fault.message}`;
      diagnostics.push({ ...fault, range: START, message, relatedInformation: [{ location, message: 'here' }] });
    }
    for (const range of this.canFade ? service.inactiveRanges(path) : []) {
      diagnostics.push({
        range: placer.range(path, range),
        severity: lsp.DiagnosticSeverity.Hint,
        source: 'tepui',
        message: 'inactive code',
        tags: [lsp.DiagnosticTag.Unnecessary],
      });
    }
    this.send(text.uri, diagnostics, text.version);
  }

  /** Reports the broken configs, and clears what is no longer open or broken. */
  private publishOthers(): void {
    const { configs, documents } = this.session;
    const stale = new Set([...this.sent.keys()].filter((uri) => !documents.get(uri)));
    for (const path of documents.paths) {
      const config = configs.of(path);
      const fault = config && configDiagnostic(config);
      if (!fault) continue;
      stale.delete(documents.uriOf(config.path));
      this.send(documents.uriOf(config.path), [fault]);
    }
    for (const uri of stale) {
      this.send(uri, []);
      this.sent.delete(uri);
    }
  }

  private send(uri: string, diagnostics: lsp.Diagnostic[], version?: number): void {
    const spelt = JSON.stringify(diagnostics);
    if (this.sent.get(uri) === spelt) return;
    this.sent.set(uri, spelt);
    void this.connection.sendDiagnostics({ uri, version, diagnostics });
  }
}
