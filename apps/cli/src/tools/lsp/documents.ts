/** The open documents, and the way between the protocol's URIs and positions and the service's paths and offsets. */
import { basename, dirname, join, relative, resolve } from 'node:path';
import { getOrMake } from '@tepui/base';
import type { FileReader, Place, Range } from '@tepui/language-service';
import { isInside, realPathOf } from '@tepui/shader-build/files/links';
import { portablePath } from '@tepui/shader-build/files/read';
import { isSourceName } from '@tepui/shader-build/files/stage';
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import type * as lsp from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';

/** What a document with no file is named as, by its language. */
const HOST_EXTENSIONS: ReadonlyMap<string, string> = new Map([
  ['javascript', '.js'],
  ['javascriptreact', '.jsx'],
  ['typescript', '.ts'],
  ['typescriptreact', '.tsx'],
  ['html', '.html'],
  ['vue', '.vue'],
  ['svelte', '.svelte'],
]);

export interface Folder {
  /** As the editor spells it. */
  readonly given: string;
  readonly real: string;
}

export interface OpenDocument {
  readonly path: string;
  readonly text: TextDocument;
}

export function foldersOf(uris: readonly string[]): Folder[] {
  const files = uris.map((uri) => URI.parse(uri)).filter(({ scheme }) => scheme === 'file');
  return files.map(({ fsPath }) => ({ given: fsPath, real: realPathOf(fsPath) }));
}

/** Includes are known by their real paths. A document with no file is taken to lie in the working directory. */
export function pathOf(uri: string, languageId = ''): string {
  const { scheme, fsPath } = URI.parse(uri);
  if (scheme === 'file') return portablePath(join(realPathOf(dirname(fsPath)), basename(fsPath)));
  const name = uri.replace(/[\\/:]/g, '-');
  return hostKindOf(name) ? name : name + (HOST_EXTENSIONS.get(languageId) ?? '');
}

/** Turns offsets into positions, for one answer. */
export interface Placer {
  range(path: string, range: Range): lsp.Range;
  location(place: Place): lsp.Location;
  uri(path: string): string;
}

export class Documents {
  folders: readonly Folder[] = [];
  readonly paths = new Set<string>();
  private readonly byPath = new Map<string, OpenDocument>();
  private readonly byUri = new Map<string, OpenDocument>();

  /** Undefined if it is in a language that cannot hold GLSL. */
  open({ uri, languageId, version, text }: lsp.TextDocumentItem): OpenDocument | undefined {
    const path = pathOf(uri, languageId);
    if (languageId !== 'glsl' && !isSourceName(path) && !hostKindOf(path)) return undefined;
    const document = { path, text: TextDocument.create(uri, languageId, version, text) };
    this.byUri.set(uri, document);
    this.byPath.set(path, document);
    this.paths.add(path);
    return document;
  }

  close({ path, text }: OpenDocument): void {
    this.byUri.delete(text.uri);
    this.byPath.delete(path);
    this.paths.delete(path);
  }

  get(uri: string): OpenDocument | undefined {
    return this.byUri.get(uri);
  }

  all(): OpenDocument[] {
    return [...this.byUri.values()];
  }

  /** Spelt as the editor would, so that it does not open a second copy through a link. */
  uriOf(path: string): string {
    const folder = this.folders.find(({ real }) => isInside(resolve(path), real));
    const file = folder ? join(folder.given, relative(folder.real, path)) : resolve(path);
    return this.byPath.get(path)?.text.uri ?? URI.file(file).toString();
  }

  placer(readFile: FileReader): Placer {
    const closed = new Map<string, TextDocument>();
    const range = (path: string, { start, end }: Range): lsp.Range => {
      const text =
        this.byPath.get(path)?.text ??
        getOrMake(closed, path, () => TextDocument.create(path, '', 0, readFile(path) ?? ''));
      return { start: text.positionAt(start), end: text.positionAt(end) };
    };
    const uri = (path: string): string => this.uriOf(path);
    return { range, uri, location: (place) => ({ uri: uri(place.path), range: range(place.path, place) }) };
  }
}
