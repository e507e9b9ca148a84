/** Fields are spelt as the server spells them. Times are milliseconds since the Unix epoch. */

/** @ts-ignore A copy of this file must still compile without `games/`. */
import type { BuiltInGames } from "./games/index.js";

export type Status = "open" | "running" | "finished" | "aborted";
export type Visibility = "public" | "unlisted" | "private";
export type Audience = number | "public" | "all";
export type Scope = "read" | "play" | "manage";
// biome-ignore lint/suspicious/noExplicitAny: each game has its own commands, events, views and options
export type Json = any;
export type Command = { type: string; [field: string]: Json };
export type GameEvent = { type: string; text: string; [field: string]: Json };
export type Page<Item, Cursor = never> = { items: Item[]; next: Cursor | null };
export type Player = { id: string; name: string; erased?: boolean; moderator?: boolean; banned?: boolean };
export type SignedIn = Player & { token: string };
export type Token = {
  id: string;
  name: string;
  scopes: Scope[];
  created_at: number;
  kind: "device" | "app" | "personal";
  app: string | null;
  expires_at: number | null;
  used_at: number | null;
};
export type LinkCode = { code: string; expires_at: number; url: string; qr: string[] };
export type Passkey = { id: string; name: string; host: string; created_at: number; used_at: number | null };
export type NoticeKind =
  | "your_move"
  | "time_low"
  | "invitation"
  | "result"
  | "start"
  | "turn"
  | "round_started"
  | "table_result"
  | "tournament_finished"
  | "test";
export type WebhookFormat = "standard" | "discord" | "slack";
export type NewWebhook = { url: string; format?: WebhookFormat; kinds?: NoticeKind[] | null };
type Channel = { id: string; kinds: NoticeKind[]; created_at: number; disabled_at: number | null };
export type Webhook = Channel & {
  url: string;
  format: WebhookFormat;
  match: string | null;
  tournament: string | null;
};
export type PushSubscriptionItem = Channel & { token: string; service: string };
export type Delivery = {
  id: string;
  channel: string;
  kind: NoticeKind;
  match: string | null;
  created_at: number;
  status: "pending" | "delivered" | "failed";
  attempts: number;
  tried_at: number | null;
  next_try_at: number | null;
  error: string | null;
};
/** The body of a standard webhook's request, and of a push. */
export type Notice = {
  type: NoticeKind;
  timestamp: string;
  data: {
    title: string;
    text: string;
    url: string;
    player: string | null;
    player_name: string | null;
    match: string | null;
    game: string | null;
    seq: number | null;
    seats: number[];
    tournament: string | null;
    round: number | null;
    table: TournamentTable | null;
    deadline: number | null;
    result: Result | null;
  };
};
export type AppScope = "read" | "play";
/** The default is both scopes. */
export type AppOptions = { scopes?: AppScope[] | undefined };
export type OauthToken = { access_token: string; token_type: "Bearer"; expires_in: number; scope: string };
/** Send the player to `url`. Keep the rest secret until they return. */
export type PendingAuthorization = {
  url: string;
  client_id: string;
  redirect_uri: string;
  state: string;
  code_verifier: string;
};
/** What to show the player in the device grant. `expires_in` and `interval` are seconds. */
export type DevicePrompt = {
  user_code: string;
  verification_uri: string;
  verification_uri_complete: string;
  expires_in: number;
  interval: number;
};
export type Consent = {
  client_id: string;
  origin: string;
  scopes: AppScope[];
  fault: string | null;
  refusal_url: string;
};
export type DeviceConsent = { client_id: string; scopes: AppScope[]; user_code: string };
export type Ack = { seq: number; link: string };
export type Clock = {
  decision_seconds: number;
  bank_seconds?: number;
  increment_seconds?: number;
  max_bank_seconds?: number;
};
/** A clock to create a match with. The server fills in what is left out. */
export type BankClock = Partial<Clock> & { bank_seconds: number };
/** A running bank is empty at `since + left_ms`. A stopped one has no `since`. */
export type Bank = { left_ms: number; since: number | null };
export type PauseRequest = { seat: number; expires_at: number };
/** A free seat has neither player nor bot. If it has both, the bot has taken over from the player. */
export type Occupant = { player: string | null; bot: string | null; team: number | null };
export type Result = {
  winners: number[];
  ranks: number[];
  scores: number[];
  reason: string;
  forfeited: number[];
};
/** Counts, by the game's own names for what is counted, as in `{credits: 3}`. */
export type Amounts = Record<string, number>;
export type Option<C = Command> = {
  label: string;
  group: string;
  targets: string[];
  command: C;
  /** The targets mean the same in any order. */
  any_order?: boolean;
  /** What you give up at once. It leaves out whatever depends on dice or on a later choice. */
  cost?: Amounts | null;
  /** What you get at once, on the same terms. */
  gain?: Amounts | null;
  detail?: string | null;
  rule?: string | null;
  /** Whether no later command can take the move back. */
  final?: boolean | null;
};
/** A move that a player might look for. `detail` says why it is not possible. */
export type Missing = { label: string; targets: string[]; detail: string; rule: string | null };
export type Rule = { id: string; section: string; text: string };
/** `guide` is Markdown. A game that has no manual has no items and a null guide. */
export type Rules = Page<Rule> & { guide: string | null; rules_version: number };
export type Form = { label: string; schema: Json };
export type Operation = { op: "add" | "remove" | "replace"; path: string; value?: Json };
export type Actor = {
  kind: ActorKind;
  seat?: number;
  player?: string;
};
export type ActorKind = "player" | "bot" | "clock" | "order" | "operator" | "notary";
export type LapseReason = "unsigned" | "key_change" | "late_key" | "clock" | "stand_in" | "operator";
/** An entry at which a seat's play rests on the operator's word, and not on the seat's key. */
export type Lapse = { seq: number; reason: LapseReason };
/** `since` is the entry that logged the key. `lapse` is the seat's first. */
export type SeatKey = { public_key: string; since: number; lapse: Lapse | null };
export type Notary = { player: string; public_key: string | null; joined: boolean; drops: number };
/** A draw that waits for notaries. `seat` is the mover, or null for the set-up. */
export type DrawRequest = { number: number; seat: number | null; awaiting: string[]; deadline: number };
/** `unguarded` counts the draws that no notary answered, or during which one was dropped. */
export type Guard = { notaries: Notary[]; draws: number; unguarded: number; request: DrawRequest | null };
/** 2 adds the seats' keys and signatures. */
export type ExportFormat = { format?: 1 | 2 };
export type Presence = { present: number[]; watching: number; now: number };
export type Skill = { rating: number; mu: number; sigma: number };
export type Standing = Skill & { player: string; matches: number; wins: number; provisional: boolean };
export type RatingPoint = { position: number; match: string; at: number; rating: number; counts: boolean };
export type RatingChange = {
  seat: number;
  player: string;
  rank: number;
  before: Skill;
  after: Skill;
  won?: boolean;
  forfeited?: boolean;
  team?: number;
};
export type LedgerItem = {
  position: number;
  match: string;
  at: number;
  changes: RatingChange[];
  method: "glicko" | "plackett-luce" | "annulment" | "correction";
  annulment?: { moderator: string; reason: string };
};
export type Receipt = Ack & {
  match: string;
  format: number;
  key_id: string;
  public_key: string;
  signature: string;
};
export interface TurningPoint {
  seq: number;
  seat: number | null;
  by: ActorKind;
  events: { type: string; text: string }[];
  /** Whether the entry rolled dice or drew at random. */
  dice: boolean;
  swing: number;
  before: number[];
  after: number[];
}
export interface Review {
  match: string;
  version: string;
  /** `chances` are by seat, from 0 to 1. */
  points: { seq: number; chances: number[] }[];
  turning_points: TurningPoint[];
  /** False if some entries were not searched for turning points. */
  complete: boolean;
}
export type SigningKey = {
  id: string;
  algorithm: string;
  public_key: string;
  created_at: number;
  current: boolean;
};
export type Pack = { game: string; name: string; origin: string; content: Json };

