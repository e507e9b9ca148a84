// `make specs` writes this file from openapi/openapi.json. Do not edit it.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description Ends the game in a draw. */
        AcceptDrawCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "accept_draw";
        };
        /** @description So many Regiments for, or from, one planet. */
        Allotment: {
            /** @description The planet. */
            planet: string;
            /** @description How many. */
            regiments: number;
        };
        /** @description So many Regiments for, or from, one planet. */
        AllotmentInput: {
            /** @description The planet. */
            planet: string;
            /** @description How many. */
            regiments: number;
        };
        /** @description Ends Progress, so that Ships can move. */
        BeginConflictCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "begin_conflict";
        };
        /** @description Builds or upgrades an extractor, which raises each later Harvest of one resource. */
        BuildExtractorCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build_extractor";
            /** @description The resource that it yields, and is paid for with. */
            resource: components["schemas"]["Resource"];
            /** @description `base` builds it, and `specialized` upgrades a Base Extractor. */
            level: components["schemas"]["Extractor"];
        };
        /** @enum {string} */
        Building: "academy" | "hangar" | "laboratory";
        /** @description A building starts to work. */
        BuildingCompletedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "building_completed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The building. */
            building: components["schemas"]["Building"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Improved Cargo enlarges a Ship. */
        CargoImprovedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cargo_improved";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The Regiments that it can now carry. */
            capacity: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Colour: "green" | "red" | "yellow";
        /** @description The seat picks the colour of the opponent's reward. */
        ColourPickedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "colour_picked";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The colour. */
            colour: components["schemas"]["Colour"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A fight between two Ships. */
        Combat: {
            /** @description The two Ships, by seat. */
            ships: string[];
            /** @description The seat that is asked first. */
            priority: number;
            /** @description The rounds fought, without ties. */
            rounds: number;
            /** @description The extra Regiments from Reveal Spy, by seat. */
            spies: number[];
            /** @description The seats that have passed since the last tech or round. */
            passed: number[];
        };
        /** @description Invisibility Field ends a Combat before its first round. */
        CombatAvoidedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "combat_avoided";
            /** @description The two Ships, by seat. They do not fight this turn. */
            ships: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Combat is over, since a Ship in it is destroyed. */
        CombatEndedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "combat_ended";
            /** @description The Ship that is left, or none. */
            survivors: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Two adjacent Ships begin to fight. */
        CombatStartedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "combat_started";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The active player's Ship. */
            ship: string;
            /** @description The passive player's Ship. */
            against: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A move in Beyond Nebula. */
        Command: components["schemas"]["BuildExtractorCommand"] | components["schemas"]["ExchangeCommand"] | components["schemas"]["ConstructCommand"] | components["schemas"]["ProduceRegimentsCommand"] | components["schemas"]["ProduceShipCommand"] | components["schemas"]["ResearchCommand"] | components["schemas"]["LowerCooldownCommand"] | components["schemas"]["BeginConflictCommand"] | components["schemas"]["TransferCommand"] | components["schemas"]["LandCommand"] | components["schemas"]["MoveCommand"] | components["schemas"]["StartCombatCommand"] | components["schemas"]["PassCommand"] | components["schemas"]["PickColourCommand"] | components["schemas"]["OfferDrawCommand"] | components["schemas"]["AcceptDrawCommand"] | components["schemas"]["DeclineDrawCommand"] | components["schemas"]["EndTurnCommand"] | components["schemas"]["UseElectricChargeCommand"] | components["schemas"]["UseElectromagneticPulseCommand"] | components["schemas"]["UseSuicideCommand"] | components["schemas"]["UseRadioactiveRayCommand"] | components["schemas"]["UseRepairCommand"] | components["schemas"]["UseBattleSpeedCommand"] | components["schemas"]["UseImprovedCargoCommand"] | components["schemas"]["UseRevealSpyCommand"] | components["schemas"]["UseEnergyShieldCommand"] | components["schemas"]["UseInvisibilityFieldCommand"] | components["schemas"]["UseSupernovaCannonCommand"] | components["schemas"]["UseBalanceCommand"] | components["schemas"]["UseMothershipCommand"] | components["schemas"]["UsePathfinderCommand"] | components["schemas"]["UseCloneCommand"] | components["schemas"]["UseFreeExchangeCommand"] | components["schemas"]["UseJumpgateCommand"];
        /** @description The seat's Progress is over. */
        ConflictBeganEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "conflict_began";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Pays for a building, which works from your next turn. */
        ConstructCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "construct";
            /** @description The building. */
            building: components["schemas"]["Building"];
        };
        /** @description A building is paid for. It arrives on the seat's next turn. */
        ConstructionStartedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "construction_started";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The building. */
            building: components["schemas"]["Building"];
            /** @description What was paid. */
            price: components["schemas"]["Resources"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The Laboratory takes 1 off a cooldown. */
        CooldownLoweredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cooldown_lowered";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
            /** @description The cooldown that is left. */
            cooldown: number;
            /** @description What was paid. */
            price: components["schemas"]["Resources"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description After Electric Charge, a cooldown does not fall on the seat's next turn. */
        CooldownStalledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cooldown_stalled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
            /** @description The d6, from 4 to 6. */
            die: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Maintenance takes 1 off the seat's cooldowns and research counters. */
        CountersLoweredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "counters_lowered";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The techs whose cooldown fell. */
            cooldowns: components["schemas"]["Tech"][];
            /** @description How many techs were under research. */
            projects: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Pathfinder lets a Ship take one step onto or off the lanes this turn. */
        CrossingPermittedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "crossing_permitted";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Turns down the offer of a draw. */
        DeclineDrawCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "decline_draw";
        };
        /** @description The seat turns down a draw, and play goes on. */
        DrawDeclinedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "draw_declined";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat offers a draw. */
        DrawOfferedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "draw_offered";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Ends the turn, from Progress or from Conflict. */
        EndTurnCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "end_turn";
        };
        /** @enum {string} */
        Ending: "agreement" | "conquest" | "elimination" | "round_limit";
        /** @description A fact in Beyond Nebula. Whatever is secret from the viewer is null. */
        Event: components["schemas"]["FirstPlayerChosenEvent"] | components["schemas"]["PlanetPlacedEvent"] | components["schemas"]["TurnBeganEvent"] | components["schemas"]["BuildingCompletedEvent"] | components["schemas"]["CountersLoweredEvent"] | components["schemas"]["ResearchCompletedEvent"] | components["schemas"]["KickReceivedEvent"] | components["schemas"]["HarvestedEvent"] | components["schemas"]["ExtractorBuiltEvent"] | components["schemas"]["ExchangedEvent"] | components["schemas"]["ConstructionStartedEvent"] | components["schemas"]["RegimentsProducedEvent"] | components["schemas"]["ShipProducedEvent"] | components["schemas"]["ResearchStartedEvent"] | components["schemas"]["CooldownLoweredEvent"] | components["schemas"]["ConflictBeganEvent"] | components["schemas"]["RegimentsTransferredEvent"] | components["schemas"]["PlanetColonizedEvent"] | components["schemas"]["PlanetTurnedNeutralEvent"] | components["schemas"]["PlanetCapturedEvent"] | components["schemas"]["ShipMovedEvent"] | components["schemas"]["ShipSlowedEvent"] | components["schemas"]["ShipHaltedEvent"] | components["schemas"]["ShipReleasedEvent"] | components["schemas"]["RadiationRolledEvent"] | components["schemas"]["ZoneExploredEvent"] | components["schemas"]["ColourPickedEvent"] | components["schemas"]["TechDiscoveredEvent"] | components["schemas"]["CombatStartedEvent"] | components["schemas"]["RoundFoughtEvent"] | components["schemas"]["ShipDamagedEvent"] | components["schemas"]["ShipDestroyedEvent"] | components["schemas"]["CombatEndedEvent"] | components["schemas"]["WindowOpenedEvent"] | components["schemas"]["WindowSkippedEvent"] | components["schemas"]["PassedEvent"] | components["schemas"]["TechUsedEvent"] | components["schemas"]["TechBarredEvent"] | components["schemas"]["CooldownStalledEvent"] | components["schemas"]["ShipPulsedEvent"] | components["schemas"]["ShipIrradiatedEvent"] | components["schemas"]["SplashRolledEvent"] | components["schemas"]["ShipRepairedEvent"] | components["schemas"]["SpeedRaisedEvent"] | components["schemas"]["CargoImprovedEvent"] | components["schemas"]["SpyRevealedEvent"] | components["schemas"]["ShipShieldedEvent"] | components["schemas"]["CombatAvoidedEvent"] | components["schemas"]["PlanetBombardedEvent"] | components["schemas"]["ReservesBalancedEvent"] | components["schemas"]["ShipResuppliedEvent"] | components["schemas"]["CrossingPermittedEvent"] | components["schemas"]["RegimentsClonedEvent"] | components["schemas"]["PenaltyCancelledEvent"] | components["schemas"]["ShipJumpedEvent"] | components["schemas"]["DrawOfferedEvent"] | components["schemas"]["DrawDeclinedEvent"] | components["schemas"]["TurnEndedEvent"] | components["schemas"]["GameEndedEvent"];
        /** @description Trades one resource for as much of another, once in a turn. */
        ExchangeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "exchange";
            /** @description The resource to give up. Its next Harvest is only 1d6. */
            pay: components["schemas"]["Resource"];
            /** @description The resource to receive. */
            take: components["schemas"]["Resource"];
            /** @description How much of each. */
            amount: number;
        };
        /** @description The seat trades one resource for another. */
        ExchangedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "exchanged";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The resource given up. */
            pay: components["schemas"]["Resource"];
            /** @description The resource received. */
            take: components["schemas"]["Resource"];
            /** @description How much of each. */
            amount: number;
            /** @description Whether the next Harvest of `pay` is only 1d6. It is false after Free Exchange. */
            penalized: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Extractor: "base" | "specialized";
        /** @description An extractor is built or upgraded. */
        ExtractorBuiltEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "extractor_built";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The resource that it yields. */
            resource: components["schemas"]["Resource"];
            /** @description What it is now. */
            level: components["schemas"]["Extractor"];
            /** @description What was paid. */
            price: components["schemas"]["Resources"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description Half of the map: seat 0's, then seat 1's.
         * @enum {string}
         */
        Field: "north" | "south";
        /** @description The seat takes the first turn of each round. */
        FirstPlayerChosenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "first_player_chosen";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The game is won or drawn. */
        GameEndedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game_ended";
            /** @description The result's reason. */
            ending: components["schemas"]["Ending"];
            /** @description The winning seat, or null for a draw. */
            winner: number | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat rolls for each resource. */
        HarvestedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "harvested";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description Those of metal, gas and crystal, in that order. */
            yields: components["schemas"]["Yield"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description What a Defensive Ring has done to a Ship this turn (BN-74).
         * @enum {string}
         */
        Hold: "halted" | "slowed";
        /** @description The seat gets the extra resources of a first Harvest. */
        KickReceivedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "kick_received";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description What is added to the reserves. */
            resources: components["schemas"]["Resources"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description What a seat is asked.
         * @enum {string}
         */
        Kind: "after_move" | "before_combat" | "between_rounds" | "conflict" | "damage" | "draw" | "progress" | "zone_colour";
        /** @description Colonizes the Uncolonized or Neutral planet under a Ship. */
        LandCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "land";
            /** @description One of your Ships. */
            ship: string;
            /** @description How many leave the Ship. The planet must then hold at least 5. */
            regiments: number;
        };
        /** @description Pays crystal to take 1 off a cooldown. It needs the Laboratory. */
        LowerCooldownCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lower_cooldown";
            /** @description A tech of yours that is cooling down. */
            tech: components["schemas"]["Tech"];
        };
        /** @description Flies a Ship along a path. */
        MoveCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move";
            /** @description One of your Ships. */
            ship: string;
            /** @description Each block that the Ship enters, in order. */
            path: string[];
        };
        /** @description Offers a draw, which the opponent answers at once. */
        OfferDrawCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "offer_draw";
        };
        /** @description What the creator of a match may choose. */
        Options: {
            /** @description Planets are rerolled until they land on a lane. */
            quick_start: boolean;
            /** @description This many turns each without a winner is a draw. */
            round_limit: number;
            /** @description The players may agree to a draw. */
            draw_offers: boolean;
            /** @description The most transfers of Regiments in one turn. */
            transfers_per_turn: number;
            /** @description Who goes first. The south field is the first seat's, and the north the second's. */
            starter: components["schemas"]["Starter"];
            /** @description A player may use Jumpgate only once in a turn. */
            one_jumpgate_per_turn: boolean;
        };
        /** @description What the creator of a match may choose. */
        OptionsInput: {
            /**
             * @description Planets are rerolled until they land on a lane.
             * @default false
             */
            quick_start?: boolean;
            /**
             * @description This many turns each without a winner is a draw.
             * @default 100
             */
            round_limit?: number;
            /**
             * @description The players may agree to a draw.
             * @default true
             */
            draw_offers?: boolean;
            /**
             * @description The most transfers of Regiments in one turn.
             * @default 100
             */
            transfers_per_turn?: number;
            /**
             * @description Who goes first. The south field is the first seat's, and the north the second's.
             * @default random
             */
            starter?: components["schemas"]["Starter"];
            /**
             * @description A player may use Jumpgate only once in a turn.
             * @default false
             */
            one_jumpgate_per_turn?: boolean;
        };
        /** @description Uses no tech in a window, or no more. */
        PassCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pass";
        };
        /** @description The seat uses no tech in a window, or no more. */
        PassedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "passed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Free Exchange lifts the penalty from this turn's Exchange. */
        PenaltyCancelledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "penalty_cancelled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description Maintenance and Harvest hold no choices, so a turn never rests in them.
         * @enum {string}
         */
        Phase: "conflict" | "over" | "progress" | "setup";
        /** @description Picks the colour of the tech that the opponent finds in an Unexplored Zone. */
        PickColourCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pick_colour";
            /** @description A colour in which the opponent lacks a tech. */
            colour: components["schemas"]["Colour"];
        };
        /** @description The seat fires the Supernova Cannon. */
        PlanetBombardedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet_bombarded";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The planet. */
            planet: string;
            /** @description How many were killed. */
            regiments: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat takes an opposing planet. */
        PlanetCapturedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet_captured";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The planet. */
            planet: string;
            /** @description The Ship that took it. */
            ship: string;
            /** @description The garrison, which changes hands too. */
            regiments: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat lands on an Uncolonized or Neutral planet, and controls it. */
        PlanetColonizedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet_colonized";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The planet. */
            planet: string;
            /** @description The Ship. */
            ship: string;
            /** @description How many landed from the Ship. */
            regiments: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A planet is placed in the seat's field. */
        PlanetPlacedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet_placed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The planet. */
            planet: string;
            /** @description The planet's colour. */
            colour: components["schemas"]["Colour"];
            /** @description Its block. */
            at: string;
            /** @description Whether it is the seat's Root. */
            root: boolean;
            /** @description Each row and column rolled. All but the last were rerolled. */
            dice: number[][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat loses a colony that has fallen under 5 Regiments. */
        PlanetTurnedNeutralEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet_turned_neutral";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The planet. */
            planet: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description One of the six planets. */
        PlanetView: {
            /** @description The half of the map that it lies in. */
            field: components["schemas"]["Field"];
            /** @description Its colour. A player controls at most one planet of each. */
            colour: components["schemas"]["Colour"];
            /** @description Its block. */
            at: string;
            /** @description Whether it is the Root of its field's player, whoever holds it. */
            root: boolean;
            /** @description Whether it is controlled, and if not, whether it ever was. */
            standing: components["schemas"]["Standing"];
            /** @description The seat that controls it, or null. */
            controller: number | null;
            /** @description Its garrison, up to 20. */
            regiments: number;
            /** @description How many of the garrison cannot move yet. */
            new_regiments: number;
            /** @description The reach of its Defensive Rings, from 0 to 3 blocks. */
            ring: number;
        };
        /** @description A player's control panel. */
        PlayerView: {
            /** @description The resources held, each from 0 to 35. */
            reserves: components["schemas"]["Resources"];
            /** @description The level of each resource that has an extractor. */
            extractors: {
                [key: string]: components["schemas"]["Extractor"];
            };
            /** @description The resource whose next Harvest is only 1d6, or null. */
            penalty: components["schemas"]["Resource"] | null;
            /** @description The buildings that work. */
            buildings: components["schemas"]["Building"][];
            /** @description The buildings that arrive next turn. */
            under_construction: components["schemas"]["Building"][];
            /** @description The colours whose cooldowns are 1 shorter. */
            specialties: components["schemas"]["Colour"][];
            /** @description The revealed techs, ready or cooling. */
            techs: {
                [key: string]: components["schemas"]["TechView"];
            };
            /** @description The techs under research, oldest first. */
            research: components["schemas"]["ProjectView"][];
            /** @description The shots of the Supernova Cannon that are left, of two. */
            supernovas_left: number;
        };
        /** @description What only one seat sees until the game is over. */
        PrivateView: {
            /** @description The seat's techs under research, in the public list's order. */
            research: components["schemas"]["Project"][];
        };
        /** @description Buys Regiments with metal. It needs the Academy. */
        ProduceRegimentsCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "produce_regiments";
            /** @description The planet of yours that gets them. */
            planet: string;
            /** @description How many to buy. */
            regiments: number;
        };
        /** @description Buys an empty Ship with gas. It needs the Hangar. */
        ProduceShipCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "produce_ship";
            /** @description The planet of yours at which it appears. */
            planet: string;
        };
        /** @description A tech under research. Which one is the game's only secret. */
        Project: {
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
            /** @description Its owner's turns until it is ready. */
            turns: number;
        };
        /** @description A tech under research, as everyone sees it. */
        ProjectView: {
            /** @description Which tech it is. It is null until the game is over. */
            tech: components["schemas"]["Tech"] | null;
            /** @description The tech's colour. */
            colour: components["schemas"]["Colour"];
            /** @description The tech's tier. */
            tier: components["schemas"]["Tier"];
            /** @description Its owner's turns until it is ready. */
            turns: number;
        };
        /** @description What everyone sees. The map itself is in the pack. */
        PublicView: {
            /** @description The round, from 1. It is 0 before play starts. */
            round: number;
            /** @description The seat that starts each round, or null before play starts. */
            first: number | null;
            /** @description The seat whose turn it is, or null outside play. */
            active: number | null;
            /** @description The part of the turn, or of the game. */
            phase: components["schemas"]["Phase"];
            /** @description Each player's panel, by seat. */
            players: components["schemas"]["PlayerView"][];
            /** @description The planets, by id. */
            planets: {
                [key: string]: components["schemas"]["PlanetView"];
            };
            /** @description The Ships, by id. */
            ships: {
                [key: string]: components["schemas"]["ShipView"];
            };
            /** @description The blocks of the Unexplored Zones that are spent. */
            explored: string[];
            /** @description What has been done in this turn. */
            turn: components["schemas"]["Turn"];
            /** @description The Combat under way, or null. */
            combat: components["schemas"]["Combat"] | null;
            /** @description The Ships about to lose Durability, in order. */
            hits: string[];
            /** @description The question that interrupts the turn, or null. */
            window: components["schemas"]["Window"] | null;
            /**
             * @description Whether the passive player has yet to answer the last move or jump. Left out if false.
             * @default false
             */
            reaction_due?: boolean;
            /**
             * @description The highest `arrival` so far, if the Ship that had it is destroyed. Left out otherwise.
             * @default 0
             */
            lost_arrival?: number;
        };
        /** @description A Ship enters a Radioactive Zone. */
        RadiationRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "radiation_rolled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The d6. */
            die: number;
            /** @description Whether a Regiment is lost. */
            struck: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Clone adds free Regiments. They can move from the seat's next turn. */
        RegimentsClonedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "regiments_cloned";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description How many joined each planet. */
            placements: components["schemas"]["Allotment"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description New Regiments join a planet. They can move from the seat's next turn. */
        RegimentsProducedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "regiments_produced";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The planet. */
            planet: string;
            /** @description How many. */
            regiments: number;
            /** @description What was paid. */
            price: components["schemas"]["Resources"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Regiments move between two pieces on one block. */
        RegimentsTransferredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "regiments_transferred";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship or planet that they leave. */
            source: string;
            /** @description The Ship or planet that they join. */
            target: string;
            /** @description How many. */
            regiments: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Starts researching a tech in secret. It needs the building of the tech's colour. */
        ResearchCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "research";
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
        };
        /** @description A tech is revealed, and is ready. */
        ResearchCompletedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "research_completed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A tech is paid for, in secret. */
        ResearchStartedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "research_started";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tech. It is null for everyone but the researcher. */
            tech: components["schemas"]["Tech"] | null;
            /** @description The tech's colour. */
            colour: components["schemas"]["Colour"];
            /** @description The tech's tier. */
            tier: components["schemas"]["Tier"];
            /** @description The seat's turns until it is ready. */
            turns: number;
            /** @description What was paid. */
            price: components["schemas"]["Resources"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Balance copies one reserve over another. */
        ReservesBalancedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "reserves_balanced";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The reserve that was copied. */
            source: components["schemas"]["Resource"];
            /** @description The reserve that was overwritten. */
            target: components["schemas"]["Resource"];
            /** @description What both now hold. */
            amount: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Resource: "crystal" | "gas" | "metal";
        /** @description So much of each resource: a player's reserves, or a price. */
        Resources: {
            /** @description Metal, which buys Regiments. */
            metal: number;
            /** @description Gas, which buys Ships. */
            gas: number;
            /** @description Crystal, which shortens cooldowns. */
            crystal: number;
        };
        /** @description Both Ships in a Combat roll. A tie is rolled again. */
        RoundFoughtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "round_fought";
            /** @description The two Ships, by seat. */
            ships: string[];
            /** @description Each d6, by seat. */
            dice: number[];
            /** @description Each roll with its Regiments and spies, by seat. */
            totals: number[];
            /** @description The Ship that is hit, or null for a tie. */
            loser: string | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Ship loses 1 Durability, and survives. */
        ShipDamagedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_damaged";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The Durability that is left. */
            durability: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Ship leaves the map. */
        ShipDestroyedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_destroyed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description How many were lost with it. */
            regiments: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Ship enters an opposing ring, and stops. */
        ShipHaltedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_halted";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Radioactive Ray hits its target, a Ship of the seat. */
        ShipIrradiatedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_irradiated";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Jumpgate relocates a Ship. */
        ShipJumpedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_jumped";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The block that it reaches. */
            to: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description A Ship flies one leg of a move.
         *
         *     A leg ends at a zone, a planet or a ring, and after a step that may let a planet fall.
         */
        ShipMovedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_moved";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description Each block entered, in order. */
            path: string[];
            /** @description The Pathfinder permits spent. */
            crossings: number;
            /** @description The rest of the move's path. */
            ahead: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A new, empty Ship appears. */
        ShipProducedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_produced";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The planet on whose block it appears. */
            planet: string;
            /** @description What was paid. */
            price: components["schemas"]["Resources"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Electromagnetic Pulse stops a Ship of the seat for their next turn. */
        ShipPulsedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_pulsed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description No ring covers a slowed or halted Ship any more, so it has its other steps back. */
        ShipReleasedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_released";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Repair restores 1 Durability. */
        ShipRepairedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_repaired";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The Ship's Durability now. */
            durability: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Mothership loads a Ship. */
        ShipResuppliedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_resupplied";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description How many Regiments left each planet. */
            sources: components["schemas"]["Allotment"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Energy Shield stops a hit. */
        ShipShieldedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_shielded";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Ship starts the turn inside an opposing ring, and has one step. */
        ShipSlowedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_slowed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Ship on the map. */
        ShipView: {
            /** @description The seat that owns it. */
            owner: number;
            /** @description Its block. */
            at: string;
            /** @description When it reached its block. A lower number came earlier, and fights first. */
            arrival: number;
            /** @description Its crew. It needs one to move. */
            regiments: number;
            /** @description The most Regiments that it can carry. */
            capacity: number;
            /** @description The hits that would destroy it. */
            durability: number;
            /** @description Whether it cannot move until its owner's next turn, having just been produced. */
            new: boolean;
            /** @description Whether Electromagnetic Pulse stops it in its owner's current or coming turn. */
            pulsed: boolean;
            /** @description `slowed` if it began the turn inside a ring, `halted` if it entered one, or null if it is free. */
            hold: components["schemas"]["Hold"] | null;
            /** @description The steps that it has left this turn, once it has a crew. */
            steps: number;
            /** @description Its unspent Pathfinder permits. */
            crossings: number;
            /** @description Whether it becomes `pulsed` once its owner's current turn ends. */
            pulsed_next: boolean;
            /**
             * @description The steps that a `halted` Ship has taken this turn. They count if the ring falls. Left out if 0.
             * @default 0
             */
            halted_after?: number;
        };
        /** @description Battle Speed gives the seat's Ships an extra step this turn. */
        SpeedRaisedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "speed_raised";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Ship of the seat is next to Radioactive Ray's target, and rolls. */
        SplashRolledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "splash_rolled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The d6. */
            die: number;
            /** @description Whether it is hit too. */
            struck: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Reveal Spy counts an extra Regiment on a Ship for this Combat. */
        SpyRevealedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "spy_revealed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Standing: "controlled" | "neutral" | "uncolonized";
        /** @description Begins the next fight that is due between Ships that were left adjacent. */
        StartCombatCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "start_combat";
        };
        /** @enum {string} */
        Starter: "north" | "random" | "south";
        /** @enum {string} */
        Tech: "balance" | "battle_speed" | "clone" | "electric_charge" | "electromagnetic_pulse" | "energy_shield" | "free_exchange" | "hack" | "improved_cargo" | "invisibility_field" | "jumpgate" | "mothership" | "pathfinder" | "radioactive_ray" | "repair" | "reveal_spy" | "suicide" | "supernova_cannon";
        /** @description After Electric Charge, the seat cannot use a tech on their next turn. */
        TechBarredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tech_barred";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
            /** @description The d6, from 1 to 3. */
            die: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat gains a zone's reward, ready to use. */
        TechDiscoveredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tech_discovered";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat uses a tech. The event of its effect follows. */
        TechUsedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tech_used";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
            /** @description Whether Hack copied the opponent's tech. */
            hack: boolean;
            /** @description The cooldown that begins. With `hack`, it is Hack's. */
            cooldown: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A tech that a player has revealed. */
        TechView: {
            /** @description The tech's colour. */
            colour: components["schemas"]["Colour"];
            /** @description The tech's tier. */
            tier: components["schemas"]["Tier"];
            /** @description Its owner's turns until it is ready. 0 is ready. */
            cooldown: number;
            /** @description Whether Electric Charge forbids its use in its owner's current or coming turn. */
            barred: boolean;
            /** @description Whether Electric Charge stops its cooldown in that turn. */
            stalled: boolean;
            /** @description Whether it becomes `barred` once its owner's current turn ends. */
            barred_next: boolean;
            /** @description Whether it becomes `stalled` once its owner's current turn ends. */
            stalled_next: boolean;
        };
        /** @enum {string} */
        Tier: "advanced" | "basic";
        /** @description Moves Regiments between two of your pieces on one block. */
        TransferCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "transfer";
            /** @description The Ship or planet that they leave. */
            source: string;
            /** @description The Ship or planet that they join. */
            target: string;
            /** @description How many to move. */
            regiments: number;
        };
        /** @description What the active player has done so far in this turn. */
        Turn: {
            /** @description Whether the turn's Exchange is made. */
            exchanged: boolean;
            /** @description Whether Free Exchange covers it. */
            free_exchange: boolean;
            /** @description The Regiments bought, which Clone can double. */
            recruited: number;
            /** @description Whether Balance has been used. */
            balanced: boolean;
            /** @description Whether Clone has been used. */
            cloned: boolean;
            /** @description The steps that Battle Speed adds to each Ship. */
            extra_steps: number;
            /** @description The transfers made. */
            transfers: number;
            /** @description Whether a draw has been offered. */
            draw_offered: boolean;
            /** @description The pairs of Ships, each by seat, that Invisibility Field keeps from fighting. */
            excused: string[][];
            /** @description The Ship that last moved or attacked, or null. */
            mover: string | null;
            /** @description What remains of that Ship's path. */
            ahead: string[];
            /** @description Whether Jumpgate has been used. */
            jumped: boolean;
        };
        /** @description The seat's turn begins. Maintenance and Harvest follow in the same entry. */
        TurnBeganEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "turn_began";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The round, from 1. */
            round: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat's turn is over. */
        TurnEndedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "turn_ended";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Sets one of your reserves to the amount of another. */
        UseBalanceCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_balance";
            /** @description The reserve to copy. */
            source: components["schemas"]["Resource"];
            /** @description The reserve to overwrite. */
            target: components["schemas"]["Resource"];
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Gives all your Ships an extra step this turn. */
        UseBattleSpeedCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_battle_speed";
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Adds a free Regiment for each that you have produced this turn. */
        UseCloneCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_clone";
            /** @description How many go to each of your planets. All the clones must be placed. */
            placements: components["schemas"]["AllotmentInput"][];
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Bars an opposing tech, or stalls its cooldown, for the opponent's next turn. */
        UseElectricChargeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_electric_charge";
            /** @description A tech that the opponent has revealed. */
            tech: components["schemas"]["Tech"];
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Stops an opposing Ship for the opponent's next turn. */
        UseElectromagneticPulseCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_electromagnetic_pulse";
            /** @description The opposing Ship. */
            ship: string;
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Stops the first of the view's `hits`. */
        UseEnergyShieldCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_energy_shield";
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Cancels the penalty of this turn's Exchange. */
        UseFreeExchangeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_free_exchange";
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Lets a Ship carry 8 Regiments from now on. */
        UseImprovedCargoCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_improved_cargo";
            /** @description One of your Ships. */
            ship: string;
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Avoids the Combat that is about to be fought. */
        UseInvisibilityFieldCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_invisibility_field";
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Relocates a Ship without spending its steps. */
        UseJumpgateCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_jumpgate";
            /** @description One of your Ships. */
            ship: string;
            /** @description A block exactly 7 away. */
            to: string;
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Loads a Ship from your planets, at any distance. */
        UseMothershipCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_mothership";
            /** @description One of your Ships. */
            ship: string;
            /** @description How many Regiments leave each planet. */
            sources: components["schemas"]["AllotmentInput"][];
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Permits one step onto or off the lanes this turn. A `move` then takes it. */
        UsePathfinderCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_pathfinder";
            /** @description One of your Ships. */
            ship: string;
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Hits an opposing Ship, and perhaps those next to it. */
        UseRadioactiveRayCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_radioactive_ray";
            /** @description An opposing Ship within 5 blocks of one of yours. */
            ship: string;
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Restores 1 Durability. */
        UseRepairCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_repair";
            /** @description A damaged Ship of yours. */
            ship: string;
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Counts an extra Regiment on your Ship in this Combat. */
        UseRevealSpyCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_reveal_spy";
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Destroys your Ship and every Ship next to it. */
        UseSuicideCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_suicide";
            /** @description One of your Ships. */
            ship: string;
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description Kills up to 10 Regiments on a planet, at most twice in a game. */
        UseSupernovaCannonCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "use_supernova_cannon";
            /** @description A planet within 5 blocks of one of your Ships. */
            planet: string;
            /**
             * @description Whether your Hack copies the opponent's tech instead.
             * @default false
             */
            hack?: boolean;
        };
        /** @description What a viewer sees of the table in Beyond Nebula. */
        View: {
            /** @description The same for every viewer. */
            public: components["schemas"]["PublicView"];
            /** @description By seat. It is null where the viewer may not look, or nothing is hidden. */
            private: (components["schemas"]["PrivateView"] | null)[];
        };
        /** @description A question that interrupts the turn (BN-81). */
        Window: {
            /** @description The seat that is asked. */
            seat: number;
            /** @description The kind of prompt. */
            kind: components["schemas"]["Kind"];
        };
        /** @description The turn is interrupted to ask the seat something. */
        WindowOpenedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "window_opened";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The kind of prompt that the seat gets. */
            kind: components["schemas"]["Kind"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The seat had a tech ready to answer a move, but has no use for one now, so play goes on. */
        WindowSkippedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "window_skipped";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description One resource's part of a Harvest. */
        Yield: {
            /** @description The resource. */
            resource: components["schemas"]["Resource"];
            /** @description The d6, and then the d10 of a Base Extractor. */
            dice: number[];
            /** @description What a Specialized Extractor adds, or 0. */
            bonus: number;
            /** @description What the reserve gained, which the cap of 35 may have cut. */
            gained: number;
        };
        /** @description A Ship enters an Unexplored Zone, which is then spent. */
        ZoneExploredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "zone_explored";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The Ship. */
            ship: string;
            /** @description The zone's block. */
            at: string;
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
export type AcceptDrawCommand = components['schemas']['AcceptDrawCommand'];
export type Allotment = components['schemas']['Allotment'];
export type AllotmentInput = components['schemas']['AllotmentInput'];
export type BeginConflictCommand = components['schemas']['BeginConflictCommand'];
export type BuildExtractorCommand = components['schemas']['BuildExtractorCommand'];
export type Building = components['schemas']['Building'];
export type BuildingCompletedEvent = components['schemas']['BuildingCompletedEvent'];
export type CargoImprovedEvent = components['schemas']['CargoImprovedEvent'];
export type Colour = components['schemas']['Colour'];
export type ColourPickedEvent = components['schemas']['ColourPickedEvent'];
export type Combat = components['schemas']['Combat'];
export type CombatAvoidedEvent = components['schemas']['CombatAvoidedEvent'];
export type CombatEndedEvent = components['schemas']['CombatEndedEvent'];
export type CombatStartedEvent = components['schemas']['CombatStartedEvent'];
export type Command = components['schemas']['Command'];
export type ConflictBeganEvent = components['schemas']['ConflictBeganEvent'];
export type ConstructCommand = components['schemas']['ConstructCommand'];
export type ConstructionStartedEvent = components['schemas']['ConstructionStartedEvent'];
export type CooldownLoweredEvent = components['schemas']['CooldownLoweredEvent'];
export type CooldownStalledEvent = components['schemas']['CooldownStalledEvent'];
export type CountersLoweredEvent = components['schemas']['CountersLoweredEvent'];
export type CrossingPermittedEvent = components['schemas']['CrossingPermittedEvent'];
export type DeclineDrawCommand = components['schemas']['DeclineDrawCommand'];
export type DrawDeclinedEvent = components['schemas']['DrawDeclinedEvent'];
export type DrawOfferedEvent = components['schemas']['DrawOfferedEvent'];
export type EndTurnCommand = components['schemas']['EndTurnCommand'];
export type Ending = components['schemas']['Ending'];
export type Event = components['schemas']['Event'];
export type ExchangeCommand = components['schemas']['ExchangeCommand'];
export type ExchangedEvent = components['schemas']['ExchangedEvent'];
export type Extractor = components['schemas']['Extractor'];
export type ExtractorBuiltEvent = components['schemas']['ExtractorBuiltEvent'];
export type Field = components['schemas']['Field'];
export type FirstPlayerChosenEvent = components['schemas']['FirstPlayerChosenEvent'];
export type GameEndedEvent = components['schemas']['GameEndedEvent'];
export type HarvestedEvent = components['schemas']['HarvestedEvent'];
export type Hold = components['schemas']['Hold'];
export type KickReceivedEvent = components['schemas']['KickReceivedEvent'];
export type Kind = components['schemas']['Kind'];
export type LandCommand = components['schemas']['LandCommand'];
export type LowerCooldownCommand = components['schemas']['LowerCooldownCommand'];
export type MoveCommand = components['schemas']['MoveCommand'];
export type OfferDrawCommand = components['schemas']['OfferDrawCommand'];
export type Options = components['schemas']['Options'];
export type OptionsInput = components['schemas']['OptionsInput'];
export type PassCommand = components['schemas']['PassCommand'];
export type PassedEvent = components['schemas']['PassedEvent'];
export type PenaltyCancelledEvent = components['schemas']['PenaltyCancelledEvent'];
export type Phase = components['schemas']['Phase'];
export type PickColourCommand = components['schemas']['PickColourCommand'];
export type PlanetBombardedEvent = components['schemas']['PlanetBombardedEvent'];
export type PlanetCapturedEvent = components['schemas']['PlanetCapturedEvent'];
export type PlanetColonizedEvent = components['schemas']['PlanetColonizedEvent'];
export type PlanetPlacedEvent = components['schemas']['PlanetPlacedEvent'];
export type PlanetTurnedNeutralEvent = components['schemas']['PlanetTurnedNeutralEvent'];
export type PlanetView = components['schemas']['PlanetView'];
export type PlayerView = components['schemas']['PlayerView'];
export type PrivateView = components['schemas']['PrivateView'];
export type ProduceRegimentsCommand = components['schemas']['ProduceRegimentsCommand'];
export type ProduceShipCommand = components['schemas']['ProduceShipCommand'];
export type Project = components['schemas']['Project'];
export type ProjectView = components['schemas']['ProjectView'];
export type PublicView = components['schemas']['PublicView'];
export type RadiationRolledEvent = components['schemas']['RadiationRolledEvent'];
export type RegimentsClonedEvent = components['schemas']['RegimentsClonedEvent'];
export type RegimentsProducedEvent = components['schemas']['RegimentsProducedEvent'];
export type RegimentsTransferredEvent = components['schemas']['RegimentsTransferredEvent'];
export type ResearchCommand = components['schemas']['ResearchCommand'];
export type ResearchCompletedEvent = components['schemas']['ResearchCompletedEvent'];
export type ResearchStartedEvent = components['schemas']['ResearchStartedEvent'];
export type ReservesBalancedEvent = components['schemas']['ReservesBalancedEvent'];
export type Resource = components['schemas']['Resource'];
export type Resources = components['schemas']['Resources'];
export type RoundFoughtEvent = components['schemas']['RoundFoughtEvent'];
export type ShipDamagedEvent = components['schemas']['ShipDamagedEvent'];
export type ShipDestroyedEvent = components['schemas']['ShipDestroyedEvent'];
export type ShipHaltedEvent = components['schemas']['ShipHaltedEvent'];
export type ShipIrradiatedEvent = components['schemas']['ShipIrradiatedEvent'];
export type ShipJumpedEvent = components['schemas']['ShipJumpedEvent'];
export type ShipMovedEvent = components['schemas']['ShipMovedEvent'];
export type ShipProducedEvent = components['schemas']['ShipProducedEvent'];
export type ShipPulsedEvent = components['schemas']['ShipPulsedEvent'];
export type ShipReleasedEvent = components['schemas']['ShipReleasedEvent'];
export type ShipRepairedEvent = components['schemas']['ShipRepairedEvent'];
export type ShipResuppliedEvent = components['schemas']['ShipResuppliedEvent'];
export type ShipShieldedEvent = components['schemas']['ShipShieldedEvent'];
export type ShipSlowedEvent = components['schemas']['ShipSlowedEvent'];
export type ShipView = components['schemas']['ShipView'];
export type SpeedRaisedEvent = components['schemas']['SpeedRaisedEvent'];
export type SplashRolledEvent = components['schemas']['SplashRolledEvent'];
export type SpyRevealedEvent = components['schemas']['SpyRevealedEvent'];
export type Standing = components['schemas']['Standing'];
export type StartCombatCommand = components['schemas']['StartCombatCommand'];
export type Starter = components['schemas']['Starter'];
export type Tech = components['schemas']['Tech'];
export type TechBarredEvent = components['schemas']['TechBarredEvent'];
export type TechDiscoveredEvent = components['schemas']['TechDiscoveredEvent'];
export type TechUsedEvent = components['schemas']['TechUsedEvent'];
export type TechView = components['schemas']['TechView'];
export type Tier = components['schemas']['Tier'];
export type TransferCommand = components['schemas']['TransferCommand'];
export type Turn = components['schemas']['Turn'];
export type TurnBeganEvent = components['schemas']['TurnBeganEvent'];
export type TurnEndedEvent = components['schemas']['TurnEndedEvent'];
export type UseBalanceCommand = components['schemas']['UseBalanceCommand'];
export type UseBattleSpeedCommand = components['schemas']['UseBattleSpeedCommand'];
export type UseCloneCommand = components['schemas']['UseCloneCommand'];
export type UseElectricChargeCommand = components['schemas']['UseElectricChargeCommand'];
export type UseElectromagneticPulseCommand = components['schemas']['UseElectromagneticPulseCommand'];
export type UseEnergyShieldCommand = components['schemas']['UseEnergyShieldCommand'];
export type UseFreeExchangeCommand = components['schemas']['UseFreeExchangeCommand'];
export type UseImprovedCargoCommand = components['schemas']['UseImprovedCargoCommand'];
export type UseInvisibilityFieldCommand = components['schemas']['UseInvisibilityFieldCommand'];
export type UseJumpgateCommand = components['schemas']['UseJumpgateCommand'];
export type UseMothershipCommand = components['schemas']['UseMothershipCommand'];
export type UsePathfinderCommand = components['schemas']['UsePathfinderCommand'];
export type UseRadioactiveRayCommand = components['schemas']['UseRadioactiveRayCommand'];
export type UseRepairCommand = components['schemas']['UseRepairCommand'];
export type UseRevealSpyCommand = components['schemas']['UseRevealSpyCommand'];
export type UseSuicideCommand = components['schemas']['UseSuicideCommand'];
export type UseSupernovaCannonCommand = components['schemas']['UseSupernovaCannonCommand'];
export type View = components['schemas']['View'];
export type Window = components['schemas']['Window'];
export type WindowOpenedEvent = components['schemas']['WindowOpenedEvent'];
export type WindowSkippedEvent = components['schemas']['WindowSkippedEvent'];
export type Yield = components['schemas']['Yield'];
export type ZoneExploredEvent = components['schemas']['ZoneExploredEvent'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
