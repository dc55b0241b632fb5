/** The documents, the programs that they are part of, and all that is kept from one request to the next. */
import { getOrMake } from '@tepui/base';
import type { IncludeResolver } from '@tepui/compiler';
import type { Edit } from '../answers';
import type { FileReader, ProgramSetup, ServiceHost } from '../host';
import { type Job, type Reading, readShader } from '../reading/read-shader';
import { type Analysis, analyse } from './analysis';
import { loneProgram, programNamedBy, relativeIncludes } from './default-programs';
import { type Draft, type Interpretation, interpret, jobsOf } from './interpret';
import { dropOld, keepRecent } from './keep-recent';

/** A file's own text is left out, since an edit to it drops the reading. */
function keyOf({ shader: { source, ...shader }, dialect, options }: Job): string {
  const isFile = typeof source === 'string' && !shader.path.startsWith('<');
  const text = typeof source === 'string' ? source : [source.text, source.pieces];
  return JSON.stringify([shader, dialect, options, isFile || text]);
}

interface NamedSetup {
  readonly id: string;
  readonly setup: ProgramSetup;
}

/** A script can hold several programs of the same stages. */
function named(setups: readonly ProgramSetup[]): NamedSetup[] {
  const counts = new Map<string, number>();
  return setups.map((setup) => {
    const name = JSON.stringify([setup.shaders.map(({ path, stage }) => [path, stage]), setup.options]);
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return { id: `${count}${name}`, setup };
  });
}

export class Workspace {
  private readonly documents = new Map<string, string>();
  private readonly files = new Map<string, string | undefined>();
  private readonly readings = new Map<string, Reading>();
  private readonly interpretations = new Map<string, Interpretation>();
  /** These two last only until the next edit. */
  private readonly setups = new Map<string, NamedSetup[]>();
  private readonly analyses = new Map<string, Analysis>();
  /** Set in a trial of some edits, which must be read just as the text without them was. */
  private keepsInterpretations = false;

  constructor(readonly host: ServiceHost) {}

  readonly read: FileReader = (path) => {
    if (!this.documents.has(path) && !this.files.has(path)) this.files.set(path, this.host.readFile?.(path));
    return this.documents.get(path) ?? this.files.get(path);
  };

  readonly isDependency = (path: string): boolean =>
    this.host.isDependency?.(path) ?? /(?:^|[/\\])node_modules[/\\]/.test(path);

  setDocument(path: string, text: string): void {
    if (this.documents.get(path) === text) return;
    // A new document may be what an include now finds.
    if (!this.documents.has(path)) this.readings.clear();
    this.documents.set(path, text);
    for (const [key, { texts }] of this.readings) if (texts.files.has(path)) this.readings.delete(key);
    this.setups.clear();
    this.analyses.clear();
  }

  closeDocument(path: string): void {
    if (this.documents.delete(path)) this.refresh();
  }

  refresh(): void {
    for (const kept of [this.files, this.readings, this.interpretations, this.setups, this.analyses]) kept.clear();
  }

  /** Ends a request. During one all is kept, since it may come back to any of its programs. */
  trim(): void {
    dropOld(this.readings);
    dropOld(this.analyses);
  }

  /** The programs that read a file. */
  programsOf(path: string): Analysis[] {
    const setups = this.setupsOf(path);
    const reads = ({ readings }: Analysis): boolean => readings.some(({ texts }) => texts.files.has(path));
    const found = setups.map((setup) => this.analysisOf(setup)).filter(reads);
    if (found.length > 0 || setups.length === 0) return found;
    return named(this.setupsAlone(path)).map((setup) => this.analysisOf(setup));
  }

  readingsOf(path: string): Reading[] {
    const readings = this.programsOf(path).flatMap((analysis) => analysis.readings);
    return [...new Set(readings)].filter(({ texts }) => texts.files.has(path));
  }

  /** The shaders that may read a file, as they were last understood, which takes no new reading. */
  likelyJobsOf(path: string): Job[] {
    return this.setupsOf(path).flatMap((each) => {
      const known = this.interpretations.get(each.id);
      return known ? jobsOf(this.draft(each.setup), known) : this.analysisOf(each).readings.map(({ job }) => job);
    });
  }

  /** A copy in which the edits have been made. */
  withEdits(edits: readonly Edit[]): Workspace {
    const copy = new Workspace({
      readFile: this.read,
      isDependency: this.isDependency,
      programAlone: this.host.programAlone,
      programsOf: (path, read) => this.host.programsOf?.(path, read) ?? this.setupsOf(path).map(({ setup }) => setup),
    });
    copy.keepsInterpretations = true;
    for (const [id, interpretation] of this.interpretations) copy.interpretations.set(id, interpretation);
    for (const [path, text] of this.documents) copy.documents.set(path, text);
    for (const path of new Set(edits.map((edit) => edit.path))) {
      const own = edits.filter((edit) => edit.path === path).sort((a, b) => a.start - b.start);
      const text = this.read(path) ?? '';
      const parts = own.map((edit, index) => text.slice(own[index - 1]?.end ?? 0, edit.start) + edit.text);
      copy.documents.set(path, parts.join('') + text.slice(own[own.length - 1].end));
    }
    return copy;
  }

  private setupsOf(path: string): NamedSetup[] {
    return getOrMake(this.setups, path, () => {
      const text = this.read(path);
      if (text === undefined) return [];
      const setups = this.host.programsOf?.(path, this.read) ?? this.defaultSetups(path, text);
      return named(setups.length === 0 && this.host.programAlone ? this.setupsAlone(path) : setups);
    });
  }

  private setupsAlone(path: string): ProgramSetup[] {
    const guess = loneProgram(path, this.read(path) ?? '');
    const setup = this.host.programAlone ? this.host.programAlone(guess, this.read) : guess;
    return setup ? [setup] : [];
  }

  /** A file whose name gives no stage may be included by any open shader. */
  private defaultSetups(path: string, text: string): ProgramSetup[] {
    const own = programNamedBy(path, this.read);
    if (own) return [own];
    const others = [...this.documents].filter(([other, code]) => other !== path && code.includes('include'));
    const includers = others.map(([other, code]) => programNamedBy(other, this.read) ?? loneProgram(other, code));
    const shaders = includers.filter(({ options }) => !options?.library);
    const distinct = new Map(shaders.map((setup) => [setup.shaders[0].path, setup]));
    return distinct.size > 0 ? [...distinct.values()] : [loneProgram(path, text)];
  }

  private draft(setup: ProgramSetup): Draft {
    const find = setup.options?.include ?? relativeIncludes(this.read);
    const include: IncludeResolver = (name, from, system) => {
      const found = find(name, from, system);
      const path = typeof found === 'object' ? found.path : name;
      const source = found === undefined ? undefined : this.documents.get(path);
      return source === undefined ? found : { path, source };
    };
    const shaders = setup.shaders.map((each) => ({ ...each, source: each.source ?? this.read(each.path) ?? '' }));
    return { setup, shaders, options: { ...setup.options, include }, isDependency: this.isDependency };
  }

  analysisOf({ id, setup }: NamedSetup): Analysis {
    return keepRecent(this.analyses, id, () => {
      const draft = this.draft(setup);
      const read = (job: Job): Reading => keepRecent(this.readings, keyOf(job), () => readShader(job));
      const previous = this.interpretations.get(id);
      const interpretation = (this.keepsInterpretations && previous) || interpret(draft, read, previous);
      this.interpretations.set(id, interpretation);
      return analyse(id, setup, interpretation.dialect, jobsOf(draft, interpretation).map(read));
    });
  }
}