export interface Problem {
  status: number;
  code: string;
  detail: string;
  type?: string;
  title?: string;
  rule?: string;
  field?: string;
  retry_after?: number;
}

export interface Game {
  id: string;
  title: string;
  seats: { min: number; max: number };
  options: Json;
  bots: string[];
  pack: string;
  rules_version: number;
  saga: boolean;
  orders: { kind: string; label: string }[];
  /** The packs that come with the game. Earlier servers leave it out. */
  packs?: { hash: string; name: string }[];
  /** Whether the game has a guide and numbered rules. Earlier servers leave it out. */
  manual?: boolean;
  /** Whether `getCoaching` has an answer for the game. Earlier servers leave it out. */
  coaching?: boolean;
  /** Whether `getReview` has an answer for its ended matches. Earlier servers leave it out. */
  review?: boolean;
}

export interface GameMode {
  name: string;
  text: string;
  goal: string;
  options: Record<string, Json>;
  seatings: { seats: number; teams: (number | null)[] }[];
}

export interface Coaching {
  goal: string;
  first_match: { seats: number; options: Record<string, Json>; bot: string };
  modes: GameMode[];
  prompts: { kind: string; text: string }[];
}

export interface Suggestion {
  prompt: number;
  /** Its place among the prompt's options, or null if only a form offers it. */
  index: number | null;
  option: Option;
}

export interface Prompt<C = Command> {
  id: number;
  kind: string;
  text: string;
  optional: boolean;
  default: number;
  options: Option<C>[];
  forms: Form[];
  missing?: Missing[];
  /** Your standing order that is about to answer this prompt. */
  order?: string | null;
}

export interface Entry<E = GameEvent> extends Ack {
  at: number;
  actor: Actor;
  events: E[];
  /** Absent from entries that are sent to catch up. */
  patch?: Operation[];
  seal?: { key_id: string; signature: string };
  /** True if the seat's key signed the command, and otherwise absent. */
  signed?: boolean;
}

