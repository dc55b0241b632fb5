import type { Plugin } from 'rolldown';
import ts from 'typescript';
import { descendantsOf } from './syntax';

const { StringLike, NumberLike, Object: ObjectType, Undefined } = ts.TypeFlags;

/** `==` converts nothing within one of these. `null` is in none, as any element of an array may be `undefined`. */
const SAFE_MIXES = [StringLike | Undefined, NumberLike | Undefined, ObjectType | Undefined];

function isStrictComparison(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && /^[=!]==$/.test(node.operatorToken.getText());
}

function canBeLoose({ left, right }: ts.BinaryExpression, checker: ts.TypeChecker): boolean {
  const sides = [left, right].map((side) => checker.getTypeAtLocation(side));
  // A test for `undefined` often looks at a caller's option, whose type nothing has checked yet.
  if (sides.some((type) => type.flags & Undefined)) return false;
  const types = sides.flatMap((type) => (type.isUnion() ? type.types : [type]));
  // A string also fits an object type such as `{}` or `ArrayLike<string>`.
  const admitsPrimitives = (type: ts.Type): boolean =>
    (type.flags & ObjectType) !== 0 && checker.isTypeAssignableTo(checker.getStringType(), type);
  return !types.some(admitsPrimitives) && SAFE_MIXES.some((mix) => types.every((type) => type.flags & mix));
}

/** A file's text, with `==` and `!=` where the types show them to mean the same as `===` and `!==`. */
export function withLooseEquality(file: ts.SourceFile, checker: ts.TypeChecker): string {
  const characters = file.text.split('');
  for (const node of descendantsOf(file).filter(isStrictComparison))
    if (canBeLoose(node, checker)) characters[node.operatorToken.end - 1] = ' ';
  return characters.join('');
}

/** A compiler is made of comparisons, so a character off each is worth having. */
export function looseEquality(program: ts.Program): Plugin {
  return {
    name: 'loose-equality',
    load(path): string | undefined {
      const file = program.getSourceFile(path);
      return file && withLooseEquality(file, program.getTypeChecker());
    },
  };
}
