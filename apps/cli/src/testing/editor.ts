import { type ChildProcess, spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleApp } from '@tepui/shader-build/testing/bundle-app';
import { createProject } from '@tepui/shader-build/testing/project';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { commandOptions } from '../../tsup.config';

const CAPABILITIES = {
  workspace: { workspaceFolders: true, didChangeWatchedFiles: { dynamicRegistration: true } },
  textDocument: { hover: { contentFormat: ['markdown'] }, publishDiagnostics: { tagSupport: { valueSet: [1] } } },
};

/** Starts one server for this test file. Each project is another folder of its workspace. */
export function useEditor() {
  const main = join(bundleApp('cli', commandOptions), 'main.js');
  const published = new Map();
  const logged = [];
  let child: ChildProcess;
  let connection: ReturnType<typeof createProtocolConnection>;
  beforeAll(async () => {
    child = spawn(process.execPath, [main, 'lsp', '--stdio'], { cwd: tmpdir(), stdio: ['pipe', 'pipe', 'inherit'] });
    connection = createProtocolConnection(child.stdout, child.stdin);
    connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
      published.set(uri, diagnostics);
    });
    connection.onNotification('window/logMessage', ({ message }) => void logged.push(message));
    connection.onRequest('client/registerCapability', () => null);
    connection.listen();
    await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: CAPABILITIES });
    await connection.sendNotification('initialized', {});
  });
  afterAll(async () => {
    // Its answer follows the last test's notifications, which could not be written to a dead process.
    await connection.sendRequest('shutdown');
    connection.dispose();
    child.kill();
  });

  return (files: Record<string, string>) => {
    const project = createProject(files);
    const uriOf = (name: string) => (name.startsWith('untitled:') ? name : pathToFileURL(project.path(name)).href);
    const nameOf = (uri: string) => uri.replace(uriOf('.'), '').replace(/^\//, '');
    const open = new Map<string, string>();
    const textOf = (name: string) => open.get(name) ?? project.read(name).replace(/^\ufeff/, '');
    const documentOf = (name: string) => TextDocument.create('', '', 0, textOf(name));
    const notify = (method: string, params: object) => void connection.sendNotification(method, params);
    const folder = { uri: uriOf('.'), name: 'project' };
    let version = 0;
    notify('workspace/didChangeWorkspaceFolders', { event: { added: [folder], removed: [] } });
    onTestFinished(() => {
      for (const name of open.keys()) notify('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
      notify('workspace/didChangeWorkspaceFolders', { event: { added: [], removed: [folder] } });
      expect(logged.splice(0)).toEqual([]);
    });
    /** `before|after` is the first place between those two texts. */
    const positionOf = (name: string, place: string) => {
      expect(textOf(name)).toContain(place.replace('|', ''));
      return documentOf(name).positionAt(textOf(name).indexOf(place.replace('|', '')) + place.indexOf('|'));
    };
    const spell = (name: string) => (each) => `${each.code ?? each.message} ${documentOf(name).getText(each.range)}`;
    return {
      ...project,
      uriOf,
      published: (name: string) => published.get(uriOf(name)),
      open(name: string, text = textOf(name), languageId = /\.(js|html)$/.test(name) ? 'javascript' : 'glsl') {
        open.set(name, text);
        notify('textDocument/didOpen', { textDocument: { uri: uriOf(name), languageId, version, text } });
      },
      close(name: string) {
        open.delete(name);
        notify('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
      },
      replace(name: string, old: string, text: string) {
        const range = { start: positionOf(name, `|${old}`), end: positionOf(name, `${old}|`) };
        open.set(name, textOf(name).replace(old, text));
        const textDocument = { uri: uriOf(name), version: ++version };
        notify('textDocument/didChange', { textDocument, contentChanges: [{ range, text }] });
      },
      save(name: string, text: string) {
        project.write(name, text);
        notify('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(name), type: 2 }] });
      },
      ask(method: string, name: string, place?: string, more?: object) {
        const position = place && positionOf(name, place);
        return connection.sendRequest(`textDocument/${method}`, {
          textDocument: { uri: uriOf(name) },
          position,
          ...more,
        });
      },
      /** Waits for the diagnostics of a severity, each as its code and its text. */
      shows: (name: string, expected: string[], severity = 1) =>
        expect
          .poll(
            () =>
              published
                .get(uriOf(name))
                ?.filter((each) => each.severity === severity)
                .map(spell(name)),
            {
              timeout: 60_000,
              interval: 10,
            },
          )
          .toEqual(expected),
      place: ({ uri, range }) => `${nameOf(uri)}:${range.start.line + 1} ${documentOf(nameOf(uri)).getText(range)}`,
      /** The texts that a workspace edit would leave. */
      edited: ({ changes }) =>
        Object.fromEntries(
          Object.keys(changes).map((uri) => [
            nameOf(uri),
            TextDocument.applyEdits(documentOf(nameOf(uri)), changes[uri]),
          ]),
        ),
    };
  };
}