export interface Settings {
  game: string;
  seats: number;
  options?: Record<string, Json>;
  pack?: string | null;
  visibility?: Visibility;
  rated?: boolean;
  tag?: string | null;
  clock?: Clock | BankClock | null;
  spectator_delay_seconds?: number;
  bot_pace_ms?: number;
  notaries?: string[];
  notary_seconds?: number;
  coached?: boolean;
  require_signatures?: boolean;
}

/** What matches, their listings and sagas have in common. */
export interface Table {
  id: string;
  game: string;
  status: Status;
  seq: number;
  creator: string;
  options: Record<string, Json>;
  visibility: Visibility;
  tag: string | null;
  clock: Clock | null;
  spectator_delay_seconds: number;
  seats: Occupant[];
  /** It is left out if there are none, and so is `notary_seconds`. */
  notaries?: string[];
  notary_seconds?: number;
}

export interface MatchSummary extends Table {
  rules_version: number;
  rated: boolean;
  result: Result | null;
  awaiting: number[];
  resigned: number[];
  invited: string[];
  expires_at: number | null;
  rematch_of: string | null;
  tournament: { id: string; round: number; table: number; group: Occupant[] } | null;
  pause_requests: PauseRequest[];
  paused_at: number | null;
  /** It is left out unless it is true. */
  coached?: boolean;
  require_signatures?: boolean;
  notaries?: string[];
  notary_seconds?: number;
}

export interface MatchDocument<Public = Json, Private = Json> extends MatchSummary {
  pack: string;
  bot_pace_ms: number;
  saga: { id: string; chapter: number; group: Occupant[] } | null;
  commitment: string;
  seed: string | null;
  deadlines: { seat: number; at: number }[];
  banks: Bank[];
  seat: number | null;
  view: { public: Public; private: (Private | null)[] };
  prompt: Prompt | null;
  abortable: boolean;
  guard?: Guard;
  orders: string[][];
  /** By seat. It is left out until a seat has a key. */
  seat_keys?: (SeatKey | null)[];
}

export interface MatchItem extends MatchSummary {
  pack: string | null;
  created_at: number;
  updated_at: number;
  vacancies: number;
}

/** `seat` is null in an invitation. */
export type OwnMatch = MatchItem & { seat: number | null; your_move: boolean };
export type TournamentFormat = "swiss" | "round_robin" | "knockout";
export type Departure = "own" | "organiser" | "absent" | "barred";
export type TournamentDeadlines = { seating_seconds?: number; round_seconds?: number };
export type NewTournament = TournamentDeadlines & {
  game: string;
  seats: number;
  format: TournamentFormat;
  rounds?: number | null;
  settings?: Omit<Settings, "game" | "seats"> | null;
  name?: string | null;
};
export interface TournamentItem {
  id: string;
  name: string | null;
  game: string;
  seats: number;
  format: TournamentFormat;
  status: Status;
  organiser: string;
  created_at: number;
  rated: boolean;
  entrants: number;
  round: number;
  length: number | null;
  paused_at: number | null;
}
export interface EntrantStanding {
  place: number;
  entrant: number;
  player: string | null;
  bot: string | null;
  points: number;
  tie_breaks: Record<string, number>;
  played: number;
  byes: number;
  no_shows: number;
  withdrawn: Departure | null;
}
export interface TableSeat {
  entrant: number;
  player: string | null;
  bot: string | null;
  rank: number | null;
  points: number | null;
  no_show: boolean;
}
export interface TournamentTable {
  number: number;
  seats: TableSeat[];
  matches: string[];
  match: string | null;
  seat_by: number | null;
  ends_by: number | null;
  ending: "played" | "walkover" | "timed_out" | "void" | null;
  annulled: boolean;
}
export interface TournamentRound {
  number: number;
  started_at: number;
  finished: boolean;
  matches: string[];
  tables: TournamentTable[];
  byes: number[];
}
/** One item of a tournament's public record. */
export interface TournamentAct extends TournamentDeadlines {
  seq: number;
  at: number;
  by: string | null;
  kind: string;
  entrant?: number;
  member?: Occupant;
  substitute?: Occupant;
  cause?: Departure;
  round?: number;
  table?: number;
  reason?: string;
}
export interface Tournament extends TournamentItem {
  seq: number;
  settings: Settings;
  table_sizes: number[];
  seating_seconds: number;
  round_seconds: number;
  seed: string | null;
  ranked_by: string[];
  standings: EntrantStanding[];
  rounds: TournamentRound[];
  record: TournamentAct[];
  offers: SubstituteOffer[];
}
export type SubstituteOffer = { entrant: number; player: string };
type TournamentFilter = Paging<string> & { status?: Status | "live" | "ended" };
/** A reason goes on the tournament's public record. */
type Explained = { reason?: string | null };

