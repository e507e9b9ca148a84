/** A client for Starturn, in browsers and Node. starturn.d.ts describes it. */
/** @import * as T from "./starturn.js" */

/** Each operation becomes a method, which takes the path's ids, then the body or query, then `{key}`. */
const ROUTES = `
  createPlayer POST /players | listPlayers GET /players | getPlayer GET /players/:
  getPlayerRatings GET /players/:/ratings | getAccount GET /me | renameAccount PATCH /me
  eraseAccount DELETE /me | listTokens GET /me/tokens | createToken POST /me/tokens
  revokeToken DELETE /me/tokens/: | listOwnMatches GET /me/matches | listInvitations GET /me/invitations
  exportAccount GET /me/data response | createLinkCode POST /me/link-codes | linkDevice POST /links
  countRecoveryCodes GET /me/recovery-codes | createRecoveryCodes POST /me/recovery-codes
  recoverAccount POST /recoveries | startPasskey POST /me/passkey-challenges | addPasskey POST /me/passkeys
  listPasskeys GET /me/passkeys | removePasskey DELETE /me/passkeys/:
  startPasskeySignIn POST /passkey-challenges | signInWithPasskey POST /passkey-sign-ins
  createWebhook POST /me/webhooks | createMatchWebhook POST /matches/:/webhooks | listWebhooks GET /me/webhooks
  deleteWebhook DELETE /me/webhooks/: | sendTestWebhook POST /me/webhooks/:/test | getPushKey GET /push-key
  createPushSubscription POST /me/push-subscriptions | listPushSubscriptions GET /me/push-subscriptions
  deletePushSubscription DELETE /me/push-subscriptions/: | sendTestPush POST /me/push-subscriptions/:/test
  listDeliveries GET /me/deliveries
  getOauthMetadata GET /.well-known/oauth-authorization-server | createOauthToken POST /oauth/token
  startDeviceAuthorization POST /oauth/device-authorizations | revokeOauthToken POST /oauth/revocations
  checkAuthorization POST /oauth/authorization-checks | approveAuthorization POST /me/authorizations
  checkDeviceAuthorization POST /oauth/device-checks | approveDeviceAuthorization POST /me/device-approvals
  denyDeviceAuthorization POST /oauth/device-denials
  listGames GET /games | getLeaderboard GET /games/:/leaderboard | getLedger GET /games/:/ledger
  getRules GET /games/:/rules | getPack GET /packs/: | listSigningKeys GET /signing-keys
  getCheckpoint GET /log/checkpoint text | getTile GET /log/tile/: response | getSalt GET /matches/:/salt
  getWitnessedCheckpoint GET /log/witnesses/: text | addCosignature POST /log/cosignatures
  getCoaching GET /games/:/coaching | getSuggestion GET /matches/:/suggestion
  listOpenMatches GET /lobby/open
  listLiveMatches GET /lobby/live | searchMatches GET /matches | createMatch POST /matches
  getMatch GET /matches/: | listEntries GET /matches/:/entries | sendCommand POST /matches/:/commands
  invitePlayer POST /matches/:/invitations | endInvitation DELETE /matches/:/invitations/:
  leaveSeat POST /matches/:/leave | abortMatch POST /matches/:/abort | resignMatch POST /matches/:/resign
  reclaimSeat POST /matches/:/reclaim | setOrders POST /matches/:/orders | askRematch POST /matches/:/rematch
  requestPause POST /matches/:/pause | withdrawPauseRequest DELETE /matches/:/pause
  resumeMatch POST /matches/:/resume
  getRatingHistory GET /players/:/ratings/:
  getMatchRating GET /matches/:/rating | getReceipt GET /matches/:/receipt
  getReview GET /matches/:/review
  exportMatch GET /matches/:/export text | getTranscript GET /matches/:/transcript text
  exportMatches GET /exports response | exportResults GET /results response | exportEvents GET /events response
  createTournament POST /tournaments | listTournaments GET /tournaments | getTournament GET /tournaments/:
  listOwnTournaments GET /me/tournaments | getStandingsCsv GET /tournaments/:/standings.csv text
  enterTournament POST /tournaments/:/entrants | startTournament POST /tournaments/:/start
  withdrawEntrant POST /tournaments/:/withdraw | substituteEntrant POST /tournaments/:/substitutes
  acceptSubstitution POST /tournaments/:/substitutes/accept | annulTable POST /tournaments/:/annulments
  declineSubstitution POST /tournaments/:/substitutes/decline | pauseTournament POST /tournaments/:/pause
  setTournamentDeadlines POST /tournaments/:/deadlines | resumeTournament POST /tournaments/:/resume
  cancelTournament POST /tournaments/:/cancel | removeTournamentText DELETE /tournaments/:/texts/:
  createTournamentWebhook POST /tournaments/:/webhooks
  sendMessage POST /matches/:/messages | listMessages GET /matches/:/messages | createReport POST /reports
  blockPlayer POST /me/blocks | listBlocks GET /me/blocks | unblockPlayer DELETE /me/blocks/:
  listActs GET /moderation/acts | listReports GET /moderation/reports
  closeReport POST /moderation/reports/:/close | deleteMessage POST /moderation/messages/:/delete
  renamePlayer POST /moderation/players/:/rename | mutePlayer POST /moderation/players/:/mute
  unmutePlayer POST /moderation/players/:/unmute | banPlayer POST /moderation/players/:/ban
  unbanPlayer POST /moderation/players/:/unban | abortAnyMatch POST /moderation/matches/:/abort
  annulRating POST /moderation/matches/:/annul | renameTournament POST /moderation/tournaments/:/rename
  deleteTournamentText POST /moderation/tournaments/:/delete-text
  cancelAnyTournament POST /moderation/tournaments/:/cancel
  createSeek POST /seeks | getSeek GET /seeks/: | cancelSeek DELETE /seeks/: | listOwnSeeks GET /me/seeks
  createSaga POST /sagas | joinSaga POST /sagas/:/seats | getSaga GET /sagas/:
  leaveSaga POST /sagas/:/leave | listOwnSagas GET /me/sagas`;
const DEFAULTS = { timeoutMs: 15_000, patienceMs: 60_000, quietMs: 20_000, backoffMs: 250 };
const CHAT_RETRY_MS = 5000;
const SEEK_POLL_MS = { first: 50, live: 1000, correspondence: 30_000 };
const MATCHES_REMEMBERED = 32;
const NAMES_REMEMBERED = 1000;
/** Refusals which mean that someone else's entry came first. */
const RACES = ["stale_prompt", "not_your_turn", "match_not_running", "nothing_to_do", "not_seated"];
/** Refusals which mean that an invitation can no longer be answered. */
const LAPSED = ["already_seated", "match_not_open", "nothing_to_do", "not_found"];
/** OAuth's standard endpoints, which take forms. */
const FORMS = ["/oauth/token", "/oauth/device-authorizations", "/oauth/revocations"];
/** A seat's commands, by their routes under a match. A move has its own `type`. @type {Record<string, string>} */
const SEAT_COMMANDS = {
  "POST commands": "",
  "POST leave": "leave_seat",
  "POST abort": "abort_match",
  "POST resign": "resign_match",
  "POST reclaim": "reclaim_seat",
  "POST orders": "set_standing_orders",
  "POST pause": "request_pause",
  "DELETE pause": "withdraw_pause_request",
  "POST resume": "resume_match",
};
const SIGNING_FIELDS = ["signature", "seen", "public_key", "endorsement"];
const MOST_SIGNATURES = 5;
const SEATS_REMEMBERED = 1000;
const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
const OAUTH_ANSWER = ["code", "state", "iss", "error", "error_description"];

