// biome-ignore format: a table
export const MEMORY_QUALIFIERS = [
  'coherent', 'devicecoherent', 'queuefamilycoherent', 'workgroupcoherent', 'subgroupcoherent', 'shadercallcoherent',
  'nonprivate', 'volatile', 'restrict', 'readonly', 'writeonly',
] as const;
