// `make specs` writes this file from openapi/openapi.json. Do not edit it.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description A seat's time for the rest of the match. A running bank is empty at `since` + `left_ms`. */
        Bank: {
            /** @description What it holds or, if it is running, what it held at `since`. */
            left_ms: number;
            /** @description When it last started to run, or null if it is stopped. */
            since: number | null;
        };
        /** @description A player's time bank is empty. They forfeit, as if they had resigned. */
        BankRanOutEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "bank_ran_out";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A bot takes over from an absent player. */
        BotStoodInEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "bot_stood_in";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The kind of bot. */
            bot: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A limit for each decision, a time bank for each seat, or both. A clock with a bank is served with all four fields, and means the same when it is sent back. */
        Clock: {
            /** @description After this long the server plays the prompt's default. With a bank it may be left out, and is then `max_bank_seconds`, which adds no limit. */
            decision_seconds: number;
            /** @description Each seat's time for the whole match. A seat whose bank is empty forfeits. */
            bank_seconds?: number;
            /** @description Added to a seat's bank each time that it leaves `awaiting`, unless only its standing orders or the clock moved for it. The default is 0. */
            increment_seconds?: number;
            /** @description Increments never raise a bank above this. It cannot be less than `bank_seconds`. The default is twice the larger of the bank and the increment, at most 30 days, or the bank if there is no increment. */
            max_bank_seconds?: number;
        };
        /** @description A player's time is up. The prompt's default follows in the same entry. */
        ClockRanOutEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "clock_ran_out";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player has sent as many commands as a match allows. */
        CommandsRanOutEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "commands_ran_out";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description When the clock plays a seat's default or its bank is empty, in milliseconds since the Unix epoch. */
        Deadline: {
            /** @description The awaited seat. */
            seat: number;
            /** @description When its time runs out. */
            at: number;
        };
        /** @description The clocks start again after an outage. */
        DeadlinesExtendedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "deadlines_extended";
            /** @description The new deadlines. */
            deadlines: components["schemas"]["Deadline"][];
            /** @description By seat, the banks with their time given back. It is left out if the match has none. */
            banks?: components["schemas"]["Bank"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description After an outage, the notaries get their time again. */
        DrawExtendedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "draw_extended";
            /** @description The new deadline. */
            deadline: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A command that draws is fixed, and waits for the notaries' values. Other commands wait too. */
        DrawRequestedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "draw_requested";
            /** @description From 1. */
            number: number;
            /** @description The seat whose move it is, or null for the set-up. */
            seat: number | null;
            /** @description When the notaries that have not answered are dropped. */
            deadline: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The draw is made. The events that follow are those of the command that waited. */
        DrawSettledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "draw_settled";
            /** @description The draw. */
            number: number;
            /** @description The seat whose move it is, or null for the set-up. */
            seat: number | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Which chapter of which saga a match plays, and for whom its seats are kept. */
        Episode: {
            /** @description The saga's id. */
            id: string;
            /** @description The chapter's number. */
            chapter: number;
            /** @description For whom each seat is kept. */
            group: components["schemas"]["Occupant"][];
        };
        /** @description Which table of which tournament a match plays, and for whom its seats are kept. */
        Fixture: {
            /** @description The tournament's id. */
            id: string;
            /** @description The round's number. */
            round: number;
            /** @description The table's number in that round. */
            table: number;
            /** @description For whom each seat is kept. */
            group: components["schemas"]["Occupant"][];
        };
        /** @description An invitation is declined or withdrawn. */
        InvitationWithdrawnEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "invitation_withdrawn";
            /** @description The invited player's id. */
            player: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The match ends with no result. It is always the last event. */
        MatchAbortedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "match_aborted";
            /**
             * @description Who ended it, or `expired` if its seats never filled, or `tournament` if its tournament called it off.
             * @enum {string}
             */
            reason: "expired" | "operator" | "player" | "tournament";
            /** @description The secret behind the dice, in hex. */
            seed: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The match is created. It is always the first event. */
        MatchCreatedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "match_created";
            /** @description The match's id. */
            match: string;
            /** @description The id of the player who created it. */
            creator: string;
            /** @description What was asked for, with every option and the pack's hash filled in. */
            settings: components["schemas"]["Settings"];
            /** @description The version of the log's format. */
            format: number;
            /** @description The version of the rules that all games share, such as those of clocks. */
            match_version: number;
            /** @description The version of the game's rules. */
            rules_version: number;
            /** @description The SHA-256 of the secret seed. */
            commitment: string;
            /**
             * @description The saga's chapter that it plays, if any.
             * @default null
             */
            saga?: components["schemas"]["Episode"] | null;
            /**
             * @description The ids of the players who are invited from the start.
             * @default []
             */
            invited?: string[];
            /**
             * @description How long it may wait for players.
             * @default null
             */
            expiry_seconds?: number | null;
            /**
             * @description The id of the match that this is a rematch of.
             * @default null
             */
            rematch_of?: string | null;
            /**
             * @description The tournament's table that it plays, if any.
             * @default null
             */
            tournament?: components["schemas"]["Fixture"] | null;
            /**
             * @description Whom matchmaking gave each seat. It is absent from any other match.
             * @default []
             */
            lineup?: components["schemas"]["Occupant"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A fact that any match can have, whatever its game. */
        MatchEvent: components["schemas"]["MatchCreatedEvent"] | components["schemas"]["PlayerInvitedEvent"] | components["schemas"]["InvitationWithdrawnEvent"] | components["schemas"]["SeatTakenEvent"] | components["schemas"]["SeatLeftEvent"] | components["schemas"]["MatchStartedEvent"] | components["schemas"]["StandingOrdersSetEvent"] | components["schemas"]["ClockRanOutEvent"] | components["schemas"]["DeadlinesExtendedEvent"] | components["schemas"]["BankRanOutEvent"] | components["schemas"]["PauseRequestedEvent"] | components["schemas"]["PauseRequestWithdrawnEvent"] | components["schemas"]["PauseRequestExpiredEvent"] | components["schemas"]["MatchPausedEvent"] | components["schemas"]["MatchResumedEvent"] | components["schemas"]["BotStoodInEvent"] | components["schemas"]["SeatReclaimedEvent"] | components["schemas"]["SeatResignedEvent"] | components["schemas"]["CommandsRanOutEvent"] | components["schemas"]["NotaryJoinedEvent"] | components["schemas"]["NotariesAwaitedEvent"] | components["schemas"]["DrawRequestedEvent"] | components["schemas"]["NotaryAnsweredEvent"] | components["schemas"]["NotaryDroppedEvent"] | components["schemas"]["DrawExtendedEvent"] | components["schemas"]["DrawSettledEvent"] | components["schemas"]["MatchFinishedEvent"] | components["schemas"]["MatchAbortedEvent"];
        /** @description The match ends with a result. It is always the last event. */
        MatchFinishedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "match_finished";
            /** @description The winners, ranks and scores. */
            result: components["schemas"]["Result"];
            /** @description The secret behind the dice, in hex. */
            seed: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Every player has agreed. Clocks, bots and standing orders stop. */
        MatchPausedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "match_paused";
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A pause ends. */
        MatchResumedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "match_resumed";
            /** @description The seat of the player who ended it, or null if no player is left. */
            seat: number | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The last seat is taken, and play begins. */
        MatchStartedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "match_started";
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Every seat is taken, and the set-up waits for notaries to join. */
        NotariesAwaitedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "notaries_awaited";
            /** @description When those that have not joined are dropped. */
            deadline: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A notary opens its value. It tells nothing of the draw without the secret seed. */
        NotaryAnsweredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "notary_answered";
            /** @description Its player id. */
            notary: string;
            /** @description The draw. */
            number: number;
            /** @description 32 bytes, in hex. */
            value: string;
            /** @description The hash that fixes its value for the next draw. */
            commitment: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A notary did not join or answer in time, and the match goes on without it. */
        NotaryDroppedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "notary_dropped";
            /** @description Its player id. */
            notary: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A notary joins, or returns after a drop. */
        NotaryJoinedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "notary_joined";
            /** @description Its player id. */
            notary: string;
            /** @description Its Ed25519 key, in hex. */
            public_key: string;
            /** @description The hash that fixes its value for the next draw. */
            commitment: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Who holds a seat. A free seat has neither a player nor a bot. With both, the bot stands in. */
        Occupant: {
            /** @description The player's id. */
            player: string | null;
            /** @description The bot's name. */
            bot: string | null;
            /** @description The seat's team, where the game's options make teams. */
            team: number | null;
        };
        /** @description A request to pause has stood for a day, and stops counting. */
        PauseRequestExpiredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pause_request_expired";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player no longer asks for a pause. */
        PauseRequestWithdrawnEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pause_request_withdrawn";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player asks for a pause, or agrees to one. */
        PauseRequestedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pause_requested";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description When the request stops counting. */
            expires_at: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The creator invites a player. */
        PlayerInvitedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "player_invited";
            /** @description The invited player's id. */
            player: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        Result: {
            /** @description The seats that won. A draw has none. */
            winners: number[];
            /** @description By seat, from 1. Equals share a rank. */
            ranks: number[];
            /** @description By seat, in the game's own measure. */
            scores: number[];
            /** @description How it ended: `resignation`, `out_of_time`, `entry_limit`, or a word of the game's. */
            reason: string;
            /** @description The seats that resigned, emptied their bank, or were left to a bot in a rated match. They rank last. */
            forfeited: number[];
        };
        /** @description A player leaves before the start. */
        SeatLeftEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "seat_left";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player takes over from the bot that stood in. */
        SeatReclaimedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "seat_reclaimed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player resigns. */
        SeatResignedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "seat_resigned";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player or a bot joins. */
        SeatTakenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "seat_taken";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The player's id, or null for a bot. */
            player: string | null;
            /** @description The kind of bot, or null for a player. */
            bot: string | null;
            /** @description The hash of the text that the player mixed into the dice, if any. */
            entropy: string | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description What a match was created with. */
        Settings: {
            /** @description The game's id. */
            game: string;
            /** @description How many play, bots included. */
            seats: number;
            /** @description The game's house rules and variants. Any that a creator leaves out has its default. */
            options: {
                [key: string]: unknown;
            };
            /** @description The hash of the content pack. A creator who leaves it out gets the game's. */
            pack: string | null;
            /**
             * @description An `unlisted` match is left out of lists and searches. A `private` one exists only for its creator and invitees.
             * @enum {string}
             */
            visibility: "private" | "public" | "unlisted";
            /** @description Whether the result changes ratings. A rated match is public, and between people. */
            rated: boolean;
            /** @description A label to find matches by, such as a tournament's. */
            tag: string | null;
            /** @description The time for each decision, a time bank for each seat, or both. Null is no limit. */
            clock: components["schemas"]["Clock"] | null;
            /** @description How far whoever holds no seat is kept behind a running match. */
            spectator_delay_seconds: number;
            /** @description How long a bot waits after the last entry. */
            bot_pace_ms: number;
            /** @description Whether its players may ask for suggested moves. Such a match is neither rated nor part of a saga. The server leaves it out unless it is true. */
            coached?: boolean;
            /** @description Whether a seat's unsigned commands are refused. The server leaves it out unless it is true. */
            require_signatures?: boolean;
            /** @description The player ids of the notaries that guard the dice. The server leaves it out if there are none. */
            notaries?: string[];
            /** @description How long a notary has to join or answer before it is dropped. The default is 30. It needs `notaries`. */
            notary_seconds?: number;
        };
        /** @description A player replaces their standing orders. */
        StandingOrdersSetEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "standing_orders_set";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The names of the orders that stand now. */
            decline: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Bank = components['schemas']['Bank'];
export type BankRanOutEvent = components['schemas']['BankRanOutEvent'];
export type BotStoodInEvent = components['schemas']['BotStoodInEvent'];
export type Clock = components['schemas']['Clock'];
export type ClockRanOutEvent = components['schemas']['ClockRanOutEvent'];
export type CommandsRanOutEvent = components['schemas']['CommandsRanOutEvent'];
export type Deadline = components['schemas']['Deadline'];
export type DeadlinesExtendedEvent = components['schemas']['DeadlinesExtendedEvent'];
export type DrawExtendedEvent = components['schemas']['DrawExtendedEvent'];
export type DrawRequestedEvent = components['schemas']['DrawRequestedEvent'];
export type DrawSettledEvent = components['schemas']['DrawSettledEvent'];
export type Episode = components['schemas']['Episode'];
export type Fixture = components['schemas']['Fixture'];
export type InvitationWithdrawnEvent = components['schemas']['InvitationWithdrawnEvent'];
export type MatchAbortedEvent = components['schemas']['MatchAbortedEvent'];
export type MatchCreatedEvent = components['schemas']['MatchCreatedEvent'];
export type MatchEvent = components['schemas']['MatchEvent'];
export type MatchFinishedEvent = components['schemas']['MatchFinishedEvent'];
export type MatchPausedEvent = components['schemas']['MatchPausedEvent'];
export type MatchResumedEvent = components['schemas']['MatchResumedEvent'];
export type MatchStartedEvent = components['schemas']['MatchStartedEvent'];
export type NotariesAwaitedEvent = components['schemas']['NotariesAwaitedEvent'];
export type NotaryAnsweredEvent = components['schemas']['NotaryAnsweredEvent'];
export type NotaryDroppedEvent = components['schemas']['NotaryDroppedEvent'];
export type NotaryJoinedEvent = components['schemas']['NotaryJoinedEvent'];
export type Occupant = components['schemas']['Occupant'];
export type PauseRequestExpiredEvent = components['schemas']['PauseRequestExpiredEvent'];
export type PauseRequestWithdrawnEvent = components['schemas']['PauseRequestWithdrawnEvent'];
export type PauseRequestedEvent = components['schemas']['PauseRequestedEvent'];
export type PlayerInvitedEvent = components['schemas']['PlayerInvitedEvent'];
export type Result = components['schemas']['Result'];
export type SeatLeftEvent = components['schemas']['SeatLeftEvent'];
export type SeatReclaimedEvent = components['schemas']['SeatReclaimedEvent'];
export type SeatResignedEvent = components['schemas']['SeatResignedEvent'];
export type SeatTakenEvent = components['schemas']['SeatTakenEvent'];
export type Settings = components['schemas']['Settings'];
export type StandingOrdersSetEvent = components['schemas']['StandingOrdersSetEvent'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
