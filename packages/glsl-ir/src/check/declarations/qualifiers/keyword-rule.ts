import { present } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import type { Context } from '../../context';
import { earlyKeywordRules, type KeywordRule } from './keyword-table';

export function keywordRule(cx: Context, keyword: ast.QualifierKeyword): KeywordRule {
  const early: Partial<Record<ast.QualifierKeyword, KeywordRule>> = earlyKeywordRules();
  return early[keyword] ?? present(cx.families.laterWords, 'no family has this qualifier').keywordRules()[keyword];
}