export type NewSeek = {
  game: string;
  seats: number;
  clock?: Clock | BankClock | null;
  rated?: boolean;
  min_rating?: number | null;
  max_rating?: number | null;
  bots_after_seconds?: number | null;
  bot_pace_ms?: number;
  expiry_seconds?: number | null;
  /** The default is the client's own. */
  public_key?: string | null;
};
export type Seek = {
  id: string;
  status: "waiting" | "matched" | "cancelled" | "expired";
  match: string | null;
  game: string;
  seats: number;
  clock: Clock | null;
  rated: boolean;
  min_rating: number | null;
  max_rating: number | null;
  live: boolean;
  created_at: number;
  bots_at: number | null;
  expires_at: number;
  others: number;
};
export type Saga = Table & {
  bot_pace_ms: number;
  length: number;
  chapters: Json[];
  match: string | null;
  require_signatures?: boolean;
};
export type Turn = {
  match: string;
  game: string;
  seat: number;
  prompt: number;
  kind: string;
  deadline: number | null;
};
export type Paging<Cursor> = { after?: Cursor | null; limit?: number };
export type LobbyQuery = Paging<string> & { game?: string; tag?: string };
export type Filters = {
  player?: string;
  creator?: string;
  tag?: string;
  game?: string;
  status?: Status | "ended";
  since?: string | number;
  until?: string | number;
};
/** The idempotency key. Give one only to repeat a call yourself, as after a restart. */
export type Keyed = { key?: string };
export type NoBody = Record<string, never>;

/** The server's refusal, or an error of the client's own, such as `no_answer`, with `status` 0. */
export class StarturnError extends Error {
  constructor(problem: Problem, cause?: unknown);
  problem: Problem;
  code: string;
  status: number;
}

export function hasEnded(match: { status: string }): boolean;

/** Any of the server's texts, with the seats' names in it. Apply it once: a name may contain `seat 2`. */
export function withNames(text: string, names: readonly string[]): string;
/** A text as strings and seat numbers, for a client that draws each name in its own way. */
export function splitAtSeats(text: string, seatCount: number): (string | number)[];
/** A name for each seat, given names by player id. Seats that share a name also get their numbers. */
export function seatNames(seats: readonly Occupant[], names: ReadonlyMap<string, string>): string[];
/** A name for the middle of a sentence, whose other words right-to-left letters would reorder. */
export function isolated(name: string): string;

/** WebCrypto's `CryptoKeyPair`, which Node's types and a browser's each declare in their own way. */
export type KeyPair = { publicKey: object; privateKey: object };

export interface Options {
  token?: string | null;
  /** For Node 20, which has none: `import WebSocket from "ws"`. */
  WebSocket?: new (
    url: string,
  ) => Json;
  fetch?: typeof fetch;
  /** Receives each line of evidence for `starturn audit --kept`, instead of the client storing it. */
  keep?: (match: string, line: string) => void;
  /** Whether to sign a seat's commands. True by default. What cannot be signed is sent unsigned. */
  sign?: boolean;
  /**
   * An Ed25519 pair, whose private key need not be extractable. By default each client makes a new one.
   * A function is called when the key is first needed, and again once `token` has changed. Null means no key.
   */
  signingKey?: KeyPair | (() => KeyPair | null | Promise<KeyPair | null>);
  /** How long to wait for one answer. 15,000 by default. */
  timeoutMs?: number;
  /** How long to go on retrying a call. 60,000 by default, and 0 for no retries. */
  patienceMs?: number;
  /** How long a socket may be silent before it is pinged. 20,000 by default. */
  quietMs?: number;
  /** The first pause between tries, which doubles up to five times. 250 by default. */
  backoffMs?: number;
}

export type ConnectionState = "connecting" | "live" | "reconnecting" | "closed";
export type StateChange = { state: ConnectionState; retryInMs: number | null; error: StarturnError | null };

/** Connects at once, and reconnects after every drop, until it is closed or permanently refused. */
declare class Stream<Events> {
  readonly state: ConnectionState;
  /** Why the server ended the stream, if it did. */
  readonly error: StarturnError | null;
  /** Returns a function that removes the listener. */
  on<Type extends keyof Events>(type: Type, listener: (value: Events[Type]) => void): () => void;
  close(): void;
}

/** With `after`, the entries since that `seq` come first: 0 gives the whole log. */
export type WatchOptions = { after?: number; as?: Audience };
/** `entry` is null for a snapshot. */
export type Update<D = MatchDocument, E = GameEvent> = { document: D; entry: Entry<E> | null; events: E[] };

export interface MatchEvents<D = MatchDocument, E = GameEvent> {
  /** The document changed. It is a new object, which shares its unchanged parts with the last. */
  update: Update<D, E>;
  /** Each entry in order, including those missed while disconnected, which fire no `update`. */
  entry: Entry<E>;
  presence: Presence;
  /** Each chat message once, starting with the earlier ones. */
  message: Message;
  /** The whole chat, after each change, such as a removal. */
  chat: { messages: Message[] };
  state: StateChange;
}

export class MatchStream<D = MatchDocument, C = Command, E = GameEvent> extends Stream<MatchEvents<D, E>> {
  private constructor();
  readonly id: string;
  readonly document: D | null;
  readonly presence: Presence | null;
  /** The chat as it stands. It is kept only once `message` or `chat` has a listener. */
  readonly messages: Message[];
  /** The server's clock minus this machine's. */
  readonly clockOffsetMs: number;
  /** The server's time, for counting down to a deadline. */
  now(): number;
  /** The first document, from the current one on, that passes the test. */
  until(test?: (document: D) => unknown): Promise<D>;
  /** Plays a command once, even across reconnects. `prompt` defaults to the current id; null means any. */
  send(command: C, options?: Keyed & { prompt?: number | null }): Promise<Ack>;
}