export class StarturnError extends Error {
  /** @param {T.Problem} problem @param {unknown} [cause] */
  constructor(problem, cause) {
    super(problem.detail, { cause });
    this.name = "StarturnError";
    this.problem = problem;
    this.code = problem.code;
    this.status = problem.status;
  }
}

/** @type {(code: string, detail: string, cause?: unknown) => StarturnError} */
const failure = (code, detail, cause) => new StarturnError({ status: 0, code, detail }, cause);
const sleep = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
const hex = (/** @type {number} */ byte) => byte.toString(16).padStart(2, "0");
const unguessable = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), hex).join("");
/** @type {(values: object) => URLSearchParams} */
const encoded = (values) =>
  new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) =>
      value === undefined || value === null ? [] : [[name, String(value)]],
    ),
  );
const isPassing = (/** @type {T.Problem} */ { status, code }) =>
  [0, 408, 429, 502, 503, 504].includes(status) && code !== "bad_certificate";
export const hasEnded = (/** @type {{status: string}} */ { status }) => /^(finished|aborted)$/.test(status);

/** @type {(match: {id: string, game: string}, game: string | undefined) => StarturnError | null} */
const wrongGame = ({ id, game: actual }, game) =>
  game && game !== actual ? failure("wrong_game", `Match ${id} is of ${actual}, not ${game}.`) : null;

/** Node says why it refused a certificate. A browser does not. @param {string} url @param {any} cause */
function badCertificate(url, cause) {
  if (!/CERT|UNABLE_TO_VERIFY/.test(cause?.code)) return null;
  return failure("bad_certificate", `The certificate of ${url} was refused: ${cause.message}.`, cause);
}

/** @param {typeof DEFAULTS} options @param {number} failures @param {T.Problem | null} problem */
function pause({ backoffMs }, failures, problem) {
  const backoff = backoffMs * 2 ** Math.min(failures, 5) * (0.5 + Math.random() / 2);
  return (problem?.retry_after ?? 0) * 1000 + backoff;
}

/**
 * @template V
 * @param {typeof DEFAULTS} options @param {(problem: T.Problem) => boolean} again
 * @param {() => Promise<V>} attempt
 */
async function retrying(options, again, attempt) {
  const giveUpAt = performance.now() + options.patienceMs;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof StarturnError && again(error.problem))) throw error;
      const ms = pause(options, failures, error.problem);
      if (performance.now() + ms > giveUpAt) throw error;
      await sleep(ms);
    }
  }
}

/** A proxy's error page is not a problem document. @type {(response: Response, text: string) => T.Problem} */
function problemIn({ status, headers }, text) {
  const given = headers.get("retry-after") ?? "";
  const seconds = /^\d+$/.test(given) ? Number(given) : (Date.parse(given) - Date.now()) / 1000;
  const bare = { status, code: "http_error", detail: `The server answered ${status}.` };
  const stated = headers.get("content-type")?.includes("problem+json") ? JSON.parse(text) : {};
  return { ...bare, ...(seconds > 0 && { retry_after: seconds }), ...stated, ...oauthErrorIn(status, text) };
}

/** @param {number} status @param {string} text */
function oauthErrorIn(status, text) {
  try {
    const { error: code, error_description: detail } = JSON.parse(text);
    return status === 400 && code && detail ? { code, detail } : null;
  } catch {
    return null;
  }
}

/** PKCE's `S256`. @param {string} verifier */
async function challengeOf(verifier) {
  if (!crypto.subtle) throw new TypeError("A page that signs users in must be on https, or on localhost.");
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier)));
  return btoa(String.fromCharCode(...hash))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replace("=", "");
}

/** A sleep that a signal can cut short. @param {number} ms @param {AbortSignal} [signal] */
function abortableSleep(ms, signal) {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const stop = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => resolve(signal?.removeEventListener("abort", stop)), ms);
    signal?.addEventListener("abort", stop, { once: true });
  });
}

/** Copies only the objects on the path. @type {(node: any, path: string[], op: T.Operation) => any} */
function patched(node, [step, ...rest], operation) {
  if (step === undefined) return operation.value;
  const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
  const op = rest.length ? "replace" : operation.op;
  const values = op === "remove" ? [] : [patched(node[key], rest, operation)];
  if (Array.isArray(node))
    return node.toSpliced(key === "-" ? node.length : +key, +(op !== "add"), ...values);
  const copy = { ...node, [key]: values[0] };
  if (op === "remove") delete copy[key];
  return copy;
}

/** @param {T.Chooser} choose @param {T.MatchDocument} now @param {number} seat @param {boolean} optional */
async function chosen(choose, now, seat, optional) {
  const { prompt } = now;
  if (!prompt) return null;
  // Lifting an order is an entry too, so the caller's wait for the next entry always ends.
  const ordered = prompt.order || now.orders[seat].includes(prompt.kind);
  if (prompt.optional ? !optional : ordered) return null;
  const choice = await choose(prompt, now);
  if (!choice) return prompt.optional ? null : prompt.options[prompt.default].command;
  return "type" in choice ? choice : choice.command;
}

const BOTS = ["Vega", "Rigel", "Mira", "Altair", "Deneb", "Castor", "Spica"];
// `\b` knows only ASCII letters.
const SEATS = /(?<![\p{L}\p{N}_])([Ss]eat \d+|[Ss]eats \d+(?:, \d+)* and \d+)(?![\p{L}\p{N}_])/u;
/** Controls, line breaks, and what opens or closes a run of another direction or an annotation. */
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u206f\ufff9-\ufffb]/gu;
// JavaScript has no Bidi_Class property. These are the blocks that Unicode keeps for right-to-left scripts,
// and then the marks, digits and signs in them that have another class.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const NOT_RIGHT_TO_LEFT = new RegExp(
  String.raw`[\p{Mn}\u0600-\u0607\u0609\u060a\u060c\u060e\u060f\u0660-\u066c\u06dd\u06de\u06e9\u06f0-\u06f9` +
    String.raw`\u07f6-\u07f9\u0890\u0891\u08e2\ufb29\ufbc3-\ufbd2\ufd3e-\ufd4f\ufd90\ufd91\ufdc8-\ufdef` +
    String.raw`\ufdfd-\ufdff\u{1091f}\u{10b39}-\u{10b3f}\u{10d30}-\u{10d49}\u{10d6e}\u{10e60}-\u{10e7e}` +
    String.raw`\u{10ed0}-\u{10ed8}\u{1eef0}\u{1eef1}]`,
  "gu",
);

/** Cuts a stack of marks to the server's limit, which is higher for Tibetan. @param {string} stack */
function lowered(stack) {
  const marks = stack.replace(/\p{DI}/gu, "");
  const most = /^\p{Script=Tibetan}+$/u.test(marks) ? 8 : 5;
  return [...marks].length <= most ? stack : [...marks].slice(0, most).join("");
}

/**
 * The server refuses controls and tall stacks of marks, but a name that was stored earlier may have them.
 * @type {typeof T.isolated}
 */
