import { mentionsShaders } from '@tepui/shader-build/hosts/host-kinds';
import { commands, type ExtensionContext, type TextDocument, workspace } from 'vscode';
import { type DocumentFilter, LanguageClient, TransportKind } from 'vscode-languageclient/node';

const HOST_LANGUAGES = ['javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'html', 'vue', 'svelte'];

let client: LanguageClient | undefined;

function selectorOf(languages: readonly string[]): DocumentFilter[] {
  return languages.flatMap((language) => ['file', 'untitled'].map((scheme) => ({ language, scheme })));
}

function mayHaveGlsl(document: TextDocument): boolean {
  const { languageId } = document;
  return languageId === 'glsl' || (HOST_LANGUAGES.includes(languageId) && mentionsShaders(document.getText()));
}

export function activate(context: ExtensionContext): void {
  const server = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.stdio };
  // A project with no shaders never pays for a server.
  const startFor = (document: TextDocument): void => {
    if (client || !mayHaveGlsl(document)) return;
    client = new LanguageClient('tepui', 'Tepui', server, {
      documentSelector: selectorOf(['glsl', ...HOST_LANGUAGES]),
      initializationOptions: { wholeFileSelector: selectorOf(['glsl']) },
    });
    void client.start();
  };
  context.subscriptions.push(
    workspace.onDidOpenTextDocument(startFor),
    workspace.onDidChangeTextDocument(({ document }) => startFor(document)),
    commands.registerCommand('tepui.restart', () => client?.restart()),
  );
  workspace.textDocuments.forEach(startFor);
}

export function deactivate(): Promise<void> | undefined {
  return client?.dispose();
}
