import { rule } from '@tepui/base';
import { EMIT_OPTION_RULES, type StricterRules } from '../check-arguments';
import { isReserved } from './write/reserved-words';

const UNRESERVED = rule.satisfying(
  'a name that WGSL does not reserve',
  (name) => !isReserved(String(name)) && !/^_(_|$)/.test(String(name)),
);

export const WGSL_OPTION_RULES: StricterRules = {
  entryPoints(value, name) {
    EMIT_OPTION_RULES.entryPoints(value, name);
    rule.recordOf(UNRESERVED)(value, name);
  },
};