export function isolated(name) {
  const plain = name.replace(CONTROLS, "\ufffd").replace(/[\p{Mn}\p{Me}\p{DI}]+/gu, lowered);
  return RIGHT_TO_LEFT.test(name.replace(NOT_RIGHT_TO_LEFT, "")) ? `\u2068${plain}\u2069` : plain;
}

/** @type {typeof T.seatNames} */
export function seatNames(seats, names) {
  const plain = seats.map(({ player, bot }, seat) => {
    if (player) return isolated(names.get(player) ?? `Seat ${seat}`);
    return bot ? `${BOTS[seat % BOTS.length]} Bot` : `Seat ${seat}`;
  });
  const isShared = (/** @type {string} */ name) => plain.indexOf(name) !== plain.lastIndexOf(name);
  return plain.map((name, seat) => (isShared(name) ? `${name} (seat ${seat})` : name));
}

/** @type {typeof T.splitAtSeats} */
export function splitAtSeats(text, seatCount) {
  const pieces = text.split(SEATS).flatMap((part, index) => {
    if (index % 2 === 0) return [part];
    const list = part.replace(/^\w+ /, "").split(/(\d+)/);
    const read = list.map((each, place) => (place % 2 ? Number(each) : each));
    return read.some((each) => typeof each === "number" && each >= seatCount) ? [part] : read;
  });
  return pieces.filter((piece) => piece !== "");
}

/** @type {typeof T.withNames} */
export function withNames(text, names) {
  return splitAtSeats(text, names.length)
    .map((piece) => (typeof piece === "number" ? names[piece] : piece))
    .join("");
}

/** RFC 8785, for a value from `JSON.parse`. @type {(value: any) => string} */
function canonical(value) {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`)}}`;
}

/**
 * @typedef {{publicKey: string, sign: (statement: unknown[]) => Promise<string>}} Key
 * @typedef {{seat: number, seq: number, link: string, prompt: number | undefined, key: T.SeatKey | null}} Position
 *   What a seat must know of a match to sign.
 * @typedef {{position?: Position | null, isOlder?: boolean, kept?: string, endorsement?: string | undefined,
 *   queue?: Promise<unknown>}} SeatNotes
 * @typedef {{send: (body: any) => Promise<any>, read: () => Promise<unknown>}} Calls
 *   `send` makes the request, always under one idempotency key. `read` gets the match document.
 */

/** Null where there is no Ed25519. @type {(given: T.Options["signingKey"]) => Promise<Key | null>} */
async function openKey(given) {
  const { subtle } = crypto;
  if (!subtle) return null;
  const inHex = (/** @type {ArrayBuffer} */ bytes) => Array.from(new Uint8Array(bytes), hex).join("");
  /** @type {any} */ let pair;
  try {
    if (!given) pair = await subtle.generateKey("Ed25519", false, ["sign", "verify"]);
    else pair = typeof given === "function" ? await given() : given;
  } catch (error) {
    if (/** @type {Error} */ (error)?.name !== "NotSupportedError") throw error;
  }
  if (!pair) return null;
  if (pair.privateKey?.algorithm?.name !== "Ed25519")
    throw new TypeError("The signingKey option must give an Ed25519 CryptoKeyPair.");
  return {
    publicKey: inHex(await subtle.exportKey("raw", pair.publicKey)),
    async sign(statement) {
      const bytes = new TextEncoder().encode(canonical(JSON.parse(JSON.stringify(statement))));
      return inHex(await subtle.sign("Ed25519", pair.privateKey, bytes));
    },
  };
}

/** @type {(document: T.MatchDocument | null, link: string | null | undefined) => Position | null} */
function positionIn(document, link) {
  if (!link || typeof document?.seat !== "number") return null;
  const { seat, seq, prompt, seat_keys } = document;
  return { seat, seq, link, prompt: prompt?.id, key: seat_keys?.[seat] ?? null };
}

/** Whether the server, or the match, is older than signed moves. @param {any} error */
const refusesSigning = (error) =>
  ["malformed", "unsupported_setting"].includes(error?.code) && SIGNING_FIELDS.includes(error.problem.field);

/** @type {(match: string, position: Position, key: Key) => StarturnError} */
const wrongKey = (match, { seat, key: logged }, { publicKey }) =>
  failure(
    "wrong_key",
    `The server logged ${logged?.public_key ?? "no key"} for seat ${seat} of match ${match}, ` +
      `and not this client's key, ${publicKey}.`,
  );

/** Adds the client's key to its seats and seeks, and its signature to their commands. */
class Signer {
  /** @type {Map<string, SeatNotes>} */ #notes = new Map();
  /** @type {Promise<Key | null> | undefined} */ #key;
  /** @type {string | undefined} */ #token;
  #client;

  constructor(/** @type {Starturn} */ client) {
    this.#client = client;
  }

