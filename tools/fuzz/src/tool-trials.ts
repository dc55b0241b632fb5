/** Inputs for what stands around the compiler: the dialects, the editor's tools and the CPU back end. */
import { type Api, compile, link, type Program } from '@tepui/compiler';
import { type CpuOptions, instantiate, probe, ShaderError } from '@tepui/cpu-backend';
import { chooseDialect, compileShader, supplyVertexShader } from '@tepui/engines';
import { printSourceTree, readSourceTree } from '@tepui/glsl-parser/source-tree';
import { createLanguageService, formatSource, type LanguageService, LINT_RULES } from '@tepui/language-service';
import { mutateTokens } from './mutate';
import { build, emitAll, type Output, type ProgramSource, type ShaderSource, type Trial, vet } from './pipeline';
import { Random } from './random';
import { type DialectSeed, dialectSeeds } from './seeds';

const PATH = 'shader';
const ENGINES = ['three', 'pixi.js', '@babylonjs/core', 'p5'];

let seeds: DialectSeed[] | undefined;

export function mutatedDialect(seed: number): Trial {
  const random = new Random(seed);
  seeds ??= dialectSeeds();
  const original = random.pick(seeds);
  const fragment = { stage: 'fragment', source: mutateTokens(random, original.source) } as const;
  const options = random.oneIn(2) ? { dialect: original.dialect } : { dependencies: [random.pick(ENGINES)] };
  const run = (): Output[] | undefined => {
    const dialect = chooseDialect([fragment], options);
    const authored = [supplyVertexShader(fragment, dialect) ?? [], fragment].flat();
    const results = authored.map((shader) => vet(dialect.name, compileShader(shader, dialect)));
    const shaders = results.flatMap((result) => (result.ok ? result.shader : []));
    const linked =
      shaders.length === results.length ? vet('link', link(shaders, { separable: shaders.length === 1 })) : undefined;
    return linked?.ok ? emitAll(linked.program, { optimize: true, minify: true, mustPass: false }) : undefined;
  };
  return { input: `// ${JSON.stringify(options)}\n${fragment.source}`, run };
}

function checkFormatting(source: string, isValid: boolean): void {
  if (printSourceTree(readSourceTree(source)) !== source) throw new Error('the source tree does not print back');
  const formatted = vet('format', formatSource(source), isValid);
  const again = formatted.ok ? vet('format again', formatSource(formatted.code), true) : undefined;
  if (formatted.ok && again?.ok && again.code !== formatted.code) throw new Error('formatting twice changes more');
}

/** A shader that was valid must stay so. */
function checkRename(
  service: LanguageService,
  { stage, source }: ShaderSource,
  api: Api | undefined,
  offset: number,
): void {
  const answer = service.rename(PATH, offset, 'renamedByTheFuzzer');
  if (!answer.ok || !compile(source, { stage, api }).ok) return;
  const renamed = [...answer.edits]
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
  vet('renamed', compile(renamed, { stage, api }), true);
}

function askService(shader: ShaderSource, api: Api | undefined, offset: number): void {
  const service = createLanguageService({
    programsOf: () => [{ shaders: [{ stage: shader.stage, path: PATH }], options: { api } }],
    lintLevels: Object.fromEntries(LINT_RULES.map(({ code }) => [code, 'warning'])),
  });
  service.setDocument(PATH, shader.source);
  const internal = service.diagnostics(PATH).find(({ code }) => code.startsWith('internal'));
  if (internal) throw new Error(`service: ${internal.message}\n${internal.notes[0]?.message}`);
  const { hover, completions, signatureHelp, definitions, references, prepareRename } = service;
  for (const ask of [hover, completions, signatureHelp, definitions, references, prepareRename]) ask(PATH, offset);
  const { documentSymbols, semanticTokens, foldingRanges, inactiveRanges } = service;
  for (const ask of [documentSymbols, semanticTokens, foldingRanges, inactiveRanges]) ask(PATH);
  checkRename(service, shader, api, offset);
}

function runOnCpu(program: Program, options: CpuOptions): void {
  const instance = vet('CPU', instantiate(program, options));
  if (!instance.ok) return;
  const { stages, reflection } = program;
  const blocks = [...reflection.uniformBlocks, ...reflection.storageBlocks];
  try {
    instance.setBuffers(Object.fromEntries(blocks.map(({ name }) => [name, new Uint8Array(1024)])));
    if (stages[0].stage === 'vertex') instance.runVertex();
    else if (stages[0].stage === 'compute') instance.dispatch(1);
    else if (stages[0].stage === 'fragment') {
      instance.draw({ width: 2, height: 2 });
      vet('probe', probe(program, { width: 2, height: 2, pixel: [0, 0], ...options }));
    }
  } catch (error) {
    // The step limit, or a buffer that is too small.
    if (!(error instanceof ShaderError || (error instanceof Error && error.name === 'InputError'))) throw error;
  }
}

/** One shader, which is formatted, linted, asked about at one place, and run if the CPU can. */
export function mutatedForTools(seed: number, programs: readonly ProgramSource[]): Trial {
  const random = new Random(seed);
  const { shaders, api } = random.pick(programs);
  const original = random.pick(shaders);
  const shader = { ...original, source: mutateTokens(random, original.source) };
  const offset = random.below(shader.source.length + 1);
  const options: CpuOptions = {
    stepLimit: 1000,
    optimize: random.oneIn(2),
    precision: random.pick(['full', 'mobile']),
  };
  const run = (): Output[] | undefined => {
    const built = build({ shaders: [shader], api });
    checkFormatting(shader.source, built.ok);
    askService(shader, api, offset);
    if (built.ok) runOnCpu(built.program, options);
    return built.ok ? [] : undefined;
  };
  return { input: `// ${JSON.stringify({ api, stage: shader.stage, offset, options })}\n${shader.source}`, run };
}
