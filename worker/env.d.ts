interface Env {
  LEADERBOARD: DurableObjectNamespace;
  LOBBY: DurableObjectNamespace<import('./rooms.js').Lobby>;
  ROOM: DurableObjectNamespace;
}

/** A pass to a room, or a refusal to send over the WebSocket, or a reason to open none. */
interface Admission {
  pass?: string;
  code?: string;
  refusal?: string;
  forbidden?: { code: string; message: string };
}

/** Defined in rooms.go. */
interface RoomFunctions {
  restoreLobby(saved: string): boolean;
  saveLobby(): string;
  admit(url: string, origin: string, address: string): Admission;
  release(pass: string): void;
  renew(...passes: string[]): void;
  serve(socket: WebSocket, code: string, release: () => void): void;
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
