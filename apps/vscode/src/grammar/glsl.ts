/** Colours by spelling, at once. The server's semantic tokens then say what each name is. */
import { type Grammar, groups, type Rule } from './textmate';

function words(name: string, alternatives: string): Rule {
  return { name: `${name}.glsl`, match: String.raw`\b(?:${alternatives.trim().split(/\s+/).join('|')})\b` };
}

const QUALIFIERS = `attribute varying uniform buffer shared const in out inout centroid sample patch flat smooth
  noperspective invariant precise precision lowp mediump highp coherent volatile restrict readonly writeonly subroutine
  (?:device|queuefamily|workgroup|subgroup|shadercall)coherent nonprivate nonuniformEXT per(?:primitive|vertex)EXT
  (?:rayPayload|callableData)(?:In)?EXT (?:hitAttribute|taskPayloadShared)EXT`;

const TYPES = String.raw`void bool u?int float double atomic_uint (?:u?int(?:8|16|32|64)|float(?:16|32|64))_t
  (?:[bdiu]|[iu](?:8|16|32|64)|f(?:16|32|64))?vec[234] (?:d|f(?:16|32|64))?mat[234](?:x[234])? sampler(?:Shadow)?
  samplerExternalOES [iu]?subpassInput(?:MS)? accelerationStructureEXT rayQueryEXT
  (?:[iu](?:64)?)?(?:sampler|image|texture(?!\w*\s*\())(?:[123]D|Cube|Buffer)(?:Rect|MS)?(?:Array)?(?:Shadow)?`;

const NUMBER = String.raw`(?<![\w.])(?:0[xX]\h+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)(?i:[lh]?f|u[ls]?|[ls])?(?!\w)`;

const HASH = String.raw`^\s*(#\s*`;
const DIRECTIVE = 'keyword.control.directive.glsl';

/** The rest of a directive's line is coloured as code. */
const DIRECTIVES: Rule[] = [
  { match: String.raw`${HASH}include)\s*(<[^>]*>)`, captures: groups(DIRECTIVE, 'string.quoted.other.glsl') },
  {
    match: String.raw`${HASH}(?:define|undef|ifn?def|extension))\s+(\w+)(?:\s*:\s*(require|enable|warn|disable)\b)?`,
    captures: groups(DIRECTIVE, 'entity.name.function.preprocessor.glsl', 'constant.language.glsl'),
  },
  {
    match: String.raw`${HASH}version)\s+(\d+)(?:\s+(\w+))?`,
    captures: groups(DIRECTIVE, 'constant.numeric.glsl', 'constant.language.glsl'),
  },
  { match: String.raw`${HASH}\w*)`, captures: groups(DIRECTIVE) },
];

const CODE: Rule[] = [
  ...DIRECTIVES,
  { name: 'string.quoted.double.glsl', match: '"[^"`]*"' },
  { name: 'constant.numeric.glsl', match: NUMBER },
  { match: String.raw`\b(struct)\b(?:\s+(\w+))?`, captures: groups('storage.type.glsl', 'entity.name.type.glsl') },
  words('keyword.control', 'if else for while do switch case default break continue return discard demote'),
  words('keyword.other', 'defined'),
  words('storage.modifier', `layout ${QUALIFIERS}`),
  words('storage.type', TYPES),
  words('constant.language', 'true false __(?:LINE|FILE|VERSION)__'),
  words('support.variable', String.raw`gl_\w+`),
  { name: 'entity.name.function.glsl', match: String.raw`\b[A-Za-z_]\w*(?=\s*\()` },
  { name: 'variable.other.glsl', match: String.raw`\b[A-Za-z_]\w*` },
  { name: 'keyword.operator.glsl', match: '[-+*/%=!<>&|^~?]' },
];

/** `end` matches where the host's text goes on, even in the middle of a comment. */
export function patternsUpTo(end: string): Rule[] {
  return [
    { name: 'comment.block.glsl', begin: String.raw`/\*`, end: String.raw`\*/|(?=${end})` },
    { name: 'comment.line.double-slash.glsl', begin: '//', end: `$|(?=${end})` },
    ...CODE,
  ];
}

export const GLSL: Grammar = { scopeName: 'source.glsl', patterns: patternsUpTo('(?!)') };
