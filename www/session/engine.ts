/**
 * The solver's functions, as promises. Only the page may call those of src/wasm/authoring, which the widget's own engine
 * leaves out.
 */
export type Engine = typeof import('../api/promises.ts') & typeof import('../api/position.ts');
