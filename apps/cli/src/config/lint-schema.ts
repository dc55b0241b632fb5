import { LINT_LEVELS, LINT_RULES } from '@tepui/language-service';
import * as z from 'zod';

const levels = LINT_RULES.map(({ code, level, reason }) => {
  return [code, z.enum(LINT_LEVELS).optional().describe(`${reason} By default, "${level}".`)] as const;
});

export const lintRulesSchema = z.strictObject(Object.fromEntries(levels));

export const lintSchema = z
  .strictObject({
    rules: lintRulesSchema.describe('The level of each rule.'),
    ignore: z.array(z.string().min(1)).describe('Files, directories and globs in which no rule reports.'),
  })
  .partial();
