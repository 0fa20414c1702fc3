import { settings } from "./settings.js";

const REQUEST_TIMEOUT = 20000;
const PASSING_STATUSES = [401, 408, 429];

export class ApiError extends Error {
  constructor(response, detail) {
    super(typeof detail === "string" ? detail : "");
    this.status = response.status;
    /** Asking again will not help. */
    this.final = response.status < 500 && !PASSING_STATUSES.includes(response.status);
    const wait = response.headers.get("Retry-After");
    this.retryAfter = Math.max(Number(wait) || (Date.parse(wait) - Date.now()) / 1000 || 0, 0);
  }
}

/** Gives the answer's JSON. Without an `identity`, the route must be a public one. */
export async function call(method, path, options = {}) {
  const response = await request(method, path, { timeout: REQUEST_TIMEOUT, ...options });
  return response.status === 204 ? null : response.json();
}

/**
 * Yields the server-sent events of each chunk as a list, which is empty for a heartbeat.
 * EventSource would be shorter, but it could carry the token only in the URL.
 */
export async function* stream(path, options) {
  const response = await request("GET", path, options);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop();
    yield lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice(5)));
  }
}

export function articleUrl(file) {
  return `${settings.server}articles/${file.split("/").map(encodeURIComponent).join("/")}`;
}

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join(
    "-",
  );
}

async function request(method, path, { identity, body, headers, signal, timeout }) {
  const token = await identity?.token();
  const response = await fetch(settings.server + path, {
    method,
    headers: {
      ...headers,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    credentials: "omit",
    signal: AbortSignal.any([signal, timeout && AbortSignal.timeout(timeout)].filter(Boolean)),
  });
  if (response.ok) return response;
  if (response.status === 401) identity?.refused(token);
  const answer = await response.json().catch(() => null);
  throw new ApiError(response, answer?.detail);
}
