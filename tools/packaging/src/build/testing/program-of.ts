import ts from 'typescript';

/** A program of these texts, by their file names, with no standard library. */
export function programOf(texts: Record<string, string>): ts.Program {
  const options = { strict: true, noLib: true, types: [] };
  const getSourceFile = (name: string) => ts.createSourceFile(name, texts[name], ts.ScriptTarget.Latest, true);
  return ts.createProgram(Object.keys(texts), options, { ...ts.createCompilerHost(options), getSourceFile });
}