  /** @returns {Promise<Key | null>} */
  async key() {
    const { sign = true, signingKey } = this.#client.options;
    if (!sign) return null;
    this.#followToken();
    this.#key ??= openKey(signingKey);
    return this.#key.catch((error) => {
      this.#key = undefined;
      throw error;
    });
  }

  /** @param {string} match */
  notes(match) {
    this.#followToken();
    const notes = this.#notes.get(match) ?? {};
    this.#notes.delete(match);
    this.#notes.set(match, notes);
    if (this.#notes.size > SEATS_REMEMBERED) this.#notes.delete([...this.#notes.keys()][0]);
    return notes;
  }

  /** Another token may be another player's, with other seats. */
  #followToken() {
    if (this.#token === this.#client.token) return;
    this.#token = this.#client.token;
    this.#notes.clear();
    if (typeof this.#client.options.signingKey === "function") this.#key = undefined;
  }

  /** Saves a move the read that its caller has just made. @param {T.MatchDocument} document @param {string | null} link */
  noteRead(document, link) {
    const isOlder = typeof document.seat === "number" && !link;
    Object.assign(this.notes(document.id), { position: positionIn(document, link), isOlder });
  }

  /**
   * Any request. One whose body has a key or a signature already is left alone.
   * @param {string} method @param {string} path @param {any} body @param {Calls} calls @param {boolean} mayRepeat
   */
  request(method, path, body, calls, mayRepeat) {
    const [, id = "", action] = /^\/matches\/([^/]+)\/(\w+)$/.exec(path) ?? [];
    const [match, route] = [decodeURIComponent(id), `${method} ${action ?? path}`];
    if (SIGNING_FIELDS.some((name) => body?.[name] !== undefined)) return calls.send(body);
    if (route === "POST /seeks") return this.#withKey(body, calls).then(({ answer }) => answer);
    if (route === "POST seats" && !body?.bot) return this.#takeSeat(match, body, calls, mayRepeat);
    if (!(route in SEAT_COMMANDS)) return calls.send(body);
    // In turn, since each signature must cover the seat's last one.
    const [notes, type] = [this.notes(match), SEAT_COMMANDS[route]];
    const answered = Promise.resolve(notes.queue).then(() =>
      this.command(match, body, calls, notes.position, type ? { ...body, type } : undefined),
    );
    notes.queue = answered.catch(() => {});
    return answered;
  }

  /**
   * @param {string} match @param {any} body @param {Calls} calls @param {Position | null | undefined} known
   * @param {object} [own] The match's own command. Without it, `body` has a move.
   */
  async command(match, body, calls, known, own) {
    const key = await this.key();
    const named = own ? null : (body?.prompt ?? null);
    if (!key) return calls.send(body);
    let at = known && named !== null && named <= known.seq ? known : await this.#read(match, calls);
    const prompt = own ? null : (named ?? at?.prompt);
    if (!at || prompt === undefined) return calls.send(body);
    const notes = this.notes(match);
    for (let signatures = 1; ; signatures++) {
      /** @type {Position} */ const { seat, link: seen } = at;
      const signature = await key.sign(["starturn/command", match, seat, prompt, seen, own ?? body?.command]);
      const signed = { signature, seen, public_key: key.publicKey, endorsement: notes.endorsement };
      let ack;
      try {
        ack = await calls.send({ ...body, ...(own ? {} : { prompt }), ...signed });
      } catch (error) {
        if (!(error instanceof StarturnError)) throw error;
        const { code, field } = error.problem;
        if (field === "endorsement") notes.endorsement = undefined;
        // A used idempotency key plays nothing. Its first answer needs the caller's own body.
        else if (refusesSigning(error) || (code === "key_reused" && prompt !== named))
          return calls.send(body);
        const isBehind = code === "stale_prompt" && field === "seen" && signatures < MOST_SIGNATURES;
        at = isBehind ? await this.#read(match, calls) : null;
        if (!at) throw error;
        continue;
      }
      notes.position = null;
      // An older entry is the answer to a repeated call, which another key may have signed.
      if (ack.seq > at.seq) await this.#confirm(match, at, ack.seq, key, calls);
      return ack;
    }
  }

  /** @param {string} match @param {Position} at @param {number} seq @param {Key} key @param {Calls} calls */
  async #confirm(match, at, seq, key, calls) {
    this.notes(match).endorsement = undefined;
    this.#keep(match, at.seat, key);
    if (at.key?.public_key === key.publicKey) return;
    const now = await this.#read(match, calls).catch(() => null);
    if (now?.seat === at.seat && now.key?.public_key !== key.publicKey && (now.key?.since ?? 0) <= seq)
      throw wrongKey(match, now, key);
  }

  /** @param {string} match @param {any} body @param {Calls} calls @param {boolean} mayRepeat */
  async #takeSeat(match, body, calls, mayRepeat) {
    const wasSeated = mayRepeat && (await this.key()) && (await this.#read(match, calls));
    const { answer, key } = await this.#withKey(body, calls);
    if (!key || wasSeated) return answer;
    this.#keep(match, answer.seat, key);
    const now = await this.#read(match, calls).catch(() => null);
    if (!now || now.seat !== answer.seat || now.key?.public_key === key.publicKey) return answer;
    // Another device may have moved already, and the table has been told of that.
    if (now.key?.lapse?.reason === "key_change") return answer;
    throw wrongKey(match, now, key);
  }

  /** Only a warning, since a later seek from another device replaces the key. @param {string} match */
  async checkSought(match) {
    const [key, at] = [await this.key(), this.notes(match).position];
    if (!key || !at) return;
    if (at.key?.public_key === key.publicKey) this.#keep(match, at.seat, key);
    else console.warn(wrongKey(match, at, key).message);
  }

  /** @param {string} match @param {string} newKey @param {Calls["read"]} read */
  async endorse(match, newKey, read) {
    const publicKey = newKey.trim().toLowerCase();
    if (!/^[0-9a-f]{64}$/.test(publicKey)) throw new TypeError("A public key has 64 hex digits.");
    await read();
    const [key, at] = [await this.key(), this.notes(match).position];
    if (!key || at?.key?.public_key !== key.publicKey)
      throw failure("wrong_key", `This client does not hold the key of a seat in match ${match}.`);
    return key.sign(["starturn/key-change", match, at.seat, at.key.since, publicKey]);
  }

  /** `key` is the one that the server took, if any. @param {any} body @param {Calls} calls */
  async #withKey(body, { send }) {
    const key = await this.key();
    try {
      if (key) return { answer: await send({ ...body, public_key: key.publicKey }), key };
    } catch (error) {
      if (!refusesSigning(error)) throw error;
    }
    return { answer: await send(body), key: null };
  }

  /** Null if the caller cannot sign there. @param {string} match @param {Calls} calls */
  async #read(match, { read }) {
    if (this.notes(match).isOlder) return null;
    try {
      await read();
    } catch (error) {
      // A token may have `play` without `read`. Any other refusal is for the command itself to get.
      if (error instanceof StarturnError && !isPassing(error.problem)) return null;
      throw error;
    }
    return this.notes(match).position ?? null;
  }

  /** @param {string} match @param {number} seat @param {Key} key */
  #keep(match, seat, { publicKey }) {
    const [notes, kept] = [this.notes(match), `${seat} ${publicKey}`];
    if (notes.kept !== kept)
      this.#client._keepOwn(match, { type: "seat_key", match, seat, public_key: publicKey });
    notes.kept = kept;
  }
}

/** A socket that reconnects until it is closed, or permanently refused. */
class Stream {
  /** @type {T.ConnectionState} */ state = "connecting";
  /** @type {StarturnError | null} */ error = null;
  /** @type {Set<{type: string, listener: (value: any) => void}>} */ #listeners = new Set();
  /** @type {any} */ #socket;
  /** @type {any} */ #timer;
  #failures = 0;
  #url;

  /** @param {Starturn} client @param {string} path */
  constructor(client, path) {
    this._client = client;
    this._WebSocket = client.options.WebSocket ?? globalThis.WebSocket;
    if (!this._WebSocket)
      throw new TypeError("There is no global WebSocket. Pass one as the WebSocket option.");
    this.#url = `${client.url.replace(/^http/, "ws")}/v1${path}/stream`;
    this.#connectAfter(0);
  }

  /** @param {string} type @param {(value: any) => void} listener */
  on(type, listener) {
    const item = { type, listener };
    this.#listeners.add(item);
    return () => void this.#listeners.delete(item);
  }

  close(/** @type {StarturnError | null} */ error = null) {
    if (this.state === "closed") return;
    this.#hangUp();
    this.error = error;
    this._enter("closed");
  }