export type ChatChannel = "table" | "team" | "spectators";
export interface Message {
  id: string;
  match: string;
  player: string;
  channel: ChatChannel;
  text: string;
  at: number;
  seq: number;
}
export type Block = { player: string; at: number };
export type Restriction = { kind: "ban" | "mute" | "name"; reason: string; until: number | null };
export type ReportKind = "player" | "name" | "message" | "match";
export interface OwnReport {
  id: string;
  at: number;
  kind: ReportKind;
  subject: string;
  reason: string | null;
  closed_at: number | null;
}
export interface Report extends OwnReport {
  reporter: string;
  player: string | null;
  match: string | null;
  evidence: string | null;
  closed_by: string | null;
  outcome: string | null;
}
export interface Act {
  position: number;
  at: number;
  moderator: string | null;
  action: string;
  player: string | null;
  match: string | null;
  tournament: string | null;
  until: number | null;
  reason: string | null;
  removed: string | null;
}

export interface AccountEvents {
  /** After each connection, and each change to either list. */
  update: { player: Player; matches: OwnMatch[]; invitations: OwnMatch[] };
  /** A match changed. An ended match is reported here, and removed from `matches`. */
  match: OwnMatch;
  invitation: OwnMatch;
  gone: string;
  /** Fires again after a reconnect, if it is still the player's move. */
  turn: Turn;
  state: StateChange;
}

export class AccountStream extends Stream<AccountEvents> {
  private constructor();
  readonly player: Player | null;
  readonly matches: OwnMatch[];
  readonly invitations: OwnMatch[];
}

export interface TournamentEvents {
  /** After each connection, and each change. */
  update: { document: Tournament };
  state: StateChange;
}

export class TournamentStream extends Stream<TournamentEvents> {
  private constructor();
  readonly document: Tournament | null;
}

/** An option or a command. Return nothing to skip an optional prompt, or to play any other's default. */
export type Choice<C = Command> = Option<C> | C | null | undefined;
export type Chooser<D = MatchDocument, C = Command> = (
  prompt: Prompt<C>,
  document: D,
) => Choice<C> | Promise<Choice<C>>;
/** With `optional`, the chooser also gets prompts that the match does not wait for. */
export type PlayOptions = { optional?: boolean | undefined; signal?: AbortSignal | undefined };

export interface PlayAllOptions extends PlayOptions {
  /** Whether to accept an invitation. By default all are accepted. */
  accept?: (invitation: OwnMatch) => boolean | Promise<boolean>;
  onEnd?: (document: MatchDocument) => unknown;
  /** Receives an error from one match; the others carry on. The default is `console.error`. */
  onError?: (error: unknown, match: string) => void;
}

/** Each game's types, by its id. To add a plug-in's, declare this interface again with one more member. */
export interface Games extends BuiltInGames {}

export interface GameDocument<Id extends keyof Games>
  extends Omit<MatchDocument, "game" | "options" | "view" | "prompt"> {
  game: Id;
  options: Games[Id]["options"];
  view: Games[Id]["view"];
  prompt: Prompt<Games[Id]["command"]> | null;
}

export type GameChooser<Id extends keyof Games> = Chooser<GameDocument<Id>, Games[Id]["command"]>;
export type GameStream<Id extends keyof Games> = MatchStream<
  GameDocument<Id>,
  Games[Id]["command"],
  Games[Id]["event"]
>;

/** A client's calls with one game's types. A document of another game fails with `wrong_game`. */
export interface GameClient<Id extends keyof Games> {
  readonly game: Id;
  createMatch(
    body: Omit<Settings, "game" | "options"> & {
      options?: Games[Id]["optionsInput"];
      invite?: string[];
      expiry_seconds?: number | null;
    },
    options?: Keyed,
  ): Promise<GameDocument<Id>>;
  getMatch(match: string, query?: { at?: number; as?: Audience }): Promise<GameDocument<Id>>;
  listEntries(
    match: string,
    query?: Paging<number> & { as?: Audience },
  ): Promise<Page<Entry<Games[Id]["event"]>, number>>;
  sendCommand(
    match: string,
    body: { command: Games[Id]["command"]; prompt?: number },
    options?: Keyed,
  ): Promise<Ack>;
  watch(match: string, options?: WatchOptions): GameStream<Id>;
  play(match: string, choose: GameChooser<Id>, options?: PlayOptions): Promise<GameDocument<Id>>;
}

export type RequestOptions = Keyed & { query?: object; body?: object; read?: "json" | "text" | "response" };

/** A route's method is named by its OpenAPI operation id. It takes the path's ids, then the body or query. */
export class Starturn {
  /** `url` is the server's, without `/v1`. In a page it may be relative. */
  constructor(url: string | URL, options?: Options);
  readonly url: string;
  token: string | undefined;

