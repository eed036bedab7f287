// The Worker, with more response headers for tests: D1's queries, and rows read and written, for the request,
// and the most memory that Go has taken. Requests must come one at a time for the rows to be right.
import worker, { Leaderboard as Plain } from '../../worker/index.js';

export { Lobby, Room } from '../../worker/index.js';

let rows = { read: 0, written: 0, queries: 0 };
let memory;
let peakBytes = 0;

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    memory = instance.exports.mem;
    return instance;
  },
});

function metered(statement) {
  const run = async () => {
    const result = await statement.run();
    rows.queries++;
    rows.read += result.meta.rows_read;
    rows.written += result.meta.rows_written;
    return result;
  };
  // raw() has no meta. It is only used for reading, so running it twice does no harm.
  return { run, raw: (options) => run().then(() => statement.raw(options)) };
}

export class Leaderboard extends Plain {
  constructor(state, env) {
    const prepare = (sql) => ({ bind: (...values) => metered(env.DB.prepare(sql).bind(...values)) });
    // The setting is the default, but as JSON: "vars" may hold that, and --var cannot.
    super(state, { ...env, SLITHERBLOOM_VERIFY: true, DB: { prepare } });
  }

  async fetch(request) {
    rows = { read: 0, written: 0, queries: 0 };
    const response = await super.fetch(request);
    response.headers.set('X-Queries', rows.queries);
    response.headers.set('X-Rows-Read', rows.read);
    response.headers.set('X-Rows-Written', rows.written);
    peakBytes = Math.max(peakBytes, memory.buffer.byteLength);
    response.headers.set('X-Go-Memory', peakBytes);
    return response;
  }
}

export default worker;