  /**
   * A listener's exception is rethrown asynchronously, so that it cannot interrupt the handling of a frame.
   * @param {string} type @param {any} value
   */
  _emit(type, value) {
    for (const item of [...this.#listeners].filter((each) => each.type === type)) {
      try {
        item.listener(value);
      } catch (error) {
        queueMicrotask(() => Promise.reject(error));
      }
    }
  }

  /** @param {T.ConnectionState} state @param {number | null} retryInMs */
  _enter(state, retryInMs = null) {
    if (this.state === "closed" || (state === "live" && this.state === "live")) return;
    if (state === "live") this.#failures = 0;
    this.state = state;
    this._emit("state", { state, retryInMs, error: this.error });
  }

  /**
   * Resolves to the first truthy result of `look`, or to null after `ms`.
   * @type {(look: () => any, ms?: number) => Promise<any>}
   */
  _when(look, ms) {
    return new Promise((resolve, reject) => {
      const check = (late = false) => {
        try {
          const found = look();
          if (!found && this.state === "closed")
            throw this.error ?? failure("closed", "The stream was closed.");
          if (!found && !late) return;
          resolve(found || null);
        } catch (error) {
          reject(error);
        }
        clearTimeout(timer);
        for (const stop of stops) stop();
      };
      const timer = ms && setTimeout(check, ms, true);
      const stops = ["state", "update", "_answer"].map((type) => this.on(type, () => check()));
      check();
    });
  }

  _say(/** @type {object} */ frame) {
    this.#socket?.send(JSON.stringify(frame));
  }

  _reconnect(/** @type {T.Problem | null} */ problem = null) {
    if (this.state === "closed") return;
    this.#hangUp();
    const ms = pause(this._client.options, this.#failures++, problem);
    this.#connectAfter(ms);
    this._enter("reconnecting", ms);
  }

  _hello = () => ({});
  _receive(/** @type {any} */ _frame) {}
  _recovers = (/** @type {T.Problem} */ problem) => isPassing(problem) || problem.status >= 500;

  #connectAfter(/** @type {number} */ ms) {
    this.#after(ms, () => {
      try {
        this.#connect();
      } catch (error) {
        this.close(failure("closed", `No socket can be opened to ${this.#url}.`, error));
      }
    });
  }

  #connect() {
    const { timeoutMs, quietMs } = this._client.options;
    const socket = new this._WebSocket(this.#url);
    const expectFrame = () => this.#after(timeoutMs, () => this._reconnect());
    /** @type {T.Problem | null} */ let problem = null;
    this.#socket = socket;
    expectFrame();
    socket.onopen = () => this._say({ type: "hello", token: this._client.token, ...this._hello() });
    socket.onmessage = (/** @type {{data: string}} */ { data }) => {
      // A page cannot see or send the websocket's own pings.
      this.#after(quietMs, () => {
        this._say({ type: "ping" });
        expectFrame();
      });
      const frame = JSON.parse(data);
      if (frame.type === "refusal" && frame.key === null) problem = frame.problem;
      this._receive(frame);
    };
    // When Node 22 cannot connect, it sends `error` and no `close`.
    socket.onclose = socket.onerror = (/** @type {{code?: number, error?: Error}} */ { code = 0, error }) => {
      const refused = badCertificate(this._client.url, error);
      if (refused) return this.close(refused);
      // Remember a refused hello, in case its close frame is lost.
      if (!problem || (this.state === "live" && problem.status !== code - 4000)) this._reconnect();
      else if (this._recovers(problem)) this._reconnect(problem);
      else this.close(new StarturnError(problem));
    };
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    // `ws` throws an error that has no listener.
    if (socket) socket.onopen = socket.onmessage = socket.onclose = socket.onerror = () => {};
    socket?.terminate ? socket.terminate() : socket?.close();
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}

/** A match's messages, each once: the earlier ones, the pushed ones, and those that a reconnect missed. */
class ChatLog {
  /** @type {Map<string, T.Message>} */ messages = new Map();
  /** @type {any[] | null} The frames that arrive while the list is being read. */ #held = null;
  #reads = 0;
  #stream;

  constructor(/** @type {MatchStream} */ stream) {
    this.#stream = stream;
  }

