// Hands a request's body to Go.

const MAX_DRAINED_BYTES = 4 << 20;

/** As on the native server. The runtime has no such limit, and a stalled upload holds memory that others need. */
const UPLOAD_PATIENCE_MS = 120_000;

/**
 * Discards what the handler leaves of a body, because workerd breaks the connection, refusal and all, if the response
 * comes during the upload. Doing this in Go would fill its memory with garbage.
 * @param {Request} request
 * @param {(request: Request) => Promise<Response>} handle
 */
export async function withUpload(request, handle) {
  if (!request.body) return handle(request);
  const reader = request.body.getReader();
  /** @type {ReturnType<typeof setTimeout> | null} */
  let deadline = null;
  /** @param {ReadableStreamDefaultController} controller */
  const start = (controller) => {
    deadline = setTimeout(() => {
      controller.error(new Error('the upload took too long'));
      reader.cancel().catch(() => {}); // the client has gone
    }, UPLOAD_PATIENCE_MS);
  };
  /** @param {ReadableStreamDefaultController} controller */
  const pull = async (controller) => {
    const { done, value } = await reader.read();
    if (done) controller.close();
    else controller.enqueue(value);
  };
  try {
    const body = new ReadableStream({ start, pull }, { highWaterMark: 0 });
    const response = await handle(new Request(request, { body }));
    for (let drained = 0; drained < MAX_DRAINED_BYTES;) {
      const { value } = await reader.read().catch(() => ({ value: undefined })); // the client has gone
      if (!value) break;
      drained += value.byteLength;
    }
    return response;
  } finally {
    clearTimeout(deadline);
  }
}
