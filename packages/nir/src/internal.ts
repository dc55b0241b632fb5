// For sibling packages only. Nothing here is stable.
export {};