  receive(/** @type {any} */ frame) {
    if (this.#held) return void this.#held.push(frame);
    this.#apply(frame);
    this.#stream._emit("chat", { messages: [...this.messages.values()] });
  }

  /** Reads from the start, since only that shows what was removed meanwhile. */
  async reload() {
    const [read, stream] = [++this.#reads, this.#stream];
    const path = `/matches/${encodeURIComponent(stream.id)}/messages`;
    /** @type {Map<string, T.Message>} */ const found = new Map();
    this.#held ??= [];
    for (let after; after !== null; ) {
      try {
        const page = await stream._client.request("GET", path, { query: { after } });
        for (const message of page.items) found.set(message.id, message);
        after = page.next;
      } catch (error) {
        const refused = /** @type {StarturnError} */ (error);
        if (!stream._recovers(refused.problem)) return stream.close(refused);
        await sleep(CHAT_RETRY_MS);
      }
      if (read !== this.#reads || stream.state === "closed") return;
    }
    const known = this.messages;
    this.messages = found;
    for (const message of found.values()) if (!known.has(message.id)) stream._emit("message", message);
    for (const frame of this.#held) this.#apply(frame);
    this.#held = null;
    stream._emit("chat", { messages: [...found.values()] });
  }

  #apply(/** @type {{id: string, message?: T.Message}} */ { id, message }) {
    if (!message) this.messages.delete(id);
    else if (!this.messages.has(message.id)) {
      this.messages.set(message.id, message);
      this.#stream._emit("message", message);
    }
  }
}

export class MatchStream extends Stream {
  /** @type {T.MatchDocument | null} */ document = null;
  /** @type {T.Presence | null} */ presence = null;
  clockOffsetMs = 0;
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();
  /** @type {{key: string, answer?: any} | null} */ #sent = null;
  /** @type {ChatLog | null} */ #chat = null;
  /** @type {string | undefined} The link at the document's `seq`. */ #link;
  #heard;
  #game;

  /** @param {Starturn} client @param {string} id @param {T.WatchOptions} options @param {string} [game] */
  constructor(client, id, { after, as } = {}, game = undefined) {
    super(client, `/matches/${encodeURIComponent(id)}`);
    this.id = id;
    this.#heard = after;
    this.#game = game;
    this._hello = () => ({ after: this.#heard, as });
    const recovers = this._recovers;
    this._recovers = (/** @type {T.Problem} */ problem) => {
      const isAhead = problem.status === 404 && problem.field === "after";
      if (!isAhead || this.#heard === undefined) return recovers(problem);
      this.#heard = undefined;
      return true;
    };
  }

  get messages() {
    return [...(this.#chat?.messages.values() ?? [])];
  }

  /** The chat is read only for a caller who listens to it. @type {Stream["on"]} */
  on(type, listener) {
    if (!this.#chat && (type === "message" || type === "chat")) {
      this.#chat = new ChatLog(this);
      if (this.state === "live") this.#chat.reload();
    }
    return super.on(type, listener);
  }

  now = () => Date.now() + this.clockOffsetMs;

  until(/** @type {(document: T.MatchDocument) => unknown} */ test = () => true) {
    return this._when(() => (this.document && test(this.document) ? this.document : null));
  }

  /** One command is under way at a time, so that retries keep their order. @type {T.MatchStream["send"]} */
  send(command, { prompt = this.document?.prompt?.id, key = unguessable() } = {}) {
    const again = (/** @type {T.Problem} */ problem) => this.state !== "closed" && isPassing(problem);
    const client = this._client;
    /** @type {Calls} */
    const calls = {
      send: (frame) => retrying(client.options, again, () => this.#attempt(frame)),
      read: () => client.request("GET", `/matches/${encodeURIComponent(this.id)}`),
    };
    const answered = this.#queue.then(() => {
      const frame = { type: "command", key, command, prompt };
      if (this.state === "closed") return calls.send(frame);
      // Entries have links on every server, so only a key shows that this one takes signatures.
      const known = this.document?.seat_keys && positionIn(this.document, this.#link);
      return client._signer.command(this.id, frame, calls, known);
    });
    this.#queue = answered.catch(() => {});
    return answered;
  }

  async #attempt(/** @type {{type: string, key: string, command: T.Command, prompt: unknown}} */ frame) {
    const { timeoutMs } = this._client.options;
    const unanswered = () =>
      this.error ?? failure("no_answer", "The command may or may not have been played.");
    await this._when(() => this.state === "live", timeoutMs);
    if (this.state !== "live") throw unanswered();
    /** @type {{key: string, answer?: any}} */ const sent = { key: frame.key };
    this.#sent = sent;
    this._say(frame);
    if (!(await this._when(() => sent.answer || this.state !== "live", timeoutMs))) this._reconnect();
    if (!sent.answer) throw unanswered();
    if (sent.answer.problem) throw new StarturnError(sent.answer.problem);
    return { seq: sent.answer.seq, link: sent.answer.link };
  }

  _receive(/** @type {any} */ frame) {
    this._client._keep(this.id, frame.type === "snapshot" ? frame.match : frame);
    if (frame.type === "snapshot") this.#snapshot(frame.match, frame.link);
    else if (frame.type === "entry") this.#entry(frame);
    else if (frame.type === "message" || frame.type === "message_removed") this.#chat?.receive(frame);
    else if (frame.type === "presence") {
      this.presence = frame;
      this.clockOffsetMs = frame.now - Date.now();
      this._emit("presence", frame);
    } else if (
      this.#sent &&
      [this.#sent.key, null].includes(frame.key) &&
      /^(ack|refusal)$/.test(frame.type)
    ) {
      this.#sent.answer ??= frame;
      this._emit("_answer", null);
    }
  }

  /** @param {T.MatchDocument} document @param {string | undefined} link */
  #snapshot(document, link) {
    const wrong = wrongGame(document, this.#game);
    if (wrong) return this.close(wrong);
    this.document = document;
    this.#heard = document.seq;
    this.#link = link;
    this._emit("update", { document, entry: null, events: [] });
    this._enter("live");
    this.#chat?.reload();
  }

  #entry(/** @type {T.Entry} */ entry) {
    if (entry.patch && entry.seq !== (this.document?.seq ?? 0) + 1) return this._reconnect();
    for (const op of entry.patch ?? [])
      this.document = patched(this.document, op.path.split("/").slice(1), op);
    this.#heard = entry.seq;
    if (entry.patch) this.#link = entry.link;
    this._emit("entry", entry);
    if (entry.patch) this._emit("update", { document: this.document, entry, events: entry.events });
    // The spectators' talk is open to all now.
    if (entry.patch && this.document && hasEnded(this.document)) this.#chat?.reload();
  }
}

export class AccountStream extends Stream {
  /** @type {T.Player | null} */ player = null;
  /** @type {T.OwnMatch[]} */ matches = [];
  /** @type {T.OwnMatch[]} */ invitations = [];

  constructor(/** @type {Starturn} */ client) {
    super(client, "/me");
  }

  _receive(/** @type {any} */ frame) {
    if (frame.type === "turn") return this._emit("turn", frame);
    if (frame.type === "account") {
      ({ player: this.player, matches: this.matches, invitations: this.invitations } = frame);
    } else if (["match", "invitation", "gone"].includes(frame.type)) {
      const id = frame.match.id ?? frame.match;
      /** @type {(items: T.OwnMatch[], belongs: boolean) => T.OwnMatch[]} */
      const renewed = (items, belongs) => {
        const others = items.filter((item) => item.id !== id);
        return belongs ? [frame.match, ...others].sort((a, b) => b.created_at - a.created_at) : others;
      };
      this.matches = renewed(this.matches, frame.type === "match" && !hasEnded(frame.match));
      this.invitations = renewed(this.invitations, frame.type === "invitation");
      this._emit(frame.type, frame.match);
    } else return;
    this._emit("update", { player: this.player, matches: this.matches, invitations: this.invitations });
    this._enter("live");
  }
}

export class TournamentStream extends Stream {
  /** @type {T.Tournament | null} */ document = null;

  constructor(/** @type {Starturn} */ client, /** @type {string} */ tournament) {
    super(client, `/tournaments/${encodeURIComponent(tournament)}`);
  }

  _receive(/** @type {any} */ frame) {
    if (frame.type !== "tournament") return;
    this.document = frame.tournament;
    this._emit("update", { document: this.document });
    this._enter("live");
  }
}

export class Starturn {
  /** @type {Map<string, string[]>} */ #kept = new Map();
  /** @type {Map<string, Promise<T.Page<T.Player>>>} The lookup that has each player's name. */
  #lookups = new Map();
  _signer = new Signer(this);

  /** @param {string | URL} url @param {T.Options} options */
  constructor(url, options = {}) {
    this.url = new URL(url, globalThis.location?.href).href.replace(/(\/v1)?\/*$/, "");
    this.token = options.token ?? undefined;
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    /** @type {T.Options & typeof DEFAULTS} */
    this.options = { ...DEFAULTS, ...Object.fromEntries(given) };
  }

  /** @type {T.Starturn["request"]} */
  async request(method, path, { query = {}, body, key, read = "json" } = {}) {
    const headers = new Headers();
    if (this.token && !FORMS.includes(path)) headers.set("Authorization", `Bearer ${this.token}`);
    if (method !== "GET" && /^\/(matches|seeks|sagas|tournaments)\b/.test(path))
      headers.set("Idempotency-Key", key ?? unguessable());
    // A command and the reads that it needs share their headers, so that a `fetch` can tell them for one call.
    /** @type {Calls} */
    const calls = {
      send: (body) => this.#call(method, path, headers, { query, body, read }),
      read: () => this.#call("GET", path.replace(/\/\w+$/, ""), headers, {}),
    };
    return read === "json" ? this._signer.request(method, path, body, calls, Boolean(key)) : calls.send(body);
  }

  /** @param {string} method @param {string} path @param {Headers} headers @param {T.RequestOptions} options */
  async #call(method, path, headers, { query = {}, body, read = "json" }) {
    const search = String(encoded(query));
    const form = FORMS.includes(path) ? encoded(body ?? {}) : null;
    if (body && !form) headers.set("Content-Type", "application/json");
    const url = `${this.url}${path.startsWith("/.well-known/") ? "" : "/v1"}${path}${search && `?${search}`}`;
    const init = { method, headers, body: form ?? (body ? JSON.stringify(body) : null) };
    const repeatable =
      headers.has("Idempotency-Key") || ["GET", "PATCH"].includes(method) || path === "/oauth/revocations";
    const again = (/** @type {T.Problem} */ problem) =>
      repeatable ? isPassing(problem) : problem.status === 429;
    const { answer, link } = await retrying(this.options, again, () => this.#fetch(url, init, read));
    const [, match, rest] = /^\/matches\/([^/]+)(.*)/.exec(path) ?? [];
    if (rest === "" && !search && answer?.commitment) this._signer.noteRead(answer, link);
    for (const item of answer?.items ?? [answer]) this._keep(item?.commitment ? item.id : match, item);
    return answer;
  }

  /** @param {string} url @param {RequestInit} init @param {string} read */
  async #fetch(url, init, read) {
    const control = new AbortController();
    const timer = setTimeout(() => control.abort(), this.options.timeoutMs);
    try {
      const response = await (this.options.fetch ?? fetch)(url, { ...init, signal: control.signal });
      const link = response.headers.get("starturn-link");
      if (response.ok && read === "response") return { answer: response, link };
      const text = await response.text();
      if (!response.ok) throw new StarturnError(problemIn(response, text));
      return { answer: read === "text" ? text : JSON.parse(text || "null"), link };
    } catch (error) {
      if (error instanceof StarturnError) throw error;
      const refused = badCertificate(this.url, /** @type {Error} */ (error)?.cause);
      throw refused ?? failure("no_answer", `${this.url} did not answer.`, error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** @type {T.Starturn["signUp"]} */
  async signUp(name) {
    const player = await this.request("POST", "/players", { body: { name } });
    this.token = player.token;
    return player;
  }

  /** @type {T.Starturn["beginSignIn"]} */
  async beginSignIn(clientId, { scopes, redirectUri } = {}) {
    const here = location.origin + location.pathname;
    const pending = await this.startAuthorization(clientId, redirectUri ?? here, { scopes });
    const address = redirectUri ? undefined : location.href;
    sessionStorage.setItem(`starturn.sign-in ${this.url}`, JSON.stringify({ pending, address }));
    location.assign(pending.url);
  }

  /** @type {T.Starturn["finishSignIn"]} */
  async finishSignIn() {
    const [returned, clean] = [new URL(location.href), new URL(location.href)];
    if (!returned.searchParams.has("state") || !returned.searchParams.has("iss")) return null;
    const key = `starturn.sign-in ${this.url}`;
    const { pending, address } = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    const isOurs = pending?.state === returned.searchParams.get("state");
    for (const name of OAUTH_ANSWER) clean.searchParams.delete(name);
    history.replaceState(history.state, "", (isOurs && address) || clean);
    if (!isOurs) throw failure("wrong_state", "This tab did not ask for that sign-in. Sign in again.");
    sessionStorage.removeItem(key);
    return this.finishAuthorization(pending, returned);
  }

  /** @type {T.Starturn["startAuthorization"]} */
  async startAuthorization(client_id, redirect_uri, { scopes } = {}) {
    const [state, code_verifier] = [unguessable(), unguessable() + unguessable()];
    const pkce = { code_challenge: await challengeOf(code_verifier), code_challenge_method: "S256" };
    const asked = { response_type: "code", client_id, redirect_uri, scope: scopes?.join(" "), state };
    const url = `${this.url}/oauth/authorize?${encoded({ ...asked, ...pkce })}`;
    return { url, client_id, redirect_uri, state, code_verifier };
  }

  /** @type {T.Starturn["finishAuthorization"]} */
  async finishAuthorization({ client_id, redirect_uri, state, code_verifier }, returned) {
    const answer = Object.fromEntries(new URL(returned, redirect_uri).searchParams);
    if (!state || answer.state !== state)
      throw failure("wrong_state", "That is the answer to another sign-in.");
    if (answer.iss !== new URL(this.url).origin)
      throw failure("wrong_issuer", `The answer is from ${answer.iss}, not ${this.url}.`);
    if (answer.error) throw failure(answer.error, answer.error_description ?? answer.error);
    const grant = { grant_type: "authorization_code", code: answer.code };
    return this.#useGrant({ ...grant, client_id, redirect_uri, code_verifier });
  }

  /** @type {T.Starturn["signInWithDevice"]} */
  async signInWithDevice(client_id, show, { scopes, signal } = {}) {
    const body = { client_id, scope: scopes?.join(" ") };
    const { device_code, ...shown } = await this.request("POST", "/oauth/device-authorizations", { body });
    const giveUpAt = performance.now() + 1000 * shown.expires_in;
    await show(shown);
    for (let seconds = shown.interval; ; ) {
      await abortableSleep(1000 * seconds, signal);
      try {
        return await this.#useGrant({ grant_type: DEVICE_GRANT, client_id, device_code });
      } catch (error) {
        if (!(error instanceof StarturnError)) throw error;
        const isOutage = isPassing(error.problem) && performance.now() < giveUpAt;
        if (error.code === "slow_down") seconds += 5;
        else if (error.code !== "authorization_pending" && !isOutage) throw error;
      }
    }
  }

  /** @param {object} body @returns {Promise<T.OauthToken>} */
  async #useGrant(body) {
    const granted = await this.request("POST", "/oauth/token", { body });
    this.token = granted.access_token;
    return granted;
  }

  /** @type {T.Starturn["signOut"]} */
  async signOut() {
    if (this.token) await this.request("POST", "/oauth/revocations", { body: { token: this.token } });
    this.token = undefined;
  }

  /**
   * The receipt comes first, to prove that the seed was fixed before the entropy.
   * @type {T.Starturn["takeSeat"]}
   */
  async takeSeat(match, wanted = {}, { key } = {}) {
    const path = `/matches/${encodeURIComponent(match)}`;
    const { entropy = wanted.bot ? null : unguessable() } = wanted;
    if (entropy !== null) {
      await this.request("GET", `${path}/receipt`);
      this._keepOwn(match, { type: "entropy", entropy });
    }
    return {
      ...(await this.request("POST", `${path}/seats`, { body: { ...wanted, entropy }, key })),
      entropy,
    };
  }

  /** @type {T.Starturn["publicKey"]} */
  async publicKey() {
    return (await this._signer.key())?.publicKey ?? null;
  }

  /** @type {T.Starturn["endorseKey"]} */
  endorseKey(match, publicKey) {
    const read = () => this.request("GET", `/matches/${encodeURIComponent(match)}`);
    return this._signer.endorse(match, publicKey, read);
  }

  /** @type {T.Starturn["useEndorsement"]} */
  useEndorsement(match, endorsement) {
    this._signer.notes(match).endorsement = endorsement.trim().toLowerCase();
  }

  /**
   * Lookups are cached while still under way, so that a burst of updates shares one.
   * @type {T.Starturn["seatNames"]}
   */
  async seatNames({ seats }, { refresh = false } = {}) {
    const lookups = this.#lookups;
    const players = seats.flatMap(({ player }) => player ?? []);
    const ids = players.filter((id) => refresh || !lookups.has(id));
    const fresh = ids.length ? this.request("GET", "/players", { query: { ids } }) : undefined;
    fresh?.catch(() => ids.map((id) => lookups.get(id) === fresh && lookups.delete(id)));
    const named = players.map(async (id) => {
      const lookup = /** @type {Promise<T.Page<T.Player>>} */ (ids.includes(id) ? fresh : lookups.get(id));
      lookups.delete(id);
      lookups.set(id, lookup);
      return (await lookup).items.filter((player) => player.id === id);
    });
    for (const id of lookups.keys()) {
      if (lookups.size <= NAMES_REMEMBERED) break;
      lookups.delete(id);
    }
    return seatNames(seats, new Map((await Promise.all(named)).flat().map(({ id, name }) => [id, name])));
  }

  /** @param {string} match @param {T.WatchOptions} [options] */
  watch(match, options) {
    return new MatchStream(this, match, options);
  }

  forGame(/** @type {string} */ game) {
    return new GameClient(this, game);
  }

  watchTournament(/** @type {string} */ tournament) {
    return new TournamentStream(this, tournament);
  }

  watchAccount() {
    return new AccountStream(this);
  }

  kept(/** @type {string} */ match) {
    return (this.#kept.get(match) ?? []).join("");
  }

  /**
   * For what the server sent. An audit would take a `seat_key` for the client's own word.
   * @param {string | undefined} match @param {any} value
   */
  _keep(match, value) {
    if (!match || ["entropy", "seat_key"].includes(value?.type)) return;
    if (value?.link || value?.commitment || value?.type === "salt") this._keepOwn(match, value);
  }

  /** Drops what audits ignore: patch, view, prompt. @param {string} match @param {object} value */
  _keepOwn(match, value) {
    const fields = { ...value, match, patch: undefined, view: undefined, prompt: undefined };
    const line = `${JSON.stringify(fields)}\n`;
    if (this.options.keep) return this.options.keep(match, line);
    const lines = this.#kept.get(match) ?? [];
    lines.push(line);
    this.#kept.delete(match);
    this.#kept.set(match, lines);
    if (this.#kept.size > MATCHES_REMEMBERED) this.#kept.delete([...this.#kept.keys()][0]);
  }

  /** @type {T.Starturn["findMatch"]} */
  async findMatch(body, { signal } = {}) {
    signal?.throwIfAborted();
    let seek = await this.request("POST", "/seeks", { body });
    const [path, longest] = [`/seeks/${seek.id}`, SEEK_POLL_MS[seek.live ? "live" : "correspondence"]];
    try {
      for (let ms = SEEK_POLL_MS.first; seek.status === "waiting"; ms = Math.min(2 * ms, longest)) {
        await abortableSleep(ms, signal);
        seek = await this.request("GET", path);
      }
    } catch (error) {
      if (signal?.aborted) await this.request("DELETE", path).catch(() => {});
      throw error;
    }
    if (!seek.match)
      throw failure(`seek_${seek.status}`, `The seek ended with no match: it is ${seek.status}.`);
    const document = await this.request("GET", `/matches/${seek.match}`);
    if (body.public_key === undefined) await this._signer.checkSought(seek.match);
    return document;
  }

  /** @type {T.Starturn["play"]} */
  play(match, choose, options) {
    return this._play(() => this.watch(match), choose, options);
  }

  /** @param {() => MatchStream} watch @param {T.Chooser} choose @param {T.PlayOptions} options */
  async _play(watch, choose, { optional = false, signal } = {}) {
    signal?.throwIfAborted();
    const stream = watch();
    const stop = () => stream.close();
    signal?.addEventListener("abort", stop);
    try {
      if ((await stream.until()).seat === null) throw failure("not_seated", "Take a seat before you play.");
      for (let wanted = (/** @type {T.MatchDocument} */ _) => true; ; ) {
        const now = await stream.until(wanted);
        if (hasEnded(now) || now.seat === null || now.resigned.includes(now.seat)) return now;
        const seq = await this.#act(stream, now, now.seat, choose, optional);
        // `seq` can decrease if the server's database is restored from a backup.
        wanted = (next) => next.seq >= seq || next.seq < now.seq;
      }
    } finally {
      signal?.removeEventListener("abort", stop);
      stop();
    }
  }

  /**
   * Makes the seat's move, if it has one. Returns the `seq` to wait for before acting again.
   * @param {MatchStream} stream @param {T.MatchDocument} now @param {number} seat
   * @param {T.Chooser} choose @param {boolean} optional
   */
  async #act(stream, now, seat, choose, optional) {
    // A move would end the pause.
    if (now.paused_at) return now.seq + 1;
    const standIn = now.seats[seat].bot;
    const command = !standIn && (await chosen(choose, now, seat, optional));
    try {
      if (standIn) return (await this.request("POST", `/matches/${now.id}/reclaim`)).seq;
      return command ? (await stream.send(command, { prompt: now.prompt?.id })).seq : now.seq + 1;
    } catch (error) {
      if (!(error instanceof StarturnError) || stream.state === "closed") throw error;
      if (isPassing(error.problem)) return sleep(pause(this.options, 0, error.problem)).then(() => now.seq);
      const overtaken = error.status === 422 && stream.document?.seq !== now.seq;
      if (overtaken || RACES.includes(error.code)) return now.seq + 1;
      throw error;
    }
  }

  /** @type {T.Starturn["playAll"]} */
  async playAll(choose, { accept = () => true, onEnd, onError = console.error, optional, signal } = {}) {
    // Fail fast on a wrong address, which a stream would retry for ever.
    const player = await this.request("GET", "/me");
    if (signal?.aborted) return;
    const account = this.watchAccount();
    /** @type {Map<string, AbortController>} */ const busy = new Map();
    // The account stream may list a match for a moment after its own stream has ended it.
    /** @type {string[]} */ let ended = [];
    /** @type {(job: string, match: string, work: (signal: AbortSignal) => Promise<unknown>) => void} */
    const start = (job, match, work) => {
      if (busy.has(job + match)) return;
      const control = new AbortController();
      busy.set(job + match, control);
      work(control.signal)
        .catch((error) => control.signal.aborted || onError(error, match))
        .finally(() => busy.delete(job + match));
    };
    const play = (/** @type {string} */ id) =>
      start("play", id, async (signal) => {
        if (ended.includes(id)) return;
        const last = await this.play(id, choose, { optional, signal });
        if (last.seat === null) return;
        ended = [id, ...ended.slice(0, 999)];
        await onEnd?.(last);
      });
    const answered = new WeakSet();
    const answer = (/** @type {T.OwnMatch} */ match) =>
      start("answer", match.id, async () => {
        answered.add(match);
        try {
          if (await accept(match))
            await this.takeSeat(match.id).then(() => account.state === "closed" || play(match.id));
          else await this.request("DELETE", `/matches/${match.id}/invitations/${player.id}`);
        } catch (error) {
          if (!(error instanceof StarturnError && LAPSED.includes(error.code))) throw error;
        }
      });
    account.on("turn", (turn) => play(turn.match));
    account.on("update", () => {
      for (const match of account.matches) play(match.id);
      for (const match of account.invitations) if (!answered.has(match)) answer(match);
    });
    signal?.addEventListener("abort", () => account.close());
    await account._when(() => account.state === "closed");
    for (const control of busy.values()) control.abort();
    if (account.error) throw account.error;
  }
}

/** The calls whose types depend on the game. */
class GameClient {
  /** @type {any} */ #client;

  /** @param {Starturn} client @param {string} game */
  constructor(client, game) {
    this.#client = client;
    this.game = game;
  }

  /** @param {object} body @param {T.Keyed} [options] */
  createMatch(body, options) {
    return this.#client.createMatch({ ...body, game: this.game }, options);
  }

  /** @param {string} match @param {object} [query] */
  async getMatch(match, query) {
    const document = await this.#client.getMatch(match, query);
    const wrong = wrongGame(document, this.game);
    if (wrong) throw wrong;
    return document;
  }

  /** @param {string} match @param {object} [query] */
  listEntries(match, query) {
    return this.#client.listEntries(match, query);
  }

  /** @param {string} match @param {object} body @param {T.Keyed} [options] */
  sendCommand(match, body, options) {
    return this.#client.sendCommand(match, body, options);
  }

  /** @param {string} match @param {T.WatchOptions} [options] */
  watch(match, options) {
    return new MatchStream(this.#client, match, options, this.game);
  }

  /** @type {T.Starturn["play"]} */
  play(match, choose, options) {
    return this.#client._play(() => this.watch(match), choose, options);
  }
}

for (const route of ROUTES.trim().split(/\s*[|\n]\s*/)) {
  const [name, method, template, read] = route.split(" ");
  /** @this {Starturn} @param {any[]} given */
  function call(...given) {
    const path = template.replaceAll(":", () => encodeURIComponent(given.shift()));
    const [values, { key } = { key: undefined }] = given;
    const sent = method === "GET" ? { query: values } : { body: values, key };
    return this.request(method, path, { ...sent, read: /** @type {any} */ (read) });
  }
  Object.defineProperty(Starturn.prototype, name, { value: call, writable: true, configurable: true });
}
