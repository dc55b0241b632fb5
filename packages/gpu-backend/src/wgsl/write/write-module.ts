import { mainOf, type NirFunction, type NirVariable, type Value } from '@tepui/nir';
import { isBound } from '../../layout/block-layout';
import { refuseInterface } from '../../layout/host-entries';
import { Namer } from '../../text/namer';
import type { Statement } from '../../text/statement';
import { hasOtherEntries, writeOtherEntries } from '../drawing/write-entries';
import { isInput } from '../interface/variables';
import type { Module } from '../module';
import { expression } from './expressions';
import { globalDeclaration } from './globals';
import { isKeyword } from './reserved-words';
import type { Scope } from './scope';
import { alwaysReturns, FUNCTION_BODY, statements } from './statements';
import { typeName } from './types';
import { LINE_WIDTH } from './wrap-line';
import { Writer } from './writer';

/** Where the outputs are: members of one struct, in a variable that `main` returns. */
interface Outputs {
  readonly type: string;
  readonly name: string;
  readonly isPrivate: boolean;
}

function header(name: string, params: readonly string[], result: string): string {
  const line = params.join(', ');
  const list = name.length + line.length + result.length + 11 > LINE_WIDTH ? `\n  ${params.join(',\n  ')},\n` : line;
  return `fn ${name}(${list})${result && ` -> ${result}`}`;
}

/** WGSL wants a `return` wherever it cannot see that control never gets to the end. */
function finalReturn(body: readonly Statement[], result: string): string {
  return result && !alwaysReturns(body) ? `  return ${result};\n` : '';
}

export function parameterType(w: Writer, { op, type }: Value): string {
  return op === 'param' || type.hasOpaque ? typeName(w, type) : `ptr<function, ${typeName(w, type)}>`;
}

export function writeFunction(w: Writer, fn: NirFunction, body: readonly Statement[]): string {
  w.namer.enter();
  const result = fn.returnType.kind === 'void' ? '' : typeName(w, fn.returnType);
  const params = fn.params.map((param) => {
    const type = parameterType(w, param);
    return `${w.declare(param.op === 'param' ? param : param.data)}: ${type}`;
  });
  const code = statements(w, body, FUNCTION_BODY) + finalReturn(body, result && `${result}()`);
  w.namer.leave();
  const attribute = w.module.differentiating.has(fn) ? '@diagnostic(off, derivative_uniformity)\n' : '';
  return `${attribute}${w.mark(fn.pos)}${header(w.nameOf(fn), params, result)} {\n${code}}`;
}

function stageAttributes(w: Writer): string {
  const { stage, layout } = w.module.shader;
  if (stage !== 'compute') return `@${stage}`;
  const sizes = (layout.workgroupSize ?? [1, 1, 1]).map((size, axis) => {
    const open = w.module.workgroupSize.get(axis);
    return open ? expression(w, open) : size;
  });
  return `@compute @workgroup_size(${sizes.join(', ')})`;
}

function writeEntryPoint(w: Writer, name: string, body: readonly Statement[], outputs: Outputs | undefined): string {
  const { shader, attributes, resultAttributes } = w.module;
  const inputs = shader.globals.filter(isInput);
  const plain = inputs.map((input) => `${w.declare(input)}: ${typeName(w, input.type)}`);
  const params = inputs.map((input, i) => `${attributes.get(input)} ${plain[i]}`);
  w.implicitResult = outputs?.name ?? '';
  const start = outputs && !outputs.isPrivate ? `  var ${outputs.name}: ${outputs.type};\n` : '';
  const lone = resultAttributes && typeName(w, mainOf(shader).returnType);
  const code = start + statements(w, body, FUNCTION_BODY) + finalReturn(body, lone ? `${lone}()` : w.implicitResult);
  const result = lone ? `${resultAttributes} ${lone}` : (outputs?.type ?? '');
  const opening = `${stageAttributes(w)}\n${header(name, params, result)} {\n`;
  if (!hasOtherEntries(w.module)) return `${opening}${code}}`;
  const shared = w.namer.claim(`${name}_body`);
  return [
    `${header(shared, plain, result)} {\n${code}}`,
    `${opening}  return ${shared}(${inputs.map((input) => w.nameOf(input)).join(', ')});\n}`,
    ...writeOtherEntries(w, shared, inputs, result),
  ].join('\n\n');
}