  /** Creates a player, and uses their token from now on. */
  signUp(name: string): Promise<SignedIn>;
  /** In a page: leaves for the server's consent page, which by default comes back to this address. */
  beginSignIn(clientId: string, options?: AppOptions & { redirectUri?: string }): Promise<void>;
  /** In a page: call it on every load. Back from `beginSignIn`, it gets and uses a token. Otherwise null. */
  finishSignIn(): Promise<OauthToken | null>;
  /** Like `beginSignIn`, for a program that opens the address and keeps the result itself. */
  startAuthorization(
    clientId: string,
    redirectUri: string,
    options?: AppOptions,
  ): Promise<PendingAuthorization>;
  /** Checks the address that the player came back to, and gets and uses a token. */
  finishAuthorization(pending: PendingAuthorization, returned: string | URL): Promise<OauthToken>;
  /** The device grant: calls `show` with a code for the player, waits for their answer, and uses the token. */
  signInWithDevice(
    clientId: string,
    show: (prompt: DevicePrompt) => unknown,
    options?: AppOptions & { signal?: AbortSignal | undefined },
  ): Promise<OauthToken>;
  /** Revokes this client's token, and stops using it. */
  signOut(): Promise<void>;
  /**
   * A name for each seat of a match or a saga, for `withNames`.
   * Players' names are fetched once and cached. `refresh` fetches them again, in case of a rename.
   */
  seatNames(match: { seats: readonly Occupant[] }, options?: { refresh?: boolean }): Promise<string[]>;
  watch(match: string, options?: WatchOptions): MatchStream;
  /** The calls that carry commands, events, views and options, with that game's types. */
  forGame<Id extends keyof Games>(game: Id): GameClient<Id>;
  watchAccount(): AccountStream;
  watchTournament(tournament: string): TournamentStream;
  /** Plays the caller's seat until the match ends, or the seat is left or resigned. */
  play(match: string, choose: Chooser, options?: PlayOptions): Promise<MatchDocument>;
  /** Seeks a table, and gives its match once that has started. `signal` cancels the seek. */
  findMatch(body: NewSeek, options?: { signal?: AbortSignal }): Promise<MatchDocument>;
  /** Plays all the account's matches and answers its invitations, until `signal` aborts. */
  playAll(choose: Chooser, options?: PlayAllOptions): Promise<void>;
  /** JSON Lines for `starturn audit --kept`. Only the 32 most recently active matches are kept. */
  kept(match: string): string;
  /** The key that signs this client's commands, in hex. Null if it does not sign. */
  publicKey(): Promise<string | null>;
  /** Vouches for another device's key, with the seat's present one. That device calls `useEndorsement`. */
  endorseKey(match: string, publicKey: string): Promise<string>;
  /** Sends the endorsement with this client's next command in the match, which makes its key the seat's. */
  useEndorsement(match: string, endorsement: string): void;
  /** Any call under `/v1`, with the same retries. */
  request(method: string, path: string, options?: RequestOptions): Promise<Json>;

  createPlayer(body: { name: string; device?: string }): Promise<SignedIn>;
  listPlayers(query: { ids: string[] }): Promise<Page<Player>>;
  listPlayers(
    query: Paging<string> & { name: string },
  ): Promise<Page<Player & { created_at: number }, string>>;
  getPlayer(player: string): Promise<Player>;
  getPlayerRatings(player: string): Promise<Page<Standing & { game: string }>>;
  getRatingHistory(player: string, game: string, query?: Paging<number>): Promise<Page<RatingPoint, number>>;
  getAccount(): Promise<Player & { token: Token; restrictions?: Restriction[] }>;
  renameAccount(body: { name: string }): Promise<Player>;
  eraseAccount(): Promise<null>;
  listTokens(): Promise<Page<Token>>;
  createToken(body: {
    name: string;
    scopes?: Scope[];
    lifetime_seconds?: number | null;
  }): Promise<Token & { token: string }>;
  revokeToken(tokenId: string): Promise<null>;
  exportAccount(): Promise<Response>;
  createLinkCode(): Promise<LinkCode>;
  linkDevice(body: { code: string; device?: string }): Promise<SignedIn>;
  countRecoveryCodes(): Promise<{ left: number }>;
  createRecoveryCodes(): Promise<{ codes: string[] }>;
  recoverAccount(body: { code: string; device?: string }): Promise<SignedIn>;
  startPasskey(): Promise<{ options: Json }>;
  addPasskey(body: { credential: object; name?: string }): Promise<Passkey>;
  listPasskeys(): Promise<Page<Passkey>>;
  removePasskey(passkeyId: string): Promise<null>;
  startPasskeySignIn(): Promise<{ options: Json }>;
  signInWithPasskey(body: { credential: object; device?: string }): Promise<SignedIn>;
  getOauthMetadata(): Promise<Json>;
  createOauthToken(body: { grant_type: string; [parameter: string]: string }): Promise<OauthToken>;
  startDeviceAuthorization(body: {
    client_id: string;
    scope?: string;
  }): Promise<DevicePrompt & { device_code: string }>;
  revokeOauthToken(body: { token: string }): Promise<null>;
  checkAuthorization(body: { query: string }): Promise<Consent>;
  approveAuthorization(body: { query: string }): Promise<{ url: string }>;
  checkDeviceAuthorization(body: { user_code: string }): Promise<DeviceConsent>;
  approveDeviceAuthorization(body: { user_code: string }): Promise<null>;
  denyDeviceAuthorization(body: { user_code: string }): Promise<null>;
  listOwnMatches(): Promise<Page<OwnMatch>>;
  listInvitations(): Promise<Page<OwnMatch>>;

