/** The subcommands that the second script, `tools.ts`, runs. */
export const TOOL_NAMES = ['lint', 'fmt', 'render', 'probe', 'lsp'] as const;

export type ToolName = (typeof TOOL_NAMES)[number];