function declareOutputs(w: Writer): Outputs | undefined {
  const { shader, attributes, usedOutsideMain, fixedNames } = w.module;
  const outputs = shader.globals.filter(({ mode }) => mode === 'out');
  if (outputs.length === 0) return undefined;
  const type = w.namer.claim(shader.stage === 'vertex' ? 'VertexOutput' : 'FragmentOutput');
  const name = w.namer.claim('out');
  const namer = new Namer(isKeyword);
  for (const [{ mode }, fixed] of fixedNames) if (mode === 'out') namer.reserve(fixed);
  const members = outputs.map((output) => {
    const member = fixedNames.get(output) ?? namer.claim(output.name);
    w.names.set(output, `${name}.${member}`);
    return `${w.mark(output.pos)}  ${attributes.get(output)} ${member}: ${typeName(w, output.type)},\n`;
  });
  w.declarations.push(`struct ${type} {\n${members.join('')}}`);
  return { type, name, isPrivate: outputs.some((output) => usedOutsideMain.has(output)) };
}

/** Of what stages in one module can share: its declaration, but for its name. */
function sharingKey(w: Writer, variable: NirVariable): string | undefined {
  if (!w.scope.shared || (!isBound(variable) && variable.mode !== 'spec-constant')) return undefined;
  w.names.set(variable, '');
  return globalDeclaration(w, variable);
}

/** Names the globals, and gives those that no earlier stage in the module has declared. */
export function declareGlobals(w: Writer, globals: readonly NirVariable[]): NirVariable[] {
  const { shared } = w.scope;
  return globals.filter((variable) => {
    const key = sharingKey(w, variable);
    const known = key && shared?.get(key);
    if (known) {
      w.names.set(variable, known);
      return false;
    }
    const { name, type } = variable;
    const fixed = w.module.fixedNames.get(variable);
    if (fixed && shared && [...shared.values()].includes(fixed))
      refuseInterface(`the stages have different resources named '${fixed}', so they cannot share a module`);
    // A block without an instance name is called after the block.
    const blockName = type.kind === 'struct' ? type.name.replace(/^[A-Z]+/, (s) => s.toLowerCase()) : '';
    w.declareGlobal(variable, name || blockName);
    if (key) shared?.set(key, w.nameOf(variable));
    return true;
  });
}

export function joinSections(sections: readonly string[]): string {
  return `${sections.filter((section) => section !== '').join('\n\n')}\n`;
}

/** Prints a shader in which nothing is left that WGSL lacks. `bodies` are those of its functions. */
export function writeModule(module: Module, bodies: readonly Statement[][], scope: Scope): string {
  const { shader, context } = module;
  const w = new Writer(module, '', scope);
  const entryPoint = context.layout.entryPoints[shader.stage] ?? 'main';
  const globals = declareGlobals(
    w,
    shader.globals.filter((variable) => !isInput(variable) && variable.mode !== 'out'),
  );
  const helpers = shader.functions.filter((fn) => fn !== mainOf(shader));
  for (const fn of helpers) w.declare(fn);
  const outputs = declareOutputs(w);

  const variables = globals.map((variable) => w.mark(variable.pos) + globalDeclaration(w, variable));
  if (outputs?.isPrivate) variables.push(`var<private> ${outputs.name}: ${outputs.type};`);
  const functions = helpers.map((fn, i) => writeFunction(w, fn, bodies[i]));
  const main = w.mark(mainOf(shader).pos) + writeEntryPoint(w, entryPoint, bodies[helpers.length], outputs);
  return joinSections([[...module.directives].join('\n'), ...w.declarations, variables.join('\n'), ...functions, main]);
}