  createWebhook(body: NewWebhook): Promise<Webhook & { secret: string }>;
  createMatchWebhook(matchId: string, body: NewWebhook): Promise<Webhook & { secret: string }>;
  listWebhooks(): Promise<Page<Webhook>>;
  deleteWebhook(webhookId: string): Promise<null>;
  sendTestWebhook(webhookId: string): Promise<Delivery>;
  getPushKey(): Promise<{ public_key: string }>;
  /** The body is what a browser's `PushSubscription.toJSON()` gives. */
  createPushSubscription(body: {
    endpoint?: string;
    keys?: Record<string, string>;
    expirationTime?: number | null;
    kinds?: NoticeKind[] | null;
  }): Promise<PushSubscriptionItem>;
  listPushSubscriptions(): Promise<Page<PushSubscriptionItem>>;
  deletePushSubscription(subscriptionId: string): Promise<null>;
  sendTestPush(subscriptionId: string): Promise<Delivery>;
  listDeliveries(query?: {
    channel?: string;
    after?: string;
    limit?: number;
  }): Promise<Page<Delivery, string>>;

  listGames(): Promise<Page<Game>>;
  /** Pass a match's `rules_version` for the rules that it plays by. */
  getRules(game: string, query?: { rules_version?: number }): Promise<Rules>;
  getCoaching(game: string): Promise<Coaching>;
  /** A move for your own seat in a coached match. It is not played. */
  getSuggestion(match: string): Promise<Suggestion>;
  getPack(hash: string): Promise<Pack>;
  listSigningKeys(): Promise<Page<SigningKey>>;
  /** The public log's, as a signed note. Save it for `starturn audit --checkpoint`. */
  getCheckpoint(): Promise<string>;
  /** `tile` is a path such as `0/000` or `entries/001.p/5`. */
  getTile(tile: string): Promise<Response>;
  getWitnessedCheckpoint(publicKey: string): Promise<string>;
  addCosignature(body: { public_key: string; checkpoint: string }): Promise<null>;
  /** It is kept with the match's evidence, so that an audit can find the match in the public log. */
  getSalt(match: string): Promise<{ type: "salt"; match: string; salt: string | null }>;
  getLeaderboard(
    game: string,
    query?: Paging<number>,
  ): Promise<Page<Standing & { place: number; name: string }, number>>;
  getLedger(game: string, query?: Paging<number>): Promise<Page<LedgerItem, number>>;
  listOpenMatches(query?: LobbyQuery): Promise<Page<MatchItem, string>>;
  listLiveMatches(query?: LobbyQuery & { active?: boolean }): Promise<Page<MatchItem, string>>;
  searchMatches(query?: Filters & Paging<string>): Promise<Page<MatchItem, string>>;

  createMatch(
    body: Settings & { invite?: string[]; expiry_seconds?: number | null },
    options?: Keyed,
  ): Promise<MatchDocument>;
  /**
   * Keeps a receipt and then adds random entropy, unless `entropy` is null or the seat is for a bot.
   * It fails with `wrong_key` if the seat was taken, but with a key that is not this client's.
   */
  takeSeat(
    match: string,
    body?: { seat?: number; bot?: string; entropy?: string | null },
    options?: Keyed,
  ): Promise<{ seat: number; entropy: string | null }>;
  getMatch(match: string, query?: { at?: number; as?: Audience }): Promise<MatchDocument>;
  listEntries(match: string, query?: Paging<number> & { as?: Audience }): Promise<Page<Entry, number>>;
  sendCommand(match: string, body: { command: Command; prompt?: number }, options?: Keyed): Promise<Ack>;
  invitePlayer(match: string, body: { player: string }, options?: Keyed): Promise<Ack>;
  endInvitation(match: string, player: string, body?: NoBody, options?: Keyed): Promise<Ack>;
  leaveSeat(match: string, body?: NoBody, options?: Keyed): Promise<Ack>;
  abortMatch(match: string, body?: NoBody, options?: Keyed): Promise<Ack>;
  resignMatch(match: string, body?: NoBody, options?: Keyed): Promise<Ack>;
  reclaimSeat(match: string, body?: NoBody, options?: Keyed): Promise<Ack>;
  requestPause(match: string, body?: NoBody, options?: Keyed): Promise<Ack>;
  withdrawPauseRequest(match: string, body?: NoBody, options?: Keyed): Promise<Ack>;
  resumeMatch(match: string, body?: NoBody, options?: Keyed): Promise<Ack>;
  setOrders(match: string, body: { decline: string[] }, options?: Keyed): Promise<Ack>;
  askRematch(match: string): Promise<MatchDocument>;
  getMatchRating(match: string): Promise<LedgerItem>;
  getReceipt(match: string): Promise<Receipt>;
  getReview(match: string): Promise<Review>;
  exportMatch(match: string, query?: ExportFormat): Promise<string>;
  getTranscript(match: string, query?: { as?: Audience }): Promise<string>;
  /** The response is unread, as it may be large. */
  exportMatches(query?: Filters & ExportFormat): Promise<Response>;
  exportResults(query?: Filters): Promise<Response>;
  exportEvents(query?: Filters): Promise<Response>;

