export const MEMORY_QUALIFIERS = ['coherent', 'volatile', 'restrict', 'readonly', 'writeonly'] as const;
