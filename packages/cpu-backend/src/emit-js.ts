import { appendTo, checkOptions, createReporter, type Result, rule } from '@tepui/base';
import type { Program } from '@tepui/linker';
import { functionType } from './declarations';
import { generate } from './generate/program';
import { type CpuOptions, cpuRules } from './options';
import { MODULE_FORMAT } from './runtime/instance';
import type { ExportPlan } from './runtime/manifest';

export interface EmitJsOptions extends CpuOptions {
  /** Where the module and its declarations import the runtime from. Defaults to `@tepui/cpu-backend/runtime`. */
  readonly runtime?: string;
}

export interface JsModule {
  /** An ES module. Its default export is the instance, and each function of a library is also an export of its own. */
  readonly code: string;
  /** The text of its `.d.ts` file. */
  readonly declarations: string;
  /** The names of those exports. */
  readonly exports: readonly string[];
}

/** What GLSL calls an identifier. Anything may follow `as` in an export, keywords too. */
const IDENTIFIER = /^[A-Za-z_]\w*$/;

/** `default` is the instance, and a module with a `then` cannot be imported dynamically. Both stay in `functions`. */
const KEPT_NAMES = ['default', 'then'];

/** A string literal that is also safe inside a `<script>`. */
function quoted(text: string): string {
  return JSON.stringify(text).replaceAll('<', '\\x3c');
}

function overloadsByName(plans: readonly ExportPlan[]): Map<string, ExportPlan[]> {
  const byName = new Map<string, ExportPlan[]>();
  for (const plan of plans) appendTo(byName, plan.name, plan);
  for (const plan of plans) if (!byName.has(plan.uniqueName)) byName.set(plan.uniqueName, [plan]);
  return byName;
}

/** Writes what `instantiate` makes as an ES module, which needs neither the compiler nor `eval`. */
export function emitJs(program: Program, options: EmitJsOptions = {}): Result<JsModule> {
  const reporter = createReporter();
  return reporter.guard(() => {
    checkOptions(options, { ...cpuRules(), runtime: rule.string });
    const generated = generate(program, options, reporter);
    if (!generated) return undefined;
    const runtime = quoted(options.runtime ?? '@tepui/cpu-backend/runtime');
    const { exports: plans } = generated.manifest.stages[0];
    const functions = [...overloadsByName(plans ?? [])].map(([name, overloads], i) => ({
      name,
      overloads,
      local: `e${i}`,
    }));
    const exported = functions.filter(({ name }) => IDENTIFIER.test(name) && !KEPT_NAMES.includes(name));
    const ending = `export { ${['instance as default', ...exported.map(({ name, local }) => `${local} as ${name}`)].join(', ')} };\n`;
    const code = [
      `import { loadModule } from ${runtime};`,
      `const instance = loadModule(${MODULE_FORMAT}, ${quoted(JSON.stringify(generated.manifest))}, ${generated.code});`,
      ...exported.map(({ name, local }) => `const ${local} = instance.functions[${quoted(name)}];`),
      ending,
    ];
    const members = functions.map(({ name, local }) => `readonly ${quoted(name)}: typeof ${local}`);
    const library = `Omit<$.LibraryInstance, 'functions'> & { readonly functions: { ${members.join('; ')} } }`;
    const declarations = [
      `import type * as $ from ${runtime};`,
      ...functions.map(({ local, overloads }) => `declare const ${local}: ${functionType(overloads)};`),
      `declare const instance: ${plans ? library : '$.ProgramInstance'};`,
      ending,
    ];
    return { code: code.join('\n'), declarations: declarations.join('\n'), exports: exported.map(({ name }) => name) };
  });
}
