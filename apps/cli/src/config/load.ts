import { dirname, resolve } from 'node:path';
import { suggestName } from '@tepui/base';
import { InputError } from '@tepui/shader-build/files/input-error';
import { portablePath, readText, type TextFile } from '@tepui/shader-build/files/read';
import { THREE } from '@tepui/shader-build/program/settings';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type $ZodIssue, toDotPath } from 'zod/v4/core';
import { lintRulesSchema, lintSchema } from './lint-schema';
import { type Config, configSchema, programSchema } from './schema';

function errorAt(
  { path, source }: TextFile,
  { offset, length }: Pick<Node, 'offset' | 'length'>,
  message: string,
): InputError {
  const before = source.slice(0, offset).split(/\r\n?|\n/);
  const line = before.length;
  const column = before[line - 1].length + 1;
  const lineText = source.split(/\r\n?|\n/)[line - 1];
  return new InputError(message, { path, line, column, endLine: line, endColumn: column + length, lineText });
}

/** Comments and trailing commas are allowed, as in a tsconfig.json. */
function parseJson(file: TextFile): Node {
  const errors: ParseError[] = [];
  const root = parseTree(file.source, errors, { allowTrailingComma: true });
  if (root && errors.length === 0) return root;
  if (file.source.includes('\0')) throw errorAt(file, errors[0], 'this file is UTF-16; save it as UTF-8');
  const fault = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw errorAt(file, errors[0], `this is not JSON: ${fault}`);
}

function explain(file: TextFile, root: Node, issue: $ZodIssue): InputError {
  const path = issue.path.filter((part) => typeof part !== 'symbol');
  const nodeAt = (at: (string | number)[]): Node => findNodeAtLocation(root, at) ?? nodeAt(at.slice(0, -1));
  if (issue.code !== 'unrecognized_keys')
    return errorAt(file, nodeAt(path), `${toDotPath(path) || 'the config'}: ${issue.message}`);
  const [key] = issue.keys;
  const schemas = path[0] === 'lint' ? [configSchema, lintSchema, lintRulesSchema] : [configSchema];
  const meant = suggestName(key, Object.keys((schemas[path.length] ?? programSchema).shape));
  const message = `there is no setting '${toDotPath([...path, key])}'${meant ? `; did you mean '${meant}'?` : ''}`;
  return errorAt(file, nodeAt([...path, key]).parent ?? root, message);
}

/** The settings of a config file, with its paths made relative to the working directory. */
export function loadConfig(path: string): Config {
  const file = readText(path);
  const root = parseJson(file);
  const parsed = configSchema.safeParse(getNodeValue(root), { jitless: true });
  if (!parsed.success) throw explain(file, root, parsed.error.issues[0]);

  const config = parsed.data;
  const place = (relative: string): string => portablePath(resolve(dirname(path), relative.replaceAll('\\', '/')));
  if (config.outDir !== undefined) config.outDir = place(config.outDir);
  config.includeDirs &&= config.includeDirs.map(place);
  config.includeRoots &&= config.includeRoots.map(place);
  for (const program of config.programs ?? []) program.files = program.files.map(place);
  for (const holder of [config, ...(config.programs ?? [])])
    if (holder.prelude && holder.prelude !== THREE) holder.prelude = resolve(place(holder.prelude));
  return config;
}
