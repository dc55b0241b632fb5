import { NO_LOCATOR } from '@tepui/base';
import { type Field, type Precision, structOf, type VariableMode } from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import { APIS, STAGES } from '@tepui/glsl-parser';
import type { ActionDict, Node } from 'ohm-js';
import { emptyInfo } from '../info/shader-info';
import { createNirFunction, createNirVariable, createParam } from '../ir/create';
import type { Block, Const, NirFunction, NirShader, NirVariable, Param, VariablePlace } from '../ir/nir';
import { VARIABLE_FACTS } from './print';
import { type Definition, read, readEach, readerOf, readList } from './read-code';
import { type Facts, nameOf } from './reader';

const PRECISIONS: readonly Precision[] = ['lowp', 'mediump', 'highp'];
const GLOBAL_MODES: readonly VariableMode[] = [
  'global',
  'in',
  'out',
  'uniform',
  'buffer',
  'shared',
  'rayPayloadEXT',
  'rayPayloadInEXT',
  'hitAttributeEXT',
  'callableDataEXT',
  'callableDataInEXT',
  'taskPayloadSharedEXT',
  'system-value',
  'spec-constant',
];

/** The actions for a shader, its types, its variables and its functions. */
export const declarationActions: ActionDict<unknown> = {
  Shader(_shader, stageWord, api, version, es, header, structs, globals, functions): NirShader {
    const reader = readerOf(this);
    const stage = reader.oneOf(STAGES, stageWord);
    const {
      name = '',
      compatibility,
      extensions,
      ...layout
    } = Object.fromEntries(read<Facts>(header, reader).map(([key, value]) => [key, value]));
    const language: Language = {
      api: reader.oneOf(APIS, api),
      stage,
      version: Number(version.sourceString),
      es: es.numChildren > 0,
      compatibility: compatibility === true,
      extensions: new Map(
        (Array.isArray(extensions) ? extensions : []).map((extension) => [String(extension), 'enable']),
      ),
    };
    readEach(structs, reader);
    return {
      stage,
      language,
      locator: NO_LOCATOR,
      layout,
      globals: readEach(globals, reader),
      functions: readEach(functions, reader),
      info: emptyInfo(String(name), stage, false),
    };
  },
  Struct(keyword, name, _open, fields, _close): void {
    const reader = readerOf(this);
    const type = structOf(
      nameOf(name),
      readList(fields, reader),
      name.source.startIdx,
      keyword.sourceString === 'block',
    );
    reader.structs.set(name.sourceString, reader.sized(type, name));
  },
  Field(name, _colon, type, facts): Field {
    const reader = readerOf(this);
    const [qualifiers, others] = reader.qualifiers(read(facts, reader));
    reader.assign({}, [], others);
    return {
      name: name.sourceString,
      ...read<Omit<Definition, 'label'>>(type, reader),
      qualifiers,
      pos: name.source.startIdx,
    };
  },
  Type(precision, name, sizes): Omit<Definition, 'label'> {
    const reader = readerOf(this);
    const [written] = precision.children;
    return { type: reader.type(name, sizes.children), precision: written ? reader.oneOf(PRECISIONS, written) : 'none' };
  },
  Facts(_open, facts, _close): Facts {
    return facts.children.flatMap((list: Node) => readEach<Facts[number]>(list, readerOf(this)));
  },
  Fact(name, _equals, json): Facts[number] {
    try {
      return [name.sourceString, JSON.parse(json.sourceString), this];
    } catch {
      return readerOf(this).fail(json, 'this is not JSON');
    }
  },
  VariableDefinition(label, _colon, typed, facts): NirVariable {
    const reader = readerOf(this);
    const { type, precision } = read<Definition>(typed, reader);
    const variable = createNirVariable(nameOf(label), type, 'local', precision, label.source.startIdx);
    const [qualifiers, others] = reader.qualifiers(read(facts, reader));
    variable.qualifiers = qualifiers;
    reader.assign(variable, VARIABLE_FACTS, others);
    reader.operands.set(label.sourceString, variable.place);
    return variable;
  },
  Global(mode, definition, _equals, initializer): NirVariable {
    const reader = readerOf(this);
    const variable = read<NirVariable>(definition, reader);
    variable.mode = reader.oneOf(GLOBAL_MODES, mode);
    for (const value of readEach<Block | Const>(initializer, reader)) {
      if (Array.isArray(value)) variable.derivation = value;
      else variable.initializer = value;
    }
    return variable;
  },
  Local(_local, definition): NirVariable {
    return read(definition, readerOf(this));
  },
  Parameter(definition): Param | VariablePlace {
    const reader = readerOf(this);
    if (definition.ctorName === 'VariableDefinition')
      return Object.assign(read<NirVariable>(definition, reader), { mode: 'parameter' }).place;
    const { label, type, precision } = read<Definition>(definition, reader);
    const param = createParam(nameOf(label), type, precision);
    reader.operands.set(label.sourceString, param);
    return param;
  },
  Function(
    _function,
    label,
    _open,
    params,
    _close,
    _colon,
    returned,
    _openBody,
    locals,
    body,
    _closeBody,
  ): NirFunction {
    const reader = readerOf(this);
    const { type, precision } = read<Definition>(returned, reader);
    const fn = createNirFunction(nameOf(label), type, readList(params, reader), label.source.startIdx);
    fn.returnPrecision = precision;
    fn.locals = readEach(locals, reader);
    fn.body = readEach(body, reader);
    reader.functions.set(label.sourceString, fn);
    return fn;
  },
};
