// `make specs` writes this file from openapi/openapi.json. Do not edit it.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description What a ship's modules and tech add up to. */
        Abilities: {
            /** @description The actions of a turn that began now. */
            actions: number;
            /** @description The Explores allowed in a turn. */
            explores: number;
            /** @description The cubes that the ship can carry. */
            capacity: number;
            /** @description The markers that it can carry. */
            marker_capacity: number;
            /** @description The dice of a fight. */
            weapon_dice: number;
            /** @description The lowest face of a weapon die that hits. */
            hits_on: number;
            /** @description The dice against each attack. */
            shield_dice: number;
            /** @description The lowest face of a shield die that cancels a hit. */
            cancels_on: number;
            /** @description By module, how many the ship has, counting the built-in Hold and Cell. */
            fitted: {
                [key: string]: number;
            };
            /** @description By module, how many it may have, counted in the same way. */
            limits: {
                [key: string]: number;
            };
        };
        /** @description A player passes one action. */
        ActionPassedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "action_passed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player offers cubes to aliens (TP-52). */
        AliensCourtedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aliens_courted";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The slot of their tile. */
            slot: string;
            /** @description The cubes given up. */
            cubes: components["schemas"]["Colour"][];
            /** @description One die for each cube. */
            dice: number[];
            /** @description How many of the dice show 4 or more. */
            successes: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A ship fires on aliens (TP-51). */
        AliensFoughtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aliens_fought";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The slot of their tile. */
            slot: string;
            /** @description The weapon dice. */
            dice: number[];
            /** @description How many of the dice hit. */
            successes: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Aliens are defeated or befriended (TP-53). */
        AliensPacifiedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aliens_pacified";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The slot of their tile. */
            slot: string;
            /** @description The LP gained. */
            points: number;
            /** @description Where the marker came from. Null if the player had none left (TP-90). */
            marker: components["schemas"]["MarkerSource"] | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The ship that takes delivered cubes to Earth. */
        CargoShip: {
            /** @description How many cubes fill it. */
            capacity: number;
            /** @description The cubes aboard. */
            cubes: components["schemas"]["Colour"][];
            /** @description Whether it has departed in this turn. */
            away: boolean;
        };
        /** @description The full Cargo Ship is emptied, and is away until the next turn (TP-27). */
        CargoShipDepartedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cargo_ship_departed";
            /** @description The cubes that go onto Earth's tracks. */
            stocked: components["schemas"]["Colour"][];
            /** @description The cubes that do not fit there, and return to the supply. */
            returned: components["schemas"]["Colour"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An action: takes the cube from the colony in your sector (TP-23). */
        CollectCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "collect";
        };
        /** @description Empty colonies get their cubes (TP-10). */
        ColoniesProducedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "colonies_produced";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The colonies' sectors. */
            sectors: string[];
            /** @description The cubes that left the supply. */
            cubes: components["schemas"]["Colour"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An action: puts a marker in your sector (TP-18). */
        ColonizeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "colonize";
            /** @description The colour of the planet, or `field` for a mine. */
            site: components["schemas"]["Site"];
        };
        /** @description A colony or a mine. */
        Colony: {
            /** @description The seat whose marker it is. */
            owner: number;
            /** @description The colour of its planet, or `field` for a mine. */
            site: components["schemas"]["Site"];
            /** @description The colour of its cubes. */
            produces: components["schemas"]["Colour"];
            /** @description The module that it sells. Null for a mine. */
            sells: components["schemas"]["Module"] | null;
            /** @description Whether its cube is waiting. */
            stocked: boolean;
        };
        /** @enum {string} */
        Colour: "blue" | "brown" | "green" | "red" | "yellow";
        /** @description A move in Terra Prime. */
        Command: components["schemas"]["ProduceCommand"] | components["schemas"]["MoveCommand"] | components["schemas"]["ExploreCommand"] | components["schemas"]["PlaceTileCommand"] | components["schemas"]["ScanCommand"] | components["schemas"]["ColonizeCommand"] | components["schemas"]["RefillCommand"] | components["schemas"]["CollectCommand"] | components["schemas"]["DiscardCommand"] | components["schemas"]["DiscardShuttleCommand"] | components["schemas"]["DeliverCommand"] | components["schemas"]["SendShuttleCommand"] | components["schemas"]["InstallCommand"] | components["schemas"]["UpgradeCommand"] | components["schemas"]["PassCommand"] | components["schemas"]["FightCommand"] | components["schemas"]["NegotiateCommand"] | components["schemas"]["EndureCommand"] | components["schemas"]["HoldFireCommand"] | components["schemas"]["LoseModuleCommand"];
        /** @enum {string} */
        Corner: "blue" | "field_1" | "field_2" | "field_3" | "green" | "red" | "space" | "yellow";
        /** @description A ship takes a colony's cube (TP-23). */
        CubeCollectedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cube_collected";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The colony's sector. */
            sector: string;
            /** @description The cube's colour. */
            cube: components["schemas"]["Colour"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Cubes are sold (TP-26, TP-45). */
        CubesDeliveredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cubes_delivered";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The cubes, which go on the Cargo Ship. */
            cubes: components["schemas"]["Colour"][];
            /** @description The Credits that they earn. */
            credits: number;
            /** @description Whether a Shuttle brought them, and so is used up. */
            by_shuttle: boolean;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A ship gives up cubes (TP-24). */
        CubesDiscardedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cubes_discarded";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The cubes, which return to the supply. */
            cubes: components["schemas"]["Colour"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Danger: "aliens" | "field" | "new_aliens" | "strays";
        /** @description An action at the Outpost: sells cubes to the Cargo Ship (TP-26). */
        DeliverCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "deliver";
            /** @description The cubes to sell, in any order. */
            cubes: components["schemas"]["Colour"][];
        };
        /** @description Returns a cube to the supply, and takes no action (TP-24). */
        DiscardCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "discard";
            /** @description Its colour. */
            cube: components["schemas"]["Colour"];
        };
        /** @description Gives up your Shuttle, and takes no action (TP-24). Rules version 1 refuses it. */
        DiscardShuttleCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "discard_shuttle";
        };
        /** @description A tile that is revealed but not yet turned. */
        Discovery: {
            /** @description Its slot. */
            slot: string;
            /** @description Its id in the pack. */
            tile: string;
            /** @description The sector that the explorer will enter. */
            to: string;
        };
        /** @description Everyone gets one more turn (TP-60). */
        EndTriggeredEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "end_triggered";
            /** @description The seat that plays last. */
            seat: number;
            /** @description What caused the end. */
            trigger: components["schemas"]["Trigger"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The last turns of the game. */
        Ending: {
            /** @description What caused the end. It is also the `reason` of the match's result. */
            trigger: components["schemas"]["Trigger"];
            /** @description The seat that plays last. */
            seat: number;
            /** @description The turns that are yet to begin. */
            turns_left: number;
        };
        /** @description Lets aliens attack now (TP-48, TP-84). */
        EndureCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "endure";
            /** @description The slot of their tile. */
            slot: string;
        };
        /** @description A fact in Terra Prime. Whatever is secret from the viewer is null. */
        Event: components["schemas"]["TilesDealtEvent"] | components["schemas"]["StartPlayerChosenEvent"] | components["schemas"]["RoundBeganEvent"] | components["schemas"]["TurnBeganEvent"] | components["schemas"]["ActionPassedEvent"] | components["schemas"]["EndTriggeredEvent"] | components["schemas"]["ScoresCountedEvent"] | components["schemas"]["ShipMovedEvent"] | components["schemas"]["TileRevealedEvent"] | components["schemas"]["TilePlacedEvent"] | components["schemas"]["TileScannedEvent"] | components["schemas"]["ColoniesProducedEvent"] | components["schemas"]["SupplyRanShortEvent"] | components["schemas"]["SectorColonizedEvent"] | components["schemas"]["MarkersRefilledEvent"] | components["schemas"]["OwnerRewardedEvent"] | components["schemas"]["CubeCollectedEvent"] | components["schemas"]["CubesDiscardedEvent"] | components["schemas"]["CubesDeliveredEvent"] | components["schemas"]["CargoShipDepartedEvent"] | components["schemas"]["ModuleInstalledEvent"] | components["schemas"]["TechUpgradedEvent"] | components["schemas"]["ShuttleFittedEvent"] | components["schemas"]["ShuttleDiscardedEvent"] | components["schemas"]["HazardsMetEvent"] | components["schemas"]["ShipAttackedEvent"] | components["schemas"]["ModuleDestroyedEvent"] | components["schemas"]["ShuttleLostEvent"] | components["schemas"]["LeadershipLostEvent"] | components["schemas"]["AliensFoughtEvent"] | components["schemas"]["AliensCourtedEvent"] | components["schemas"]["AliensPacifiedEvent"] | components["schemas"]["FireHeldEvent"];
        /** @description An action: reveals a tile, and then enters its sector (TP-14). */
        ExploreCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "explore";
            /** @description An adjacent sector with a face-down tile. */
            to: string;
        };
        /** @description Fires on aliens beside your ship (TP-51). */
        FightCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "fight";
            /** @description The slot of their tile. */
            slot: string;
        };
        /** @description No attempt is made on the aliens after this action (TP-85). */
        FireHeldEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "fire_held";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An attack that is yet to be rolled. */
        Hazard: {
            /** @description What attacks. `new_aliens` were revealed by this action, and strike first. */
            kind: components["schemas"]["Danger"];
            /** @description The slot of the attacker's tile. Null for a field. */
            slot: string | null;
            /** @description How many dice it rolls. */
            dice: number;
        };
        /** @description Attacks follow an action (TP-81). */
        HazardsMetEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "hazards_met";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The attacks, asteroids first. */
            hazards: components["schemas"]["Hazard"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Neither fights nor negotiates, once all the aliens have attacked (TP-85). */
        HoldFireCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "hold_fire";
        };
        /** @description An action: buys a module (TP-28). */
        InstallCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "install";
            /** @description The module that your sector sells. */
            module: components["schemas"]["Module"];
        };
        /** @description A face-up tile. */
        LaidTile: {
            /** @description Its id in the pack. */
            tile: string;
            /** @description How far it was turned clockwise, in sixths of a turn. */
            rotation: number;
            /** @description Its corners as they lie, clockwise from the top, without planets lost to TP-80. */
            corners: components["schemas"]["Corner"][];
            /** @description The alien symbols that are still hostile. */
            aliens: number;
            /** @description The seat that defeated or befriended the aliens, or null. */
            pacified_by: number | null;
        };
        /** @description Hits find no module to destroy (TP-50). */
        LeadershipLostEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "leadership_lost";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description How many hits this settles. */
            hits: number;
            /** @description The LP lost. */
            points: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description Gives up a module for one hit (TP-50). */
        LoseModuleCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lose_module";
            /** @description The kind of module to lose. */
            module: components["schemas"]["Module"];
        };
        /** @enum {string} */
        MarkerSource: "reserve" | "ship";
        /** @description A ship takes markers from the player's supply (TP-22). */
        MarkersRefilledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "markers_refilled";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description How many come aboard. */
            markers: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description In the order in which a ship can best spare them.
         * @enum {string}
         */
        Module: "cargo_hold" | "fuel_cell" | "shield" | "shuttle" | "weapon";
        /** @description One hit is settled (TP-50). */
        ModuleDestroyedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "module_destroyed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The kind of module that is lost. */
            module: components["schemas"]["Module"];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A module is bought (TP-28). */
        ModuleInstalledEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "module_installed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description Its kind. */
            module: components["schemas"]["Module"];
            /** @description The Credits paid. */
            credits: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An action: flies one step (TP-13). */
        MoveCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move";
            /** @description An adjacent sector with no face-down tile. */
            to: string;
        };
        /** @description Offers cubes to aliens beside your ship (TP-52). */
        NegotiateCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "negotiate";
            /** @description The slot of their tile. */
            slot: string;
            /** @description The cubes to give up, in any order. Each rolls one die. */
            cubes: components["schemas"]["Colour"][];
        };
        Options: {
            /** @description House rule: this many rounds with no tile revealed and no marker placed trigger the end (TP-98). */
            idle_rounds: number;
        };
        OptionsInput: {
            /**
             * @description House rule: this many rounds with no tile revealed and no marker placed trigger the end (TP-98).
             * @default 20
             */
            idle_rounds?: number;
        };
        /** @description An opponent has used a colony (TP-25). */
        OwnerRewardedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "owner_rewarded";
            /** @description The colony's owner. */
            seat: number;
            /** @description The colony's sector. */
            sector: string;
            /** @description The LP that the owner gains. */
            points: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An action that does nothing (TP-11). */
        PassCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pass";
        };
        /**
         * @description While the match runs, this is also the kind of the active seat's prompt.
         * @enum {string}
         */
        Phase: "action" | "aliens" | "damage" | "over" | "production" | "rotation" | "setup" | "surplus";
        /** @description Lays the tile that you revealed (TP-14). */
        PlaceTileCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "place_tile";
            /** @description How far to turn it clockwise, in sixths of a turn. */
            rotation: number;
        };
        PlayerView: {
            /** @description The player's ship. */
            ship: components["schemas"]["Ship"];
            /** @description What that ship can do. */
            abilities: components["schemas"]["Abilities"];
            /** @description The markers in the player's supply. */
            reserve: number;
            /** @description The player's Credits. */
            credits: number;
            /** @description The player's Leadership Points (LP). */
            leadership: number;
            /** @description LP plus Credits, which is the final score (TP-61). */
            score: number;
            /** @description The slots that the player has ever scanned. */
            scanned: string[];
        };
        PrivateView: {
            /** @description By slot, the id of each tile that the seat has scanned and that is still face down. */
            scans: {
                [key: string]: string;
            };
        };
        /** @description Gives one of the scarce cubes to a colony of yours (TP-93). */
        ProduceCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "produce";
            /** @description The colony's sector. */
            sector: string;
        };
        PublicView: {
            /** @description The round, from 1. It is 0 before the match starts. */
            round: number;
            /** @description The start player's seat. Null before the match starts. */
            first: number | null;
            /** @description The seat whose turn it is. Null before the start and after the end. */
            active: number | null;
            /** @description `setup`, `over`, or the kind of the active seat's prompt. */
            phase: components["schemas"]["Phase"];
            /** @description The players, by seat. */
            players: components["schemas"]["PlayerView"][];
            /** @description By slot, the laid tiles. Any other slot is face down, or awaits its rotation. */
            tiles: {
                [key: string]: components["schemas"]["LaidTile"];
            };
            /** @description The sectors in which laid tiles show a planet or a field. */
            sectors: {
                [key: string]: components["schemas"]["Sector"];
            };
            /** @description By sector, the colonies and mines. */
            colonies: {
                [key: string]: components["schemas"]["Colony"];
            };
            /** @description By colour, the cubes on Earth's track. */
            earth: {
                [key: string]: number;
            };
            /** @description By colour, the Credits that one cube earns now. */
            prices: {
                [key: string]: number;
            };
            /** @description The Cargo Ship. */
            cargo_ship: components["schemas"]["CargoShip"];
            /** @description By colour, the cubes in the supply. */
            supply: {
                [key: string]: number;
            };
            /** @description By module, how many are left to buy. */
            stock: {
                [key: string]: number;
            };
            /** @description The turn in progress. Null before the start and after the end. */
            turn: components["schemas"]["TurnView"] | null;
            /** @description The whole rounds since a tile was revealed or a marker placed (TP-98). */
            idle_rounds: number;
            /** @description The last round in which that happened, or 0. */
            eventful_round: number;
            /** @description Null until the end is triggered. */
            ending: components["schemas"]["Ending"] | null;
        };
        /** @description An action at the Outpost: takes as many markers aboard as fit (TP-22). */
        RefillCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "refill";
        };
        /** @description A round begins (TP-9). */
        RoundBeganEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "round_began";
            /** @description Its number, from 1. */
            round: number;
            /** @description The cubes that Earth takes off its tracks. */
            consumed: components["schemas"]["Colour"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An action at the Outpost: shows a face-down tile to you alone (TP-17). */
        ScanCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "scan";
            /** @description The tile's slot. */
            slot: string;
        };
        /** @description The game is over (TP-61). */
        ScoresCountedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "scores_counted";
            /** @description By seat, LP plus Credits. */
            scores: number[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description What the face-up tiles show in a sector. */
        Sector: {
            /** @description The colour of each planet. */
            planets: components["schemas"]["Site"][];
            /** @description The total in its fields. */
            asteroids: number;
            /** @description The LP that a marker there scores (TP-20, TP-21). */
            points: number;
        };
        /** @description A colony or a mine is founded (TP-18). */
        SectorColonizedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sector_colonized";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description Its sector. */
            sector: string;
            /** @description The colour of its planet, or `field` for a mine. */
            site: components["schemas"]["Site"];
            /** @description The LP that it scores. */
            points: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An action: sells cubes from anywhere, and uses up your Shuttle (TP-45). */
        SendShuttleCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "send_shuttle";
            /** @description One to three cubes, in any order. */
            cubes: components["schemas"]["Colour"][];
        };
        /** @description A player's ship. */
        Ship: {
            /** @description Where it is. */
            sector: string;
            /** @description Its cubes. */
            cargo: components["schemas"]["Colour"][];
            /** @description The markers aboard. */
            markers: number;
            /** @description One entry for each module, without the built-in Hold and Cell (TP-8). */
            modules: components["schemas"]["Module"][];
            /** @description Its techs, in the order bought. */
            techs: components["schemas"]["Tech"][];
            /** @description What it has bought since it entered its sector. */
            visit: components["schemas"]["Visit"];
        };
        /** @description One attack is rolled (TP-49). */
        ShipAttackedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_attacked";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description What attacks. */
            hazard: components["schemas"]["Hazard"];
            /** @description The attack's dice. */
            dice: number[];
            /** @description The shields' dice. There are none if nothing hit. */
            shield_dice: number[];
            /** @description The hits that the shields did not cancel. */
            hits: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A ship flies one step, by a Move or an Explore. */
        ShipMovedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ship_moved";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The sector that it left. */
            origin: string;
            /** @description The sector that it entered. */
            to: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player chooses to give up the Shuttle (TP-24). */
        ShuttleDiscardedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shuttle_discarded";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A ship gets the Shuttle that comes with Cargo 2a (TP-73). */
        ShuttleFittedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shuttle_fitted";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A Shuttle is lost, since only one Cargo Hold remains (TP-75). */
        ShuttleLostEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shuttle_lost";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /**
         * @description What a marker can be put on: a planet of some colour, or an asteroid field.
         * @enum {string}
         */
        Site: "blue" | "field" | "green" | "red" | "yellow";
        /** @description The start player is drawn. */
        StartPlayerChosenEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "start_player_chosen";
            /** @description The seat that opens every round. */
            seat: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The owner must choose which colonies produce (TP-93). */
        SupplyRanShortEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "supply_ran_short";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The colonies to choose among. */
            sectors: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Tech: "cargo_1" | "cargo_2a" | "cargo_2b" | "fuel_1" | "fuel_2" | "fuel_3" | "shields_1" | "shields_2" | "shields_3" | "weapons_1" | "weapons_2" | "weapons_3";
        /** @description A tech is bought (TP-32). */
        TechUpgradedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tech_upgraded";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tech. */
            tech: components["schemas"]["Tech"];
            /** @description The cubes paid, which return to the supply. */
            cubes: components["schemas"]["Colour"][];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description The revealed tile is laid. */
        TilePlacedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tile_placed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description Where it lies. */
            slot: string;
            /** @description Its id in the pack. */
            tile: string;
            /** @description How far it was turned clockwise, in sixths of a turn. */
            rotation: number;
            /** @description Its corners as they lie, clockwise from the top. */
            corners: components["schemas"]["Corner"][];
            /** @description The sectors where a planet of the tile became deep space (TP-80). */
            erased: string[];
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description An Explore begins (TP-14). */
        TileRevealedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tile_revealed";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The slot that is explored. */
            slot: string;
            /** @description The id of the pack's tile that is there. */
            tile: string;
            /** @description The sector that the ship will enter. */
            to: string;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A player looks at a face-down tile (TP-17). */
        TileScannedEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tile_scanned";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description The tile's slot. */
            slot: string;
            /** @description Its id in the pack. Null for everyone but the scanner. */
            tile: string | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @description A zone's tiles are shuffled and dealt face down. Only rules version 1 does this. */
        TilesDealtEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "tiles_dealt";
            /** @description The colour of the tiles and their slots. */
            zone: components["schemas"]["Zone"];
            /** @description A tile for each slot, in the pack's order. Null for every viewer until the end. */
            tiles: string[] | null;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        /** @enum {string} */
        Track: "cargo" | "fuel" | "shields" | "weapons";
        /** @enum {string} */
        Trigger: "idle_rounds" | "markers" | "yellow_tiles";
        /** @description A turn begins, and the Cargo Ship is back. */
        TurnBeganEvent: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "turn_began";
            /** @description The seat that it concerns. */
            seat: number;
            /** @description How many actions the turn has. */
            actions: number;
            /** @description The event as a sentence. `Seat N` in it always means a player, whose name you can put in. */
            text: string;
        };
        TurnView: {
            /** @description The actions left. An Explore uses its action when the ship enters the sector. */
            actions_left: number;
            /** @description The Explores that are still allowed. */
            explores_left: number;
            /** @description The sectors of the colonies that could still get a scarce cube. */
            unsupplied: string[];
            /** @description The tile that awaits its rotation, or null. */
            discovery: components["schemas"]["Discovery"] | null;
            /** @description The attacks still to come. */
            hazards: components["schemas"]["Hazard"][];
            /** @description The slots whose aliens may be fought or offered cubes now. */
            foes: string[];
            /** @description Those that would be in `foes`, but have yet to strike first or face a ship with no dice or cubes. */
            barred_foes: string[];
            /** @description The hits still to assign. */
            hits: number;
        };
        /** @description An action at the Outpost: pays cubes for a tech (TP-32). */
        UpgradeCommand: {
            /**
             * @description Tells this shape from the others. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "upgrade";
            /** @description The next tech on one of the tracks. */
            tech: components["schemas"]["Tech"];
        };
        /** @description What a viewer sees of the table in Terra Prime. */
        View: {
            /** @description The same for every viewer. */
            public: components["schemas"]["PublicView"];
            /** @description By seat. It is null where the viewer may not look, or nothing is hidden. */
            private: (components["schemas"]["PrivateView"] | null)[];
        };
        /** @description What has been bought since the ship came to its sector (TP-70). */
        Visit: {
            /** @description Whether a module was installed. */
            installed: boolean;
            /** @description The tech tracks that were advanced. */
            upgraded: components["schemas"]["Track"][];
        };
        /** @enum {string} */
        Zone: "green" | "red" | "yellow";
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Abilities = components['schemas']['Abilities'];
export type ActionPassedEvent = components['schemas']['ActionPassedEvent'];
export type AliensCourtedEvent = components['schemas']['AliensCourtedEvent'];
export type AliensFoughtEvent = components['schemas']['AliensFoughtEvent'];
export type AliensPacifiedEvent = components['schemas']['AliensPacifiedEvent'];
export type CargoShip = components['schemas']['CargoShip'];
export type CargoShipDepartedEvent = components['schemas']['CargoShipDepartedEvent'];
export type CollectCommand = components['schemas']['CollectCommand'];
export type ColoniesProducedEvent = components['schemas']['ColoniesProducedEvent'];
export type ColonizeCommand = components['schemas']['ColonizeCommand'];
export type Colony = components['schemas']['Colony'];
export type Colour = components['schemas']['Colour'];
export type Command = components['schemas']['Command'];
export type Corner = components['schemas']['Corner'];
export type CubeCollectedEvent = components['schemas']['CubeCollectedEvent'];
export type CubesDeliveredEvent = components['schemas']['CubesDeliveredEvent'];
export type CubesDiscardedEvent = components['schemas']['CubesDiscardedEvent'];
export type Danger = components['schemas']['Danger'];
export type DeliverCommand = components['schemas']['DeliverCommand'];
export type DiscardCommand = components['schemas']['DiscardCommand'];
export type DiscardShuttleCommand = components['schemas']['DiscardShuttleCommand'];
export type Discovery = components['schemas']['Discovery'];
export type EndTriggeredEvent = components['schemas']['EndTriggeredEvent'];
export type Ending = components['schemas']['Ending'];
export type EndureCommand = components['schemas']['EndureCommand'];
export type Event = components['schemas']['Event'];
export type ExploreCommand = components['schemas']['ExploreCommand'];
export type FightCommand = components['schemas']['FightCommand'];
export type FireHeldEvent = components['schemas']['FireHeldEvent'];
export type Hazard = components['schemas']['Hazard'];
export type HazardsMetEvent = components['schemas']['HazardsMetEvent'];
export type HoldFireCommand = components['schemas']['HoldFireCommand'];
export type InstallCommand = components['schemas']['InstallCommand'];
export type LaidTile = components['schemas']['LaidTile'];
export type LeadershipLostEvent = components['schemas']['LeadershipLostEvent'];
export type LoseModuleCommand = components['schemas']['LoseModuleCommand'];
export type MarkerSource = components['schemas']['MarkerSource'];
export type MarkersRefilledEvent = components['schemas']['MarkersRefilledEvent'];
export type Module = components['schemas']['Module'];
export type ModuleDestroyedEvent = components['schemas']['ModuleDestroyedEvent'];
export type ModuleInstalledEvent = components['schemas']['ModuleInstalledEvent'];
export type MoveCommand = components['schemas']['MoveCommand'];
export type NegotiateCommand = components['schemas']['NegotiateCommand'];
export type Options = components['schemas']['Options'];
export type OptionsInput = components['schemas']['OptionsInput'];
export type OwnerRewardedEvent = components['schemas']['OwnerRewardedEvent'];
export type PassCommand = components['schemas']['PassCommand'];
export type Phase = components['schemas']['Phase'];
export type PlaceTileCommand = components['schemas']['PlaceTileCommand'];
export type PlayerView = components['schemas']['PlayerView'];
export type PrivateView = components['schemas']['PrivateView'];
export type ProduceCommand = components['schemas']['ProduceCommand'];
export type PublicView = components['schemas']['PublicView'];
export type RefillCommand = components['schemas']['RefillCommand'];
export type RoundBeganEvent = components['schemas']['RoundBeganEvent'];
export type ScanCommand = components['schemas']['ScanCommand'];
export type ScoresCountedEvent = components['schemas']['ScoresCountedEvent'];
export type Sector = components['schemas']['Sector'];
export type SectorColonizedEvent = components['schemas']['SectorColonizedEvent'];
export type SendShuttleCommand = components['schemas']['SendShuttleCommand'];
export type Ship = components['schemas']['Ship'];
export type ShipAttackedEvent = components['schemas']['ShipAttackedEvent'];
export type ShipMovedEvent = components['schemas']['ShipMovedEvent'];
export type ShuttleDiscardedEvent = components['schemas']['ShuttleDiscardedEvent'];
export type ShuttleFittedEvent = components['schemas']['ShuttleFittedEvent'];
export type ShuttleLostEvent = components['schemas']['ShuttleLostEvent'];
export type Site = components['schemas']['Site'];
export type StartPlayerChosenEvent = components['schemas']['StartPlayerChosenEvent'];
export type SupplyRanShortEvent = components['schemas']['SupplyRanShortEvent'];
export type Tech = components['schemas']['Tech'];
export type TechUpgradedEvent = components['schemas']['TechUpgradedEvent'];
export type TilePlacedEvent = components['schemas']['TilePlacedEvent'];
export type TileRevealedEvent = components['schemas']['TileRevealedEvent'];
export type TileScannedEvent = components['schemas']['TileScannedEvent'];
export type TilesDealtEvent = components['schemas']['TilesDealtEvent'];
export type Track = components['schemas']['Track'];
export type Trigger = components['schemas']['Trigger'];
export type TurnBeganEvent = components['schemas']['TurnBeganEvent'];
export type TurnView = components['schemas']['TurnView'];
export type UpgradeCommand = components['schemas']['UpgradeCommand'];
export type View = components['schemas']['View'];
export type Visit = components['schemas']['Visit'];
export type Zone = components['schemas']['Zone'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
