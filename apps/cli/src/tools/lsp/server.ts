/** The life of the server, and all that the editor tells it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isDirectory } from '@tepui/shader-build/files/list';
import * as lsp from 'vscode-languageserver';
import { createConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { version } from '../../../package.json';
import type { Status } from '../../status';
import { capabilitiesFor, registerWholeFile, wholeFileSelectorOf } from './capabilities';
import { foldersOf, pathOf } from './documents';
import { Publisher } from './publisher';
import { answerRequests } from './requests';
import { Session } from './session';

/** Not all editors watch files, and none watches all that a shader may read, such as `node_modules`. */
const POLL_MS = { watched: 5000, unwatched: 1000 };
/** The most of its time that the server spends on that. */
const POLL_SHARE = 0.01;
/** An include that is checked alone may have errors that it lacks in its shaders, so they are worth a short wait. */
const LONGEST_HOLD_MS = 1500;

function serve(connection: lsp.Connection): void {
  let params: lsp.InitializeParams | undefined;
  const capabilities = (): lsp.ClientCapabilities => params?.capabilities ?? {};
  const log = (error: unknown): void => connection.console.error((error instanceof Error && error.stack) || `${error}`);
  const guarded = (action: () => unknown): void => void (async () => action())().catch(log);

  let recolouring: NodeJS.Timeout | undefined;
  const session = new Session(() => {
    publisher.schedule();
    clearTimeout(recolouring);
    if (capabilities().workspace?.semanticTokens?.refreshSupport)
      recolouring = setTimeout(() => guarded(() => connection.languages.semanticTokens.refresh()), POLL_MS.unwatched);
  });
  const { documents } = session;
  const publisher: Publisher = new Publisher(connection, session, guarded);
  const poll = (): void => {
    const start = performance.now();
    guarded(() => session.checkDisk());
    const pause = session.isWatched ? POLL_MS.watched : POLL_MS.unwatched;
    setTimeout(poll, Math.max(pause, Math.min(POLL_MS.watched, (performance.now() - start) / POLL_SHARE)));
  };

  let folderUris: string[] = [];
  const changeFolders = ({ added, removed }: lsp.WorkspaceFoldersChangeEvent): void => {
    const kept = folderUris.filter((uri) => removed.every((folder) => folder.uri !== uri));
    folderUris = [...kept, ...added.map(({ uri }) => uri)];
    guarded(() => session.setFolders(foldersOf(folderUris)));
  };
  connection.onInitialize((given) => {
    params = given;
    folderUris = given.workspaceFolders?.map(({ uri }) => uri) ?? (given.rootUri ? [given.rootUri] : []);
    documents.folders = foldersOf(folderUris);
    // Paths in messages start here, and so do the includes of a document that has no file.
    const home = documents.folders.find(({ real }) => isDirectory(real));
    if (home) process.chdir(home.real);
    const tags = capabilities().textDocument?.publishDiagnostics?.tagSupport?.valueSet;
    publisher.canFade = tags?.includes(lsp.DiagnosticTag.Unnecessary) ?? false;
    return { capabilities: capabilitiesFor(given), serverInfo: { name: 'tepui', version } };
  });
  connection.onInitialized(() => {
    const { workspace } = capabilities();
    const selector = params && wholeFileSelectorOf(params);
    if (selector) guarded(() => registerWholeFile(connection, selector));
    if (workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      guarded(async () => {
        const watchers = [{ globPattern: '**/*' }];
        await connection.client.register(lsp.DidChangeWatchedFilesNotification.type, { watchers });
        session.isWatched = true;
      });
    }
    if (workspace?.workspaceFolders) connection.workspace.onDidChangeWorkspaceFolders(changeFolders);
    poll();
  });
  connection.onDidChangeWatchedFiles(({ changes }) =>
    guarded(() => {
      session.checkDisk();
      return session.changedOnDisk(changes.map(({ uri }) => pathOf(uri)));
    }),
  );

  connection.onDidOpenTextDocument(({ textDocument }) =>
    guarded(async () => {
      const document = documents.open(textDocument);
      if (!document) return;
      if (!session.hasSurveyed(document.path)) publisher.held.add(document);
      await Promise.race([session.opened(document).catch(log), sleep(LONGEST_HOLD_MS)]);
      publisher.held.delete(document);
      publisher.schedule(document);
    }),
  );
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
    const document = documents.get(textDocument.uri);
    if (!document) return;
    TextDocument.update(document.text, contentChanges, textDocument.version);
    session.edited(document);
    publisher.schedule(document);
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    const document = documents.get(textDocument.uri);
    if (document) guarded(() => session.closed(document));
  });

  answerRequests(connection, { session, capabilities, log });
  connection.listen();
}

/** The connection ends the process, with the status that the protocol asks for. */
export function run(): Promise<Status> {
  serve(createConnection(process.stdin, process.stdout));
  return new Promise(() => undefined);
}
