import { rule } from '@tepui/base';
import { IDENTIFIER, namingRules, type StricterRules } from '../check-arguments';
import { isReserved } from './write/reserved-words';

const UNRESERVED = rule.satisfying(
  'a name that WGSL does not reserve',
  (name) => !isReserved(String(name)) && !/^_(_|$)/.test(String(name)),
);

export const WGSL_OPTION_RULES: StricterRules = namingRules((value, name) => {
  IDENTIFIER(value, name);
  UNRESERVED(value, name);
});
