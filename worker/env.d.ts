interface Env {
  LEADERBOARD: DurableObjectNamespace;
}

/** Defined by Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module '*.wasm' {
  const program: WebAssembly.Module;
  export default program;
}

declare module '*/wasm_exec.js';
