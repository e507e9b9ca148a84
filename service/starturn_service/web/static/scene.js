/** What a game's board is drawn from, and what its `games/<game id>/index.js` exports. */

/** @typedef {{player: string | null, bot: string | null, team: number | null}} Occupant */
/** @typedef {{type: string, [field: string]: any}} Command */
/** @typedef {import("./starturn.js").Option} Option */
/** @typedef {{label: string, schema: any}} Form */
/** @typedef {{type: string, text: string, [field: string]: any}} GameEvent */
/** @typedef {import("./starturn.js").Prompt} Prompt */

/**
 * @typedef {object} Result
 * @property {number[]} winners
 * @property {number[]} ranks
 * @property {number[]} scores
 * @property {string} reason
 * @property {number[]} forfeited
 */

/**
 * The match document.
 * @template [Public=any]
 * @template [Private=any]
 * @typedef {object} Match
 * @property {string} id
 * @property {string} game
 * @property {"open" | "running" | "finished" | "aborted"} status
 * @property {number} seq
 * @property {string} creator
 * @property {Record<string, any>} options
 * @property {string} pack
 * @property {number} rules_version
 * @property {"public" | "unlisted" | "private"} visibility
 * @property {boolean} rated
 * @property {boolean} [coached]
 * @property {string | null} tag
 * @property {import("./starturn.js").Clock | null} clock
 * @property {number} spectator_delay_seconds
 * @property {{id: string, chapter: number, group: Occupant[]} | null} saga
 * @property {{id: string, round: number, table: number, group: Occupant[]} | null} tournament
 * @property {string} commitment
 * @property {Occupant[]} seats
 * @property {number[]} awaiting
 * @property {{seat: number, at: number}[]} deadlines
 * @property {import("./starturn.js").Bank[]} banks
 * @property {import("./starturn.js").PauseRequest[]} pause_requests
 * @property {number | null} paused_at
 * @property {Result | null} result
 * @property {number | null} seat
 * @property {{public: Public, private: (Private | null)[]}} view
 * @property {Prompt | null} prompt
 * @property {string[]} invited
 * @property {number | null} expires_at
 * @property {boolean} abortable
 * @property {number[]} resigned
 * @property {string[][]} orders
 * @property {boolean} [require_signatures]
 * @property {(import("./starturn.js").SeatKey | null)[]} [seat_keys]
 * @property {string[]} [notaries]
 * @property {number} [notary_seconds]
 * @property {import("./starturn.js").Guard} [guard]
 */

/**
 * @template [Public=any]
 * @template [Private=any]
 * @template [Content=any]
 * @typedef {object} Scene
 * @property {Match<Public, Private>} match
 * @property {Content} content The pack's `content`.
 * @property {string[]} names A display name for each seat.
 * @property {GameEvent[]} events Those of the move that led here, with none of the notaries'. It may be empty.
 * @property {boolean} phone Whether the layout is narrow.
 */

/**
 * @typedef {object} Drawing
 * @property {(scene: Scene) => Element} board
 * @property {(scene: Scene, seat: number) => Element} panel
 * @property {boolean} [tallPanel]
 * @property {{label: string, values: (scene: Scene) => number[]}} [race]
 * @property {(scene: Scene, target: string) => string} nameOf
 * @property {(scene: Scene, target: string) => string[]} [nearby]
 * @property {(scene: Scene, value: string) => string | undefined} [wordFor]
 * @property {(scene: Scene, seat: number) => string | undefined} [nextStep]
 * @property {(content: any, text: string) => string} [reword]
 * @property {string[]} [highlights]
 */

export {};
