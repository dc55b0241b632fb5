/** Works out what the text in the editors is: in which dialect, under whose rules, and with which vertex shader. */
import { type Api, compile, type Diagnostic, link, type Program, type Result, type Shader } from '@tepui/compiler';
import {
  type AuthoredShader,
  chooseDialect,
  compileShader,
  type DialectChoice,
  supplyVertexShader,
} from '@tepui/engines';
import { EXAMPLES } from '../examples';
import type { Sources } from '../sources';
import { quadVertexFor } from './quad-vertex';

export interface Reading {
  readonly dialect: DialectChoice;
  readonly api: Api | undefined;
  /** Else the vertex shader is the dialect's, or the page's own. */
  readonly usesVertex: boolean;
}

export interface ReadProgram {
  readonly reading: Reading;
  readonly diagnostics: Diagnostic[];
  /** Absent if it has errors, as `program` is. */
  readonly fragment?: Shader;
  readonly program?: Program;
}

const errorsIn = ({ diagnostics }: ReadProgram): number =>
  diagnostics.filter(({ severity }) => severity === 'error').length;

function readAs(fragment: AuthoredShader, vertex: AuthoredShader | undefined, api: Api | undefined): ReadProgram {
  const dialect = chooseDialect(vertex ? [vertex, fragment] : [fragment], { api });
  const reading = { dialect, api, usesVertex: vertex !== undefined };
  const last = compileShader(fragment, dialect, { api });
  const given = vertex ?? (last.ok ? supplyVertexShader(fragment, dialect) : undefined);
  const compileQuad = (shader: Shader): Result<{ shader: Shader }> =>
    compile(quadVertexFor(shader), { stage: 'vertex', path: '<quad>', api });
  const first = given ? compileShader(given, dialect, { api }) : last.ok ? compileQuad(last.shader) : undefined;
  const diagnostics = [...(first?.diagnostics ?? []), ...last.diagnostics];
  if (!last.ok) return { reading, diagnostics };
  const linked = first?.ok ? link([first.shader, last.shader]) : undefined;
  diagnostics.push(...(linked?.diagnostics ?? []));
  return { reading, diagnostics, fragment: last.shader, program: linked?.ok ? linked.program : undefined };
}

function readWith(sources: Sources, usesVertex: boolean): ReadProgram {
  const fragment: AuthoredShader = { stage: 'fragment', path: 'fragment', source: sources.fragment };
  const vertex: AuthoredShader | undefined = usesVertex
    ? { stage: 'vertex', path: 'vertex', source: sources.vertex }
    : undefined;
  if (sources.api !== 'auto') return readAs(fragment, vertex, sources.api);
  const usual = readAs(fragment, vertex, undefined);
  if (usual.program || !/^\s*#\s*version\s+(?:4\d0|3[12]0)/m.test(sources.fragment)) return usual;
  const forVulkan = readAs(fragment, vertex, 'vulkan');
  return errorsIn(forVulkan) < errorsIn(usual) ? forVulkan : usual;
}

/** A fragment shader that is pasted beside an example's vertex shader has none of that one's outputs. */
function isLeftOver({ vertex, fragment }: Sources): boolean {
  if (![...EXAMPLES.values()].some((example) => example.vertex === vertex)) return false;
  const inputs = new Set(Array.from(fragment.matchAll(/^\s*(?:in|varying) \w+ (\w+);/gm), ([, name]) => name));
  const outputs = Array.from(vertex.matchAll(/^(?:out|varying) \w+ (\w+);/gm), ([, name]) => name);
  // With nothing to hand on, only the `#version` lines can tell.
  if (outputs.length + inputs.size === 0) return vertex.split('\n', 1)[0] !== fragment.split('\n', 1)[0];
  return !outputs.some((name) => inputs.has(name));
}

export function readProgram(sources: Sources): ReadProgram {
  if (sources.vertex.trim() === '' || isLeftOver(sources)) return readWith(sources, false);
  const paired = readWith(sources, true);
  if (paired.program) return paired;
  // A host such as Shadertoy has no place for a vertex shader.
  const alone = readWith(sources, false);
  const { dialect } = alone.reading;
  const isSupplied = supplyVertexShader({ stage: 'fragment', source: sources.fragment }, dialect) !== undefined;
  const hasNoInputs = alone.fragment?.globals.every(({ mode, builtin }) => mode !== 'in' || builtin);
  return isSupplied && (hasNoInputs ?? dialect.name === 'shadertoy') ? alone : paired;
}