  createTournament(body: NewTournament, options?: Keyed): Promise<Tournament>;
  listTournaments(query?: TournamentFilter & { game?: string }): Promise<Page<TournamentItem, string>>;
  listOwnTournaments(query?: TournamentFilter): Promise<Page<TournamentItem, string>>;
  getTournament(tournament: string): Promise<Tournament>;
  getStandingsCsv(tournament: string): Promise<string>;
  enterTournament(tournament: string, body?: { bot?: string }, options?: Keyed): Promise<{ entrant: number }>;
  startTournament(tournament: string, body?: NoBody, options?: Keyed): Promise<Tournament>;
  withdrawEntrant(
    tournament: string,
    body?: Explained & { entrant?: number },
    options?: Keyed,
  ): Promise<Tournament>;
  substituteEntrant(
    tournament: string,
    body: Explained & { entrant: number; player?: string; bot?: string },
    options?: Keyed,
  ): Promise<Tournament>;
  acceptSubstitution(tournament: string, body?: NoBody, options?: Keyed): Promise<Tournament>;
  declineSubstitution(tournament: string, body?: NoBody, options?: Keyed): Promise<Tournament>;
  setTournamentDeadlines(
    tournament: string,
    body: Explained & TournamentDeadlines,
    options?: Keyed,
  ): Promise<Tournament>;
  pauseTournament(tournament: string, body?: Explained, options?: Keyed): Promise<Tournament>;
  resumeTournament(tournament: string, body?: Explained, options?: Keyed): Promise<Tournament>;
  annulTable(
    tournament: string,
    body: Explained & { round: number; table: number },
    options?: Keyed,
  ): Promise<Tournament>;
  cancelTournament(tournament: string, body?: Explained, options?: Keyed): Promise<Tournament>;
  removeTournamentText(tournament: string, seq: number, body?: NoBody, options?: Keyed): Promise<Tournament>;
  createTournamentWebhook(tournament: string, body: NewWebhook): Promise<Webhook & { secret: string }>;
  sendMessage(
    match: string,
    body: { text: string; channel?: ChatChannel | undefined },
    options?: Keyed,
  ): Promise<Message>;
  listMessages(match: string, query?: Paging<string>): Promise<Page<Message, string> & { cursor: string }>;
  blockPlayer(body: { player: string }): Promise<Block>;
  listBlocks(): Promise<Page<Block>>;
  unblockPlayer(player: string): Promise<null>;
  createReport(body: { kind: ReportKind; subject: string; reason: string }): Promise<OwnReport>;
  listActs(query?: Paging<number> & { player?: string | undefined }): Promise<Page<Act, number>>;
  listReports(query?: Paging<string> & { status?: "open" | "closed" }): Promise<Page<Report, string>>;
  closeReport(report: string, body: { reason: string }): Promise<Report>;
  renamePlayer(player: string, body: { reason: string; name?: string | undefined }): Promise<Act>;
  mutePlayer(player: string, body: { reason: string; seconds: number }): Promise<Act>;
  unmutePlayer(player: string, body: { reason: string }): Promise<Act>;
  banPlayer(player: string, body: { reason: string }): Promise<Act>;
  unbanPlayer(player: string, body: { reason: string }): Promise<Act>;
  deleteMessage(message: string, body: { reason: string }): Promise<Act>;
  abortAnyMatch(match: string, body: { reason: string }): Promise<Act>;
  renameTournament(tournament: string, body: { reason: string; name: string }): Promise<Act>;
  deleteTournamentText(tournament: string, body: { reason: string; seq: number }): Promise<Act>;
  cancelAnyTournament(tournament: string, body: { reason: string }): Promise<Act>;
  annulRating(match: string, body: { reason: string }): Promise<Act>;
  createSeek(body: NewSeek, options?: Keyed): Promise<Seek>;
  getSeek(seek: string): Promise<Seek>;
  cancelSeek(seek: string): Promise<null>;
  listOwnSeeks(): Promise<Page<Seek>>;

  createSaga(body: Settings, options?: Keyed): Promise<Saga>;
  joinSaga(saga: string, body?: { seat?: number; bot?: string }, options?: Keyed): Promise<{ seat: number }>;
  getSaga(saga: string): Promise<Saga>;
  leaveSaga(saga: string, body?: NoBody, options?: Keyed): Promise<Saga>;
  listOwnSagas(query?: Paging<string>): Promise<Page<Saga, string>>;
}
