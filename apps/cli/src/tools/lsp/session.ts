/** Keeps the language service up to date with the editor's documents and with the disk. */
import { dirname, resolve } from 'node:path';
import { getOrMake } from '@tepui/base';
import { createLanguageService, type LanguageService } from '@tepui/language-service';
import { emptyFootprint, isOutOfDate } from '@tepui/shader-build/files/footprint';
import { createIncludes } from '@tepui/shader-build/files/includes';
import { isInside } from '@tepui/shader-build/files/links';
import { hostKindOf, mentionsShaders } from '@tepui/shader-build/hosts/host-kinds';
import { createImportResolver } from '@tepui/shader-build/hosts/resolve-import';
import { Documents, type Folder, type OpenDocument, type Placer } from './documents';
import { Configs } from './project/configs';
import { type Mention, Mentions, mentionsIn } from './project/mentions';
import { Projects, type Surroundings } from './project/projects';
import { Survey } from './project/survey';

/** An include is compiled in this many of its shaders after each edit. A rename takes them all. */
const MOST_USERS = 8;

export class Session {
  readonly documents = new Documents();
  /** Whether the editor reports changes to files. Otherwise the workspace is surveyed again when that matters. */
  isWatched = false;

  private footprint = emptyFootprint();
  readonly configs = new Configs(this.footprint);
  private readonly meanings = new Map<string, { found: string | undefined }>();
  private readonly survey = new Survey((mention) => this.locate(mention));
  private readonly surveyed = new Set<string>();
  private readonly finished = new Set<string>();
  private surveyVersion = 0;
  private readonly unsaved = new Mentions();
  private readonly around: Surroundings = {
    configs: this.configs,
    open: this.documents.paths,
    footprint: () => this.footprint,
    mentionsOf: (path) => [
      ...this.unsaved.of(path),
      ...this.survey.mentions.of(path).filter(({ from }) => !this.documents.paths.has(from)),
    ],
    mayMean: (mention, path) => {
      const key = JSON.stringify([mention.kind, mention.name, dirname(mention.from)]);
      const { found } = getOrMake(this.meanings, key, () => ({ found: this.locate(mention) }));
      // The shader that it ends up in may have other include directories. A bare word is an engine's chunk.
      return found === undefined ? !hostKindOf(mention.from) && /[./]/.test(mention.name) : found === path;
    },
  };
  private readonly projects = new Projects(this.around, MOST_USERS);
  readonly service = createLanguageService(this.projects);

  /** `onChange` is told whenever any answer may have changed for a reason other than an edit. */
  constructor(private readonly onChange: () => void) {}

  /** Whether anything is known yet of what uses a file. */
  hasSurveyed(path: string): boolean {
    return [...this.finished].some((folder) => isInside(path, folder));
  }

  placer(): Placer {
    return this.documents.placer(this.projects.readFile);
  }

  /** Settles when the files that may use the document have been looked for. */
  opened(document: OpenDocument): Promise<void> {
    this.edited(document);
    this.refresh();
    const hasGlsl = !hostKindOf(document.path) || mentionsShaders(document.text.getText());
    return hasGlsl ? this.surveyFor(document.path) : Promise.resolve();
  }

  edited({ path, text }: OpenDocument): void {
    this.unsaved.set(path, mentionsIn(path, text.getText()));
    this.service.setDocument(path, text.getText());
  }

  closed(document: OpenDocument): Promise<void> {
    this.documents.close(document);
    this.unsaved.set(document.path, []);
    this.service.closeDocument(document.path);
    this.refresh();
    return this.changedOnDisk([document.path]);
  }

  async setFolders(folders: readonly Folder[]): Promise<void> {
    this.documents.folders = folders;
    this.surveyed.clear();
    for (const path of this.documents.paths) await this.surveyFor(path);
  }

  async changedOnDisk(paths: readonly string[]): Promise<void> {
    const updates = [...this.surveyed].flatMap((folder) =>
      paths.filter((path) => isInside(path, folder)).map((path) => this.survey.update(folder, resolve(path))),
    );
    await Promise.all(updates);
    this.takeSurvey();
  }

  /** Looks again at all that was read or looked for, wherever it lies. */
  checkDisk(): void {
    if (isOutOfDate(this.footprint)) this.refresh();
  }

  /** A service for one request that must miss no use of a name. */
  async thoroughService(path: string): Promise<LanguageService> {
    await this.surveyFor(path);
    this.checkDisk();
    const service = createLanguageService(new Projects({ ...this.around, footprint: () => undefined }, Infinity));
    for (const { path, text } of this.documents.all()) service.setDocument(path, text.getText());
    return service;
  }

  private async surveyFor(path: string): Promise<void> {
    const folders = this.documents.folders.map(({ real }) => real);
    const due = folders.filter((folder) => !(this.isWatched && this.surveyed.has(folder)));
    for (const folder of due) this.surveyed.add(folder);
    const updates = due.map((folder) => this.survey.update(folder));
    if (!folders.some((folder) => isInside(path, folder))) updates.push(this.survey.glanceAround(path));
    await Promise.all([...updates, this.survey.done()]);
    for (const folder of due) this.finished.add(folder);
    this.takeSurvey();
  }

  private takeSurvey(): void {
    if (this.surveyVersion === this.survey.mentions.version) return;
    this.surveyVersion = this.survey.mentions.version;
    this.refresh();
  }

  private refresh(): void {
    this.footprint = emptyFootprint();
    this.configs.refresh(this.footprint);
    this.meanings.clear();
    this.projects.refresh();
    this.service.refresh();
    this.onChange();
  }

  private locate({ from, name, kind }: Mention): string | undefined {
    if (kind === 'import') return createImportResolver({})(name, from)?.path;
    const { includeDirs, includeRoots } = this.configs.of(from)?.config ?? {};
    try {
      const found = createIncludes({ includeDirs, includeRoots }, from).resolve(name, from, false);
      return typeof found === 'object' ? found.path : undefined;
    } catch {
      // It may not be read, as the shader's own diagnostics will say.
      return undefined;
    }
  }
}
