/** Inputs for what stands around the compiler: the dialects, the editor's tools and the CPU back end. */
import { link } from '@tepui/compiler';
import { instantiate, ShaderError } from '@tepui/cpu-backend';
import { chooseDialect, compileShader, supplyVertexShader } from '@tepui/engines';
import { printSourceTree, readSourceTree } from '@tepui/glsl-parser/source-tree';
import { createLanguageService, formatSource } from '@tepui/language-service';
import { mutateTokens } from './mutate';
import { build, emitAll, type Output, type ProgramSource, type ShaderSource, type Trial, vet } from './pipeline';
import { Random } from './random';
import { ownTexts } from './seeds';

let dialectSeeds: string[] | undefined;

export function mutatedDialect(seed: number): Trial {
  const random = new Random(seed);
  dialectSeeds ??= ownTexts('.glsl');
  const fragment = { stage: 'fragment', source: mutateTokens(random, random.pick(dialectSeeds)) } as const;
  const run = (): Output[] | undefined => {
    const dialect = chooseDialect([fragment], { dependencies: ['three'] });
    const authored = [supplyVertexShader(fragment, dialect) ?? [], fragment].flat();
    const results = authored.map((shader) => vet(dialect.name, compileShader(shader, dialect)));
    const shaders = results.flatMap((result) => (result.ok ? result.shader : []));
    const linked =
      shaders.length === results.length ? vet('link', link(shaders, { separable: shaders.length === 1 })) : undefined;
    return linked?.ok ? emitAll(linked.program, { optimize: true, minify: true, mustPass: false }) : undefined;
  };
  return { input: fragment.source, run };
}

function checkFormatting(source: string, isValid: boolean): void {
  if (printSourceTree(readSourceTree(source)) !== source) throw new Error('the source tree does not print back');
  const formatted = vet('format', formatSource(source), isValid);
  const again = formatted.ok ? vet('format again', formatSource(formatted.code), true) : undefined;
  if (formatted.ok && again?.ok && again.code !== formatted.code) throw new Error('formatting twice changes more');
}

function askService({ stage, source }: ShaderSource, api: ProgramSource['api'], offset: number): void {
  const path = 'shader';
  const service = createLanguageService({ programsOf: () => [{ shaders: [{ stage, path }], options: { api } }] });
  service.setDocument(path, source);
  const internal = service.diagnostics(path).find(({ code }) => code.startsWith('internal'));
  if (internal) throw new Error(`service: ${internal.message}\n${internal.notes[0]?.message}`);
  for (const ask of [service.hover, service.completions, service.signatureHelp, service.references]) ask(path, offset);
  for (const ask of [service.documentSymbols, service.semanticTokens, service.foldingRanges]) ask(path);
}

/** One shader, which is formatted, linted, asked about at one place, and run if the CPU can. */
export function mutatedForTools(seed: number, programs: readonly ProgramSource[]): Trial {
  const random = new Random(seed);
  const { shaders, api } = random.pick(programs);
  const original = random.pick(shaders);
  const shader = { ...original, source: mutateTokens(random, original.source) };
  const offset = random.below(shader.source.length + 1);
  const run = (): Output[] | undefined => {
    const built = build({ shaders: [shader], api });
    checkFormatting(shader.source, built.ok);
    askService(shader, api, offset);
    const instance = built.ok ? vet('CPU', instantiate(built.program, { stepLimit: 1000 })) : undefined;
    try {
      if (instance?.ok && shader.stage === 'fragment') instance.draw({ width: 2, height: 2 });
    } catch (error) {
      // The step limit, or a buffer that it was not given.
      if (!(error instanceof ShaderError || (error instanceof Error && error.name === 'InputError'))) throw error;
    }
    return built.ok ? [] : undefined;
  };
  return { input: `// ${JSON.stringify({ api, stage: shader.stage, offset })}\n${shader.source}`, run };
}
