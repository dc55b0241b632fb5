/** GLSL inside scripts and pages. */
import { patternsUpTo } from './glsl';
import { type Grammar, groups } from './textmate';

const EMBEDDED = 'meta.embedded.block.glsl';
const IN_LITERAL = 'meta.template-literal.glsl';
const BACKTICK = 'string.template.js punctuation.definition.string.template.js';

/** A tag, a comment, or a name such as `vertexShader` just before the literal. */
const MARKS = [
  String.raw`(?<![\w$])((?i:glsl))\s*`,
  String.raw`\s*(/\*\*?\s*(?i:(?:language\s*=\s*)?glsl)\s*\*/)\s*`,
  String.raw`(?<=(?:vertex|fragment)Shader:|(?:vertex|fragment)Shader =)\s*`,
];

export const LITERAL: Grammar = {
  scopeName: 'tepui.literal.glsl',
  injectionSelector: ['js', 'ts', 'tsx'].map((name) => `L:source.${name} -comment -string -${IN_LITERAL}`).join(', '),
  patterns: [
    {
      name: IN_LITERAL,
      contentName: EMBEDDED,
      begin: `(?:${MARKS.join('|')})(\`)`,
      beginCaptures: groups('entity.name.function.tagged-template.js', 'comment.block.js', BACKTICK),
      end: '(`)',
      endCaptures: groups(BACKTICK),
      patterns: patternsUpTo('`'),
    },
  ],
};

/** An injection of its own, since these count in comments too. */
export const HOLE: Grammar = {
  scopeName: 'tepui.hole.glsl',
  injectionSelector: `L:${IN_LITERAL} ${EMBEDDED} -meta.template.expression`,
  patterns: [
    { name: 'constant.character.escape.js', match: String.raw`\\.` },
    {
      name: 'meta.template.expression.js',
      begin: String.raw`(\$\{)`,
      beginCaptures: groups('punctuation.definition.template-expression.begin.js'),
      end: String.raw`(\})`,
      endCaptures: groups('punctuation.definition.template-expression.end.js'),
      patterns: [{ include: 'source.ts#expression' }],
    },
  ],
};

const TAG = ['punctuation.definition.tag.html', 'entity.name.tag.html'];
const SCRIPT_END = '</(?i:script)';

export const SCRIPT: Grammar = {
  scopeName: 'tepui.script.glsl',
  injectionSelector: 'L:text.html -comment -string -meta.embedded -meta.script.glsl',
  patterns: [
    {
      name: 'meta.script.glsl',
      begin: String.raw`(?i)(<)(script)(?=\s[^>]*\btype\s*=\s*["']?(?:[\w/-]*(?:shader|glsl)|notjs\b))`,
      beginCaptures: groups(...TAG),
      end: String.raw`(?i)(</)(script)\s*(>)`,
      endCaptures: groups(...TAG, TAG[0]),
      patterns: [
        {
          contentName: EMBEDDED,
          begin: '(>)',
          beginCaptures: groups(TAG[0]),
          end: `(?=${SCRIPT_END})`,
          patterns: patternsUpTo(SCRIPT_END),
        },
        { include: 'text.html.basic#attribute' },
      ],
    },
  ],
};
