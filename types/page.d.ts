/** From release.js, which the build writes. */
declare var release: { id: string; files: Record<string, string>; wasmBytes: number };

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
